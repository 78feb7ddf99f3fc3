package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/system"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
)

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify " + trace.Msg("[RUN]").In(a.lang),
		Short: trace.Msg("Check every step against the rules").In(a.lang),
		Long: trace.Msg(`Check every step and the ending against the puzzle's rules, with code that did
not produce them. The first false step is named, and the exit code is then 4.`).In(a.lang),
		Example:           "  glassbox verify\n  glassbox verify --all --json",
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	all := cmd.Flags().Bool("all", false, trace.Msg("check every run").In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *all && len(args) > 0 {
			return usage(trace.Msg("give a run or --all, not both"))
		}
		if *all {
			return a.verifyAll(cmd.Context())
		}
		run, err := a.run(args)
		if err != nil {
			return err
		}
		return a.verify(cmd.Context(), run)
	}
	return cmd
}

func (a *app) verifyAll(ctx context.Context) error {
	store, err := a.store()
	if err != nil {
		return err
	}
	listings, err := store.List()
	var falseStep, damaged error
	for _, listing := range listings {
		run, err := store.Run(listing.Run)
		if err == nil {
			err = a.verify(ctx, run)
		}
		switch {
		case is[exitCode](err):
			falseStep = err
		case ctx.Err() != nil || system.IsClosedPipe(err):
			return cmp.Or(ctx.Err(), err)
		case err != nil: // one damaged run must not hide the others
			damaged = exitFailure
			a.complain(err)
		}
	}
	return cmp.Or(err, falseStep, damaged)
}

type verdictJSON struct {
	Run        int    `json:"run"`
	Checked    int    `json:"checked"`
	Unchecked  int    `json:"unchecked"`
	False      int    `json:"false"`
	FirstFalse int    `json:"first_false,omitempty"`
	Problem    string `json:"problem,omitempty"`

	EndingUnchecked bool `json:"ending_unchecked,omitempty"`
	OwnWording      bool `json:"own_wording,omitempty"`
}

func (a *app) verify(ctx context.Context, run *trace.Run) error {
	bar := a.hints.Bar()
	verdict, err := solvers.Verify(ctx, run, func(done int) { bar.Update(trace.Msg("checked:"), done, run.Summary.Steps) })
	if bar.Clear(); err != nil {
		return err
	}
	line := verdictJSON{Run: run.Summary.Run, Checked: verdict.Checked, Unchecked: verdict.Unchecked}
	line.EndingUnchecked, line.OwnWording = verdict.EndingUnchecked, verdict.OwnWording
	var falseStep error
	if flaw := verdict.Flaw; flaw != nil {
		line.False, line.FirstFalse, line.Problem, falseStep = 1, flaw.Step, flaw.Problem.In(a.lang), exitFalseStep
	}
	if a.json {
		return cmp.Or(a.printJSON(line), falseStep)
	}
	a.out.Say(trace.Msgf("Run %d: %s true, %s unchecked, %d false.", line.Run, trace.Count(line.Checked), trace.Count(line.Unchecked), line.False))
	if verdict.Flaw != nil {
		a.out.Flaw(verdict.Flaw)
	}
	for _, caveat := range (&trace.Summary{EndingUnchecked: verdict.EndingUnchecked, OwnWording: verdict.OwnWording}).Caveats() {
		a.out.Paragraph(caveat)
	}
	return cmp.Or(a.out.Err(), falseStep)
}
