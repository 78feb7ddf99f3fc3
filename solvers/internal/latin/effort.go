package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Effort is counted, and not timed, so that a solve ends at the same step on every
// machine. Its unit is about one look at one candidate.
const (
	// effortPerStep is the effort that each step of the step limit allows.
	effortPerStep = 200
	// pollEffort is how much may be spent between looks for an interrupt.
	pollEffort = 1 << 16
)

// effortMeter bounds the work that logic does between its steps, which no step limit sees.
type effortMeter struct {
	log           *puzzle.Log
	spent, polled int64
}

// Spend counts work done on the grid. If the solve must stop, it does not return.
func (g *Grid) Spend(effort int) {
	m := g.meter
	if m == nil {
		return
	}
	if m.spent += int64(effort); m.spent-m.polled < pollEffort {
		return
	}
	m.polled = m.spent
	m.log.Poll()
	// A low step limit asks for a short run, and not for less thought about each step.
	if limit := m.log.StepLimit(); limit > 0 && m.spent/effortPerStep > int64(max(limit, puzzle.DefaultMaxSteps)) {
		m.log.Stop(trace.Msg("Looking for techniques and proofs took all the effort that its step limit allows."))
	}
}
