package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestFinnedXWing(t *testing.T) {
	latintest.Fires(t, finnedXWing, "7@r2=36 7@r8=356", "r79c6<>7")
	latintest.KeepsQuiet(t, finnedXWing, "7@r2=36 7@r8=369") // no cover crosses the fin's box
}

func TestFinnedSwordfish(t *testing.T) {
	latintest.Fires(t, finnedSwordfish, "7@r1=14 7@r4=47 7@r7=178", "r89c7<>7")
	latintest.KeepsQuiet(t, finnedSwordfish, "7@r1=14 7@r4=47 7@r7=1278") // fins in two boxes
}

func TestFinnedJellyfish(t *testing.T) {
	latintest.Fires(t, finnedJellyfish, "7@r1=14 7@r2=27 7@r4=24 7@r7=178", "r89c7<>7")
	latintest.KeepsQuiet(t, finnedJellyfish, "7@r1=14 7@r2=27 7@r4=24 7@r7=1378") // fins in two boxes
}
