package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestAlternatingChain(t *testing.T) {
	latintest.Fires(t, alternatingChain, "r1c1=12 2@r5=15 r9c5=12", "r1c5<>1 r9c1<>1")
	latintest.KeepsQuiet(t, alternatingChain, "r1c1=12 2@r5=156 r9c5=12") // row 5 has three spots
}

func TestGroupedChain(t *testing.T) {
	latintest.Fires(t, groupedChain, "1@r1=145 1@c6=27", "r7c1<>1")
	latintest.KeepsQuiet(t, groupedChain, "1@r1=145 1@c6=47") // r4c6 does not see the group
}
