package replay

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

const classic = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// solve records a puzzle's text or, with none, its first example.
func solve(tb testing.TB, puzzleID, strategy, text string, maxSteps int) *trace.Run {
	p, _ := solvers.Find(puzzleID)
	s, _ := p.Strategy(strategy)
	source := puzzle.Source{Text: text}
	if text == "" {
		source = puzzle.Source{Text: p.Examples[0].Text, Options: p.Examples[0].Options}
	}
	return must(must(p.Prepare(source, s)).Record(tb.Context(), puzzle.Limits{MaxSteps: maxSteps}))
}

func TestAnAnswerNamesTheRuleOrTheFailures(t *testing.T) {
	sudoku, nuts := solve(t, "sudoku", "logic", classic, 0), solve(t, "nuts", "backtrack", "", 0)
	queens, maze := solve(t, "queens", "backtrack", "", 0), solve(t, "maze", "bfs", "S#\n.G", 0)
	wide := solve(t, "csp", "forward", "A: 1..40\nB: 41..80\nC: 7 90\nB = A + 78\nA > 1", 0)
	old := *nuts
	old.Header = new(*nuts.Header)
	old.Header.View = new(*nuts.Header.View)
	old.Header.View.Constraints = nil
	for _, c := range []struct {
		run  *trace.Run
		q    Question
		want string
	}{
		{sudoku, Question{Place: "r1c3", Value: "5", Step: sudoku.Summary.Steps}, "r1c3 cannot be 5: r1c1 is already 5, in the same row."},
		{sudoku, Question{Place: "r1c3", Value: "6"}, "r2c1 is already 6, in the same box."},
		{sudoku, Question{Place: "r1c1", Value: "4"}, "r1c1 is a given: the puzzle starts with 5 there."},
		{sudoku, Question{Place: "r1c3"}, "r1c3 is still open. No other place rules out 1, 2 and 4."},
		{nuts, Question{Place: "2", Value: "B", Step: 6}, "Nut B is already in place 1."},
		{&old, Question{Place: "2", Value: "B", Step: 6}, "There is only one B, and it is already in place 1."},
		{nuts, Question{Place: "2", Value: "C", Step: 4}, "However nut C is turned, in place 2 it does not match the centre and place 1."},
		{nuts, Question{Place: "C", Step: 6}, "Nut C does not fit in place 2."},
		{nuts, Question{Place: "D", Step: nuts.Summary.Steps}, "chose D for the centre because A, B and C had already failed there."},
		{queens, Question{Place: "d4", Step: queens.Summary.Steps}, "the queen on a1 is on the same diagonal."},
		{maze, Question{Place: "1,0", Step: 1}, "1,0 is a wall"},
		{wide, Question{Place: "C", Value: "8"}, "C cannot be 8: the puzzle allows it only 7 and 90."},
		{wide, Question{Place: "C"}, " 7 90."},
		{wide, Question{Place: "B", Value: "79", Step: wide.Summary.Steps}, "ruled out 79 for B."},
	} {
		if got := must(Explain(t.Context(), c.run, c.q)).Because; !strings.Contains(got.EN, c.want) || got.TR == got.EN {
			t.Errorf("%s %+v: got %q, want %q, and its Turkish", c.run.Header.Puzzle, c.q, got, c.want)
		}
	}
}

func TestAChainIsExactlyWhatItsLastStepRestsOn(t *testing.T) {
	run := solve(t, "nuts", "backtrack", "", 0)
	last := must(Why(t.Context(), run, Question{Place: "centre", Step: run.Summary.Steps})).Step
	chain, whole, err := Chain(t.Context(), run, last)
	if err != nil || !whole {
		t.Fatalf("whole is %v (%v)", whole, err)
	}
	var told, cited []int
	for _, step := range chain {
		told, cited = append(told, step.N), append(cited, step.RestsOn...)
	}
	if want := append(slices.Compact(slices.Sorted(slices.Values(cited))), last); len(told) < 100 || !slices.Equal(told, want) {
		t.Errorf("the chain is %v, want %v", told, want)
	}
}

const inkala = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"

func TestALongChainIsCutShort(t *testing.T) {
	run := solve(t, "sudoku", "backtrack", inkala, 0)
	last := must(Why(t.Context(), run, Question{Place: "r1c4", Step: run.Summary.Steps})).Step
	if chain, whole, err := Chain(t.Context(), run, last); whole || len(chain) != maxChain || chain[maxChain-1].N != last {
		t.Errorf("got %d steps, and whole is %v (%v)", len(chain), whole, err)
	}
}

