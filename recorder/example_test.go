package recorder_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// Record a solve, open it again, and ask a question of its steps.
func Example() {
	ctx := context.Background()
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)
	store := must(recorder.Open(filepath.Join(dir, "runs.db")))
	defer store.Close()

	queens := must(solvers.Find("queens"))
	job := must(queens.Prepare(puzzle.Source{Text: "8"}, must(queens.Strategy("backtrack"))))
	summary := must(store.Record(job.Header, func(sink trace.Sink) (trace.Summary, error) {
		return job.Solve(ctx, sink, puzzle.Limits{})
	}))
	fmt.Println("run", summary.Run, summary.Outcome)

	table := must(recorder.Unpack(ctx, must(store.Run(summary.Run)), trace.Range{}, trace.English))
	defer table.Close()
	if err := table.Query(ctx, "select count(*) from steps where kind = 'try'", func(row recorder.Row) error {
		fmt.Println(row.Values[0], "tries")
		return nil
	}); err != nil {
		fmt.Println(err)
	}
	// Output:
	// run 1 solved
	// 113 tries
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
