package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
)

func (a *app) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why " + trace.Msg("RUN PLACE [VALUE]").In(a.lang),
		Short: trace.Msg("Ask why a place holds what it does, or why not another value").In(a.lang),
		Example: `  glassbox why last r1c3
  glassbox why last r1c3 2
  glassbox why 4 centre A --step 100`,
		Args:              between(2, 3),
		ValidArgsFunction: a.completeRun,
	}
	step := cmd.Flags().Int("step", 0, trace.Msg("ask about the board after step `N` (default: the last)").In(a.lang))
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
		answer, err := replay.Why(cmd.Context(), run, question)
		if bar.Clear(); err != nil {
			return err
		}
		if a.json {
			return a.printStep(run, answer.Step)
		}
		return a.out.Why(run, question, answer)
	}
	return cmd
}
