package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
)

func (a *app) noteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "note " + trace.Msg("RUN --step N TEXT").In(a.lang),
		Short: trace.Msg("Attach a teacher's note to a step").In(a.lang),
		Long: trace.Msg(`Attach a markdown note to a step, in place of any that it had. Notes show in every
replay and export, are never folded away, and pause the player. An empty TEXT
removes the note, as --remove does.`).In(a.lang),
		Example: `  glassbox note last --step 41 "Ask the **class** which cell comes next."
  glassbox note last --step 41 --remove`,
		Args:              between(1, 2),
		ValidArgsFunction: a.completeRun,
	}
	step := cmd.Flags().Int("step", 0, trace.Msg("the step `N`; 0 is the starting board").In(a.lang))
	remove := cmd.Flags().Bool("remove", false, trace.Msg("remove the step's note").In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("step") || *remove == (len(args) == 2) {
			return usage(trace.Msg("give --step N, and either the note's text or --remove"))
		}
		store, id, err := a.runID(args[0])
		if err != nil {
			return err
		}
		text := strings.TrimSpace(strings.Join(args[1:], ""))
		if err := store.SetNote(id, *step, text); err != nil {
			return err
		}
		switch {
		case a.json:
			return a.printJSON(map[string]any{"run": id, "step": *step, "note": text})
		case text == "":
			a.out.Say(trace.Msgf("Step %d of run %d now has no note.", *step, id))
		default:
			a.out.Say(trace.Msgf("Noted on step %d of run %d.", *step, id))
		}
		return nil
	}
	return cmd
}
