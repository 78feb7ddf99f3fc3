package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestPointing(t *testing.T) {
	latintest.Fires(t, pointing, "5@b1=12", "r1c456789<>5")
	latintest.KeepsQuiet(t, pointing, "5@b1=15") // not in one line
}
