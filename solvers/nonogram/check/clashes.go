package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// clashes says, for each way in which a line is said to break, whether it does.
var clashes = map[string]func(s *verify.Step, l *line) bool{
	"run-too-long": func(s *verify.Step, l *line) bool {
		size := l.runOf(s, "run").size()
		s.Want("size", size)
		s.Want("longest", largest(l.clue))
		return size > largest(l.clue)
	},
	"too-many-filled": func(s *verify.Step, l *line) bool {
		s.Want("count", l.count(filled))
		s.Want("total", sum(l.clue))
		return l.count(filled) > sum(l.clue)
	},
	"too-few-left": func(s *verify.Step, l *line) bool {
		left := len(l.cells) - l.count(empty)
		s.Want("count", left)
		s.Want("total", sum(l.clue))
		return left < sum(l.clue)
	},
	"no-wide-gap": func(s *verify.Step, l *line) bool {
		l.solve()
		s.Want("widest", largest(l.uncrossed))
		s.Want("longest", largest(l.clue))
		return largest(l.uncrossed) < largest(l.clue)
	},
	"no-arrangement": func(_ *verify.Step, l *line) bool { return !l.solve() },
}

func (c *checker) clash(holds func(*verify.Step, *line) bool) verify.Rule {
	return func(s *verify.Step) error {
		l := c.read(s.Board, s.Int("line"))
		s.Want("clue", l.number)
		if !holds(s, l) {
			return verify.False("%s is not broken in that way", l.name())
		}
		c.levels.Top().Notes = notes{broken: l.number, clash: s.N}
		return c.wantGrounded(s, func(l *line) bool {
			if s.Code() == "no-wide-gap" {
				return largest(l.uncrossed) < largest(l.clue)
			}
			return l.ways == 0
		})
	}
}

// prefix describes the settled cells that come before a cell in its line.
type prefix struct {
	*line
	begun int // how many blocks they hold, finished or not
	last  int // the length of the run that touches the cell, or 0
	after int // how many cells follow the cell
}

// rejections says, for each reason to rule a value out, whether it holds.
var rejections = map[string]func(s *verify.Step, p prefix) bool{
	"block-overruns": func(s *verify.Step, p prefix) bool {
		s.Want("value", filled)
		s.Want("block", p.firstBlock+p.begun-1)
		return p.last > 0 && p.last == p.clue[p.begun-1]
	},
	"no-block-left": func(s *verify.Step, p prefix) bool {
		s.Want("value", filled)
		s.Want("clue", p.number)
		return p.last == 0 && p.begun == len(p.clue)
	},
	"block-cut-short": func(s *verify.Step, p prefix) bool {
		s.Want("value", empty)
		s.Want("block", p.firstBlock+p.begun-1)
		s.Want("size", p.last)
		return p.last > 0 && p.last < p.clue[p.begun-1]
	},
	"no-room": func(s *verify.Step, p prefix) bool {
		rest := p.clue[p.begun:]
		needed := sum(rest) + len(rest) - 1
		s.Want("value", empty)
		s.Want("needed", needed)
		s.Want("after", p.after)
		return needed > p.after
	},
}

func (c *checker) rejection(holds func(*verify.Step, prefix) bool) verify.Rule {
	return func(s *verify.Step) error {
		if err := c.cover(s); err != nil {
			return err
		}
		l := c.read(s.Board, s.Int("line"))
		at := l.position(s.Int("cell"))
		p := prefix{line: l, after: len(l.cells) - at - 1}
		for _, r := range l.runs() {
			if r.end <= at {
				p.begun++
			}
			if r.end == at {
				p.last = r.size()
			}
		}
		if at == trace.None || slices.Index(l.cells, open) != at || p.begun > len(l.clue) || !holds(s, p) {
			return verify.False("%s does not rule that value out in that way", l.name())
		}
		return nil
	}
}
