package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestALSXZ(t *testing.T) {
	latintest.Fires(t, alsXZ, "r1c1=12 r5c1=134 r5c4=34 r5c7=234", "r1c7<>2")
	latintest.KeepsQuiet(t, alsXZ, "r1c1=12 r5c1=134 r5c4=34 r5c7=2345") // two digits to spare
}
