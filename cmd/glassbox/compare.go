package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/replay/terminal"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare " + trace.Msg("PUZZLE [FILE] | RUN RUN...").In(a.lang),
		Short: trace.Msg("Set strategies side by side on one puzzle").In(a.lang),
		Long: trace.Msg(`Record each strategy on one puzzle, and show their figures, their depth against
step, and where they part. In HTML they also race. A strategy that reaches its
limit is shown as stopped, which is no failure. Given runs in place of a puzzle,
compare those, and record nothing.`).In(a.lang),
		Example: `  glassbox compare sudoku --strategies backtrack,mrv,logic
  glassbox compare nuts --strategies brute,backtrack -o race.html
  glassbox compare maze map.txt -o searches.md
  glassbox compare 3 5 last`,
		Args: between(1, math.MaxInt),
	}
	f, flags := &compareFlags{input: a.addInputFlags(cmd), limits: a.addLimitFlags(cmd)}, cmd.Flags()
	flags.StringSliceVar(&f.strategies, "strategies", nil, trace.Msg("the strategies' `NAMES`, with commas between (default: all of the puzzle's)").In(a.lang))
	flags.StringArrayVar(&f.more, "strategy", nil, trace.Msg("one more strategy's `NAME`; may be repeated").In(a.lang))
	flags.StringVarP(&f.output, "output", "o", "", trace.Msg("write to `FILE`, whose extension picks the format").In(a.lang))
	flags.StringVar(&f.format, "format", "", trace.Msg("the format, `txt|md|html`").In(a.lang))
	flags.BoolVar(&f.all, "all", false, trace.Msg("compare on every puzzle of the file, one after another").In(a.lang))
	exclude(cmd, "all", "index", "output", "format")
	completeFlag(cmd, "strategies", strategyNames)
	completeFlag(cmd, "strategy", strategyNames)
	completeWith(cmd, "format", compareFormats...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.run(cmd.Context(), a, args) }
	return cmd
}

var compareFormats = []string{string(lesson.Text), string(lesson.Markdown), string(lesson.HTML)}

type compareFlags struct {
	input            *inputFlags
	limits           *limitFlags
	strategies, more []string
	output, format   string
	all              bool
}

// comparison is everything about a comparison but its puzzle.
type comparison struct {
	*app
	in         core.Input
	strategies []*puzzle.Strategy
	solver     core.Solver
	bar        *terminal.Bar
	output     string
	format     lesson.Format
}

func (f *compareFlags) run(ctx context.Context, a *app, args []string) error {
	format, err := chooseFormat(f.format, f.output, compareFormats...)
	if err != nil {
		return err
	}
	if _, err := strconv.Atoi(args[0]); err == nil || args[0] == "last" {
		return comparison{app: a, output: f.output, format: lesson.Format(format)}.compareStored(ctx, f.input.cmd, args)
	}
	if err := between(1, 2)(f.input.cmd, args); err != nil {
		return err
	}
	in, done, err := f.input.open(a, args)
	defer done()
	if err != nil {
		return err
	}
	c := comparison{app: a, in: in, bar: a.hints.Bar(), output: f.output, format: lesson.Format(format)}
	defer c.bar.Clear()
	if c.strategies, err = lesson.Rivals(in.Puzzle, slices.Concat(f.strategies, f.more)); err != nil {
		return err
	}
	if c.solver, err = f.limits.solver(a, true, c.bar); err != nil {
		return err
	}
	if f.all {
		return c.compareAll(ctx)
	}
	src, err := f.input.pick(a, in)
	if err != nil {
		return inFile(in, err)
	}
	return c.compare(ctx, src)
}

func (c comparison) compareAll(ctx context.Context) (bad error) {
	for src, err := range c.in.Puzzle.Sources(c.in.Text) {
		if err == nil {
			err = c.compare(ctx, src)
		}
		switch {
		case isBadInput(err) && c.json:
			bad = cmp.Or(c.printJSON(map[string]string{"error": c.message(err)}), error(exitBadInput))
		case isBadInput(err):
			bad = exitBadInput
			c.complain(err)
		case err != nil:
			return err
		}
		if !c.json {
			fmt.Println()
		}
	}
	return bad
}

func (c comparison) compare(ctx context.Context, src puzzle.Source) error {
	jobs, err := c.in.PrepareEach(src, c.strategies)
	if err != nil {
		return inFile(c.in, err)
	}
	c.warn(jobs[0])
	c.storing.Store(true)
	runs, err := c.solver.Runs(ctx, jobs, func(summary trace.Summary) error {
		if c.bar.Clear(); c.json {
			return c.printJSON(summary)
		}
		return nil
	})
	c.storing.Store(false)
	if err != nil || c.json && c.output == "" {
		return err
	}
	if !c.json {
		c.hints.Say(trace.Msgf("Recorded as runs %d to %d.", runs[0].Summary.Run, runs[len(runs)-1].Summary.Run))
	}
	return c.report(ctx, runs)
}

// compareStored compares the runs that names give.
func (c comparison) compareStored(ctx context.Context, cmd *cobra.Command, names []string) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if cmd.InheritedFlags().Lookup(flag.Name) == nil && flag.Name != "output" && flag.Name != "format" {
			err = usage(trace.Msgf("--%s goes with a puzzle, not with stored runs", flag.Name))
		}
	})
	runs := make([]*trace.Run, len(names))
	for i := 0; err == nil && i < len(names); i++ {
		runs[i], err = c.run(names[i:])
	}
	if err != nil {
		return err
	}
	if c.json && c.output == "" { // the runs must still be ones that can be compared
		err = lesson.Compare(ctx, io.Discard, runs, lesson.CompareOptions{Format: lesson.Text})
	} else {
		err = c.report(ctx, runs)
	}
	for i := 0; c.json && err == nil && i < len(runs); i++ {
		err = c.printJSON(runs[i].Summary)
	}
	return err
}

func (c comparison) report(ctx context.Context, runs []*trace.Run) error {
	return c.write(c.output, func(w io.Writer) error {
		return lesson.Compare(ctx, w, runs, lesson.CompareOptions{Lang: c.lang, Format: c.format})
	})
}

// warn passes on what was odd about a puzzle's text.
func (a *app) warn(job *puzzle.Job) {
	for _, warning := range job.Instance.Warnings {
		a.hints.Say(trace.Msgf("Warning: %s", warning))
	}
}
