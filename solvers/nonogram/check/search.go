package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// notes is what is known of a branch, besides its choice.
type notes struct {
	broken int // a line that was shown not to fit
	clash  int // the step that showed it
}

var unbroken = notes{broken: trace.None}

func (c *checker) choose(s *verify.Step) error {
	c.levels.Top().Choose(s.Int("cell"), 1<<filled|1<<empty)
	return wantOpen(s, s.Int("cell"))
}

func wantOpen(s *verify.Step, cell int) error {
	if s.Board[cell] != open {
		return verify.False("%s is not undecided", s.Name("cell", cell))
	}
	return nil
}

func (c *checker) nextCell(s *verify.Step) error {
	s.Want("cell", slices.Index(s.Board[:c.cells()], open))
	return c.choose(s)
}

func (c *checker) linesStuck(s *verify.Step) error {
	s.Want("cell", slices.Index(s.Board[:c.cells()], open))
	return c.guess(s)
}

func (c *checker) guess(s *verify.Step) error {
	s.Want("open", c.count(s.Board, open))
	if err := c.wantStuck(s); err != nil {
		return err
	}
	return c.choose(s)
}

func (c *checker) count(board []int, value int) int {
	return (&line{cells: board[:c.cells()]}).count(value)
}

// wantStuck expects that every line fits, and that none settles an open cell.
func (c *checker) wantStuck(s *verify.Step) error {
	for number := range c.clues {
		l := c.read(s.Board, number)
		if slices.Equal(l.cells, c.stuck[number]) {
			continue
		}
		if !l.solve() || !slices.Equal(l.cells, l.forced[:len(l.cells)]) {
			return verify.False("there is still something to learn from %s", l.name())
		}
		c.stuck[number] = append(c.stuck[number][:0], l.cells...)
	}
	return nil
}

// cover notes that a step deals with one value of the chosen cell.
func (c *checker) cover(s *verify.Step) error {
	level := c.levels.Top()
	if err := level.Take(s.Int("value")); err != nil {
		return err
	}
	s.Want("cell", level.Place)
	return wantOpen(s, level.Place)
}

func (c *checker) try(s *verify.Step) error {
	if err := c.cover(s); err != nil {
		return err
	}
	c.levels.Open(unbroken)
	return c.allowMove(s)
}

func (c *checker) suppose(s *verify.Step) error {
	if err := wantOpen(s, s.Int("cell")); err != nil {
		return err
	}
	if err := c.wantStuck(s); err != nil {
		return err
	}
	c.levels.Open(unbroken)
	return c.allowMove(s)
}

func (c *checker) allowMove(s *verify.Step) error {
	switch cell := []int{s.Int("cell")}; s.Int("value") {
	case filled:
		c.allowSettling(s, cell, nil)
	case empty:
		c.allowSettling(s, nil, cell)
	default:
		return verify.False("a cell is either filled or empty")
	}
	return nil
}

// wantDeadEnd expects the cause that a step gives for the failure of the current branch.
func (c *checker) wantDeadEnd(s *verify.Step) error {
	level := c.levels.Top()
	switch code := s.Code(); {
	case code == "undo-cell" || code == "impossible-cell":
		if err := level.WantExhausted(); err != nil {
			return err
		}
		s.Want("stuck", level.Place)
	case level.Notes.broken == trace.None:
		return verify.False("no line has been shown to break")
	default:
		s.Want("line", level.Notes.broken)
	}
	return nil
}

// closeBranch ends a failed branch that a step with the given code opened.
func (c *checker) closeBranch(s *verify.Step, opener string) error {
	if s.Opener().Code() != opener {
		return verify.False("it closes a branch of another kind")
	}
	s.Want("cell", s.Opener().Int("cell"))
	err := c.wantDeadEnd(s)
	c.levels.Close()
	return err
}

func (c *checker) undo(s *verify.Step) error {
	s.Want("value", s.Opener().Int("value"))
	return c.closeBranch(s, "try")
}

func (c *checker) contradiction(s *verify.Step) error {
	clash := c.levels.Top().Notes.clash
	if err := c.closeBranch(s, "suppose"); err != nil {
		return err
	}
	s.WantGrounds(s.Opener().Number(), clash)
	s.Want("value", filled+empty-s.Opener().Int("value"))
	return c.allowMove(s)
}

func (c *checker) impossible(s *verify.Step) error {
	if s.Opener() != nil {
		return verify.False("a try is still open, and may be the cause")
	}
	c.refuted = true
	if clash := c.levels.Top().Notes.clash; s.Code() == "impossible-line" && clash > 0 {
		s.WantGrounds(clash)
	}
	return c.wantDeadEnd(s)
}

func (c *checker) solved(s *verify.Step) error {
	s.Want("count", c.count(s.Board, filled))
	if cell := slices.Index(s.Board[:c.cells()], open); cell >= 0 {
		return verify.False("%s is still undecided", s.Name("cell", cell))
	}
	return c.matchesClues(s.Board)
}
