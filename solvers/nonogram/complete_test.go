package nonogram

import "testing"

func TestCompleteBlock(t *testing.T) {
	fires(t, completeBlock, "....##....", "...x##x...", 1, 2, 1)
	mustNotFire(t, completeBlock, "....##.....", 2, 3)
}
