package check

import (
	"slices"
	"strings"

	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

// maxBoards is more than a solver's memory limit lets it find.
const maxBoards = 3 << 20

// exploration follows a frontier search. Its states index boards, which have a byte for each cell.
type exploration struct {
	*checker
	frontier *paths.Frontier
	shown    *paths.Node
	boards   []string
	states   map[string]int
	scratch  []int
}

func (x *exploration) rules() map[string]verify.Rule {
	rules := map[string]verify.Rule{"go-back": x.goBack}
	switch x.order {
	case paths.AStar:
		rules["lowest-total"], rules["wave-by-total"], rules["closing-in"] = x.visit, x.wave, x.closingIn
	case paths.BreadthFirst:
		rules["fewest-moves"], rules["wave-by-moves"] = x.visit, x.wave
	case paths.Greedy:
		rules["lowest-estimate"], rules["closing-in"] = x.visit, x.closingIn
	}
	for code, rule := range rules {
		rules[code] = func(s *verify.Step) error {
			if x.frontier == nil || x.frontier.Waiting() == 0 {
				return paths.ErrEmpty
			}
			err := rule(s)
			x.frontier.WantTable(s, x.row)
			return err
		}
	}
	rules["set-out"] = x.setOut
	return rules
}

func (x *exploration) state(tiles []int) int {
	var cells [maxSide * maxSide]byte
	for cell, tile := range tiles {
		cells[cell] = byte(tile)
	}
	state, known := x.states[string(cells[:len(tiles)])]
	if !known {
		state, x.boards = len(x.boards), append(x.boards, string(cells[:len(tiles)]))
		x.states[x.boards[state]] = state
	}
	return state
}

// tiles returns a state's board, which lasts until the next call.
func (x *exploration) tiles(state int) []int {
	x.scratch = x.scratch[:0]
	for _, tile := range []byte(x.boards[state]) {
		x.scratch = append(x.scratch, int(tile))
	}
	return x.scratch
}

func (x *exploration) gap(n *paths.Node) int { return strings.IndexByte(x.boards[n.State], 0) }

// row names a waiting board by the tile that slides to make it, and the step that reached the board before.
func (x *exploration) row(n *paths.Node) (tile, step int) {
	return int(x.boards[n.State][x.gap(n.Parent)]), n.Parent.Step
}

func (x *exploration) setOut(s *verify.Step) error {
	if x.frontier != nil || slices.Equal(x.start, x.goal) {
		return paths.OutOfTurn()
	}
	x.states = map[string]int{}
	x.frontier = paths.New(x.order, x.state(x.start), func(state int) int {
		if x.order == paths.BreadthFirst {
			return 0
		}
		return x.estimate(x.tiles(state))
	})
	start, _, err := x.frontier.Take(s)
	x.shown = start
	s.Want("added", x.expand(start))
	x.frontier.WantTable(s, x.row)
	return err
}

// expand offers the boards one slide from n, and counts the new ones.
func (x *exploration) expand(n *paths.Node) (added int) {
	gap := x.gap(n)
	for direction := range 4 {
		if from, ok := x.source(gap, direction); ok {
			tiles := x.tiles(n.State)
			tiles[gap], tiles[from] = tiles[from], 0
			if _, isNew := x.frontier.Offer(n, x.state(tiles), x.unit); isNew {
				added++
			}
		}
	}
	return added
}

func (x *exploration) goBack(s *verify.Step) error {
	parent := x.frontier.First().Parent
	if parent == x.shown {
		return paths.OutOfTurn()
	}
	s.Want("step", parent.Step)
	s.Want("g", parent.Depth)
	s.WantFrom(parent.Step, parent.Depth)
	allowBoard(s, x.tiles(parent.State))
	x.shown = parent
	return nil
}

func (x *exploration) visit(s *verify.Step) error {
	n, runnerUp, err := x.frontier.Take(s)
	switch {
	case err != nil:
		return err
	case n.Parent != x.shown:
		return verify.False("the first board on the frontier is not reached from this one")
	case len(x.boards) > maxBoards:
		return verify.False("the search has more boards than its memory allows")
	}
	x.shown = n
	x.wantSlide(s, x.gap(n), x.gap(n.Parent))
	allowSlide(s, x.gap(n), x.gap(n.Parent))
	x.wantFigures(s, n, runnerUp)
	if !slices.Equal(x.tiles(n.State), x.goal) {
		s.Want("arrived", 0)
		s.Want("added", x.expand(n))
		return nil
	}
	s.Want("arrived", 1)
	s.Want("added", 0)
	x.stage = arrived
	for _, on := range n.Path()[1:] {
		x.solution = append(x.solution, x.gap(on))
	}
	return nil
}

func (x *exploration) wantFigures(s *verify.Step, n, runnerUp *paths.Node) {
	margin, next, nextEstimate := x.frontier.Margin(n, runnerUp), 0, 0
	if runnerUp != nil {
		next = x.frontier.Score(runnerUp)
	}
	if margin == "nearer" {
		nextEstimate = runnerUp.Estimate
	}
	s.Want("g", n.Depth)
	s.Want("margin", slices.Index([]string{"alone", "best", "nearer", "older"}, margin))
	s.Want("next", next)
	if x.order != paths.BreadthFirst {
		s.Want("h", x.estimate(x.tiles(n.State)))
		s.WantList("source", x.parts)
	}
	if x.order == paths.AStar {
		s.Want("f", x.frontier.Score(n))
		s.Want("nextEstimate", nextEstimate)
	}
}

func (x *exploration) wave(s *verify.Step) error {
	if x.weight > 100 {
		return paths.NoBound()
	}
	return x.frontier.WantWave(s)
}

func (x *exploration) closingIn(s *verify.Step) error {
	s.Want("h", x.frontier.Nearest.Estimate)
	s.Want("g", x.frontier.Nearest.Depth)
	s.Want("step", x.frontier.Nearest.Step)
	x.frontier.WantCounts(s)
	return nil
}
