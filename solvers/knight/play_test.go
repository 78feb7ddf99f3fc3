package knight

import (
	"strings"
	"testing"
)

func TestHintsMakeEveryExampleTour(t *testing.T) {
	for id, want := range map[string]int{"classic": 63, "closed": 35, "impossible": 0, "four-rows": 0} {
		example, _ := Puzzle.Example(id)
		if hints := suite.FollowHints(t, example.Text, example.Options); hints != want {
			t.Errorf("%s took %d hints, not %d", id, hints, want)
		}
	}
}

func TestABoardSoFar(t *testing.T) {
	for _, c := range []struct{ puzzle, mine, want string }{
		{"3x4", "c2", "a3"},
		{"3x4", ". . . .\n. . 2 .\n1 . . .", "a3"},
		{"3x4", ". . . .\n. . 3 .\n1 . . .", "c2 does not fit"},
		{"3x4", "b1", "cannot jump"},
	} {
		if got := suite.HintFrom(t, c.puzzle, c.mine); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
