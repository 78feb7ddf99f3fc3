package sliding

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// memoryLimit bounds the boards that a frontier search keeps. Each takes its tiles and about boardOverhead bytes, with room to grow.
	memoryLimit   = 800 << 20
	boardOverhead = 340
	chapterPace   = 4
)

// method is what a strategy adds to the frontier search.
type method struct {
	order *frontier.Order
	visit *puzzle.Reason
	wave  *puzzle.Reason // nil if its scores can fall
}

// explorer tells a frontier search as steps on the board. Its states index boards.
type explorer struct {
	*game
	*method
	estimator *estimator // nil in a breadth-first search
	log       *puzzle.Log
	chapters  frontier.Chapters
	maxBoards int

	boards  []string
	states  map[string]int32
	shown   int
	scratch []byte
}

func (m *method) explore(g *game, log *puzzle.Log) []slide {
	return m.exploreWithin(memoryLimit/(g.size()+boardOverhead), g, log)
}

func (m *method) exploreWithin(maxBoards int, g *game, log *puzzle.Log) (solution []slide) {
	e := &explorer{game: g, method: m, log: log, maxBoards: maxBoards, states: map[string]int32{}}
	if m.order != frontier.BreadthFirst {
		e.estimator = newEstimator(g, log)
	}
	search := &frontier.Search{Problem: e, Order: m.order}
	e.chapters = frontier.Chapters{Search: search, Waves: m.wave != nil && g.weight == frontier.Unweighted, Pace: chapterPace, Summarise: e.summarise}
	path := search.Solve(e.state(g.start))
	for _, n := range path[1:] { // parity has shown that there is a path
		solution = append(solution, g.between(e.boards[n.Parent], e.boards[n.State]))
	}
	return solution
}

func (e *explorer) state(tiles []byte) int {
	if state, ok := e.states[string(tiles)]; ok {
		return int(state)
	}
	if len(e.boards) == e.maxBoards {
		e.log.Stop(trace.Msgf(
			"It stopped because its memory is full, at %s boards. The strategy ida keeps no frontier; or try astar with a higher weight, such as 3.",
			trace.Count(e.maxBoards)))
	}
	board := string(tiles)
	e.states[board], e.boards = int32(len(e.boards)), append(e.boards, board)
	return len(e.boards) - 1
}

// tiles returns a copy of a state's board, which lasts until the next call.
func (e *explorer) tiles(state int) []byte {
	e.scratch = append(e.scratch[:0], e.boards[state]...)
	return e.scratch
}

func (e *explorer) Moves(state int, moves []frontier.Move) []frontier.Move {
	tiles := e.tiles(state)
	for _, s := range e.into[slices.Index(tiles, gap)] {
		s.apply(tiles)
		moves = append(moves, frontier.Move{To: e.state(tiles), Cost: e.unit})
		s.apply(tiles)
	}
	return moves
}

func (e *explorer) Estimate(state int) int {
	if e.estimator == nil {
		return 0
	}
	return e.estimator.estimate(e.tiles(state))
}

func (e *explorer) IsGoal(state int) bool { return e.boards[state] == string(e.goal) }

func (e *explorer) Visit(v *frontier.Visit) int {
	e.chapters.Before(v)
	if v.Parent == frontier.None {
		e.log.Step(setOut, len(v.Added))
		e.chapters.Search.ShowTable(e.log, e.row)
		return e.log.Emit()
	}
	if v.Parent != e.shown {
		e.log.Step(goBack, v.ParentStep, v.Depth-1).From(v.ParentStep, v.Depth-1)
		show(e.log, e.boards[v.Parent])
		e.log.Emit()
	}
	e.shown = v.State
	s := e.between(e.boards[v.Parent], e.boards[v.State])
	s.begin(e.log, e.visit).From(v.ParentStep, v.Depth).Arg("g", v.Depth)
	if e.estimator != nil {
		e.log.Arg("h", e.Estimate(v.State)).List(e.estimator.parts...)
	}
	next, nextEstimate, arrived := 0, 0, 0
	if v.Margin != frontier.Alone {
		next = e.order.Score(v.RunnerUp)
	}
	if v.Margin == frontier.Nearer {
		nextEstimate = v.RunnerUp.Estimate
	}
	if e.IsGoal(v.State) {
		arrived = 1
	}
	if e.order == frontier.AStar {
		e.log.Arg("f", e.order.Score(v.Node)).Arg("nextEstimate", nextEstimate)
	}
	e.log.Arg("margin", int(v.Margin)).Arg("next", next).Arg("arrived", arrived).Arg("added", len(v.Added))
	e.chapters.Search.ShowTable(e.log, e.row)
	return s.make(e.log).Emit()
}

// frontierTable names a waiting board by the slide that makes it. It is nil for a strategy with no frontier.
func frontierTable(strategy string) *trace.Table {
	order := frontier.Orders[strategy]
	if order == nil {
		return nil
	}
	return order.Table("total", trace.Column{Name: trace.Msg("slide tile"), Type: "tile"}, trace.Column{Name: trace.Msg("after step")})
}

func (e *explorer) row(n frontier.Node) (tile, step int) {
	if step = e.chapters.Search.Node(n.Parent).Step; step == 0 { // the parent's step is the one being written
		step = e.log.Steps() + 1
	}
	return int(e.boards[n.State][strings.IndexByte(e.boards[n.Parent], gap)]), step
}

func (e *explorer) summarise(sum frontier.Summary) {
	switch {
	case sum.Trigger == frontier.Wave:
		e.log.Step(e.wave).Arg("bound", e.order.Score(sum.Next))
	case e.estimator != nil:
		e.log.Step(closingIn).Arg("h", sum.Nearest.Estimate).Arg("g", sum.Nearest.Depth).Arg("step", sum.Nearest.Step)
	default:
		return
	}
	e.chapters.Search.RepeatTable(e.log)
	e.log.Arg("visited", sum.Visited).Arg("waiting", sum.Waiting).Emit()
}

// pseudocode returns the frontier search, with the line that says which board it takes.
func (m *method) pseudocode(take trace.Text, verdicts ...frontier.Verdict) []puzzle.Line {
	var lines []puzzle.Line
	var summaries []*puzzle.Reason
	if m.order != frontier.BreadthFirst {
		lines, summaries = append(lines, estimateLine), append(summaries, closingIn)
	}
	if m.wave != nil {
		summaries = append(summaries, m.wave)
	}
	return pseudocode(append(lines, []puzzle.Line{
		{Text: trace.Msg("put the boards one slide from the start on the frontier"), Reasons: []*puzzle.Reason{setOut}},
		{Text: trace.Msg("until the goal is visited:"), Reasons: summaries},
		{Indent: 1, Text: take, Reasons: []*puzzle.Reason{goBack, m.visit}},
		{Indent: 1, Text: trace.Msg("put the new boards one slide from it on the frontier")},
	}...), verdicts...)
}
