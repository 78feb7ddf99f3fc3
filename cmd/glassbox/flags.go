package main

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/batch"
	"example.com/glassbox/cmd/glassbox/internal/system"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/terminal"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// inputFlags say which puzzle to take, for commands of the form PUZZLE [FILE].
type inputFlags struct {
	cmd            *cobra.Command
	input, example string
	title          string
	options        []string
	index          int
}

func addInputFlags(cmd *cobra.Command) *inputFlags {
	f, flags := &inputFlags{cmd: cmd}, cmd.Flags()
	flags.StringVar(&f.input, "input", "", "the puzzle's `TEXT`, instead of a file")
	flags.StringVar(&f.example, "example", "", "take the example called `NAME`")
	flags.StringVar(&f.title, "title", "", "the `TEXT` that heads the walkthrough")
	flags.StringArrayVar(&f.options, "opt", nil, "an option of the puzzle, as `KEY=VALUE`; may be repeated")
	flags.IntVar(&f.index, "index", 1, "take puzzle `N` of a file that has several")
	cmd.MarkFlagsMutuallyExclusive("input", "example")
	cmd.ValidArgsFunction = completePuzzle
	completeFlag(cmd, "example", exampleNames)
	completeFlag(cmd, "opt", func(p *puzzle.Puzzle) []string { return optionNames(p.Options) })
	return f
}

// given reports whether the user named a puzzle's text in any way.
func (f *inputFlags) given(args []string) bool {
	return len(args) > 1 || f.cmd.Flags().Changed("input") || f.example != ""
}

// open finds the text that args and the flags name. The caller must call done.
func (f *inputFlags) open(ctx context.Context, a *app, args []string) (in batch.Input, done func(), err error) {
	in.Title, done = f.title, func() {}
	if in.Puzzle, err = solvers.Find(args[0]); err != nil {
		return in, done, err
	}
	if in.Options, err = parseOptions(f.options); err != nil {
		return in, done, err
	}
	if err := in.Options.Check(in.Puzzle.Options); err != nil {
		return in, done, err
	}
	typed := f.cmd.Flags().Changed("input")
	switch {
	case len(args) > 1 && (typed || f.example != ""):
		return in, done, usagef("give the puzzle in one way only: a file, --input or --example")
	case len(args) > 1:
		file, err := openInput(ctx, args[1])
		if err != nil {
			return in, done, err
		}
		in.Text, in.File, done = file, args[1], func() { _ = file.Close() }
	case typed:
		in.Text = strings.NewReader(f.input)
	default:
		err = f.useExample(a, &in)
	}
	return in, done, err
}

func (f *inputFlags) useExample(a *app, in *batch.Input) error {
	example, err := in.Puzzle.Example(f.example)
	if err != nil {
		return err
	}
	if f.example == "" {
		a.hints.Say(trace.Textf("No puzzle was given, so this is the example %q.", "Bulmaca verilmediği için %q örneği kullanılıyor.", example.ID))
	}
	in.UseExample(example, a.lang)
	return nil
}

// pick takes the one puzzle that --index names, and says so if there are more.
func (f *inputFlags) pick(a *app, in batch.Input) (puzzle.Source, error) {
	src, count, err := in.Pick(f.index)
	if err == nil && count > 1 && !f.cmd.Flags().Changed("index") {
		a.hints.Say(trace.Textf("The input has %s puzzles, and this is the first. --index N picks another.",
			"Girdide %s bulmaca var; bu, ilki. Başkası için --index N kullanın.", trace.Count(count)))
	}
	return src, err
}

// openInput opens a file, or standard input for "-".
func openInput(ctx context.Context, name string) (io.ReadCloser, error) {
	if name == "-" {
		return system.Interruptible(ctx, os.Stdin), nil
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return nil, usagef("%s is a folder, not a file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, usageError{err}
	}
	return file, nil
}

func parseOptions(pairs []string) (puzzle.Options, error) {
	options := puzzle.Options{}
	for _, pair := range pairs {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, usagef("--opt takes KEY=VALUE, not %.40q", pair)
		}
		options[strings.TrimSpace(key)] = strings.TrimSpace(value)
	}
	return options, nil
}

// limitFlags bound a solve.
type limitFlags struct {
	cmd      *cobra.Command
	maxSteps int
	timeout  time.Duration
}

func addLimitFlags(cmd *cobra.Command) *limitFlags {
	f := &limitFlags{cmd: cmd}
	cmd.Flags().IntVar(&f.maxSteps, "max-steps", puzzle.DefaultMaxSteps, "stop after `N` steps; 0 lifts the limit")
	cmd.Flags().DurationVar(&f.timeout, "timeout", 0, "stop after this `DURATION`, such as 30s")
	return f
}

// solver returns a solver with these limits, which stores its runs if told to.
func (f *limitFlags) solver(a *app, stores bool, bar *terminal.Bar) (s batch.Solver, err error) {
	if f.maxSteps < 0 || f.timeout < 0 {
		return s, usagef("--max-steps and --timeout cannot be negative")
	}
	s.Timeout = f.timeout
	if f.cmd.Flags().Changed("max-steps") {
		s.MaxSteps = &f.maxSteps
	}
	s.Progress = func(p puzzle.Progress) {
		bar.Update(cmp.Or(p.Task, trace.Text{EN: "steps:", TR: "adım:"}), p.Done, p.Total)
	}
	if stores {
		s.Store, err = a.store()
	}
	return s, err
}

// rangeFlags are --from and --to.
type rangeFlags struct{ trace.Range }

func addRangeFlags(cmd *cobra.Command) *rangeFlags {
	f := &rangeFlags{}
	cmd.Flags().IntVar(&f.From, "from", 0, "start at step `N`")
	cmd.Flags().IntVar(&f.To, "to", 0, "end at step `N`")
	return f
}

func (f *rangeFlags) check(run *trace.Run) error {
	if f.To > 0 && f.From > f.To {
		return usagef("--from %d is after --to %d", f.From, f.To)
	}
	_, err := run.Clip(f.Range)
	return err
}

var formatsByExtension = map[string]string{
	".md": "md", ".markdown": "md", ".html": "html", ".htm": "html", ".jsonl": "jsonl", ".csv": "csv",
	".sqlite": "sqlite", ".sqlite3": "sqlite", ".db": "sqlite", ".xml": "xml",
}

// chooseFormat returns the format that was named, else that of the output's
// extension, else the first of the valid ones.
func chooseFormat(named, output string, valid ...string) (string, error) {
	format := named
	if format == "" && output != "" && output != "-" {
		if format = formatsByExtension[strings.ToLower(filepath.Ext(output))]; !slices.Contains(valid, format) {
			return "", usagef("the name %s does not say which format to write; end it with one of: .%s", output, strings.Join(valid, ", ."))
		}
	}
	if format = cmp.Or(format, valid[0]); !slices.Contains(valid, format) {
		return "", puzzle.Unknown(trace.Text{EN: "format", TR: "biçim"}, format, valid)
	}
	return format, nil
}
