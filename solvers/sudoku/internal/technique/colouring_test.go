package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestSimpleColouring(t *testing.T) {
	latintest.Fires(t, simpleColouring, "1@r1=15 1@c5=15 1@b5=59", "r6c1<>1")
	latintest.Fires(t, simpleColouring, "1@r1=15 1@c5=15 1@r5=25 1@c2=25", "r1c1<>1 r2c2<>1 r5c5<>1")
	latintest.KeepsQuiet(t, simpleColouring, "1@r1=15 1@c5=15 1@b5=569") // box 5 has three spots
}
