package nonogram

import (
	"strings"
	"testing"
)

// Between them the examples need proofs and guesses, which small random puzzles seldom do.
func TestHintsPaintEveryExample(t *testing.T) {
	for _, example := range examples {
		t.Run(example.ID, func(t *testing.T) { suite.FollowHints(t, example.Text, example.Options) })
	}
}

func TestABoardSoFar(t *testing.T) {
	for _, c := range []struct{ puzzle, mine, want string }{
		{"#.\n##", "#x\n#.", "r2c2"},
		{"#.\n##", "x.\n..", "r1c1"},
		{"#.\n##", "#..\n...", "2 rows of 2"},
	} {
		if got := suite.HintFrom(t, c.puzzle, c.mine); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
