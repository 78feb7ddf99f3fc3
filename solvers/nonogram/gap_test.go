package nonogram

import "testing"

func TestSmallGap(t *testing.T) {
	fires(t, smallGap, "..x......", "xxx......", 3)
	fires(t, smallGap, "#x.x......", "#xxx......", 1, 3)
	mustNotFire(t, smallGap, "..x.......", 2, 3)
}

func TestSmallGapInReach(t *testing.T) {
	fires(t, smallGapInReach, "..x.x..x###x...", "..xxx..x###x...", 2, 3, 1)
	mustNotFire(t, smallGapInReach, "..x.x..x###x...", 1, 3, 1)
}
