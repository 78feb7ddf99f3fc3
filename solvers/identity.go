package solvers

import (
	"example.com/glassbox/solvers/internal/departure"
	"example.com/glassbox/solvers/puzzle"
)

// Identity returns a text that all spellings of one puzzle share, as marking tells them.
// It is empty if the source cannot be read, or if only its normal form tells the puzzle from others.
func Identity(id string, src puzzle.Source) string {
	e, err := find(id)
	if err != nil {
		return ""
	}
	job, err := e.puzzle.Prepare(src, e.puzzle.Strategies[0])
	if err != nil {
		return ""
	}
	checker, err := e.checker(job.Header)
	if identified, ok := checker.(departure.Identified); ok && err == nil {
		return identified.Identity()
	}
	return ""
}
