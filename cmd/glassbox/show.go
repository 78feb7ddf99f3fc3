package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "show " + trace.Msg("[RUN]").In(a.lang),
		Short:             trace.Msg("Show a run's summary, or one step with its board").In(a.lang),
		Example:           "  glassbox show\n  glassbox show 3 --step 41",
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	step := cmd.Flags().Int("step", 0, trace.Msg("show step `N`; 0 is the starting board").In(a.lang))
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
