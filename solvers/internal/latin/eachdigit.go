package latin

import (
	"slices"

	"example.com/glassbox/solvers/puzzle"
)

// search is a technique, known by a reason of its own, and some digits.
type search struct {
	reason *puzzle.Reason
	digits Set
}

// EachDigit returns the first deduction that find makes about a digit. It is for
// a technique that looks at one digit's candidates alone, so that a digit need not
// be looked at again until it has lost one. Most steps leave most digits as they were.
// Nor need a digit be looked at if all its spots are in layouts.
func (g *Grid) EachDigit(r *puzzle.Reason, find func(digit int) *Deduction) *Deduction {
	if g.changed != 0 {
		for i := range g.fruitless {
			g.fruitless[i].digits &^= g.changed
		}
		g.laidOut, g.checked, g.changed = g.laidOut&^g.changed, g.checked&^g.changed, 0
	}
	i := slices.IndexFunc(g.fruitless, func(s search) bool { return s.reason == r })
	if i < 0 {
		i, g.fruitless = len(g.fruitless), append(g.fruitless, search{reason: r})
	}
	for digit := range (g.Digits() &^ g.fruitless[i].digits &^ g.laidOut).All() {
		if !g.checked.Has(digit) {
			if g.checked |= SetOf(digit); g.allSpotsInLayouts(digit) {
				g.laidOut |= SetOf(digit)
				continue
			}
		}
		if d := find(digit); d != nil {
			return d
		}
		g.fruitless[i].digits |= SetOf(digit)
	}
	return nil
}
