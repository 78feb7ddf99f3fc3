package nonogram

import "testing"

func TestOutOfReach(t *testing.T) {
	fires(t, outOfReach, "....#.....", "xx..#..xxx", 3)
	fires(t, outOfReach, "...#......", "x..#......", 3, 2)
	mustNotFire(t, outOfReach, ".....#.....", 1, 3, 1)
}
