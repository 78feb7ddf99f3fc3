package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/batch"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/replay/terminal"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare PUZZLE [FILE]",
		Short: "Set strategies side by side on one puzzle",
		Long: `Record each strategy on one puzzle, and show their figures, their depth against
step, and where they part. In HTML they also race. A strategy that reaches its
limit is shown as stopped, which is no failure.`,
		Example: `  glassbox compare sudoku --strategies backtrack,mrv,logic
  glassbox compare nuts --strategies brute,backtrack -o race.html
  glassbox compare maze map.txt -o searches.md`,
		Args: between(1, 2),
	}
	f, flags := &compareFlags{input: addInputFlags(cmd), limits: addLimitFlags(cmd)}, cmd.Flags()
	flags.StringSliceVar(&f.strategies, "strategies", nil, "the strategies' `NAMES`, with commas between (default: all of the puzzle's)")
	flags.StringArrayVar(&f.more, "strategy", nil, "one more strategy's `NAME`; may be repeated")
	flags.StringVarP(&f.output, "output", "o", "", "write to `FILE`, whose extension picks the format")
	flags.StringVar(&f.format, "format", "", "the format, `txt|md|html`")
	flags.BoolVar(&f.all, "all", false, "compare on every puzzle of the file, one after another")
	for _, other := range []string{"index", "output", "format"} {
		cmd.MarkFlagsMutuallyExclusive("all", other)
	}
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

// contest is everything about a comparison but its puzzle.
type contest struct {
	*app
	in         batch.Input
	strategies []*puzzle.Strategy
	solver     batch.Solver
	bar        *terminal.Bar
	output     string
	format     lesson.Format
}

func (f *compareFlags) run(ctx context.Context, a *app, args []string) error {
	if f.format == "" && strings.HasSuffix(f.output, ".txt") {
		f.format = string(lesson.Text)
	}
	format, err := chooseFormat(f.format, f.output, compareFormats...)
	if err != nil {
		return err
	}
	in, done, err := f.input.open(ctx, a, args)
	defer done()
	if err != nil {
		return err
	}
	c := contest{app: a, in: in, bar: a.hints.Bar(), output: f.output, format: lesson.Format(format)}
	defer c.bar.Clear()
	if c.strategies, err = lesson.Rivals(in.Puzzle, slices.Concat(f.strategies, f.more)); err != nil {
		return err
	}
	if c.solver, err = f.limits.solver(a, true, c.bar); err != nil {
		return err
	}
	if f.all {
		return c.holdAll(ctx)
	}
	src, err := f.input.pick(a, in)
	if err != nil {
		return inFile(in, err)
	}
	return c.hold(ctx, src)
}

func (c contest) holdAll(ctx context.Context) (bad error) {
	for src, err := range c.in.Puzzle.Sources(c.in.Text) {
		if err == nil {
			err = c.hold(ctx, src)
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

func (c contest) hold(ctx context.Context, src puzzle.Source) error {
	// Every strategy reads the puzzle before any is recorded, so bad input stores nothing.
	jobs := make([]*puzzle.Job, len(c.strategies))
	for i, strategy := range c.strategies {
		var err error
		if jobs[i], err = c.in.Prepare(src, strategy); err != nil {
			return inFile(c.in, err)
		}
	}
	c.warn(jobs[0])
	runs, err := c.record(ctx, jobs)
	if err != nil || c.json && c.output == "" {
		return err
	}
	return c.write(c.output, func(w io.Writer) error {
		return lesson.Compare(ctx, w, runs, lesson.CompareOptions{Lang: c.lang, Format: c.format})
	})
}

// record solves one job at a time, so that their times can be compared.
func (c contest) record(ctx context.Context, jobs []*puzzle.Job) (runs []*trace.Run, err error) {
	for _, job := range jobs {
		summary, err := c.solver.One(ctx, job)
		if c.bar.Clear(); err == nil && c.json {
			err = c.printJSON(summary)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		run, err := c.solver.Store.Run(summary.Run)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	if !c.json {
		c.hints.Say(trace.Textf("Recorded as runs %d to %d.", "Kayıt numaraları: %d–%d.", runs[0].Summary.Run, runs[len(runs)-1].Summary.Run))
	}
	return runs, nil
}

// warn passes on what was odd about a puzzle's text.
func (a *app) warn(job *puzzle.Job) {
	for _, warning := range job.Instance.Warnings {
		a.hints.Say(trace.Textf("Warning: %s", "Uyarı: %s", warning))
	}
}
