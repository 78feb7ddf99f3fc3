package check_test

import (
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/maze"
	"example.com/glassbox/solvers/maze/check"
	"example.com/glassbox/solvers/puzzle"
)

var suite = conformance.Suite{Puzzle: maze.Puzzle, Checker: check.New}

func wantProblem(t *testing.T, what string, run *trace.Run, want string) {
	t.Helper()
	got := ""
	if flaw := suite.Verify(t, run).Flaw; flaw != nil {
		got = flaw.Problem.EN
	}
	if !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("%s: the problem is %q, want %q", what, got, want)
	}
}

func play(t *testing.T, steps string) (*trace.Run, error) {
	t.Helper()
	const header = `{"glassbox": 1, "puzzle": "maze", "strategy": "astar", "input": "S.#\n..G"}`
	moves, err := trace.NewReader(strings.NewReader(header + "\n" + steps))
	if err != nil {
		t.Fatal(err)
	}
	return student.Record(t.Context(), maze.Puzzle, moves)
}

func step(kind, cell string) string { return `{"kind": "` + kind + `", "place": "` + cell + "\"}\n" }

func visit(cells ...string) (steps string) {
	for _, cell := range cells {
		steps += step("try", cell)
	}
	return steps
}

func TestStudentsRejections(t *testing.T) {
	for steps, unchecked := range map[string]int{
		visit("1,0") + step("reject", "2,0"):                                     0, // a wall
		visit("1,0", "1,1") + step("reject", "1,0"):                              0,
		visit("1,0") + step("reject", "0,0"):                                     0, // the start, which no step visited
		visit("1,0", "1,1", "0,1") + step("undo", "0,1") + step("reject", "0,1"): 0,
		visit("1,0") + step("reject", "1,1"):                                     1, // it may be in the student's queue
	} {
		run, err := play(t, steps)
		if err != nil {
			t.Fatal(err)
		}
		if got := suite.Verify(t, run); got.Flaw != nil || got.Unchecked != unchecked {
			t.Errorf("%s: got %+v, want %d unchecked", steps, got, unchecked)
		}
	}
}

func TestStudentsStepsPastTheEdge(t *testing.T) {
	for steps, want := range map[string]string{
		step("reject", "0,-1") + step("reject", "(-1, 0)") + visit("1,0") + step("undo", "1,0"): "",
		visit("1,0") + step("choose", "3,0") + step("reject", "3,0") + step("reject", "0,2"):    "",
		visit("1,0", "1,-1") + step("undo", "1,-1") + step("undo", "1,0"):                       "1,-1 is past the edge",
		visit("1,0") + step("deduce", "3,1"):                                                    "3,1 is past the edge",
		visit("1,0") + step("undo", "1,2"):                                                      "1,2 is past the edge",
	} {
		run, err := play(t, steps)
		if err != nil {
			t.Fatal(err)
		}
		wantProblem(t, steps, run, want)
		if got := suite.Verify(t, run); got.Unchecked != 0 {
			t.Errorf("%s: %d steps are unchecked", steps, got.Unchecked)
		}
	}
	for _, place := range []string{"north", "1,2,3", "0,99999999999999999"} {
		if _, err := play(t, step("reject", place)); err == nil || !strings.Contains(err.Error(), "is not a cell") {
			t.Errorf("%s: got %v", place, err)
		}
	}
}

func TestStudentsMayVisitInAnyOrder(t *testing.T) {
	for steps, want := range map[string]string{
		visit("0,0", "1,0", "0,1", "1,1", "2,1") + `{"outcome": "solved", "answer": "0,0 0,1 1,1 2,1", "cost": 3}`:      "",
		visit("1,0") + `{"kind": "undo", "place": "1,0"}` + "\n" + visit("0,1", "1,1", "2,1") + `{"outcome": "solved"}`: "",
		visit("1,0", "2,0"): "2,0 is a wall",
		visit("1,0", "1,0"): "visited already",
		visit("1,1"):        "not reached by one move",
		visit("1,0") + `{"kind": "try", "place": "1,1", "value": "0,1"}`:              "0,1, which has not been visited",
		visit("1,0") + `{"outcome": "solved"}`:                                        "no goal has been visited",
		visit("1,0", "1,1", "2,1") + `{"outcome": "solved", "answer": "0,0 1,1 2,1"}`: "no move leads from 0,0 to 1,1",
	} {
		run, err := play(t, steps)
		if err != nil {
			t.Fatal(err)
		}
		wantProblem(t, steps, run, want)
	}
}

func TestFalseEndingsAndHeaders(t *testing.T) {
	for want, forge := range map[string]func(*trace.Run){
		"not the path that the search found": func(r *trace.Run) { r.Summary.Answer = "0,0 0,1 1,1" },
		"costs 2.00, not 1.00":               func(r *trace.Run) { r.Summary.Cost = new(1.0) },
		"has not shown that there is no":     func(r *trace.Run) { r.Summary.Outcome = trace.Unsolvable },
		"starting board":                     func(r *trace.Run) { r.Header.Input = "S#\n.G\n" },
		"cannot be read":                     func(r *trace.Run) { r.Header.Options = puzzle.Options{"to": "5,5"} },
	} {
		run := conformance.Record(t, maze.Puzzle, "astar", "S.\n.G", nil, 0)
		forge(run)
		wantProblem(t, want, run, want)
	}
}
