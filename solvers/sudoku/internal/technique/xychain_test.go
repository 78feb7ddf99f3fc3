package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestXYChain(t *testing.T) {
	latintest.Fires(t, xyChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9<>1 r5c1<>1")
	latintest.KeepsQuiet(t, xyChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=45") // the ends differ
}
