package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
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

func (a *app) addInputFlags(cmd *cobra.Command) *inputFlags {
	f, flags := &inputFlags{cmd: cmd}, cmd.Flags()
	flags.StringVar(&f.input, "input", "", trace.Msg("the puzzle's `TEXT`, instead of a file").In(a.lang))
	flags.StringVar(&f.example, "example", "", trace.Msg("take the example called `NAME`").In(a.lang))
	flags.StringVar(&f.title, "title", "", trace.Msg("the `TEXT` that heads the walkthrough").In(a.lang))
	flags.StringArrayVar(&f.options, "opt", nil, trace.Msg("an option of the puzzle, as `KEY=VALUE`; may be repeated").In(a.lang))
	flags.IntVar(&f.index, "index", 1, trace.Msg("take puzzle `N` of a file that has several").In(a.lang))
	exclude(cmd, "input", "example")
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
func (f *inputFlags) open(a *app, args []string) (in core.Input, done func(), err error) {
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
		return in, done, usage(trace.Msg("give the puzzle in one way only: a file, --input or --example"))
	case len(args) > 1:
		file, err := a.openInput(args[1])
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

func (f *inputFlags) useExample(a *app, in *core.Input) error {
	example, err := in.Puzzle.Example(f.example)
	if err != nil {
		return err
	}
	if f.example == "" {
		a.hints.Say(trace.Msgf("No puzzle was given, so this is the example %q.", example.ID))
	}
	in.UseExample(example, a.lang)
	return nil
}

// pick takes the one puzzle that --index names, and says so if there are more.
func (f *inputFlags) pick(a *app, in core.Input) (puzzle.Source, error) {
	src, count, err := in.Pick(f.index)
	if err == nil && count > 1 && !f.cmd.Flags().Changed("index") {
		a.hints.Say(trace.Msgf("The input has %s puzzles, and this is the first. --index N picks another.", trace.Count(count)))
	}
	return src, err
}

// job reads the one puzzle that the flags name, for a strategy.
func (f *inputFlags) job(a *app, in core.Input, strategy *puzzle.Strategy) (*puzzle.Job, error) {
	src, err := f.pick(a, in)
	if err != nil {
		return nil, inFile(in, err)
	}
	job, err := in.Prepare(src, strategy)
	if err != nil {
		return nil, inFile(in, err)
	}
	a.warn(job)
	return job, nil
}

func parseOptions(pairs []string) (puzzle.Options, error) {
	options := puzzle.Options{}
	for _, pair := range pairs {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, usage(trace.Msgf("--opt takes KEY=VALUE, not %.40q", pair))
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

func (a *app) addLimitFlags(cmd *cobra.Command) *limitFlags {
	f := &limitFlags{cmd: cmd}
	cmd.Flags().IntVar(&f.maxSteps, "max-steps", puzzle.DefaultMaxSteps, trace.Msg("stop after `N` steps; 0 lifts the limit").In(a.lang))
	cmd.Flags().DurationVar(&f.timeout, "timeout", 0, trace.Msg("stop after this `DURATION`, such as 30s").In(a.lang))
	return f
}

// solver returns a solver with these limits, which stores its runs if told to.
func (f *limitFlags) solver(a *app, stores bool, bar *terminal.Bar) (s core.Solver, err error) {
	if f.maxSteps < 0 || f.timeout < 0 {
		return s, usage(trace.Msg("--max-steps and --timeout cannot be negative"))
	}
	s.Timeout = f.timeout
	if f.cmd.Flags().Changed("max-steps") {
		s.MaxSteps = &f.maxSteps
	}
	s.Progress = func(p puzzle.Progress) {
		bar.Update(cmp.Or(p.Task, trace.Msg("steps:")), p.Done, p.Total)
	}
	if stores {
		a.storing.Store(true)
		s.Store, err = a.store()
	}
	return s, err
}

// rangeFlags are --from and --to.
type rangeFlags struct{ trace.Range }

func (a *app) addRangeFlags(cmd *cobra.Command) *rangeFlags {
	f := &rangeFlags{}
	cmd.Flags().IntVar(&f.From, "from", 0, trace.Msg("start at step `N`").In(a.lang))
	cmd.Flags().IntVar(&f.To, "to", 0, trace.Msg("end at step `N`").In(a.lang))
	return f
}

func (f *rangeFlags) check(run *trace.Run) error {
	if f.To > 0 && f.From > f.To {
		return usage(trace.Msgf("--from %d is after --to %d", f.From, f.To))
	}
	_, err := run.Clip(f.Range)
	return err
}

// otherExtensions are those that are not their format's own name.
var otherExtensions = map[string]string{"markdown": "md", "htm": "html", "sqlite3": "sqlite", "db": "sqlite"}

// chooseFormat returns the format that was named, else that of the output's
// extension, else the first of the valid ones.
func chooseFormat(named, output string, valid ...string) (string, error) {
	format := named
	if format == "" && isFile(output) {
		extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(output), "."))
		if format = cmp.Or(otherExtensions[extension], extension); !slices.Contains(valid, format) {
			return "", usage(trace.Msgf("the name %s does not say which format to write; end it with one of: .%s", output, strings.Join(valid, ", .")))
		}
	}
	if format = cmp.Or(format, valid[0]); !slices.Contains(valid, format) {
		return "", puzzle.Unknown(trace.Msg("format"), format, valid)
	}
	return format, nil
}
