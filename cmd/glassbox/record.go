package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/terminal"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) recordCommand() *cobra.Command {
	return a.withSolver(true, &cobra.Command{
		Use:   "record " + trace.Msg("PUZZLE [FILE]").In(a.lang),
		Short: trace.Msg("Solve a puzzle and store every step").In(a.lang),
		Long: trace.Msg(`Solve a puzzle and store every step with its reason. FILE may be - for standard
input. Ctrl-C, --timeout and --max-steps leave a run that replays.`).In(a.lang),
		Example: `  glassbox record sudoku puzzle.txt
  glassbox record nuts --example classic --strategy mrv
  glassbox record maze map.txt --opt moves=8
  glassbox record sudoku collection.txt --index 3 --title "Homework 3"
  glassbox record sudoku collection.txt --all --timeout 30s --max-steps 0`,
	})
}

// withSolver gives record and solve their flags and their work.
func (a *app) withSolver(stores bool, cmd *cobra.Command) *cobra.Command {
	input, limits := a.addInputFlags(cmd), a.addLimitFlags(cmd)
	strategyName := cmd.Flags().String("strategy", "", trace.Msg("the strategy's `NAME` (default: the puzzle's first)").In(a.lang))
	all := cmd.Flags().Bool("all", false, trace.Msg("take every puzzle of the file").In(a.lang))
	exclude(cmd, "all", "index")
	completeFlag(cmd, "strategy", strategyNames)

	cmd.Args = between(1, 2)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		in, done, err := input.open(a, args)
		defer done()
		if err != nil {
			return err
		}
		strategy, err := in.Puzzle.Strategy(*strategyName)
		if err != nil {
			return err
		}
		bar := a.hints.Bar()
		defer bar.Clear()
		solver, err := limits.solver(a, stores, bar)
		if err != nil {
			return err
		}
		if *all {
			return a.solveAll(cmd.Context(), solver, in, strategy, bar)
		}
		job, err := input.job(a, in, strategy)
		if err != nil {
			return err
		}
		return a.solveOne(cmd.Context(), solver, job, bar)
	}
	return cmd
}

func inFile(in core.Input, err error) error {
	if in.File == "" || in.File == "-" {
		return err
	}
	return fmt.Errorf("%s: %w", in.File, err)
}

func (a *app) solveOne(ctx context.Context, solver core.Solver, job *puzzle.Job, bar *terminal.Bar) error {
	summary, err := solver.One(ctx, job)
	if bar.Clear(); err != nil {
		return err
	}
	if err := a.printSummary(&summary, false); err != nil {
		return err
	}
	if summary.Run != 0 && !a.json {
		a.hints.Say(trace.Msgf("Next: glassbox replay %d, or glassbox export %[1]d -o walkthrough.html", summary.Run))
	}
	if summary.Outcome == trace.Stopped {
		return exitStopped
	}
	return nil
}

// batchBallast is memory that is never touched. A batch keeps so little alive that the
// collector would otherwise run every few puzzles, and a higher GOGC would swell large searches.
const batchBallast = 32 << 20

func (a *app) solveAll(ctx context.Context, solver core.Solver, in core.Input, strategy *puzzle.Strategy, bar *terminal.Bar) error {
	defer runtime.KeepAlive(make([]byte, batchBallast))
	var bad, stopped, unprinted error
	for summary, err := range solver.All(ctx, in.Jobs(strategy)) {
		bar.Clear()
		switch {
		case isBadInput(err) && a.json:
			bad, unprinted = exitBadInput, cmp.Or(unprinted, a.printJSON(map[string]string{"error": a.message(err)}))
		case isBadInput(err):
			bad = exitBadInput
			a.complain(inFile(in, err))
		case err != nil:
			return err
		default:
			// Losing the output is no reason to lose the rest of the recordings.
			unprinted = cmp.Or(unprinted, a.printSummary(&summary, true))
		}
		if summary.Outcome == trace.Stopped {
			stopped = exitStopped
		}
		if unprinted != nil && solver.Store == nil {
			break
		}
	}
	return cmp.Or(ctx.Err(), bad, stopped, unprinted)
}
