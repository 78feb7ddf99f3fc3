package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestEmptyRectangle(t *testing.T) {
	latintest.Fires(t, emptyRectangle, "1@b5=24568 1@r1=59", "r5c9<>1")
	latintest.KeepsQuiet(t, emptyRectangle, "1@b5=124568 1@r1=59") // a spot lies off the cross
}
