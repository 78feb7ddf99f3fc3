package technique

import (
	"testing"

	"example.com/glassbox/solvers/internal/latin/latintest"
)

func TestSkyscraper(t *testing.T) {
	latintest.Fires(t, skyscraper, "1@r1=15 1@r5=16", "r23c6<>1 r46c5<>1")
	latintest.KeepsQuiet(t, skyscraper, "1@r1=15 1@r5=26") // no common floor
}
