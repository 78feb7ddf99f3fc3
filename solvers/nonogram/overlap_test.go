package nonogram

import "testing"

func TestOverlap(t *testing.T) {
	fires(t, overlap, "..........", "..######..", 8)
	fires(t, overlap, "..........", "..#...##..", 3, 4)
	fires(t, overlap, "..x....", "..x.##.", 3)
	mustNotFire(t, overlap, "..........", 5)
}
