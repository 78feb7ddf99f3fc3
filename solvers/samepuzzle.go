package solvers

import (
	"maps"
	"reflect"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// SamePuzzle reports whether two runs solve one problem, so that they can be compared.
// They may differ in strategy and in tuning, such as a heuristic, but not in a goal or the moves allowed.
func SamePuzzle(a, b *trace.Header) bool {
	if a.Puzzle != b.Puzzle || a.Input != b.Input {
		return false
	}
	p, err := Find(a.Puzzle)
	if err != nil {
		return maps.Equal(a.Options, b.Options)
	}
	first, second := withoutTuning(p, a.Options), withoutTuning(p, b.Options)
	if maps.Equal(first, second) {
		return true
	}
	// An option may only spell out a default, and then the puzzle is read alike without it.
	one, oneErr := p.Prepare(puzzle.Source{Text: a.Input, Options: first}, p.Strategies[0])
	other, otherErr := p.Prepare(puzzle.Source{Text: b.Input, Options: second}, p.Strategies[0])
	return oneErr == nil && otherErr == nil && reflect.DeepEqual(one.Instance.Data, other.Instance.Data)
}

func withoutTuning(p *puzzle.Puzzle, options puzzle.Options) puzzle.Options {
	options = maps.Clone(options)
	for _, option := range p.Options {
		if option.Tuning {
			delete(options, option.Key)
		}
	}
	return options
}
