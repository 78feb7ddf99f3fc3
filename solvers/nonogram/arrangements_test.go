package nonogram

import "testing"

func TestArrangements(t *testing.T) {
	fires(t, arrangements, "...#x.....", ".x.#x.....", 1, 2)
	mustNotFire(t, arrangements, "#x.....", 1, 2)
	fires(t, arrangements, "..#....", ".x#x...", 1, 1, 1)
	fires(t, arrangements, "...#.#...", "xx##x##xx", 2, 2)
}
