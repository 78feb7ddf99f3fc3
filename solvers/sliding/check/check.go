// Package check verifies recorded solves of sliding-tile puzzles. It shares no code with the solver.
package check

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

// stage is how far a run has come.
type stage int

const (
	unbegun stage = iota
	impossible
	searching
	arrived
	playing
	finished
)

type checker struct {
	*estimator
	stage stage

	solution []int // the cells that the gap moves to
	played   []string
	lastPlay int // a step

	named   string          // the heuristic, if the options give one
	reached map[packed]bool // the boards that a student's steps have shown
	jumped  bool
}

// New returns a checker for the run that h begins.
func New(h *trace.Header) (verify.Checker, error) {
	l, err := readLayout(h)
	if err != nil {
		return nil, err
	}
	e, err := newEstimator(l, h)
	if err != nil {
		return nil, err
	}
	return &checker{estimator: e, named: h.Options["heuristic"], reached: map[packed]bool{pack(l.start): true}}, nil
}

// searches gives, by order, the code of its moves and that of what it shows about its answer.
var searches = [...]struct{ move, verdict string }{
	paths.IterativeAStar: {"within-bound", "shortest-by-bound"}, paths.AStar: {"lowest-total", "shortest-by-total"},
	paths.BreadthFirst: {"fewest-moves", "shortest-by-moves"}, paths.Greedy: {"lowest-estimate", "unsure-by-greed"},
}

func orderOf(h *trace.Header) paths.Order {
	for order, search := range searches {
		if verify.Declares(h, search.move) {
			return paths.Order(order)
		}
	}
	return paths.Unknown
}

func (c *checker) Rules() map[string]verify.Rule {
	if c.order == paths.Unknown {
		return nil
	}
	verdict := searches[c.order].verdict
	if c.weight > 100 {
		verdict = "unsure-by-weight"
	}
	rules := paths.Verdicts(verdict, c.weight, c.during(playing, c.result), "shortest-by-bound")
	rules["even-parity"], rules["odd-parity"] = c.during(unbegun, c.parity), c.during(unbegun, c.parity)
	rules["rewind"], rules["play"] = c.during(arrived, c.rewind), c.during(playing, c.play)

	search := (&deepening{checker: c}).rules()
	if c.order != paths.IterativeAStar {
		search = (&exploration{checker: c}).rules()
	}
	maps.Copy(search, c.explanations())
	search["already-solved"] = c.alreadySolved
	for code, rule := range search {
		rules[code] = c.during(searching, rule)
	}
	return rules
}

func (c *checker) during(stage stage, rule verify.Rule) verify.Rule {
	return func(s *verify.Step) error {
		if c.stage != stage {
			return paths.OutOfTurn()
		}
		return rule(s)
	}
}

// inversions returns the pairs of tiles that start in the wrong order, and what the gap's row adds to their count.
func (l *layout) inversions() (pairs []int, rows int) {
	tiles := slices.DeleteFunc(slices.Clone(l.start), func(tile int) bool { return tile == 0 })
	for i, first := range tiles {
		for _, second := range tiles[i:] {
			if slices.Index(l.goal, second) < slices.Index(l.goal, first) {
				pairs = append(pairs, first, second)
			}
		}
	}
	if l.width%2 == 0 {
		rows, _ = l.apart(slices.Index(l.start, 0), l.home[0])
	}
	return pairs, rows
}

func (l *layout) Solvable([]int) (solvable, settled bool) {
	pairs, rows := l.inversions()
	return (len(pairs)/2+rows)%2 == 0, true
}

func (c *checker) parity(s *verify.Step) error {
	pairs, rows := c.inversions()
	total := len(pairs)/2 + rows
	s.Want("count", len(pairs)/2)
	s.WantList("pairs", pairs)
	s.Want("evenWidth", (c.width+1)%2)
	s.Want("rows", rows)
	s.Want("total", total)
	if c.stage = searching; total%2 == 1 {
		c.stage = impossible
	}
	if (c.stage == impossible) != (s.Code() == "odd-parity") {
		return verify.False("it is wrong about whether the count, %d, is odd", total)
	}
	return nil
}

func (c *checker) alreadySolved(*verify.Step) error {
	if !slices.Equal(c.start, c.goal) {
		return notTheGoal()
	}
	c.stage = finished
	return nil
}

func notTheGoal() error {
	return verify.False("the board is not the goal")
}

func (c *checker) rewind(s *verify.Step) error {
	s.Want("moves", len(c.solution))
	s.WantFrom(1, 0)
	allowBoard(s, c.start)
	c.stage, c.lastPlay = playing, s.N
	return nil
}

func (c *checker) play(s *verify.Step) error {
	if len(c.played) == len(c.solution) {
		return paths.OutOfTurn()
	}
	from, gap := c.solution[len(c.played)], slices.Index(s.Board, 0)
	c.played = append(c.played, strconv.Itoa(s.Board[from]))
	c.wantSlide(s, from, gap)
	allowSlide(s, from, gap)
	s.Want("move", len(c.played))
	s.Want("moves", len(c.solution))
	s.WantFrom(c.lastPlay, len(c.played))
	c.lastPlay = s.N
	return nil
}

func (c *checker) result(s *verify.Step) error {
	if len(c.played) < len(c.solution) {
		return paths.OutOfTurn()
	}
	s.WantList("result", []int{len(c.solution)})
	c.stage = finished
	return nil
}

func (c *checker) End(board []int, ending trace.Ending) error {
	switch {
	case ending.Outcome == trace.Unsolvable && c.stage == impossible:
		return nil
	case ending.Outcome == trace.Unsolvable:
		return verify.False("parity does not rule a solution out")
	case !slices.Equal(board, c.goal) && (!c.jumped || !c.reached[pack(c.goal)]):
		return notTheGoal()
	case c.jumped && ending.Answer == "":
		return c.judgeJumps(ending)
	case c.stage == unbegun && ending.Answer == "": // a student need not list the moves
		if moves, known := c.Moves(); known || ending.Cost == nil {
			return paths.WantCost(ending, float64(moves))
		}
		return verify.ErrUnsettled
	}
	moves, tiles := strings.Fields(ending.Answer), slices.Clone(c.start)
	for _, tile := range numbers(moves) {
		changes, err := c.Move(tiles, slices.Index(tiles, 0), tile)
		if err != nil {
			return err
		}
		for _, change := range changes {
			tiles[change.Slot] = change.Value
		}
	}
	if !slices.Equal(tiles, c.goal) || c.stage != unbegun && !slices.Equal(moves, c.played) {
		return verify.False("the answer is not the moves that reach the goal")
	}
	return paths.WantCost(ending, float64(len(moves)))
}

func (*checker) JudgesCost() {}

// Move judges a student's slide of a tile into a cell.
func (c *checker) Move(board []int, cell, tile int) ([]trace.Change, error) {
	from := slices.Index(board, tile)
	switch {
	case board[cell] != 0:
		return nil, verify.False("r%dc%d is not the gap: it holds tile %d", c.row[cell]+1, c.column[cell]+1, board[cell])
	case from < 0 || c.steps(from, cell) != 1:
		return nil, verify.False("tile %d is not next to the gap", tile)
	}
	return []trace.Change{{Slot: cell, Value: tile}, {Slot: from, Value: 0}}, nil
}

// Completes is never settled, since any slide can be slid back.
func (*checker) Completes([]int, int, int, bool) (possible, settled bool) { return false, false }
