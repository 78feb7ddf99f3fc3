package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestClaiming(t *testing.T) {
	latintest.Fires(t, claiming, "5@r1=12", "r23c123<>5")
	latintest.KeepsQuiet(t, claiming, "5@r1=14") // in two boxes
}
