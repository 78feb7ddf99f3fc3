package core

import (
	"cmp"
	"io"
	"iter"
	"maps"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// Input is a file of puzzles, and how to read them.
type Input struct {
	Puzzle  *puzzle.Puzzle
	Text    io.Reader
	File    string // its name, if it has one
	Options puzzle.Options
	Title   string     // in place of each puzzle's own
	titles  trace.Text // the same in each language, for an example
}

// UseExample takes an example as the text. Options and a title that are set already come first.
func (in *Input) UseExample(example puzzle.Example, lang trace.Lang) {
	options := puzzle.Options{}
	maps.Copy(options, example.Options)
	maps.Copy(options, in.Options)
	in.Text, in.Options = strings.NewReader(example.Text), options
	if in.Title == "" {
		in.Title, in.titles = example.Title.In(lang), example.Title
	}
}

// Pick returns the index'th puzzle, counting from 1, and how many there are. A fault
// after that puzzle ends the count. A fault before it is the error, with a count of 0.
func (in Input) Pick(index int) (picked puzzle.Source, count int, err error) {
	for src, err := range in.Puzzle.Sources(in.Text) {
		if err != nil && count >= index {
			break // a later puzzle is at fault, not this one
		} else if err != nil {
			return picked, 0, err
		}
		if count++; count == index {
			picked = src
		}
	}
	if index < 1 || index > count {
		return picked, count, puzzle.Errorf(0, "there is no puzzle %d: the input has %d", index, count)
	}
	return picked, count, nil
}

// Prepare reads one of the input's puzzles for a strategy.
func (in Input) Prepare(src puzzle.Source, strategy *puzzle.Strategy) (*puzzle.Job, error) {
	src.File, src.Options = in.File, in.Options
	job, err := in.Puzzle.Prepare(src, strategy)
	if err == nil {
		job.Header.Title, job.Header.Titles = cmp.Or(in.Title, job.Header.Title), in.titles
	}
	return job, err
}

// PrepareEach reads a puzzle for every strategy before any is recorded, so that bad input stores nothing.
func (in Input) PrepareEach(src puzzle.Source, strategies []*puzzle.Strategy) (jobs []*puzzle.Job, err error) {
	jobs = make([]*puzzle.Job, len(strategies))
	for i, strategy := range strategies {
		if jobs[i], err = in.Prepare(src, strategy); err != nil {
			return nil, err
		}
	}
	return jobs, nil
}

// ExampleJob reads an example for its puzzle's first strategy.
func ExampleJob(p *puzzle.Puzzle, example puzzle.Example, lang trace.Lang) (*puzzle.Job, error) {
	in := Input{Puzzle: p}
	in.UseExample(example, lang)
	src, _, err := in.Pick(1)
	if err != nil {
		return nil, err
	}
	return in.Prepare(src, p.Strategies[0])
}

// Jobs streams every puzzle of the input.
func (in Input) Jobs(strategy *puzzle.Strategy) iter.Seq2[*puzzle.Job, error] {
	return func(yield func(*puzzle.Job, error) bool) {
		for src, err := range in.Puzzle.Sources(in.Text) {
			var job *puzzle.Job
			if err == nil {
				job, err = in.Prepare(src, strategy)
			}
			if !yield(job, err) {
				return
			}
		}
	}
}

// Play reads one of the input's puzzles for a person to solve.
func (in Input) Play(src puzzle.Source) (*play.Position, error) {
	src.File, src.Options = in.File, in.Options
	position, err := play.New(in.Puzzle, src)
	if err != nil {
		return nil, err
	}
	h := position.Header()
	h.Title, h.Titles = cmp.Or(in.Title, h.Title), in.titles
	return position, nil
}
