package latin_test

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestHiddenPair(t *testing.T) {
	latintest.Fires(t, latin.HiddenPair, "1@r1=15 2@r1=15", "r1c15<>3456789")
	latintest.KeepsQuiet(t, latin.HiddenPair, "1@r1=15 2@r1=16") // three cells
}

func TestHiddenTriple(t *testing.T) {
	latintest.Fires(t, latin.HiddenTriple, "1@c2=15 2@c2=59 3@c2=19", "r159c2<>456789")
	latintest.KeepsQuiet(t, latin.HiddenTriple, "1@c2=15 2@c2=59 3@c2=18") // four cells
}

func TestHiddenQuad(t *testing.T) {
	latintest.Fires(t, latin.HiddenQuad, "1@b1=12 2@b1=24 3@b1=45 4@b1=15", "r12c12<>56789")
	latintest.KeepsQuiet(t, latin.HiddenQuad, "1@b1=12 2@b1=24 3@b1=45 4@b1=16") // five cells
}
