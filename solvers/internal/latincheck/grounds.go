package latincheck

import "example.com/glassbox/solvers/internal/verify"

// premise is a part of the board that a claim relies on.
type premise struct{ cell, digits int }

// Premise notes that the step in hand relies on which of some digits the cells have
// lost, and which they hold. If the step is true, its grounds must show all of that.
func (c *Checker) Premise(digits int, cells ...int) {
	for _, cell := range cells {
		c.premises = append(c.premises, premise{cell, digits})
	}
}

// PremiseFilled notes that the step relies on the digits in those of the cells that are filled.
func (c *Checker) PremiseFilled(s *verify.Step, cells ...int) {
	for _, cell := range cells {
		if digit := s.Board[cell]; digit != 0 {
			c.Premise(1<<digit, cell)
		}
	}
}

// Confined is [Checker.Spots] for a step that relies on the digit having no others.
func (c *Checker) Confined(s *verify.Step, unit, digit int) []int {
	c.Premise(1<<digit, c.Units[unit]...)
	return c.Spots(s, unit, digit)
}

// AllDigits returns the set of every digit.
func (c *Checker) AllDigits() int { return 1<<(c.Size+1) - 2 }

// withGrounds makes a rule also hold its premises to the step's grounds.
func (c *Checker) withGrounds(rule verify.Rule) verify.Rule {
	return func(s *verify.Step) error {
		c.premises = c.premises[:0]
		if err := rule(s); err != nil || len(c.premises) == 0 || !s.HasGrounds() {
			return err
		}
		return c.checkPremises(s)
	}
}

func (c *Checker) checkPremises(s *verify.Step) error {
	struck := make([]int, c.Cells)
	for _, ground := range s.Grounds() {
		for _, e := range ground.Effects {
			if cell := e.Slot - c.Cells; 0 <= cell && cell < c.Cells {
				struck[cell] |= e.Was &^ e.Value
			}
		}
	}
	grounded := s.Grounded()
	for _, p := range c.premises {
		if held := s.Board[p.cell]; held != 0 && Has(p.digits, held) {
			if grounded[p.cell] != held {
				return verify.False("no step that it rests on puts the %s in %s", c.Symbols[held-1], c.CellName(p.cell))
			}
		} else if open := p.digits & c.fitting(grounded, p.cell) &^ struck[p.cell] &^ c.options(s, p.cell); open != 0 {
			return verify.False("no step that it rests on keeps the %s out of %s", c.Symbols[Members(open)[0]-1], c.CellName(p.cell))
		}
	}
	return nil
}

// evidence returns the board whose digits a single may point to.
func evidence(s *verify.Step) []int {
	if s.HasGrounds() {
		return s.Grounded()
	}
	return s.Board
}
