package sliding

import (
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var ida = &puzzle.Strategy{
	ID:       "ida",
	Name:     trace.Msg("IDA*, iterative deepening"),
	Idea:     trace.Msg("Set a bound. Try lines of moves, and give one up as soon as the moves made plus the estimate go over the bound. If none reaches the goal, raise the bound and begin again."),
	Cost:     trace.Msg("Each round takes several times as long as the one before. It remembers only the line that it is on, so it needs almost no memory."),
	Weakness: trace.Msg("It does not notice boards that it has seen before, and each round repeats all the work of the last."),
	Pseudocode: pseudocode([]puzzle.Line{
		estimateLine,
		{Text: trace.Msg("set the bound to that estimate"), Reasons: []*puzzle.Reason{firstBound}},
		{Text: trace.Msg("search: for each slide that does not undo the last:")},
		{Indent: 1, Text: trace.Msg("if moves + estimate is over the bound, skip it"), Reasons: []*puzzle.Reason{overBound}},
		{Indent: 1, Text: trace.Msg("else make it, and search on until the goal"), Reasons: []*puzzle.Reason{withinBound}},
		{Indent: 1, Text: trace.Msg("if that fails, slide the tile back"), Reasons: []*puzzle.Reason{slideBack}},
		{Text: trace.Msg("if all fail, raise the bound to the lowest total skipped; search again"), Reasons: []*puzzle.Reason{nextBound}},
	}, shortestByBound, frontier.UnsureByWeight),
	Solve: solver(idaStar, shortestByBound),
}

// idaSearch is one IDA* search.
type idaSearch struct {
	*estimator
	log   *puzzle.Log
	tiles []byte
	path  []slide
	bound int
	tries int // in this round
}

func idaStar(g *game, log *puzzle.Log) []slide {
	d := &idaSearch{estimator: newEstimator(g, log), log: log, tiles: slices.Clone(g.start)}
	d.bound = d.estimate(d.tiles)
	log.Step(firstBound, d.bound).Emit()
	for {
		least, found := d.search(slices.Index(d.tiles, gap), trace.None)
		if found {
			return d.path
		}
		log.Step(nextBound, d.bound, d.tries, least).Emit()
		d.bound, d.tries = least, 0
	}
}

// search tries each slide into the gap but the one from previous. If none leads
// to the goal, it returns the least total that went over the bound.
func (d *idaSearch) search(gapCell, previous int) (least int, found bool) {
	least = math.MaxInt
	g := len(d.path) + 1
	for _, s := range d.into[gapCell] {
		if s.from == previous {
			continue
		}
		s.apply(d.tiles)
		h := d.estimate(d.tiles)
		f := g*d.unit + h
		if f > d.bound {
			d.describe(overBound, s, g, h, f).Emit()
		} else {
			s.make(d.describe(withinBound, s, g, h, f)).Emit()
			d.path, d.tries = append(d.path, s), d.tries+1
			if h == 0 { // only the goal has no tile away from home
				return 0, true
			}
			if f, found = d.search(s.from, s.to); found {
				return 0, true
			}
			d.path = d.path[:g-1]
			d.log.Step(slideBack, s.from).Arg("tile", int(d.tiles[s.to])).Arg("bound", d.bound).Arg("least", f).Emit()
		}
		s.apply(d.tiles)
		least = min(least, f)
	}
	return least, false
}

// describe begins the step that holds a slide's total against the bound.
func (d *idaSearch) describe(reason *puzzle.Reason, s slide, g, h, f int) *puzzle.Log {
	return s.begin(d.log, reason).Arg("g", g).Arg("h", h).Arg("f", f).Arg("bound", d.bound).List(d.parts...)
}
