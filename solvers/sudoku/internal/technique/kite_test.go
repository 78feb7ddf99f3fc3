package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestTwoStringKite(t *testing.T) {
	latintest.Fires(t, twoStringKite, "1@r1=27 1@c1=37", "r7c7<>1")
	latintest.KeepsQuiet(t, twoStringKite, "1@r1=27 1@c1=47") // the strings meet in no box
}
