package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// premises returns the positions of the settled cells that a true step's sentence speaks of.
func (l *line) premises(s *verify.Step) (positions []int) {
	keep := func(r run, value int) {
		for p := max(r.start, 0); p < min(r.end, len(l.cells)); p++ {
			if l.cells[p] == value {
				positions = append(positions, p)
			}
		}
	}
	switch whole := (run{0, len(l.cells)}); s.Code() {
	case "finished-line", "too-many-filled":
		keep(whole, filled)
	case "last-cells", "too-few-left":
		keep(whole, empty)
	case "stretch", "complete-block", "run-too-long":
		keep(l.runOf(s, "run"), filled)
	case "joining", "splitting":
		keep(l.runOf(s, "first"), filled)
		keep(l.runOf(s, "second"), filled)
	case "small-gap", "small-gap-in-reach":
		gap := s.List("cross")
		keep(run{l.position(gap[1]) - 1, l.position(gap[len(gap)-1]) + 2}, empty)
	case "edge-anchor":
		anchor := l.position(s.Int("anchor"))
		behind := run{0, anchor + 1}
		if slices.Contains(l.cells[:anchor], open) {
			behind = run{anchor, len(l.cells)}
		}
		keep(behind, filled)
		keep(behind, empty)
	}
	return positions
}

// wantGrounded expects a true step's grounds to give its premises, and a line of which its claim holds.
func (c *checker) wantGrounded(s *verify.Step, holds func(*line) bool) error {
	if !s.HasGrounds() {
		return nil
	}
	premises := c.read(s.Board, s.Int("line")).premises(s)
	l := c.read(s.Grounded(), s.Int("line"))
	l.solve()
	if slices.ContainsFunc(premises, func(p int) bool { return l.cells[p] == open }) || !holds(l) {
		return verify.ErrUngrounded
	}
	return nil
}

// forces reports whether every arrangement of a solved line gives a value to some positions.
func (l *line) forces(positions []int, value int) bool {
	return !slices.ContainsFunc(positions, func(p int) bool { return l.forced[p] != value })
}