// countedChunks counts the chunks that are opened.
type countedChunks struct {
	trace.Chunks
	opened int
}

func (c *countedChunks) At(n int) (trace.Chunk, error) {
	c.opened++
	return c.Chunks.At(n)
}

func TestGroundsAreTheSameReadInOrderOrAlone(t *testing.T) {
	run := solve(t, "sudoku", "backtrack", inkala, 0)
	book := must(trace.NewBook(run.Header))
	inOrder := trace.NewGrounds(run, book)
	for n := 1; n <= run.Summary.Steps; n++ {
		want, _, _ := inOrder.Step(n)
		if n%9973 != 0 && n < run.Summary.Steps-20 {
			continue
		}
		if got, _, err := trace.NewGrounds(run, book).Step(n); err != nil || !slices.Equal(got.RestsOn, want.RestsOn) {
			t.Errorf("step %d rests on %v (%v), want %v", n, got.RestsOn, err, want.RestsOn)
		}
	}
}

func TestWorkedOutGroundsAreExportedButNeverStored(t *testing.T) {
	for _, run := range []*trace.Run{solve(t, "sudoku", "backtrack", classic, 3000), solve(t, "maze", "astar", "", 0), solve(t, "queens", "backtrack", "", 0)} {
		var first, second bytes.Buffer
		must(0, trace.WriteJSONL(t.Context(), &first, run, trace.Range{}, trace.English))
		imported := must(must(trace.NewReader(bytes.NewReader(first.Bytes()))).Run(t.Context()))
		must(0, trace.WriteJSONL(t.Context(), &second, imported, trace.Range{}, trace.English))
		if !strings.Contains(first.String(), `"rests_on"`) || first.String() != second.String() {
			t.Errorf("%s: the trace has no grounds, or changed on its way through", run.Header.Puzzle)
		}
		if !bytes.Equal(must(run.Chunks.At(1)).Data, must(imported.Chunks.At(1)).Data) {
			t.Errorf("%s: the import is not stored as the recording was", run.Header.Puzzle)
		}
	}
}

func TestWhyOpensFewChunksOfALongFlatRun(t *testing.T) {
	run := solve(t, "nuts", "brute", "", 1_000_000)
	for _, place := range []string{"centre", "1", "3", "6", "G"} {
		for _, value := range []string{"", "A", "B", "G"} {
			chunks := &countedChunks{Chunks: run.Chunks}
			counted := trace.Run{Header: run.Header, Summary: run.Summary, Chunks: chunks}
			must(Why(t.Context(), &counted, Question{Place: place, Value: value, Step: run.Summary.Steps}))
			if chunks.opened > 30 {
				t.Errorf("%s %s: %d chunks were opened, in a run of 62", place, value, chunks.opened)
			}
		}
	}
}

// BenchmarkWhyInBruteForce asks about the nuts' 115 million steps. It reports its time as a share of the recording's.
func BenchmarkWhyInBruteForce(b *testing.B) {
	run := solve(b, "nuts", "brute", "", 200_000_000)
	for b.Loop() {
		must(Why(b.Context(), run, Question{Place: "centre", Value: "A", Step: run.Summary.Steps}))
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/run.Summary.Seconds, "of-recording")
}

// A single draws the marks that earlier steps struck, and is not what struck them.
func TestAStruckMarkIsAnsweredByTheStepThatStruckIt(t *testing.T) {
	run := solve(t, "sudoku", "logic", "", 0)
	book, asked := must(trace.NewBook(run.Header)), 0
	must(0, run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
		for _, m := range c.Step().Marks {
			if m.Role != trace.Removed {
				continue
			}
			asked++
			q := Question{Place: book.PlaceName(m.Slot, trace.English), Value: book.ValueName(m.Slot, m.Value, trace.English), Step: c.N()}
			if got := must(Why(t.Context(), run, q)); !slices.Contains(c.Step().RestsOn, got.Step) {
				t.Errorf("%+v is answered by step %d, want one of %v", q, got.Step, c.Step().RestsOn)
			}
		}
		return nil
	}))
	if asked == 0 {
		t.Error("no step cites a struck mark")
	}
}
