package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestXYWing(t *testing.T) {
	latintest.Fires(t, xyWing, "r1c1=12 r1c5=13 r5c1=23", "r5c5<>3")
	latintest.KeepsQuiet(t, xyWing, "r1c1=12 r1c5=13 r5c2=23") // the pivot sees one pincer only
}
