package core

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/glassbox/solvers"
)

func TestPickMindsOnlyAFaultBeforeItsPuzzle(t *testing.T) {
	queens, err := solvers.Find("queens")
	if err != nil {
		t.Fatal(err)
	}
	const filler = 5000 // lines, so that the fault is not met in the first read
	for index, want := range map[int]string{1: "5", 2: "6", filler + 10: ""} {
		text := io.MultiReader(strings.NewReader("5\n6\n"+strings.Repeat("7\n", filler)), iotest.ErrReader(io.ErrUnexpectedEOF))
		src, count, err := Input{Puzzle: queens, Text: text}.Pick(index)
		if failed := want == ""; strings.TrimSpace(src.Text) != want || (err != nil) != failed || (count == 0) != failed {
			t.Errorf("puzzle %d: got %q of %d, and %v", index, src.Text, count, err)
		}
	}
}
