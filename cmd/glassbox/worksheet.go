package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) worksheetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worksheet " + trace.Msg("PUZZLE [FILE]").In(a.lang),
		Short: trace.Msg("Write worksheets to print, and their answer key").In(a.lang),
		Long: trace.Msg(`Write a page that prints one sheet for each pupil, on A4 or Letter. Each has a new
puzzle of the same level, or they all have the one that you give. A sheet explains
the first steps, leaves gaps in the next, and leaves the rest to the pupil.`).In(a.lang),
		Example: `  glassbox worksheet sudoku --count 30 --opt level=easy -o sheets.html --key key.html
  glassbox worksheet nuts --example classic --count 15 -o nuts.html
  glassbox worksheet sudoku --example classic --bare -o grid.html`,
		Args: between(1, 2),
	}
	f, flags := &worksheetFlags{input: a.addInputFlags(cmd), seed: a.addSeedFlag(cmd)}, cmd.Flags()
	flags.Lookup("opt").Usage = trace.Msg("an option of the generator or the puzzle, as `KEY=VALUE`; may be repeated").In(a.lang)
	flags.Lookup("title").Usage = trace.Msg("the `TEXT` that heads each sheet").In(a.lang)
	flags.IntVar(&f.count, "count", 1, trace.Msg("write `N` sheets").In(a.lang))
	flags.StringVar(&f.strategy, "strategy", "", trace.Msg("the `NAME` of the strategy for the worked example (default: the puzzle's first)").In(a.lang))
	flags.StringVarP(&f.output, "output", "o", "", trace.Msg("write the sheets to `FILE`, which is HTML").In(a.lang))
	flags.StringVar(&f.key, "key", "", trace.Msg("write the answer key to `FILE`, which is HTML").In(a.lang))
	flags.BoolVar(&f.bare, "bare", false, trace.Msg("print only the rules and the puzzle, with no worked example").In(a.lang))
	completeFlag(cmd, "strategy", strategyNames)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.run(cmd.Context(), a, args) }
	return cmd
}

type worksheetFlags struct {
	input                 *inputFlags
	seed                  func(*app) uint64
	count                 int
	bare                  bool
	strategy, output, key string
}

func (f *worksheetFlags) run(ctx context.Context, a *app, args []string) error {
	p, err := solvers.Find(args[0])
	if err != nil {
		return err
	}
	if err := f.checkFiles(); err != nil {
		return err
	}
	var runs []*trace.Run
	options := lesson.SheetOptions{Lang: a.lang, Title: f.input.title, Copies: 1, Bare: f.bare}
	if f.input.given(args) || p.Generator == nil {
		runs, err = f.solveGiven(ctx, a, args)
		options.Copies = f.count
	} else {
		runs, options.Label, err = f.solveNew(ctx, a, p)
	}
	if err != nil {
		return err
	}
	err = a.write(f.output, func(w io.Writer) error { return lesson.Worksheets(ctx, w, runs, options) })
	if err != nil || f.key == "" {
		return err
	}
	return a.write(f.key, func(w io.Writer) error { return lesson.AnswerKey(ctx, w, runs, options) })
}

func (f *worksheetFlags) checkFiles() error {
	for _, path := range []string{f.output, f.key} {
		if _, err := chooseFormat("", path, string(lesson.HTML)); err != nil {
			return err
		}
	}
	sheets, _ := filepath.Abs(f.output) // without a working folder, writing fails anyway
	key, _ := filepath.Abs(f.key)
	if f.key != "" && (sheets == key || sameFile(sheets, key) || f.key == "-" && f.output == "") {
		return usage(trace.Msg("the sheets and the key need a file each"))
	}
	return nil
}

func (f *worksheetFlags) solveGiven(ctx context.Context, a *app, args []string) ([]*trace.Run, error) {
	in, done, err := f.input.open(a, args)
	defer done()
	if err != nil {
		return nil, err
	}
	strategy, err := in.Puzzle.Strategy(f.strategy)
	if err != nil {
		return nil, err
	}
	job, err := f.input.job(a, in, strategy)
	if err != nil {
		return nil, err
	}
	run, err := job.Record(ctx, puzzle.Limits{MaxSteps: puzzle.DefaultMaxSteps})
	return []*trace.Run{run}, err
}

// solveNew also returns a label that says how to get the same puzzles again.
func (f *worksheetFlags) solveNew(ctx context.Context, a *app, p *puzzle.Puzzle) (runs []*trace.Run, label string, err error) {
	batch := lesson.Batch{Count: f.count, Strategy: f.strategy}
	if batch.Options, err = parseOptions(f.input.options); err != nil {
		return nil, "", err
	}
	batch.Seed = f.seed(a)
	runs, err = lesson.SolveBatch(ctx, p, batch)
	return runs, strings.Join(slices.Concat(f.input.options, []string{fmt.Sprint("seed=", batch.Seed)}), " "), err
}
