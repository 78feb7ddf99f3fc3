package trace

import "testing"

// The reasons of the test puzzle, a 3×3 grid with pencil marks.
const (
	pick = iota
	put
	takeBack
	assume
	refute
	chain
)

func testHeader() *Header {
	grid := &Grid{Columns: 3, Rows: 3, Size: 40}
	cellDigit := []Arg{{Name: "cell", Type: "cell", Role: Subject, Value: "digit"}, {Name: "digit"}}
	return &Header{
		Puzzle: "test", Strategy: "test", Start: make([]int, 18),
		View: &View{
			Width: 120, Height: 120,
			Layers: []Layer{
				{Name: "cells", Grid: grid, PlaceType: "cell", ValueType: "number"},
				{Name: "pencil", First: 9, Grid: grid, Of: "cells", Bits: true, Looks: make([]Look, 4), ValueType: "number"},
			},
			Types: map[string]Type{
				"number": {},
				"cell":   {Pattern: Same("r{row}c{column}"), Columns: 3, Rows: 3, Layer: "cells"},
				"square": {Pattern: Same("{file}{rank}"), Columns: 3, Rows: 3},
				"pencil": {Pattern: Same("r{row}c{column}"), Columns: 3, Rows: 3, Layer: "pencil"},
				"cost":   {Scale: 1000},
				"colour": {Names: []Text{{EN: "red", TR: "kırmızı"}, Same("blue")}},
				"link":   {Fields: []Arg{{Name: "at", Type: "[]pencil", Role: Link, Value: "digit"}, {Name: "digit"}}, Template: Same("{digit} in {at}")},
				"links":  {Item: "link", Join: Same(" → ")},
			},
		},
		Messages: &Messages{Reasons: []Reason{
			pick: {Code: "pick", Kind: Choose, Args: []Arg{{Name: "cell", Type: "cell", Role: Subject}, {Name: "ties", Type: "[]cell", Role: Tie}},
				Sentence: Text{EN: "Pick {cell}.{ties|| One tie: {ties}.| {#ties} ties: {ties}.}", TR: "{cell} seçilir: {ties}."}},
			put:      {Code: "put", Kind: Try, Args: cellDigit, Sentence: Same("Put {digit} in {cell}.")},
			takeBack: {Code: "take-back", Kind: Undo, Args: cellDigit, Sentence: Same("Take {digit} back.")},
			assume:   {Code: "assume", Kind: Suppose, Rank: 2, Sentence: Same("Suppose.")},
			refute:   {Code: "refute", Kind: Deduce, Closes: true, Sentence: Same("So not.")},
			chain:    {Code: "chain", Kind: Deduce, Rank: 1, Args: []Arg{{Name: "links", Type: "links"}}, Sentence: Same("{links}.")},
		}},
	}
}

func testBook(tb testing.TB) *Book {
	tb.Helper()
	book, err := NewBook(testHeader())
	if err != nil {
		tb.Fatal(err)
	}
	return book
}

func taped(tb interface{ Fatal(...any) }, steps []*Step) *Run {
	tape := NewTape(testHeader())
	for _, s := range steps {
		if err := tape.Write(s); err != nil {
			tb.Fatal(err)
		}
	}
	run, err := tape.Finish(Ending{Outcome: Solved, Answer: "done"})
	if err != nil {
		tb.Fatal(err)
	}
	return run
}
