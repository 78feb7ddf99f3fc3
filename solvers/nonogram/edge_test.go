package nonogram

import "testing"

func TestEdgeAnchor(t *testing.T) {
	fires(t, edgeAnchor, "#.......", "###x....", 3, 1)
	fires(t, edgeAnchor, "......#x", "...x###x", 1, 3)
	fires(t, edgeAnchor, "#xx#.....", "#xx##x...", 1, 2, 1)
	mustNotFire(t, edgeAnchor, ".#......", 3, 1)
}
