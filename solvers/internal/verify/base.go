package verify

import "sync/atomic"

// Effort is counted in units of about a nanosecond, and not read off a clock, so
// that a verdict is the same on every machine.
const (
	searchEffort   = 250_000_000   // the most for one claim
	runEffort      = 1_000_000_000 // for all the claims of a run,
	effortPerStep  = 20_000        // with this much more for each step
	thoroughEffort = 6_000_000_000
)

// Base is embedded in a checker. It holds the run's search budget, and what only
// the verifier knows about the steps so far.
type Base struct {
	cancelled atomic.Bool
	spent     int // less what the steps have earned
	left      int // for the search in hand

	unknownSteps bool // a step had a reason that the checker does not know
	studentSteps bool
	unsettled    bool // a search gave up on a step
	moves        int
}

func (b *Base) base() *Base { return b }

// Followed reports whether the checker's own rules have established every step,
// so that the ending may rest on what they showed.
func (b *Base) Followed() bool { return !b.unknownSteps && !b.studentSteps && !b.unsettled }

// Moves returns how many of a student's moves stand on the board, if that is known.
func (b *Base) Moves() (count int, known bool) { return b.moves, !b.unknownSteps }

// BeginSearch sets aside part of the run's budget for settling one claim.
func (b *Base) BeginSearch() { b.left = min(searchEffort, runEffort-b.spent) }

// BeginThoroughSearch allows a far longer search, which a checker may make once in a run.
func (b *Base) BeginThoroughSearch() { b.left = thoroughEffort }

// Spend charges the search in hand, and reports whether it may go on.
func (b *Base) Spend(effort int) bool {
	b.Poll()
	b.left -= effort
	b.spent = min(b.spent+effort, runEffort)
	return b.left > 0
}

// GaveUp reports whether the search in hand ran out of effort.
func (b *Base) GaveUp() bool { return b.left <= 0 }

// Poll does not return once verifying has been cancelled. Call it in long work.
func (b *Base) Poll() {
	if b.cancelled.Load() {
		panic(cancellation{})
	}
}

type cancellation struct{}
