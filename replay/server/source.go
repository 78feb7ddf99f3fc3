package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers/puzzle"
)

// Where a form's puzzle comes from. Each is also the name of the field that holds it.
const (
	fromExample   = "example"
	fromText      = "text"
	fromFile      = "file"
	fromGenerator = "new"
)

// The prefixes of the fields that hold a puzzle's options, and its generator's.
const (
	optionPrefix    = "opt-"
	generatorPrefix = "new-"
)

func (f *form) origin() string { return cmp.Or(f.Value("source"), fromExample) }

// input is the form's, with a new puzzle if it asks for one.
func (t *task) input(ctx context.Context) (core.Input, error) {
	in, err := t.Form.input()
	if err != nil || t.Form.origin() != fromGenerator {
		return in, err
	}
	text, err := t.generate(ctx)
	in.Text = strings.NewReader(text)
	return in, err
}

// input returns the text that the form names, with its options. A new puzzle has no text yet.
func (f *form) input() (in core.Input, err error) {
	in = core.Input{Puzzle: f.Puzzle, Title: strings.TrimSpace(f.Value("title"))}
	if in.Options, err = f.options(optionPrefix, f.Puzzle.Options); err != nil {
		return in, err
	}
	switch f.origin() {
	case fromExample:
		example, err := f.Puzzle.Example(f.Value(fromExample))
		in.UseExample(example, f.lang)
		return in, inField(fromExample, err)
	case fromText:
		in.Text = strings.NewReader(f.Value(fromText))
	case fromFile:
		if f.Upload.Name == "" {
			return in, inField(fromFile, puzzle.Errorf(0, "choose a file first"))
		}
		in.Text, in.File = bytes.NewReader(f.Upload.content), f.Upload.Name
	case fromGenerator:
	default:
		err = puzzle.Unknown(trace.Msg("source"), f.origin(), []string{fromExample, fromText, fromFile, fromGenerator})
	}
	return in, err
}

// pick takes the chosen one of the input's puzzles, and says so if there were others.
func (t *task) pick(in core.Input) (src puzzle.Source, err error) {
	f, index := t.Form, 1
	if f.origin() == fromText || f.origin() == fromFile {
		if index, err = f.number("index", 1, math.MaxInt32); err != nil {
			return src, err
		}
	}
	src, count, err := in.Pick(index)
	if count == 0 {
		return src, inField(f.origin(), err)
	}
	if count > 1 && f.Value("index") == "" {
		t.notify(firstOfSeveral(count))
	}
	return src, inField("index", err)
}

func firstOfSeveral(count int) trace.Text {
	return trace.Msgf("There were %s puzzles, and this is the first. To take another, give its number under “More settings”.", trace.Count(count))
}

var generating = trace.Msg("Making new puzzles")

func (t *task) generate(ctx context.Context) (string, error) {
	f := t.Form
	options, err := f.options(generatorPrefix, f.generatorOptions())
	if err != nil {
		return "", err
	}
	t.begin(generating)
	texts, err := f.Puzzle.Generate(ctx, rand.Uint64(), 1, options)
	if err != nil {
		return "", inField(fromGenerator, err)
	}
	return texts[0], nil
}

func (f *form) generatorOptions() []puzzle.Option {
	if f.Puzzle.Generator == nil {
		return nil
	}
	return f.Puzzle.Generator.Options
}

// options returns what the form's fields with the prefix hold.
func (f *form) options(prefix string, known []puzzle.Option) (puzzle.Options, error) {
	options := puzzle.Options{}
	for _, o := range known {
		if value := strings.TrimSpace(f.Value(prefix + o.Key)); value != "" {
			options[o.Key] = value
		}
		if err := options.Check(known); err != nil {
			return nil, inField(prefix+o.Key, err)
		}
	}
	return options, nil
}

// jobs reads the form's puzzle for each strategy, and passes on what its reader warns of.
func (t *task) jobs(ctx context.Context, strategyIDs ...string) (_ []*puzzle.Job, err error) {
	strategies := make([]*puzzle.Strategy, len(strategyIDs))
	for i, id := range strategyIDs {
		if strategies[i], err = t.Form.Puzzle.Strategy(id); err != nil {
			return nil, inField("strategy", err)
		}
	}
	in, err := t.input(ctx)
	if err != nil {
		return nil, err
	}
	src, err := t.pick(in)
	if err != nil {
		return nil, err
	}
	jobs, err := in.PrepareEach(src, strategies)
	if err != nil {
		return nil, &fieldError{field: t.Form.origin(), quote: lineAtFault(src, err), error: err}
	}
	t.notify(jobs[0].Instance.Warnings...)
	return jobs, nil
}

func lineAtFault(src puzzle.Source, err error) string {
	lines := strings.Split(src.Text, "\n")
	if e, ok := errors.AsType[*puzzle.InputError](err); ok && src.Line > 0 && src.Line <= e.Line && e.Line < src.Line+len(lines) {
		return fmt.Sprintf("%.200s", lines[e.Line-src.Line])
	}
	return ""
}
