package puzzle_test

import (
	"context"
	"fmt"
	"log"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// A row of lamps. Pressing one flips it and its neighbours; all must go out.
var lamps = &puzzle.Puzzle{
	ID:         "lamps",
	Name:       trace.Text{EN: "Lamps", TR: "Lambalar"},
	Read:       readLamps,
	Strategies: []*puzzle.Strategy{chase},
}

func readLamps(src puzzle.Source) (*puzzle.Instance, error) {
	row := strings.TrimSpace(src.Text)
	if row == "" || strings.Trim(row, "01") != "" {
		return nil, puzzle.Refuse(src.Line, "a lamp is 0 or 1", "bir lamba 0 ya da 1 olur")
	}
	start, names := make([]int, len(row)), make([]trace.Text, len(row))
	for i := range row {
		start[i], names[i] = int(row[i]-'0'), trace.Same(strconv.Itoa(i+1))
	}
	lamp := func(fill trace.Colour) trace.Look {
		return trace.Look{Shapes: []trace.Shape{{Form: trace.Circle, R: 15, Fill: fill, Stroke: trace.Ink}}}
	}
	return &puzzle.Instance{Input: row, Start: start, View: &trace.View{
		Width: 40 * float64(len(row)), Height: 40,
		Layers: []trace.Layer{{
			Name: "lamps", PlaceType: "lamp", Grid: &trace.Grid{Columns: len(row), Rows: 1, Size: 40},
			Looks: []trace.Look{lamp(trace.Paper), lamp(trace.Amber)},
		}},
		Types: map[string]trace.Type{"lamp": {Names: names, Layer: "lamps"}},
	}}, nil
}

var press = puzzle.Declare(trace.Reason{
	Code: "press", Kind: trace.Deduce,
	Args: []trace.Arg{{Name: "lamp", Type: "lamp", Role: trace.Subject}, {Name: "lit", Type: "lamp", Role: trace.Because}},
	Sentence: trace.Text{
		EN: "Press lamp {lamp}: it is the last that can put out lamp {lit}.",
		TR: "{lamp} numaralı lambaya bas: {lit} numaralıyı söndürebilecek son lamba o.",
	},
})

// chase never presses the first lamp, so it does not always succeed.
var chase = &puzzle.Strategy{
	ID: "chase",
	Pseudocode: []puzzle.Line{
		{Text: trace.Text{EN: "for each lit lamp, from the left:", TR: "soldan başlayarak, yanan her lamba için:"}},
		{Indent: 1, Text: trace.Text{EN: "press the one after it", TR: "sonraki lambaya bas"}, Reasons: []*puzzle.Reason{press}},
	},
	Solve: func(_ *puzzle.Instance, log *puzzle.Log) trace.Ending {
		board := log.Board()
		for lit := range len(board) - 1 {
			if board[lit] == 1 {
				log.Step(press, lit+1, lit)
				for i := lit; i < min(lit+3, len(board)); i++ {
					log.Set(i, 1-board[i])
				}
				log.Emit()
			}
		}
		if board[len(board)-1] == 1 {
			return trace.Ending{Outcome: trace.Stopped}
		}
		return trace.Ending{Outcome: trace.Solved}
	},
}

// A whole puzzle: a reader, a view, a reason and a strategy.
func Example() {
	job, err := lamps.Prepare(puzzle.Source{Text: "10010"}, chase)
	if err != nil {
		log.Fatal(err)
	}
	run, err := job.Record(context.Background(), puzzle.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	book, err := trace.NewBook(run.Header)
	if err != nil {
		log.Fatal(err)
	}
	for cursor := trace.NewCursor(run); cursor.Next(); {
		fmt.Println(book.Sentence(cursor.Step(), trace.English), cursor.Board())
	}
	fmt.Println(run.Summary.Outcome)
	// Output:
	// Press lamp 2: it is the last that can put out lamp 1. [0 1 1 1 0]
	// Press lamp 3: it is the last that can put out lamp 2. [0 0 0 0 0]
	// solved
}
