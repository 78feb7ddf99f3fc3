package knight

import "testing"

func TestHintsMakeEveryExampleTour(t *testing.T) {
	for id, want := range map[string]int{"classic": 63, "closed": 35, "impossible": 0, "four-rows": 0} {
		example, _ := Puzzle.Example(id)
		if hints := suite.FollowHints(t, example.Text, example.Options); hints != want {
			t.Errorf("%s took %d hints, not %d", id, hints, want)
		}
	}
}
