package replay_test

import (
	"context"
	"fmt"
	"log"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func backtracked() (*trace.Run, *trace.Book) {
	sudoku, _ := solvers.Find("sudoku")
	strategy, _ := sudoku.Strategy("backtrack")
	job, err := sudoku.Prepare(puzzle.Source{Text: "530070000600195000098000060800060003400803001700020006060000280000419005000080079"}, strategy)
	if err != nil {
		log.Fatal(err)
	}
	run, err := job.Record(context.Background(), puzzle.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	book, _ := trace.NewBook(run.Header)
	return run, book
}

func rowAt(run *trace.Run, book *trace.Book, n int) trace.Row {
	cursor := trace.NewCursor(run)
	if err := cursor.Seek(n); err != nil {
		log.Fatal(err)
	}
	return book.Row(cursor.Step(), trace.English)
}

func ExampleWhy() {
	run, book := backtracked()
	for _, value := range []string{"4", "3", "2"} {
		answer, err := replay.Why(context.Background(), run, replay.Question{Place: "r1c3", Value: value, Step: run.Summary.Steps})
		if err != nil {
			log.Fatal(err)
		}
		row := rowAt(run, book, answer.Step)
		fmt.Println(row.Kind, row.Value, "in", row.Place)
	}
	// Output:
	// try 4 in r1c3
	// reject 3 in r1c3
	// undo 2 in r1c3
}

func ExampleFind() {
	run, book := backtracked()
	n, err := replay.Find(context.Background(), run, 0, func(r *trace.Reason) bool { return r.Kind == trace.Undo })
	if err != nil {
		log.Fatal(err)
	}
	row := rowAt(run, book, n)
	fmt.Println("the first backtrack takes", row.Value, "from", row.Place)
	// Output: the first backtrack takes 9 from r1c8
}
