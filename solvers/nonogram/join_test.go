package nonogram

import "testing"

func TestJoining(t *testing.T) {
	fires(t, joining, "...#.#....", "...###....", 5)
	mustNotFire(t, joining, "....#.#....", 3, 3)
}
