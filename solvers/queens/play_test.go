package queens

import (
	"strconv"
	"strings"
	"testing"
)

func TestHintsFillEveryBoard(t *testing.T) {
	for _, n := range []int{1, 5, 8, 13, 20, 26} {
		if hints := suite.FollowHints(t, strconv.Itoa(n), nil); hints != n {
			t.Errorf("%d queens took %d hints", n, hints)
		}
	}
}

func TestABoardSoFar(t *testing.T) {
	for _, c := range []struct{ puzzle, mine, want string }{
		{"4", ".Q..\n....\n....\n....", "d3"},
		{"4", "a1", "Take back your move, a queen on a1"},
		{"4", "Q..\n...", "4 rows of 4"},
		{"4", "Z...\n....\n....\n....", "neither Q"},
	} {
		if got := suite.HintFrom(t, c.puzzle, c.mine); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
