package kenken

import (
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/puzzle"
)

func TestLogicKeepsToTheSyllabus(t *testing.T) {
	names := game.SyllabusOptions()[0].Values
	last := slices.Index(names, "line-product")
	for _, example := range examples {
		for i, name := range names[:last+1] {
			for key, banned := range map[string][]string{"without": {name}, "up-to": names[i+1 : len(names)-1]} {
				run := conformance.Record(t, Puzzle, "logic", example.Text, puzzle.Options{key: name}, 0)
				used := slices.ContainsFunc(banned, func(code string) bool { return run.Summary.Reasons[code] > 0 })
				if flaw := suite.Verify(t, run).Flaw; used || flaw != nil || run.Summary.Outcome == trace.Stopped {
					t.Errorf("%s with %s=%s: %s by %v, %+v", example.ID, key, name, run.Summary.Outcome, run.Summary.Reasons, flaw)
				}
			}
		}
	}
}
