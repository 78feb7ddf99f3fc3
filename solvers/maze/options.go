package maze

import (
	"cmp"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// Costs are whole numbers, so that ties are exact. Where they cannot be, they
// count fractions of a move: fineDiagonal/fineUnit is above √2 by less than 1e-10.
const (
	fineUnit     = 80782
	fineDiagonal = 114243
)

// heuristic is a way to estimate the cost to a goal. It indexes heuristicNames.
type heuristic int

const (
	manhattan heuristic = iota
	octile
	euclidean
	zero
)

var heuristicNames = []string{"manhattan", "octile", "euclidean", "zero"}

var options = []puzzle.Option{
	{Key: "from", Free: true, Help: trace.Msg("the start, as x,y from 0 at the top left (default: the S)")},
	{Key: "to", Free: true, Help: trace.Msg("the goal, as x,y (default: the nearest G)")},
	{Key: "moves", Values: []string{"4", "8"}, Help: trace.Msg("8 allows diagonal moves (default 4, or 8 on a Moving AI map)")},
	{Key: "heuristic", Tuning: true, Values: heuristicNames, Help: trace.Msg("how the distance to the goal is estimated (default manhattan, or octile with 8 moves)")},
	frontier.WeightOption,
}

// maze is a grid with one start, and the settings that it is solved under.
type maze struct {
	grid
	heuristic heuristic
	weight    frontier.Weight
	unit      int // the cost of a straight move on plain ground
}

func configure(r *reading, src puzzle.Source) (m *maze, err error) {
	m = &maze{grid: r.grid, unit: 1}
	if m.starts, err = r.chosen(src.Options, "from", m.starts); err != nil {
		return nil, err
	}
	if m.goals, err = r.chosen(src.Options, "to", m.goals); err != nil {
		return nil, err
	}
	if m.weight, err = frontier.ReadWeight(src.Options); err != nil {
		return nil, err
	}
	if m.weight != frontier.Unweighted && src.Strategy != "astar" {
		m.weight = frontier.Unweighted
		r.warnings = append(r.warnings, trace.Msg("only astar uses the weight"))
	}
	if moves, ok := src.Options["moves"]; ok {
		m.diagonals = moves == "8"
	}
	usual := "manhattan"
	if m.diagonals {
		usual = "octile"
	}
	m.heuristic = heuristic(slices.Index(heuristicNames, cmp.Or(src.Options["heuristic"], usual)))
	if m.diagonals || m.heuristic == octile || m.heuristic == euclidean || !m.weight.IsWhole() {
		m.unit = fineUnit
	}
	return m, m.checkEnds(r.rows)
}

// chosen returns the cell that an option names, or else the marked ones.
func (r *reading) chosen(options puzzle.Options, key string, marked []int) ([]int, error) {
	name, given := options[key]
	if !given {
		return marked, nil
	}
	cell, ok := r.cellNamed(name)
	switch {
	case !ok:
		return nil, puzzle.Errorf(0, "option %s cannot be %.40q; use x,y from 0,0 to %s", key, name, r.name(len(r.costs)-1))
	case r.costs[cell] == wall:
		return nil, puzzle.Errorf(r.rows[cell/r.width].Number, "option %s cannot be %s, which is a wall", key, r.name(cell))
	}
	return []int{cell}, nil
}

// checkEnds refuses a maze without one start and some goal. The rows give the lines to name.
func (g *grid) checkEnds(rows []text.Line) error {
	first, last := rows[0].Number, rows[len(rows)-1].Number
	switch {
	case len(g.starts) == 0:
		return puzzle.Errorf(0, "the maze on lines %d to %d has no start; mark an open cell with S, or give the option from=x,y", first, last)
	case len(g.starts) > 1:
		one, other := g.starts[0], g.starts[1]
		return puzzle.Errorf(rows[other/g.width].Number, "the maze has more than one start: at %s and at %s on line %d",
			g.name(other), g.name(one), rows[one/g.width].Number)
	case len(g.goals) == 0:
		return puzzle.Errorf(0, "the maze on lines %d to %d has no goal; mark an open cell with G, or give the option to=x,y", first, last)
	}
	return nil
}

func (m *maze) start() int { return m.starts[0] }

// moveCost returns what it costs to enter a cell in the given direction.
func (m *maze) moveCost(to int, d direction) int {
	if d.isDiagonal() {
		return int(m.costs[to]) * fineDiagonal
	}
	return int(m.costs[to]) * m.unit
}

// overestimates reports whether the heuristic can exceed the true cost.
func (m *maze) overestimates() bool { return m.diagonals && m.heuristic == manhattan }

// gap returns how far apart two cells are, across and down.
func (g *grid) gap(a, b int) (across, down int) {
	x, y := g.xy(a)
	u, v := g.xy(b)
	return max(x-u, u-x), max(y-v, v-y)
}

// nearestGoal returns the first goal with the smallest estimate, and that estimate.
func (m *maze) nearestGoal(cell int) (goal, estimate int) {
	estimate = math.MaxInt
	for _, candidate := range m.goals {
		if distance := m.distance(m.gap(cell, candidate)); distance < estimate {
			goal, estimate = candidate, distance
		}
	}
	return goal, estimate
}

func (m *maze) distance(across, down int) int {
	switch m.heuristic {
	case manhattan:
		return (across + down) * m.unit
	case octile:
		diagonal := min(across, down)
		return diagonal*fineDiagonal + (max(across, down)-diagonal)*fineUnit
	case euclidean:
		return int(math.Sqrt(float64(across*across+down*down)) * fineUnit)
	}
	return 0
}
