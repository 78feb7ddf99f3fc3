package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
)

func (a *app) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "why " + trace.Text{EN: "RUN PLACE [VALUE]", TR: "KAYIT YER [DEĞER]"}.In(a.lang),
		Short: trace.Text{
			EN: "Ask why a place holds what it does, or why not another value",
			TR: "Bir yerde neden o değerin olduğunu ya da neden başkasının olmadığını sor",
		}.In(a.lang),
		Example: `  glassbox why last r1c3
  glassbox why last r1c3 2
  glassbox why 4 centre A --step 100`,
		Args:              between(2, 3),
		ValidArgsFunction: a.completeRun,
	}
	step := cmd.Flags().Int("step", 0, trace.Text{
		EN: "ask about the board after step `N` (default: the last)",
		TR: "`N` numaralı adımdan sonraki tahtayı sor (varsayılan: son adım)",
	}.In(a.lang))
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
			bar.Update(trace.Text{EN: "steps read back:", TR: "geriye doğru okunan adım:"}, steps, question.Step)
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
