package nonogram

import "testing"

func TestStretch(t *testing.T) {
	fires(t, stretch, ".#........", ".####.....", 5)
	mustNotFire(t, stretch, "....#.....", 3)
	fires(t, stretch, "...#x.....", "..##x.....", 2, 3)
	mustNotFire(t, stretch, "...#x.....", 1, 2)
}
