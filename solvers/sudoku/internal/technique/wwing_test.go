package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestWWing(t *testing.T) {
	latintest.Fires(t, wWing, "r1c1=12 r5c5=12 1@r9=15", "r1c5<>2 r5c1<>2")
	latintest.KeepsQuiet(t, wWing, "r1c1=12 r5c5=12 1@r9=16") // r9c6 does not see r5c5
}
