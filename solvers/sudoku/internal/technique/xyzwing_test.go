package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestXYZWing(t *testing.T) {
	latintest.Fires(t, xyzWing, "r1c1=123 r1c5=13 r2c2=23", "r1c23<>3")
	latintest.KeepsQuiet(t, xyzWing, "r1c1=123 r1c5=13 r5c1=23") // nothing sees all three
}
