package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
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

func exampleSource(e puzzle.Example, lang trace.Lang) puzzle.Source {
	return puzzle.Source{Text: e.Text, Title: e.Title.In(lang), Options: e.Options}
}

func (f *form) origin() string { return cmp.Or(f.Value("source"), fromExample) }

// source returns the one puzzle that the task's form names, with its options.
func (t *task) source(ctx context.Context) (src puzzle.Source, err error) {
	f := t.Form
	switch f.origin() {
	case fromExample:
		var e puzzle.Example
		e, err = f.Puzzle.Example(f.Value(fromExample))
		src, err = exampleSource(e, f.lang), inField(fromExample, err)
	case fromText:
		src, err = t.pick([]byte(f.Value(fromText)))
	case fromFile:
		if f.Upload.Name == "" {
			return src, inField(fromFile, puzzle.Errorf(0, "choose a file first"))
		}
		src, err = t.pick(f.Upload.content)
		src.File = f.Upload.Name
	case fromGenerator:
		src.Text, err = t.generate(ctx)
	default:
		err = puzzle.Unknown(trace.Msg("source"), f.origin(), []string{fromExample, fromText, fromFile, fromGenerator})
	}
	if err != nil {
		return src, err
	}
	src.Options, err = f.options(optionPrefix, f.Puzzle.Options, src.Options)
	return src, err
}

// pick takes the chosen one of the puzzles in a text, and says so if there were others.
func (t *task) pick(text []byte) (chosen puzzle.Source, err error) {
	f := t.Form
	index, err := f.number("index", 1, 1, math.MaxInt32)
	if err != nil {
		return chosen, err
	}
	count := 0
	for src, err := range f.Puzzle.Sources(bytes.NewReader(text)) {
		if err != nil {
			return chosen, inField(f.origin(), err)
		}
		if count++; count == index {
			chosen = src
		}
	}
	if index > count {
		return chosen, inField("index", puzzle.Errorf(0, "there is no puzzle %d: the last is number %d", index, count))
	}
	if count > 1 && f.Value("index") == "" {
		t.notify(trace.Msgf("There were %s puzzles, and this is the first. To take another, give its number under “More settings”.", trace.Count(count)))
	}
	return chosen, nil
}

var generating = trace.Msg("Making new puzzles")

func (t *task) generate(ctx context.Context) (string, error) {
	f := t.Form
	options, err := f.options(generatorPrefix, f.generatorOptions(), nil)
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

// options returns the given options, overridden by the form's fields that have the prefix.
func (f *form) options(prefix string, known []puzzle.Option, given puzzle.Options) (puzzle.Options, error) {
	options := puzzle.Options{}
	maps.Copy(options, given)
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

// job returns the form's puzzle with the form's strategy.
func (t *task) job(ctx context.Context) (*puzzle.Job, error) {
	src, err := t.source(ctx)
	if err != nil {
		return nil, err
	}
	return t.prepare(src, t.Form.Value("strategy"))
}

// prepare reads the puzzle for one strategy, and passes on what its reader warns of.
func (t *task) prepare(src puzzle.Source, strategyID string) (*puzzle.Job, error) {
	f := t.Form
	strategy, err := f.Puzzle.Strategy(strategyID)
	if err != nil {
		return nil, inField("strategy", err)
	}
	job, err := f.Puzzle.Prepare(src, strategy)
	if err != nil {
		return nil, &fieldError{field: f.origin(), quote: lineAtFault(src, err), error: err}
	}
	job.Header.Title = cmp.Or(strings.TrimSpace(f.Value("title")), job.Header.Title)
	for _, example := range f.Puzzle.Examples {
		if title := job.Header.Title; slices.ContainsFunc(trace.Languages(), func(lang trace.Lang) bool { return title == example.Title.In(lang) }) {
			job.Header.Titles = example.Title
		}
	}
	t.notify(job.Instance.Warnings...)
	return job, nil
}

func lineAtFault(src puzzle.Source, err error) string {
	lines := strings.Split(src.Text, "\n")
	if e, ok := errors.AsType[*puzzle.InputError](err); ok && src.Line > 0 && src.Line <= e.Line && e.Line < src.Line+len(lines) {
		return fmt.Sprintf("%.200s", lines[e.Line-src.Line])
	}
	return ""
}
