package trace

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// randomSteps returns steps that use every part of the encoding.
func randomSteps(seed uint64, count int) (steps []*Step) {
	random := rand.New(rand.NewPCG(seed, 0))
	reasons := testHeader().Messages.Reasons
	var nest Nest
	for n := 1; n <= count; n++ {
		s := &Step{N: n, Reason: random.IntN(len(reasons))}
		s.Parent = nest.Parent(&reasons[s.Reason])
		nest.Pass(n, &reasons[s.Reason])
		s.Depth = nest.Level()
		switch s.Reason {
		case pick:
			s.Args = []int{random.IntN(9), 2, random.IntN(9), None}
		case put, takeBack:
			s.Args = []int{random.IntN(9), random.IntN(1 << 20)}
		case chain:
			s.Args = []int{4, 2, random.IntN(9), random.IntN(9), random.IntN(4)}
		}
		for range random.IntN(3) {
			s.Set = append(s.Set, Change{random.IntN(18), int(random.Int32()) - 1<<30})
		}
		if random.IntN(8) == 0 {
			s.Parent, s.Depth, s.Said = random.IntN(n), random.IntN(n), "çünkü"
			s.Marks = []Mark{{Because, random.IntN(18), None}}
		}
		for ground := n - 1 - random.IntN(300); ground > 0 && random.IntN(2) == 0; ground -= 1 + random.IntN(300) {
			s.RestsOn = slices.Insert(s.RestsOn, 0, ground)
		}
		steps = append(steps, s)
	}
	return steps
}

func sameStep(a, b *Step) bool {
	return a.N == b.N && a.Reason == b.Reason && a.Parent == b.Parent && a.Depth == b.Depth && a.Said == b.Said &&
		slices.Equal(a.Args, b.Args) && slices.Equal(a.Marks, b.Marks) && slices.Equal(a.Set, b.Set) && slices.Equal(a.RestsOn, b.RestsOn)
}

func TestSeekingAnywhereEqualsPlaying(t *testing.T) {
	steps := randomSteps(1, 2*chunkSteps+100)
	run := taped(t, steps)
	if spans, _ := run.Chunks.Index(); len(spans) != 3 {
		t.Fatalf("%d chunks, want 3", len(spans))
	}
	boards, openers := [][]int{run.Header.Start}, [][]int{nil}
	cursor := NewCursor(run)
	for _, want := range steps {
		if !cursor.Next() || !sameStep(cursor.Step(), want) {
			t.Fatalf("played %+v (%v), want %+v", cursor.Step(), cursor.Err(), want)
		}
		board := slices.Clone(boards[len(boards)-1])
		for _, c := range want.Set {
			board[c.Slot] = c.Value
		}
		boards, openers = append(boards, board), append(openers, cursor.Openers())
	}
	random := rand.New(rand.NewPCG(2, 0))
	for _, n := range append(random.Perm(len(boards))[:60], chunkSteps, chunkSteps+1, chunkSteps, 0, 1, len(steps)) {
		if err := cursor.Seek(n); err != nil || !slices.Equal(cursor.Board(), boards[n]) || !slices.Equal(cursor.Openers(), openers[n]) {
			t.Fatalf("seeking to step %d differs from playing to it (%v)", n, err)
		}
	}
	if _, ok := errors.AsType[*RangeError](cursor.Seek(len(steps) + 1)); !ok {
		t.Error("a step past the end was found")
	}
}

func TestChunksOutweighALargeKeyframe(t *testing.T) {
	h := testHeader()
	h.Start = make([]int, 200_000)
	var spans []Span
	e := NewEncoder(h, func(d Draft) error { spans = append(spans, d.span); return nil })
	for n := 1; n <= 250_000; n++ {
		if err := e.Write(&Step{N: n, Reason: refute}); err != nil { // one byte each
			t.Fatal(err)
		}
	}
	if len(spans) != 1 || spans[0].Steps < len(h.Start) {
		t.Errorf("the chunks are %+v", spans)
	}
}

func TestEncoderRefusesMalformedSteps(t *testing.T) {
	for name, step := range map[string]Step{
		"out of order":   {N: 2, Reason: assume},
		"no such reason": {N: 1, Reason: 99},
		"its own parent": {N: 1, Reason: assume, Parent: 1},
		"its own ground": {N: 1, Reason: assume, RestsOn: []int{1}},
		"ground 0":       {N: 1, Reason: assume, RestsOn: []int{0}},
		"too few args":   {N: 1, Reason: put, Args: []int{1}},
		"too many args":  {N: 1, Reason: assume, Args: []int{1}},
		"list too long":  {N: 1, Reason: chain, Args: []int{5, 1}},
		"off the board":  {N: 1, Reason: assume, Set: []Change{{18, 1}}},
	} {
		if NewTape(testHeader()).Write(&step) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestSummaryGradesByTheFirstHardestStep(t *testing.T) {
	sum := taped(t, []*Step{
		{N: 1, Reason: chain, Args: []int{0}}, {N: 2, Reason: assume, Depth: 1}, {N: 3, Reason: refute, Parent: 2}, {N: 4, Reason: assume, Depth: 1},
	}).Summary
	if *sum.Hardest != (Hardest{Reason: "assume", Step: 2}) || sum.Depth != 1 || !reflect.DeepEqual(sum.Kinds, map[string]int{"deduce": 2, "suppose": 2}) {
		t.Errorf("%+v, hardest %+v", sum, sum.Hardest)
	}
}

func jsonl(tb testing.TB, run *Run) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := WriteJSONL(tb.Context(), &out, run, Range{}, English); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

// FuzzChunk holds that no bytes make the cursor, the wording or the marks panic.
func FuzzChunk(f *testing.F) {
	for seed := range uint64(3) {
		var in inflater
		chunk, _ := taped(f, randomSteps(seed, 20)).Chunks.At(1)
		plain, _ := in.inflate(chunk.Data)
		f.Add(plain)
		f.Add(plain[:len(plain)/2])
	}
	book := testBook(f)
	f.Fuzz(func(t *testing.T, plain []byte) {
		chunk := Draft{span: Span{First: 1, Steps: 20}, plain: slices.Clone(plain)}.Deflate()
		run := &Run{Header: book.Header(), Summary: Summary{Steps: 20}, Chunks: chunkList{chunk}}
		err := run.Each(t.Context(), Range{}, func(c *Cursor) error {
			book.Row(c.Step(), Turkish)
			return nil
		})
		if _, damaged := errors.AsType[*DamageError](err); err != nil && !damaged {
			t.Errorf("the fault is not reported as damage: %v", err)
		}
	})
}
