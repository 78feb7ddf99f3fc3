package check

import (
	"math"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

func (c *checker) traceBack(s *verify.Step) error {
	if c.arrived == nil || c.path != nil {
		return paths.OutOfTurn()
	}
	c.path, c.lastLeg = c.arrived.Path(), s.N
	s.Want("goal", c.arrived.State)
	s.Want("start", c.start)
	s.Want("visited", c.frontier.Visited)
	s.Want("moves", len(c.path)-1)
	s.Allow(c.start, pathLook+noArrow)
	return nil
}

func (c *checker) walk(s *verify.Step) error {
	if c.walked+1 >= len(c.path) {
		return paths.OutOfTurn()
	}
	rest := c.path[c.walked:]
	arrow, moves := c.arrow(rest[0].State, rest[1].State), 0
	for ; moves+1 < len(rest) && c.arrow(rest[moves].State, rest[moves+1].State) == arrow; moves++ {
		s.Allow(rest[moves].State, pathLook+arrow)
	}
	s.Allow(rest[moves].State, pathLook+noArrow)
	s.Want("from", rest[0].State)
	s.Want("to", rest[moves].State)
	s.Want("direction", arrow)
	s.Want("moves", moves)
	s.Want("g", rest[moves].Cost)
	c.walked += moves
	s.WantFrom(c.lastLeg, c.walked)
	c.lastLeg = s.N
	return nil
}

func (c *checker) result(s *verify.Step) error {
	if c.walked+1 != len(c.path) {
		return paths.OutOfTurn()
	}
	s.WantList("result", []int{c.arrived.State, c.walked, c.arrived.Cost})
	c.concluded = true
	return nil
}

func (c *checker) sealedOff(s *verify.Step) error {
	if next := c.frontier.First(); next != nil {
		return verify.False("%s is still on the frontier", "%s hâlâ sınırda", c.name(next.State))
	}
	region, pending := 0, slices.Clone(c.goals)
	for len(pending) > 0 {
		cell := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; s.After(cell) == sealedLook {
			continue
		}
		s.Allow(cell, sealedLook)
		region++
		for arrow := range c.directions {
			if to, ok := c.follow(cell, arrow); ok {
				pending = append(pending, to)
			}
		}
	}
	s.Want("goal", c.goals[0])
	s.Want("visited", c.frontier.Visited)
	s.Want("region", region)
	c.concluded = true
	return nil
}

func (c *checker) End(board []int, ending trace.Ending) error {
	if ending.Outcome == trace.Unsolvable {
		if !c.concluded || c.arrived != nil {
			return verify.False("the search has not shown that there is no path", "arama, yol olmadığını göstermedi")
		}
		return nil
	}
	if !slices.ContainsFunc(c.goals, func(goal int) bool { return board[goal] >= visitedLook }) {
		return verify.False("no goal has been visited", "hiçbir hedefe uğranmadı")
	}
	if ending.Answer == "" && c.frontier.Visited == 0 { // a student need not spell the path out
		return nil
	}
	cells, cost, err := c.readPath(ending.Answer)
	if err != nil {
		return err
	}
	if c.frontier.Visited > 0 && !slices.EqualFunc(cells, c.path, func(cell int, n *paths.Node) bool { return cell == n.State }) {
		return verify.False("the answer is not the path that the search found", "yanıt, aramanın bulduğu yol değil")
	}
	return paths.WantCost(ending, cost)
}

// readPath returns the cells and the cost of an answer, if it leads from the start to a goal.
func (m *maze) readPath(answer string) (cells []int, cost float64, err error) {
	for name := range strings.FieldsSeq(answer) {
		cell, ok := m.parse(name)
		if !ok {
			return nil, 0, verify.False("%.40q is not a cell", "%.40q bir hücre değil", name)
		}
		if len(cells) > 0 {
			from := cells[len(cells)-1]
			if _, ok := m.follow(from, m.arrow(from, cell)); !ok {
				return nil, 0, m.noMove(from, cell)
			}
			across, down := m.apart(from, cell)
			cost += float64(m.cost(cell)) * math.Hypot(float64(across), float64(down))
		}
		cells = append(cells, cell)
	}
	if len(cells) == 0 || cells[0] != m.start || !slices.Contains(m.goals, cells[len(cells)-1]) {
		return nil, 0, verify.False("the path does not lead from the start to a goal", "yol, başlangıçtan bir hedefe gitmiyor")
	}
	return cells, cost, nil
}

func (m *maze) noMove(from, to int) error {
	return verify.False("no move leads from %s to %s", "%s hücresinden %s hücresine giden bir hamle yok", m.name(from), m.name(to))
}
