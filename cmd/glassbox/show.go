package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "show " + trace.Text{EN: "[RUN]", TR: "[KAYIT]"}.In(a.lang),
		Short:             trace.Text{EN: "Show a run's summary, or one step with its board", TR: "Bir kaydın özetini ya da bir adımını tahtasıyla göster"}.In(a.lang),
		Example:           "  glassbox show\n  glassbox show 3 --step 41",
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	step := cmd.Flags().Int("step", 0, trace.Text{EN: "show step `N`; 0 is the starting board", TR: "`N` numaralı adımı göster; 0 başlangıç tahtasıdır"}.In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		run, err := a.run(args)
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("step") {
			return a.printStep(run, *step)
		}
		return a.printSummary(&run.Summary, false)
	}
	return cmd
}
