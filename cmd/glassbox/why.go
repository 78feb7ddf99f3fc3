package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/walkthrough"
)

func (a *app) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why " + trace.Msg("RUN PLACE [VALUE]").In(a.lang),
		Short: trace.Msg("Ask why a place holds what it does, or why not another value").In(a.lang),
		Example: `  glassbox why last r1c3
  glassbox why last r1c3 2
  glassbox why 4 centre A --step 100
  glassbox why last r1c3 --deep -o chain.html`,
		Args:              between(2, 3),
		ValidArgsFunction: a.completeRun,
	}
	step := cmd.Flags().Int("step", 0, trace.Msg("ask about the board after step `N` (default: the last)").In(a.lang))
	deep := cmd.Flags().Bool("deep", false, trace.Msg("give all the steps that the answer rests on; with -o and .md or .html, as a walkthrough").In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		run, err := a.run(args)
		if err != nil {
			return err
		}
		question := replay.Question{Place: args[1], Step: run.Summary.Steps}
		if len(args) > 2 {
			question.Value = args[2]
		}
		if cmd.Flags().Changed("step") {
			question.Step = *step
		}
		bar := a.hints.Bar()
		question.Progress = func(steps int) {
			bar.Update(trace.Msg("steps read back:"), steps, question.Step)
		}
		answer, err := replay.Explain(cmd.Context(), run, question)
		switch bar.Clear(); {
		case err != nil:
			return err
		case *deep:
			return a.printChain(cmd.Context(), run, answer, cmd.Flag("output").Value.String())
		case a.json:
			return a.printAnswer(run, nil, answer)
		}
		return a.out.Explanation(run, answer)
	}
	return cmd
}

// printChain prints all that an answer rests on, as a walkthrough if the output's name asks for one.
func (a *app) printChain(ctx context.Context, run *trace.Run, answer replay.Explanation, output string) error {
	chain, whole, err := replay.Chain(ctx, run, answer.Step)
	if err != nil {
		return err
	}
	if !whole {
		defer a.hints.Paragraph(trace.Msgf("The chain is longer: these are the %s steps nearest to the answer.", trace.Count(len(chain))))
	}
	id, err := chooseFormat("", output, "md", "html")
	switch printed := err != nil || !isFile(output); {
	case a.json:
		return a.printAnswer(run, chain[:max(len(chain)-1, 0)], answer)
	case printed:
		return a.out.Chain(run, chain, answer)
	case len(chain) == 0:
		return usage(trace.Msgf("the answer rests on no step, so there is no walkthrough to write: %s", answer.Because))
	}
	options := core.ExportOptions{Options: walkthrough.Options{Lang: a.lang}}
	for _, step := range chain {
		options.Only = append(options.Only, step.N)
	}
	format, err := core.FindFormat(id, run, options)
	if err != nil {
		return err
	}
	return format.Write(ctx, a.stdout, run, options)
}

// printAnswer prints some steps as JSON, and then the one that answers.
func (a *app) printAnswer(run *trace.Run, before []*trace.Step, answer replay.Explanation) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	for _, step := range before {
		if err := book.WriteStep(a.stdout, step, nil, a.lang); err != nil {
			return err
		}
	}
	step, _, err := trace.NewGrounds(run, book).Step(answer.Step)
	shown := trace.NewCursor(run)
	if err := cmp.Or(err, shown.Seek(answer.At)); err != nil {
		return err
	}
	return book.WriteAnswer(a.stdout, answer.Because, step, shown.Board(), a.lang)
}
