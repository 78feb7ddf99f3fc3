package solvers_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

var lastInRow = puzzle.Declare(trace.Reason{
	Code: "last-in-row", Kind: trace.Deduce,
	// "cell" and "digit" are types of Sudoku's view.
	Args:     []trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "digit", Type: "digit"}},
	Name:     trace.Text{EN: "Last in its row"},
	Sentence: trace.Text{EN: "{cell} is the only gap in its row, so it is {digit}."},
})

// A strategy of one's own, for 4×4 grids with one gap in each row. Pass the job's
// Solve to a recorder.Store to keep the run, or its Record to a walkthrough.
func Example_ownStrategy() {
	mine := &puzzle.Strategy{
		ID:         "gaps",
		Pseudocode: []puzzle.Line{{Text: trace.Text{EN: "fill each row's gap"}, Reasons: []*puzzle.Reason{lastInRow}}},
		Solve: func(_ *puzzle.Instance, log *puzzle.Log) trace.Ending {
			board := log.Board() // the first slots are the cells, in reading order
			for cell := range 16 {
				if row := board[cell/4*4:]; board[cell] == 0 {
					digit := 1 + 2 + 3 + 4 - row[0] - row[1] - row[2] - row[3]
					log.Step(lastInRow, cell, digit).Set(cell, digit).Emit()
				}
			}
			return trace.Ending{Outcome: trace.Solved}
		},
	}
	sudoku, _ := solvers.Find("sudoku")
	job, err := sudoku.Prepare(puzzle.Source{Text: ".234341221.34321"}, mine)
	if err != nil {
		log.Fatal(err)
	}
	run, err := job.Record(context.Background(), puzzle.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	book, _ := trace.NewBook(run.Header)
	for cursor := trace.NewCursor(run); cursor.Next(); {
		fmt.Println(book.Sentence(cursor.Step(), trace.English))
	}
	// The checker does not know this reason, so it does not call the steps true.
	verdict, _ := solvers.Verify(context.Background(), run, nil)
	fmt.Println(verdict.Checked, "checked,", verdict.Unchecked, "unchecked")
	// Output:
	// r1c1 is the only gap in its row, so it is 1.
	// r3c3 is the only gap in its row, so it is 4.
	// 0 checked, 2 unchecked
}

func ExampleImport() {
	run, err := solvers.Import(context.Background(), strings.NewReader(`
		{"glassbox": 1, "puzzle": "queens", "strategy": "mine", "input": 4}
		{"kind": "try", "place": "a1"}
		{"kind": "try", "place": "b2", "text": "it looks free"}`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("step", run.Summary.Flaw.Step, "is false")
	// Output: step 2 is false
}
