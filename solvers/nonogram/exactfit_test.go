package nonogram

import "testing"

func TestExactFit(t *testing.T) {
	fires(t, exactFit, "........", "##x#x###", 2, 1, 3)
	mustNotFire(t, exactFit, ".........", 2, 1, 3)
}
