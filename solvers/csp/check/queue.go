package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// shownArcs is how many arcs of a list a step names.
const shownArcs = 6

func (c *checker) push(board []int, a int) {
	if !c.queued[a] && board[c.arcs[a].name] == 0 {
		c.queued[a], c.queue = true, append(c.queue, a)
	}
}

func (c *checker) pop() int {
	a := c.queue[0]
	c.queued[a], c.queue = false, c.queue[1:]
	return a
}

func wantArcs(s *verify.Step, name string, arcs []int) {
	shown := arcs[:min(len(arcs), shownArcs)]
	s.WantList(name, append([]int{len(arcs) - len(shown), len(shown)}, shown...))
}

func (c *checker) wantTable(s *verify.Step) {
	table := []int{len(c.queue)}
	for _, a := range c.queue[:min(len(c.queue), shownArcs)] {
		table = append(table, a, c.arcs[a].constraint)
	}
	s.WantTable(table)
}

func (c *checker) queueAll(s *verify.Step) error {
	for a := range c.arcs {
		c.push(s.Board, a)
	}
	wantArcs(s, "queue", c.queue)
	c.wantTable(s)
	return nil
}

func (c *checker) queueArcs(s *verify.Step) error {
	x, before := c.changed.name, len(c.queue)
	if x == trace.None {
		return errOutOfTurn
	}
	for _, own := range c.arcsOf[x] {
		// Only in an alldifferent, which is taken pair by pair, can a strike lead to another.
		k := &c.constraints[c.arcs[own].constraint]
		if c.arcs[own] == c.changed && (!k.differ || len(k.scope) == 2) {
			continue
		}
		for a := k.firstArc; a < k.firstArc+len(k.scope); a++ {
			if a != own {
				c.push(s.Board, a)
			}
		}
	}
	c.changed.name = trace.None
	s.Want("name", x)
	s.Want("added", len(c.queue)-before)
	wantArcs(s, "queue", c.queue)
	c.wantTable(s)
	return nil
}

func (c *checker) arcsHold(s *verify.Step) error {
	waiting := s.Int("waiting")
	if waiting < 0 || waiting >= len(c.queue) {
		return errOutOfTurn
	}
	wantArcs(s, "arcs", c.queue[:len(c.queue)-waiting])
	for domains := c.domains(s.Board); len(c.queue) > waiting; {
		a := c.arcs[c.pop()]
		for _, v := range c.listOf(a.name, domains[a.name]) {
			if found, settled := c.support(domains, a, v); !settled {
				s.Unsettled()
			} else if !found {
				return verify.False("%s rules out %s = %s", c.constraints[a.constraint].text, c.names[a.name], c.words[v])
			}
		}
	}
	return nil
}

// arcTooLarge claims nothing about the values, only that there are combinations to go through.
func (c *checker) arcTooLarge(s *verify.Step) error {
	if len(c.queue) == 0 {
		return errOutOfTurn
	}
	a := c.arcs[c.pop()]
	s.Want("name", a.name)
	s.Want("constraint", a.constraint)
	if c.constraints[a.constraint].differ || !slices.ContainsFunc(c.others(a), func(y int) bool { return s.Board[y] == 0 }) {
		return errOutOfTurn
	}
	return nil
}
