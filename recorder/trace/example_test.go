package trace_test

import (
	"fmt"
	"log"

	"example.com/glassbox/recorder/trace"
)

// A run needs no solver to be played: its header says how to word its steps.
func Example() {
	header := &trace.Header{
		Start: []int{0, 0},
		View: &trace.View{
			Width: 80, Height: 40,
			Layers: []trace.Layer{{Name: "lamps", Grid: &trace.Grid{Columns: 2, Rows: 1, Size: 40}}},
			Types:  map[string]trace.Type{"lamp": {Names: []trace.Text{{EN: "left", TR: "sol"}, {EN: "right", TR: "sağ"}}, Layer: "lamps"}},
		},
		Messages: &trace.Messages{Reasons: []trace.Reason{{
			Code: "light", Kind: trace.Deduce, Args: []trace.Arg{{Name: "lamp", Type: "lamp", Role: trace.Subject}},
			Sentence: trace.Text{EN: "Light the {lamp} lamp.", TR: "Şimdi {lamp} lambayı yak."},
		}}},
	}
	tape := trace.NewTape(header)
	if err := tape.Write(&trace.Step{N: 1, Args: []int{1}, Set: []trace.Change{{Slot: 1, Value: 1}}}); err != nil {
		log.Fatal(err)
	}
	run, err := tape.Finish(trace.Ending{Outcome: trace.Solved})
	if err != nil {
		log.Fatal(err)
	}

	book, err := trace.NewBook(run.Header)
	if err != nil {
		log.Fatal(err)
	}
	for cursor := trace.NewCursor(run); cursor.Next(); {
		fmt.Println(book.Sentence(cursor.Step(), trace.English))
		fmt.Println(book.Sentence(cursor.Step(), trace.Turkish))
		fmt.Println(cursor.Board(), book.Marks(cursor.Step()))
	}
	// Output:
	// Light the right lamp.
	// Şimdi sağ lambayı yak.
	// [0 1] [{subject 1 -1}]
}
