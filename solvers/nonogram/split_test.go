package nonogram

import "testing"

func TestSplitting(t *testing.T) {
	fires(t, splitting, "...#.#...", "...#x#...", 2, 2)
	mustNotFire(t, splitting, "....#.#....", 3, 3)
}
