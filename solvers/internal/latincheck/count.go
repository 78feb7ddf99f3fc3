package latincheck

import (
	"math/bits"
	"slices"
)

// cellEffort is what a count is charged for looking at one cell.
const cellEffort = 6

// IsUnique reports whether the puzzle has exactly one solution, if a long but bounded count can tell.
func (c *Checker) IsUnique() (unique, settled bool) { return c.isUnique(c.BeginThoroughSearch) }

func (c *Checker) isUnique(beginSearch func()) (unique, settled bool) {
	if c.solutions == nil {
		beginSearch()
		c.solutions = c.newCounter(c.Givens, 2)
		c.solutions.search()
	}
	return c.solutions.found == 1, c.solutions.settled()
}

// Solvable implements [verify.Referee].
func (c *Checker) Solvable(start []int) (solvable, settled bool) {
	return c.newCounter(start, 1).findOne()
}

func (t *solutionCounter) findOne() (found, settled bool) {
	t.BeginSearch()
	t.search()
	return t.found > 0, t.settled()
}

// solutionCounter counts the ways to finish a board, up to the number wanted.
type solutionCounter struct {
	*Checker
	digits, domains []int
	held            []int // by unit
	fits            []int // by cell, as of the latest look
	found, wanted   int
	gaveUp          bool
}

type placement struct{ cell, digit int }

func (c *Checker) newCounter(board []int, wanted int) *solutionCounter {
	t := &solutionCounter{
		Checker: c, digits: slices.Clone(board[:c.Cells]), held: make([]int, len(c.Units)), fits: make([]int, c.Cells),
		wanted: wanted,
	}
	for cell, digit := range t.digits {
		t.domains = append(t.domains, c.Domain(cell))
		if digit != 0 {
			t.toggle(placement{cell, digit})
		}
	}
	return t
}

func (t *solutionCounter) settled() bool { return t.found == t.wanted || !t.gaveUp }

func (t *solutionCounter) toggle(p placement) {
	for _, unit := range t.unitsOf[p.cell] {
		t.held[unit] ^= 1 << p.digit
	}
}

func (t *solutionCounter) search() {
	if t.gaveUp = !t.Spend(cellEffort * t.Cells); t.gaveUp {
		return
	}
	choices, open := t.tightest()
	if !open {
		t.found++
	}
	for _, p := range choices {
		if t.found == t.wanted || t.gaveUp {
			return
		}
		t.digits[p.cell] = p.digit
		t.toggle(p)
		t.search()
		t.toggle(p)
		t.digits[p.cell] = 0
	}
}

// tightest returns a few placements, exactly one of which is in each solution.
func (t *solutionCounter) tightest() (choices []placement, open bool) {
	best, fewest := noCell, t.Size+1
	for cell := 0; cell < t.Cells && fewest > 1; cell++ {
		if t.fits[cell] = 0; t.digits[cell] == 0 {
			t.fits[cell] = t.fitsNow(cell)
			if n := bits.OnesCount(uint(t.fits[cell])); n < fewest {
				best, fewest = cell, n
			}
		}
	}
	if best == noCell {
		return nil, false
	}
	if fewest > 1 {
		if choices, ok := t.scarceDigit(); ok {
			return choices, true
		}
	}
	for _, digit := range Members(t.fits[best]) {
		choices = append(choices, placement{best, digit})
	}
	return choices, true
}

func (t *solutionCounter) fitsNow(cell int) int {
	digits := t.domains[cell]
	for _, unit := range t.unitsOf[cell] {
		digits &^= t.held[unit]
	}
	if t.Forbids == nil {
		return digits
	}
	t.Spend(cellEffort * t.Size * t.Size) // what Forbids is reckoned to cost
	for rest := digits; rest != 0; rest &= rest - 1 {
		if digit := bits.TrailingZeros(uint(rest)); t.Forbids(t.digits, cell, digit) != nil {
			digits &^= 1 << digit
		}
	}
	return digits
}

// scarceDigit looks for a digit that a unit lacks and has at most one cell for.
func (t *solutionCounter) scarceDigit() (choices []placement, found bool) {
	for unit, cells := range t.Units {
		var once, twice int
		for _, cell := range cells {
			twice |= once & t.fits[cell]
			once |= t.fits[cell]
		}
		lacking := t.AllDigits() &^ t.held[unit]
		if lacking&^once != 0 {
			return nil, true
		}
		if scarce := lacking &^ twice; scarce != 0 {
			digit := bits.TrailingZeros(uint(scarce))
			cell := cells[slices.IndexFunc(cells, func(cell int) bool { return Has(t.fits[cell], digit) })]
			return []placement{{cell, digit}}, true
		}
	}
	return nil, false
}
