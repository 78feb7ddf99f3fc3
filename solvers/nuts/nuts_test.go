package nuts_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/nuts"
	"example.com/glassbox/solvers/nuts/check"
	"example.com/glassbox/solvers/puzzle"
)

const (
	classic = "123456 143652 146235 162453 164253 165324 165432"
	answer  = "162453 146235 653241 214365 456123 531642 321654"
)

var suite = conformance.Suite{
	Puzzle: nuts.Puzzle, Checker: check.New,
	Random: func(random *rand.Rand) (string, puzzle.Options) {
		var text []byte
		for symbols := 2 + random.IntN(4); len(text) < 42; {
			text = append(text, byte('1'+random.IntN(symbols)))
		}
		return string(text), puzzle.Options{"direction": []string{"clockwise", "counterclockwise"}[random.IntN(2)]}
	},
}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

func TestClassicCounts(t *testing.T) {
	got := conformance.Record(t, nuts.Puzzle, "backtrack", classic, nil, 0).Summary
	if got.Answer != answer || !*got.Unique || got.Kinds["try"] != 81 || got.Kinds["reject"] != 206 || got.Kinds["undo"] != 74 {
		t.Errorf("got %+v", got)
	}
}

// Each nut that is tried leaves one turn in six, and each clash rules out what it says.
func TestClashesCoverEveryArrangement(t *testing.T) {
	example, _ := nuts.Puzzle.Example("impossible")
	run := conformance.Record(t, nuts.Puzzle, "backtrack", example.Text, nil, 0)
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	covered := 0
	for cursor := trace.NewCursor(run); cursor.Next(); {
		step, ways, unused := cursor.Step(), 1, 0
		for _, waiting := range cursor.Board()[7:14] {
			if waiting > 0 {
				unused++
				ways *= 6 * unused
			}
		}
		switch book.Reason(step).Code {
		case "edges-clash":
			covered += 6 * step.Args[10]
		case "try-against-centre", "try-fitting":
			covered += 5 * ways
		}
	}
	if covered != 235_146_240 {
		t.Errorf("the steps account for %d arrangements", covered)
	}
}

func TestSymmetryMakesNoNewSolution(t *testing.T) {
	for text, unique := range map[string]bool{
		strings.Repeat("111111 ", 7): true,
		"121212 " + strings.Repeat("111111 ", 3) + strings.Repeat("211111 ", 3): false,
	} {
		run := conformance.Record(t, nuts.Puzzle, "", text, nil, 0)
		if got := run.Summary; got.Outcome != trace.Solved || *got.Unique != unique || suite.Verify(t, run).Flaw != nil {
			t.Errorf("%s: got %+v", text, got.Ending)
		}
	}
}

func TestFalseEndings(t *testing.T) {
	for _, ending := range []trace.Ending{
		{Outcome: trace.Unsolvable}, {Outcome: trace.Solved, Answer: classic}, {Outcome: trace.Solved, Answer: answer, Unique: new(false)},
	} {
		run := conformance.Record(t, nuts.Puzzle, "", classic, nil, 0)
		if run.Summary.Ending = ending; suite.Verify(t, run).Flaw == nil {
			t.Errorf("%+v passed", ending)
		}
	}
}

func TestLevels(t *testing.T) {
	for level, tries := range map[string][2]int{"easy": {7, 30}, "medium": {31, 90}, "hard": {91, 1000}} {
		texts, err := nuts.Puzzle.Generate(t.Context(), 1, 3, puzzle.Options{"level": level})
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range texts {
			if got := conformance.Record(t, nuts.Puzzle, "", text, nil, 0).Summary.Kinds["try"]; got < tries[0] || got > tries[1] {
				t.Errorf("%s takes %d tries, but is %s", text, got, level)
			}
		}
	}
}

func TestAnEndingNeedsNoAnswer(t *testing.T) {
	run := conformance.Record(t, nuts.Puzzle, "", classic, nil, 0)
	if run.Summary.Ending = (trace.Ending{Outcome: trace.Solved}); suite.Verify(t, run).Flaw != nil {
		t.Error("a solved board with no answer was called false")
	}
}

// recordStudent plays moves such as "try centre D; undo centre".
func recordStudent(t *testing.T, input, moves string) (*trace.Run, error) {
	t.Helper()
	lines := fmt.Sprintf(`{"glassbox": 1, "puzzle": "nuts", "strategy": "mine", "input": %q}`, input)
	for move := range strings.SplitSeq(moves, "; ") {
		words := append(strings.Fields(move), "")
		lines += fmt.Sprintf("\n"+`{"kind": %q, "place": %q, "value": %q}`, words[0], words[1], words[2])
	}
	reader, err := trace.NewReader(strings.NewReader(lines))
	if err != nil {
		t.Fatal(err)
	}
	return student.Record(t.Context(), nuts.Puzzle, reader)
}

func TestAStudentsTurnIsNeverGuessed(t *testing.T) {
	for moves, input := range map[string]string{
		"try 2 F":               classic,
		"try centre A; try 1 B": "123456 112345" + classic[13:],
	} {
		if _, err := recordStudent(t, input, moves); err == nil || !strings.Contains(err.Error(), "its six symbols") {
			t.Errorf("%s: got %v", moves, err)
		}
	}
}

func TestStudentMoves(t *testing.T) {
	for moves, problem := range map[string]string{
		"try centre D; deduce 1 C; try 2 653241; undo 2; reject 2 A": "",
		"try 2 653241; try centre D; deduce 1 C":                     "",
		"try 3 653241; deduce centre D; deduce 2 C":                  "",
		"deduce centre D":                     "",
		"try centre D; try 1 A; try 2 B":      "nut B shows 5 to nut A, which shows 6",
		"try centre D; try 1 D":               "already on the board",
		"try centre D; try 1 C; try 2 165324": "shows 1 to nut D",
		"try centre D; reject 1 C":            "leads to a solution",
	} {
		run, err := recordStudent(t, classic, moves)
		if err != nil {
			t.Fatal(err)
		}
		if flaw := suite.Verify(t, run).Flaw; (flaw == nil) != (problem == "") || flaw != nil && !strings.Contains(flaw.Problem.EN, problem) {
			t.Errorf("%s: got %+v, want %q", moves, flaw, problem)
		}
	}
}

func BenchmarkBruteForce(b *testing.B) {
	const steps = 1_000_000
	b.Run("record", func(b *testing.B) {
		for b.Loop() {
			conformance.Record(b, nuts.Puzzle, "brute", classic, nil, steps)
		}
	})
	b.Run("verify", func(b *testing.B) {
		run := conformance.Record(b, nuts.Puzzle, "brute", classic, nil, steps)
		for b.Loop() {
			suite.Verify(b, run)
		}
	})
}

func TestASentenceSaysPlaceAndARowDoesNot(t *testing.T) {
	run, err := recordStudent(t, classic, "try centre D; try 1 C")
	if err != nil {
		t.Fatal(err)
	}
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	cursor := trace.NewCursor(run)
	for _, want := range [][2]string{{"centre", "The solver tries D at the centre."}, {"1", "The solver tries C at place 1."}} {
		cursor.Next()
		if row := book.Row(cursor.Step(), trace.English); [2]string{row.Place, row.Text} != want {
			t.Errorf("got %+v, want %q", row, want)
		}
	}
}
