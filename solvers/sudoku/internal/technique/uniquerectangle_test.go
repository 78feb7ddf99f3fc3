package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestUniqueRectangle(t *testing.T) {
	latintest.Fires(t, uniqueRectangle, "r1c12=12 r4c1=12", "r4c2<>12")
	latintest.Fires(t, uniqueRectangle, "r1c12=12 r4c12=123", "r4c3456789<>3 r56c123<>3")
	latintest.Fires(t, uniqueRectangle, "r1c12=12 1@r4=12", "r4c12<>2")
	latintest.KeepsQuiet(t, uniqueRectangle, "r1c14=12 r4c1=12")           // four boxes
	latintest.KeepsQuiet(t, uniqueRectangle, "r1c12=12 r4c1=123 r4c2=124") // two different ways out
}
