package latin_test

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestNakedPair(t *testing.T) {
	latintest.Fires(t, latin.NakedPair, "r1c15=12", "r1c2346789<>12")
	latintest.KeepsQuiet(t, latin.NakedPair, "r1c1=12 r1c5=13") // three digits
}

func TestNakedTriple(t *testing.T) {
	latintest.Fires(t, latin.NakedTriple, "r1c1=12 r1c5=23 r1c9=13", "r1c234678<>123")
	latintest.KeepsQuiet(t, latin.NakedTriple, "r1c1=12 r1c5=23 r2c9=13") // not in one unit
}

func TestNakedQuad(t *testing.T) {
	latintest.Fires(t, latin.NakedQuad, "r1c1=12 r1c4=23 r1c7=34 r1c9=14", "r1c23568<>1234")
	latintest.KeepsQuiet(t, latin.NakedQuad, "r1c1=12 r1c4=23 r1c7=34 r1c9=15") // five digits
}
