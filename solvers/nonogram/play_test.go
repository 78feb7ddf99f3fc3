package nonogram

import "testing"

// Between them the examples need proofs and guesses, which small random puzzles seldom do.
func TestHintsPaintEveryExample(t *testing.T) {
	for _, example := range examples {
		t.Run(example.ID, func(t *testing.T) { suite.FollowHints(t, example.Text, example.Options) })
	}
}
