package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers"
)

func (a *app) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import " + trace.Msg("FILE").In(a.lang) + "...",
		Short: trace.Msg("Store a trace, or the runs of another database").In(a.lang),
		Long: trace.Msg(`Store a JSON Lines trace as a run, or every run of another glassbox database.
A trace may be an export, or the short form that a student's solver writes. FILE
may be - for standard input. Each run is checked, and its first false step flagged.`).In(a.lang),
		Example: `  python3 my_solver.py | glassbox import - --title "Ada's A*"
  glassbox import first.jsonl second.jsonl
  glassbox import handed-in.db`,
		Args: between(1, math.MaxInt),
	}
	title := cmd.Flags().String("title", "", trace.Msg("the `TEXT` that heads the walkthrough").In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			return a.importFile(cmd.Context(), args[0], *title, false)
		}
		var bad error
		for _, name := range args {
			if err := a.importFile(cmd.Context(), name, *title, true); isBadInput(err) {
				bad = exitBadInput
				a.complain(err)
			} else if err != nil {
				return err
			}
		}
		return bad
	}
	return cmd
}

// importFile stores all the runs of a file, or none.
func (a *app) importFile(ctx context.Context, name, title string, ofMany bool) error {
	store, err := a.store()
	if err != nil {
		return err
	}
	runs, err := a.readRuns(ctx, name)
	if err != nil {
		return err
	}
	if len(runs) == 0 {
		return usage(trace.Msgf("%s holds no runs", name))
	}
	for i := 0; title != "" && i < len(runs); i++ {
		core.Retitle(runs[i], title)
	}
	a.storing.Store(true)
	summaries, err := store.Add(runs...)
	a.storing.Store(false)
	for i := 0; err == nil && i < len(summaries); i++ {
		err = a.printSummary(&summaries[i], ofMany || len(summaries) > 1)
	}
	return err
}

func (a *app) readRuns(ctx context.Context, name string) ([]*trace.Run, error) {
	file, err := a.openInput(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	runs, err := core.Import(ctx, file)
	return runs, cmp.Or(ctx.Err(), importFault(name, err))
}

// importFault takes any fault in someone else's file as bad input, but not one of
// this computer's disk or of glassbox's own checker.
func importFault(name string, err error) error {
	if err == nil || is[*fs.PathError](err) || errors.Is(err, recorder.ErrDisk) || is[*solvers.BugError](err) {
		return err
	}
	return usageError{fmt.Errorf("%s: %w", name, err)}
}
