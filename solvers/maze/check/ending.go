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
		return verify.False("%s is still on the frontier", c.name(next.State))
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
			return verify.False("the search has not shown that there is no path")
		}
		return nil
	}
	if !slices.ContainsFunc(c.goals, func(goal int) bool { return board[goal] >= visitedLook }) {
		// A student's search may stop beside the goal, if its ending says what it found.
		seen := c.cheapestGoal(func(cell int) bool { return board[cell] >= visitedLook || slices.Contains(c.goals, cell) })
		if seen == nil || c.frontier.Visited > 0 || ending.Answer == "" && ending.Cost == nil {
			return verify.False("no goal has been visited")
		}
		board = slices.Clone(board)
		board[seen.State] = visitedLook + noArrow
	}
	if ending.Answer == "" && c.frontier.Visited == 0 {
		return c.judgeVisited(board, ending)
	}
	cells, cost, err := c.readPath(ending.Answer)
	if err != nil {
		return err
	}
	if c.frontier.Visited > 0 && !slices.EqualFunc(cells, c.path, func(cell int, n *paths.Node) bool { return cell == n.State }) {
		return verify.False("the answer is not the path that the search found")
	}
	return paths.WantCost(ending, cost)
}

func (*checker) JudgesCost() {}

// judgeVisited judges a solved ending that does not spell its path out. Some path must lead
// through the visited cells. A cost holds if it is the cheapest such path's, or that of the
// path that the arrows show, and is false if no path through those cells could have it.
func (c *checker) judgeVisited(board []int, ending trace.Ending) error {
	goal := c.cheapestGoal(func(cell int) bool { return board[cell] >= visitedLook })
	if goal == nil {
		return verify.False("the visited cells do not join the start to a goal")
	}
	least := float64(goal.Cost) / fine
	if ending.Cost == nil || *ending.Cost < least || paths.SameCost(*ending.Cost, least) {
		return paths.WantCost(ending, least)
	}
	shown, longestMove, most := c.arrowCost(board, goal.State), 1.0, 0.0
	if c.directions == 8 {
		longestMove = math.Sqrt2
	}
	for cell, look := range board[:c.size()] {
		if look >= visitedLook && cell != c.start {
			most += longestMove * float64(c.cost(cell))
		}
	}
	if paths.SameCost(*ending.Cost, shown) || *ending.Cost > most {
		return paths.WantCost(ending, max(shown, least))
	}
	return verify.ErrUnsettled
}

// arrowCost returns the cost of the path that the arrows show back from a cell, or 0 if they break off.
func (c *checker) arrowCost(board []int, cell int) (cost float64) {
	for moves := 0; cell != c.start; moves++ {
		arrow := board[cell] - visitedLook
		if arrow < 0 || arrow >= c.directions || moves == c.size() {
			return 0
		}
		from, ok := c.follow(cell, arrow)
		if !ok {
			return 0
		}
		cost, cell = cost+c.moveCost(from, cell), from
	}
	return cost
}

func (m *maze) moveCost(from, to int) float64 {
	across, down := m.apart(from, to)
	return float64(m.cost(to)) * math.Hypot(float64(across), float64(down))
}

// readPath returns the cells and the cost of an answer, if it leads from the start to a goal.
func (m *maze) readPath(answer string) (cells []int, cost float64, err error) {
	for name := range strings.FieldsSeq(answer) {
		cell, ok := m.parse(name)
		if !ok {
			return nil, 0, verify.False("%.40q is not a cell", name)
		}
		if len(cells) > 0 {
			from := cells[len(cells)-1]
			if _, ok := m.follow(from, m.arrow(from, cell)); !ok {
				return nil, 0, m.noMove(from, cell)
			}
			cost += m.moveCost(from, cell)
		}
		cells = append(cells, cell)
	}
	if len(cells) == 0 || cells[0] != m.start || !slices.Contains(m.goals, cells[len(cells)-1]) {
		return nil, 0, verify.False("the path does not lead from the start to a goal")
	}
	return cells, cost, nil
}

func (m *maze) noMove(from, to int) error {
	return verify.False("no move leads from %s to %s", m.name(from), m.name(to))
}
