package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestXChain(t *testing.T) {
	latintest.Fires(t, xChain, "1@r1=14 1@r4=47 1@r7=27", "r23c2<>1 r89c1<>1")
	latintest.KeepsQuiet(t, xChain, "1@r1=14 1@r4=47 1@r7=28") // r7c8 does not see r4c7
}
