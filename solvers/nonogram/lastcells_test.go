package nonogram

import "testing"

func TestLastCells(t *testing.T) {
	fires(t, lastCells, "x#.xx.x", "x##xx#x", 2, 1)
	mustNotFire(t, lastCells, "x#.x..x", 2, 1)
}
