package check_test

import (
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/puzzle"
	"example.com/glassbox/solvers/sliding"
	"example.com/glassbox/solvers/sliding/check"
)

func problem(t *testing.T, run *trace.Run) string {
	t.Helper()
	if flaw := (conformance.Suite{Checker: check.New}).Verify(t, run).Flaw; flaw != nil {
		return flaw.Problem.EN
	}
	return "none"
}

func TestStudentsSlides(t *testing.T) {
	const header = `{"glassbox": 1, "puzzle": "sliding", "input": "123456708"}`
	for steps, want := range map[string]string{
		`{"kind": "try", "place": "r3c2", "value": 8}` + "\n" + `{"outcome": "solved", "answer": "8"}`: "none",
		`{"kind": "try", "place": "r3c2", "value": 5}` + "\n" + `{"kind": "undo", "place": "r3c2"}`:    "none",
		`{"kind": "try", "place": "r3c2", "value": 7}` + "\n" + `{"outcome": "solved"}`:                "not the goal",
		`{"kind": "try", "place": "r3c2", "value": 6}`:                                                 "6 is not next to the gap",
		`{"kind": "try", "place": "r1c1", "value": 2}`:                                                 "r1c1 is not the gap",
	} {
		var run *trace.Run
		moves, err := trace.NewReader(strings.NewReader(header + "\n" + steps))
		if err == nil {
			run, err = student.Record(t.Context(), sliding.Puzzle, moves)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := problem(t, run); !strings.Contains(got, want) {
			t.Errorf("%s: the problem is %q, want %q", steps, got, want)
		}
	}
}

func TestARunIsHeldToItsHeaderAndEnding(t *testing.T) {
	for want, forge := range map[string]func(*trace.Run){
		"not the moves":        func(r *trace.Run) { r.Summary.Answer = "7 8 8 8" },
		"costs 2.00":           func(r *trace.Run) { r.Summary.Cost = new(4.0) },
		"parity does not":      func(r *trace.Run) { r.Summary.Outcome = trace.Unsolvable },
		"for its count":        func(r *trace.Run) { r.Header.Options = puzzle.Options{"goal": "spiral"} },
		"for its bound":        func(r *trace.Run) { r.Header.Options = puzzle.Options{"weight": "2"} },
		"happen at this point": func(r *trace.Run) { r.Header.Options = puzzle.Options{"heuristic": "conflict"} },
	} {
		run := conformance.Record(t, sliding.Puzzle, "ida", "123456078", nil, 0)
		if forge(run); !strings.Contains(problem(t, run), want) {
			t.Errorf("the problem is %q, want %q", problem(t, run), want)
		}
	}
}
