package quiz_test

import (
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/quiz"
)

// shelf returns a run on five places in a line, whose every step names a place and its ties.
func shelf(t testing.TB, names []trace.Text, width float64, steps int, args ...int) *trace.Run {
	t.Helper()
	layer := trace.Layer{Name: "shelf", PlaceType: "place"}
	for i := range names {
		layer.Places = append(layer.Places, trace.Place{X: 40 * float64(i), W: width, H: 40})
	}
	tape := trace.NewTape(&trace.Header{
		Puzzle: "shelf", Strategy: "look", Start: make([]int, len(names)),
		View: &trace.View{
			Width: 200, Height: 40, Layers: []trace.Layer{layer},
			Types: map[string]trace.Type{"place": {Names: names, Layer: "shelf"}},
		},
		Messages: &trace.Messages{Reasons: []trace.Reason{{
			Code: "look", Sentence: trace.Same("Look at {place}."),
			Args:      []trace.Arg{{Name: "place", Type: "place", Role: trace.Subject}, {Name: "ties", Type: "[]place"}},
			Questions: []trace.Question{{Topic: trace.WhichPlace, Prompt: trace.Same("Where?"), Answer: "place", Ties: "ties"}},
		}}},
	})
	for n := range steps {
		if err := tape.Write(&trace.Step{N: n + 1, Args: args}); err != nil {
			t.Fatal(err)
		}
	}
	run, err := tape.Finish(trace.Ending{Outcome: trace.Solved})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

var letters = []trace.Text{{EN: "a"}, {EN: "b"}, {EN: "c"}, {EN: "d"}, {EN: "e"}}

func labels(q quiz.Question) (all []string) {
	for _, choice := range q.Choices {
		all = append(all, choice.Label.EN)
	}
	return all
}

func TestTiesAndNamesakesAreRight(t *testing.T) {
	names := []trace.Text{{EN: "a", TR: "x"}, {EN: "b"}, {EN: "a"}, {EN: "d", TR: "x"}, {EN: "e"}}
	questions, _ := pick(t, shelf(t, names, 40, 1, 0, 1, 1), 1, 1)
	if got := labels(questions[0]); !slices.Equal(got, []string{"a", "e"}) {
		t.Errorf("the choices are %q", got)
	}
	if got := questions[0].RightSlots; !slices.Equal(got, []int{0, 1, 2, 3}) {
		t.Errorf("the places to click are %v", got)
	}
}

func TestNothingIsAskedWithoutBothARightAndAWrongAnswer(t *testing.T) {
	for name, args := range map[string][]int{"all tie": {0, 4, 1, 2, 3, 4}, "no place": {trace.None, 0}} {
		if questions, _ := pick(t, shelf(t, letters, 40, 3, args...), 3, 1); len(questions) > 0 {
			t.Errorf("%s: %+v is asked", name, questions[0])
		}
	}
}

func TestPlacesThatOverlapCannotBeClicked(t *testing.T) {
	questions, _ := pick(t, shelf(t, letters, 120, 1, 2, 0), 1, 1)
	if q := questions[0]; len(q.RightSlots) > 0 || len(q.Choices) != 4 {
		t.Errorf("the question is %+v", q)
	}
}

func TestNothingIsAskedFromAFalseStepOn(t *testing.T) {
	run := shelf(t, letters, 40, 50, 0, 0)
	run.Summary.Flaw = &trace.Flaw{Step: 4}
	if questions, _ := pick(t, run, 10, 1); len(questions) != 3 || questions[2].Step != 3 {
		t.Errorf("the questions are %+v", questions)
	}
}

// watched notes which chunks are opened.
type watched struct {
	trace.Chunks
	opened map[int]bool
}

func (w watched) At(n int) (trace.Chunk, error) {
	chunk, err := w.Chunks.At(n)
	w.opened[chunk.First] = true
	return chunk, err
}

func TestALongRunIsCoveredFromAFewChunks(t *testing.T) {
	const steps = 1_000_000
	run := shelf(t, letters, 40, steps, 0, 0)
	chunks := watched{run.Chunks, map[int]bool{}}
	run.Chunks = chunks
	questions, _ := pick(t, run, 4, 1)
	if len(questions) != 4 || questions[0].Step > steps/3 || questions[3].Step < 2*steps/3 {
		t.Errorf("the questions are %+v", questions)
	}
	if len(chunks.opened) > 12 {
		t.Errorf("%d chunks were opened", len(chunks.opened))
	}
}

func BenchmarkPickFromTenMillionSteps(b *testing.B) {
	run := shelf(b, letters, 40, 10_000_000, 0, 0)
	for b.Loop() {
		pick(b, run, 10, 1)
	}
}
