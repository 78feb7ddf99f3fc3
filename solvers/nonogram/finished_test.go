package nonogram

import "testing"

func TestBlankLine(t *testing.T) {
	fires(t, blankLine, "..x.", "xxxx")
	mustNotFire(t, blankLine, "..x.", 1)
}

func TestFinishedLine(t *testing.T) {
	fires(t, finishedLine, ".##..#.", "x##xx#x", 2, 1)
	mustNotFire(t, finishedLine, ".##....", 2, 1)
}
