package latin_test

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestXWing(t *testing.T) {
	latintest.Fires(t, latin.XWing, "7@r2=36 7@r8=36", "r1345679c36<>7")
	latintest.KeepsQuiet(t, latin.XWing, "7@r2=36 7@r8=35") // three columns
}

func TestSwordfish(t *testing.T) {
	latintest.Fires(t, latin.Swordfish, "7@c1=14 7@c4=47 7@c7=17", "r147c235689<>7")
	latintest.KeepsQuiet(t, latin.Swordfish, "7@c1=14 7@c4=47 7@c7=18") // four rows
}

func TestJellyfish(t *testing.T) {
	latintest.Fires(t, latin.Jellyfish, "7@r1=14 7@r2=27 7@r4=24 7@r7=17", "r35689c1247<>7")
	latintest.KeepsQuiet(t, latin.Jellyfish, "7@r1=14 7@r2=27 7@r4=24 7@r7=18") // five columns
}
