package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestBUGPlusOne(t *testing.T) {
	const givens = ".5748....26.35.78484.26751.58.64.97167.9.5438.947.86524258..1.791857..4.7361.48.5"
	latintest.Fires(t, bugPlusOne, givens+" r1c6=19 r1c8=26 r7c6=36 r8c6=26 r8c9=36", "r1c9=3")
	latintest.KeepsQuiet(t, bugPlusOne, givens) // other cells have three marks too
}
