package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
)

func (a *app) runsCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "runs",
		Short:             trace.Msg("List the recordings").In(a.lang),
		Example:           "  glassbox runs\n  glassbox runs --db handed-in.db --json",
		Args:              between(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			store, err := a.store()
			if err != nil {
				return err
			}
			listings, err := store.List()
			if err != nil {
				return err
			}
			var summaries []trace.Summary
			for _, listing := range listings {
				if !a.json {
					summaries = append(summaries, listing.Summary)
				} else if err := a.printJSON(listing); err != nil {
					return err
				}
			}
			if len(listings) == 0 {
				a.hints.Say(trace.Msg("There are no recordings yet. Try: glassbox demo"))
			} else if !a.json {
				a.out.Runs(summaries)
			}
			return nil
		},
	}
}
