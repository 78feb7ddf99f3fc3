package latincheck

import "example.com/glassbox/solvers/internal/verify"

// StrikeAll is [Checker.StrikeRemoved] for a step that must strike out every
// pencil mark of cells that is ruled out, and no other. It returns the digits struck.
func (c *Checker) StrikeAll(s *verify.Step, cells []int, ruledOut func(cell, digit int) bool) (digits []int, err error) {
	ruled, all := make([]int, c.Cells), 0
	for _, cell := range cells {
		for _, digit := range Members(c.Marks(s, cell)) {
			if ruledOut(cell, digit) {
				ruled[cell] |= 1 << digit
			}
		}
		all |= ruled[cell]
	}
	if err := c.StrikeRemoved(s, func(cell, digit int) bool { return Has(ruled[cell], digit) }); err != nil {
		return nil, err
	}
	for _, cell := range cells {
		if kept := Members(ruled[cell] & s.After(c.Cells+cell)); len(kept) > 0 {
			return nil, verify.False("it leaves the %s in %s, which it also rules out", c.Symbols[kept[0]-1], c.CellName(cell))
		}
	}
	return Members(all), nil
}
