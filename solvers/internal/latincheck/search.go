package latincheck

import (
	"math/bits"
	"slices"

	"example.com/glassbox/solvers/internal/verify"
)

// notes is what is known of a branch, besides its choice.
type notes struct {
	supposed      bool // a proof opened it, and not a try
	contradiction int  // the step at which it met one, or 0
}

func (c *Checker) branch() *notes { return &c.levels.Top().Notes }

var errFull = verify.False("no cell is empty")

func (c *Checker) addSearchRules() {
	c.Add("first-empty", c.firstEmpty)
	c.AddTechnique("fewest-candidates", c.fewestCandidates)
	c.AddTechnique("guess", c.guess)
	c.AddTechnique("nothing-forced", c.guess)
	c.AddVeto("clash", c.rejectClash)
	c.Add("try-fit", c.tryFit)
	c.AddTechnique("try-candidate", c.tryCandidate)
	c.Add("undo-dead-end", func(s *verify.Step) error { return c.undoFailure(s, 0) })
	c.Add("undo-exhausted", func(s *verify.Step) error { return c.undoFailure(s, s.Int("tried")) })
	c.Add("solved", func(s *verify.Step) error { return c.checkSolution(s.Board) })
	c.Add("exhausted", func(s *verify.Step) error { return c.GiveUp(c.allFailed(s, s.Int("tried"))) })
	c.Add("impossible", func(s *verify.Step) error {
		s.WantGrounds(c.branch().contradiction)
		return c.GiveUp(Require(c.branch().contradiction > 0, "there has been no contradiction"))
	})
}

// AddVeto adds the rule for a rejection of "digit" in "cell". That it is the
// digit's turn is checked already, and the rule shows that it is forbidden.
func (c *Checker) AddVeto(code string, rule verify.Rule) {
	c.Add(code, func(s *verify.Step) error {
		if err := c.takeTurn(s); err != nil {
			return err
		}
		return rule(s)
	})
}

func (c *Checker) firstEmpty(s *verify.Step) error {
	cell := slices.Index(s.Board[:c.Cells], 0)
	if cell < 0 {
		return errFull
	}
	s.Want("cell", cell)
	c.levels.Top().Choose(cell, uint64(c.Domain(cell)))
	return nil
}

func (c *Checker) fewestCandidates(s *verify.Step) error {
	var tightest []int
	fewest := c.Size + 1
	for cell, digit := range s.Board[:c.Cells] {
		n := bits.OnesCount(uint(c.Marks(s, cell)))
		if digit == 0 && n < fewest {
			tightest, fewest = tightest[:0], n
		}
		if digit == 0 && n == fewest {
			tightest = append(tightest, cell)
		}
	}
	if len(tightest) == 0 {
		return errFull
	}
	marks := c.Marks(s, tightest[0])
	s.Want("cell", tightest[0])
	s.WantList("digits", Members(marks))
	s.WantList("ties", tightest[1:])
	c.levels.Top().Choose(tightest[0], uint64(marks))
	return nil
}

// guess cannot know what a solver fails to find, but it refuses a guess while there is a single.
func (c *Checker) guess(s *verify.Step) error {
	single := len(s.List("digits")) < 2
	for unit := range c.Units {
		for digit := 1; digit <= c.Size; digit++ {
			single = single || len(c.Spots(s, unit, digit)) == 1
		}
	}
	if single {
		return verify.False("it guesses, though a digit is plainly forced")
	}
	return c.fewestCandidates(s)
}

// takeTurn holds a try or a rejection to the next digit of the chosen cell.
func (c *Checker) takeTurn(s *verify.Step) error {
	level := c.levels.Top()
	digit, err := level.Next()
	if err == nil {
		s.Want("cell", level.Place)
		s.Want("digit", digit)
	}
	return err
}

func (c *Checker) rejectClash(s *verify.Step) error {
	return c.WantClash(s, s.Board, s.Int("cell"), s.Int("digit"))
}

// WantClash expects the step's "other" and "unit" to be where digit in cell first clashes on board.
func (c *Checker) WantClash(s *verify.Step, board []int, cell, digit int) error {
	other := c.holder(board, cell, digit)
	if other == noCell {
		return verify.False("the %s in %s clashes with nothing", c.Symbols[digit-1], c.CellName(cell))
	}
	s.Want("other", other)
	s.Want("unit", c.firstShared(cell, other))
	return nil
}

func (c *Checker) try(s *verify.Step) error {
	if err := c.takeTurn(s); err != nil {
		return err
	}
	c.levels.Try(notes{})
	return c.put(s.Board, s.Int("cell"), s.Int("digit"), s.Allow)
}

func (c *Checker) tryFit(s *verify.Step) error {
	if err := c.try(s); err != nil || c.Forbids == nil {
		return err
	}
	return c.Forbids(s.Board, s.Int("cell"), s.Int("digit"))
}

func (c *Checker) tryCandidate(s *verify.Step) error {
	s.Want("waiting", c.levels.Top().Remaining()-1)
	return c.try(s)
}

// allFailed holds that every digit of the step's "stuck" has been rejected, or tried and taken back.
func (c *Checker) allFailed(s *verify.Step, tried int) error {
	level := c.levels.Top()
	if err := level.WantExhausted(); err != nil {
		return err
	}
	s.Want("stuck", level.Place)
	if tried != level.Tried {
		return verify.False("%d digits were tried in %s, not %d", level.Tried, c.CellName(level.Place), tried)
	}
	return nil
}

func (c *Checker) undoFailure(s *verify.Step, tried int) error {
	if err := c.allFailed(s, tried); err != nil {
		return err
	}
	return c.close(s, false)
}

// close leaves the innermost branch, whose cell and digit the step must name.
func (c *Checker) close(s *verify.Step, supposed bool) error {
	if len(c.levels) == 1 || c.branch().supposed != supposed {
		return verify.False("it confuses a try with a supposition")
	}
	s.Want("cell", s.Opener().Int("cell"))
	s.Want("digit", s.Opener().Int("digit"))
	c.levels.Close()
	return nil
}

// GiveUp accepts that there is no solution, if the failure holds and lies outside every branch.
func (c *Checker) GiveUp(failure error) error {
	if failure != nil {
		return failure
	}
	c.refuted = len(c.levels) == 1
	return Require(c.refuted, "there is still a move to take back")
}
