package lesson

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
)

// SamePuzzle is [solvers.SamePuzzle].
func SamePuzzle(a, b *trace.Header) bool { return solvers.SamePuzzle(a, b) }
