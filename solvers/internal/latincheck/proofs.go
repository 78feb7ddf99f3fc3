package latincheck

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

func (c *Checker) addProofRules() {
	c.AddTechnique("suppose", c.suppose)
	c.AddTechnique("then-cell", c.thenCell)
	c.AddTechnique("then-unit", c.thenUnit)
	c.AddContradiction("no-digit", c.noDigit)
	c.AddContradiction("no-place", c.noPlace)
}

// AddContradiction adds the rules for meeting a contradiction, for undoing a try
// because of it, and for ending a proof with it. The given rule shows that the
// board before the step is impossible.
func (c *Checker) AddContradiction(code string, rule verify.Rule) {
	then := func(next verify.Rule) verify.Rule {
		return func(s *verify.Step) error {
			if err := rule(s); err != nil {
				return err
			}
			return next(s)
		}
	}
	c.Add(code, then(func(s *verify.Step) error {
		c.branch().contradiction = s.N
		for cell := 0; c.branch().supposed && cell < c.Cells; cell++ {
			if s.Board[cell] != c.supposing[cell] {
				s.WantMark(trace.Because, cell, trace.None)
			}
		}
		return nil
	}))
	// The premises are those of the step that met the contradiction, and not of these two.
	c.rules["undo-"+code] = then(func(s *verify.Step) error { return c.close(s, false) })
	c.rules["refute-"+code] = then(func(s *verify.Step) error {
		s.WantGrounds(s.Opener().Number(), c.branch().contradiction)
		slot := c.Cells + s.Int("cell")
		s.Allow(slot, s.After(slot)&^(1<<s.Int("digit")))
		return c.close(s, true)
	})
}

func (c *Checker) noDigit(s *verify.Step) error {
	cell := s.Int("stuck")
	c.Premise(c.AllDigits(), cell)
	return Require(s.Board[cell] == 0 && c.options(s, cell) == 0, "%s has not run out of digits", c.CellName(cell))
}

func (c *Checker) noPlace(s *verify.Step) error {
	digit := s.Int("missing")
	symbol := c.Symbols[digit-1]
	c.Premise(1<<digit, c.Units[s.Int("unit")]...)
	for _, cell := range c.Units[s.Int("unit")] {
		if s.Board[cell] == digit || Has(c.options(s, cell), digit) {
			return verify.False("the %s has a place, at %s", symbol, c.CellName(cell))
		}
	}
	return nil
}

func (c *Checker) suppose(s *verify.Step) error {
	c.levels.Open(notes{supposed: true})
	c.supposing = append(c.supposing[:0], s.Board...)
	return c.put(s.Board, s.Int("cell"), s.Int("digit"), s.Allow)
}

func (c *Checker) thenCell(s *verify.Step) error {
	if err := c.onlyDigit(s); err != nil {
		return err
	}
	var alternatives []placement
	for digit := 1; digit <= c.Size; digit++ {
		alternatives = append(alternatives, placement{s.Int("cell"), digit})
	}
	return c.wantCauses(s, alternatives)
}

func (c *Checker) thenUnit(s *verify.Step) error {
	if _, err := c.onlyPlace(s); err != nil {
		return err
	}
	var alternatives []placement
	for _, cell := range c.Units[s.Int("unit")] {
		alternatives = append(alternatives, placement{cell, s.Int("digit")})
	}
	return c.wantCauses(s, alternatives)
}

// wantCauses expects the digits, placed within the proof, that ruled out those
// alternatives that were still possible when it began.
func (c *Checker) wantCauses(s *verify.Step, alternatives []placement) error {
	if !c.branch().supposed {
		return verify.False("nothing has been supposed")
	}
	isCause := make([]bool, c.Cells)
	for _, alternative := range alternatives {
		switch holder := c.holder(s.Board, alternative.cell, alternative.digit); {
		case !Has(c.supposing[c.Cells+alternative.cell], alternative.digit):
		case s.Board[alternative.cell] != 0:
			isCause[alternative.cell] = true
		case holder != noCell:
			isCause[holder] = true
		}
	}
	var causes []int
	for cell := range isCause {
		if isCause[cell] {
			causes = append(causes, cell, s.Board[cell])
		}
	}
	s.WantList("causes", causes)
	return nil
}
