// Package grounds keeps track of which step established which fact, and trims a
// line of reasoning to the steps that its end needs.
//
// It knows no puzzle. A fact is a small number that the puzzle gives a meaning, such
// as "this cell is settled" or "this candidate is struck". Steps count from 1, and
// may be those of a log or the moves of a prover that records nothing.
package grounds

// Start stands for the starting board, in place of a step.
const Start = 0

// Ledger says which step established each fact. Like a board, it goes back when a branch closes.
type Ledger struct {
	by       []int   // by fact
	trail    []int32 // the facts established within the open branches
	branches []int   // the length of trail when each began
}

// NewLedger returns a ledger for facts numbered from 0, of which no step has established any.
func NewLedger(facts int) *Ledger { return &Ledger{by: make([]int, facts)} }

// Establish notes that a step made a fact true, unless an earlier step has.
func (l *Ledger) Establish(fact, step int) {
	if l.by[fact] != Start {
		return
	}
	l.by[fact] = step
	if len(l.branches) > 0 {
		l.trail = append(l.trail, int32(fact))
	}
}

// By returns the step that established a fact. It is [Start] if none did, whether
// the fact held from the beginning or does not hold.
func (l *Ledger) By(fact int) int { return l.by[fact] }

// Open begins a branch.
func (l *Ledger) Open() { l.branches = append(l.branches, len(l.trail)) }

// Close forgets what was established within the innermost branch.
func (l *Ledger) Close() {
	last := len(l.branches) - 1
	start := l.branches[last]
	for _, fact := range l.trail[start:] {
		l.by[fact] = Start
	}
	l.trail, l.branches = l.trail[:start], l.branches[:last]
}
