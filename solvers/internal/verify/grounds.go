package verify

import (
	"cmp"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Ground is an earlier try, supposition or deduction that the step in hand rests on.
// It has been checked, and still stands.
type Ground struct {
	N int
	Claim
	// Effects is what it changed. If it closed a branch, that is against the board before the branch.
	Effects []Effect

	step trace.Step
}

// Effect is a change, with what it overwrote.
type Effect struct{ Slot, Was, Value int }

// HasGrounds reports whether the step must follow from its grounds and the start
// alone. That is not asked of a run that records none.
func (s *Step) HasGrounds() bool { return s.history.kept && s.namesGrounds() }

func (s *Step) namesGrounds() bool { return s.book.Header().Grounds || len(s.step.RestsOn) > 0 }

// Grounds returns the step's grounds in order, without those, such as choices and
// undos, that put nothing on the board. The list lasts until the next call.
func (s *Step) Grounds() []*Ground {
	h := &s.history
	h.found = h.found[:0]
	for _, n := range s.step.RestsOn {
		if i, ok := slices.BinarySearchFunc(h.standing, n, func(g *Ground, n int) int { return cmp.Compare(g.N, n) }); ok {
			h.found = append(h.found, h.standing[i])
		}
	}
	return h.found
}

// Grounded returns the board that the start and the grounds alone give. In a layer of bits,
// a ground gives only the bits that it changed. The board lasts until the next call.
func (s *Step) Grounded() []int {
	h, start := &s.history, s.book.Header().Start
	if h.board == nil {
		h.board = slices.Clone(start)
	}
	for _, slot := range h.written {
		h.board[slot] = start[slot]
	}
	h.written = h.written[:0]
	for _, ground := range s.Grounds() {
		for _, e := range ground.Effects {
			if layer := s.book.LayerAt(e.Slot); layer != nil && layer.Bits {
				changed := e.Was ^ e.Value
				e.Value = h.board[e.Slot]&^changed | e.Value&changed
			}
			h.board[e.Slot], h.written = e.Value, append(h.written, e.Slot)
		}
	}
	return h.board
}

// WantGrounds expects exactly the given grounds, in ascending order, unless the run records none.
func (s *Step) WantGrounds(steps ...int) {
	if s.namesGrounds() && s.problem == nil && !slices.Equal(s.step.RestsOn, steps) {
		s.problem = False("it should rest on steps %v, not on %v", slices.Clone(steps), s.step.RestsOn)
	}
}

// ErrUngrounded is what a rule returns for a claim that holds on the board, but not by its grounds.
var ErrUngrounded = False("it does not follow from the start and the steps that it rests on")

// history is what the verifier remembers of the steps that still stand.
type history struct {
	closed []trace.Range // the steps of closed branches, in order, without the steps that closed them

	kept     bool      // the run has deductions, so the rest is kept up to date
	standing []*Ground // in order; entries past its length are kept for reuse
	found    []*Ground
	board    []int
	written  []int // the slots in which board may differ from the start
}

// wantStanding expects that no ground lies in a branch that has closed.
func (h *history) wantStanding(grounds []int) error {
	for _, n := range grounds {
		i, _ := slices.BinarySearchFunc(h.closed, n, func(r trace.Range, n int) int { return cmp.Compare(r.To, n) })
		if i < len(h.closed) && h.closed[i].From <= n {
			return False("it rests on step %d, which has been taken back", n)
		}
	}
	return nil
}

// takeBack forgets the steps of a branch, which step n closes.
func (h *history) takeBack(b *branch, n int) {
	h.closed = append(h.closed[:b.closed], trace.Range{From: b.step.N, To: n - 1})
	h.standing = h.standing[:b.standing]
}

// add remembers a step that has been applied, given what its changes overwrote.
func (h *history) add(s *Step, overwritten []trace.Change) {
	if kind := s.reason.Kind; kind != trace.Deduce && kind != trace.Try && kind != trace.Suppose {
		return
	}
	last := len(h.standing)
	h.standing = slices.Grow(h.standing, 1)[:last+1]
	if h.standing[last] == nil {
		h.standing[last] = &Ground{}
	}
	g := h.standing[last]
	g.step.N, g.step.Args = s.N, append(g.step.Args[:0], s.step.Args...)
	g.N, g.Claim, g.Effects = s.N, Claim{&g.step, s.reason, s.layout}, g.Effects[:0]
	for _, c := range overwritten {
		g.Effects = append(g.Effects, Effect{c.Slot, c.Value, s.Board[c.Slot]})
	}
}
