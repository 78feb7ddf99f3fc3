package walkthrough_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func ExampleMarkdown() {
	queens, _ := solvers.Find("queens")
	job, err := queens.Prepare(puzzle.Source{Text: "6", Title: "Altı vezir"}, queens.Strategies[0])
	if err != nil {
		log.Fatal(err)
	}
	run, err := job.Record(context.Background(), puzzle.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	var page strings.Builder
	if err := walkthrough.Markdown(context.Background(), &page, run, walkthrough.Options{Lang: trace.Turkish, Detail: walkthrough.Summary}); err != nil {
		log.Fatal(err)
	}
	lines := strings.Split(page.String(), "\n")
	fmt.Println(lines[0])
	fmt.Println(lines[4])
	// Output:
	// # Altı vezir
	// ## Bulmaca
}
