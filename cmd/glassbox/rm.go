package main

import (
	"math"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
)

func (a *app) rmCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "rm " + trace.Msg("RUN...").In(a.lang),
		Short:             trace.Msg("Delete recordings").In(a.lang),
		Long:              trace.Msg("Delete recordings and give their disk space back. If one does not exist, none is deleted.").In(a.lang),
		Example:           "  glassbox rm last\n  glassbox rm 3 4 7",
		Args:              between(1, math.MaxInt),
		ValidArgsFunction: a.completeRun,
		RunE: func(_ *cobra.Command, args []string) (err error) {
			var store *recorder.Store
			ids := make([]int, len(args))
			for i, name := range args {
				if store, ids[i], err = a.runID(name); err != nil {
					return err
				}
			}
			if err := store.Remove(ids...); err != nil {
				return err
			}
			for _, id := range ids {
				if !a.json {
					a.out.Say(trace.Msgf("Deleted run %d.", id))
				} else if err := a.printJSON(map[string]int{"removed": id}); err != nil {
					return err
				}
			}
			return nil
		},
	}
}
