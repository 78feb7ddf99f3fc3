package sliding_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

// These boards are too large for shortest solutions, so their hints go a line at a time.
func TestHintsSolveLargeBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][2]int{{4, 4}, {2, 7}, {6, 2}, {3, 5}} {
		for _, goal := range []string{"blank-last", "blank-first", "spiral"} {
			for hints := 0; hints == 0; { // half of all boards have no solution
				var text strings.Builder
				for cell, tile := range random.Perm(size[0] * size[1]) {
					fmt.Fprint(&text, tile, " ")
					if (cell+1)%size[1] == 0 {
						text.WriteString("\n")
					}
				}
				hints = suite.FollowHints(t, text.String(), puzzle.Options{"goal": goal, "heuristic": "manhattan"})
			}
		}
	}
}

func TestHintsOnASmallBoardAreShortest(t *testing.T) {
	const text = "4 1 3\n7 2 6\n0 5 8"
	if hints, best := suite.FollowHints(t, text, nil), *checked(t, "bfs", text, nil).Cost; float64(hints) != best {
		t.Errorf("%d hints, where %v moves do", hints, best)
	}
}

func TestABoardSoFar(t *testing.T) {
	for _, c := range []struct{ puzzle, mine, want string }{
		{"4 1 3\n7 2 6\n0 5 8", "1 2 3\n4 5 6\n7 0 8", "Slide 8 into r3c2"},
		{"4 1 3\n7 2 6\n0 5 8", "2 1 3\n4 5 6\n7 0 8", "no slides turn"},
		{"1 2 3\n4 0 5", "1 2\n3 4\n0 5", "no slides turn"},
	} {
		if got := suite.HintFrom(t, c.puzzle, c.mine); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
