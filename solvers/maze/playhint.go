package maze

import (
	"context"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

// shownDeadEnd is how many cells of the dead ends a hint marks.
const shownDeadEnd = 150

var (
	onlyWayOn = puzzle.Rule{
		Code: "only-way-on", Name: trace.Msg("The only way on"),
		Lesson: trace.Msg("A way that is walled in with no goal inside only brings you back here. Rule those ways out, and take the one that is left."),
	}
	cheapestWay = puzzle.Rule{
		Code: "cheapest-way", Name: trace.Msg("The cheapest way"),
		Lesson: trace.Msg("Where several ways lead to a goal, none is wrong. Add up the cells along each, and take the one that costs least."),
	}
)

// Next goes along a cheapest path, so each hint lowers the cost that is left.
func (w *walk) Next(_ context.Context, s puzzle.State) (puzzle.Advice, bool) {
	here := w.here(s)
	path := w.route(here, w.goals)
	to, way := path[1], directionNames[w.towards(here, path[1])]
	advice := puzzle.Advice{Move: puzzle.Move{Slot: to}, Where: puzzle.Remark{
		Text:  trace.Msgf("You are at (%s). Follow each way out of it with your eyes.", w.name(here)),
		Marks: highlight.Places(trace.Because, here),
	}}
	why := puzzle.Remark{Marks: slices.Concat(highlight.Places(trace.From, here), highlight.Places(trace.Link, to), highlight.Places(trace.Subject, to))}
	switch live, dead, walledIn := w.waysOut(here); {
	case len(live) > 1:
		advice.Rule = cheapestWay
		advice.Evidence = puzzle.Remark{Marks: highlight.Places(trace.Tie, live...), Text: trace.Msgf(
			"%d ways out of this cell lead to a goal, so no move is forced. Moves on a cheapest path from here: %d.", len(live), len(path)-1)}
		why.Text = trace.Msgf("Go %s, to (%s). Another way leads to a goal too, but a search shows that none costs less.", way, w.name(to))
	case len(dead) == 0:
		advice.Forced, advice.Rule = true, onlyWayOn
		advice.Evidence = puzzle.Remark{Marks: advice.Where.Marks, Text: trace.Msg("This cell is shut in on every side but one.")}
		why.Text = trace.Msgf("Go %s, to (%s): it is the only way out of this cell.", way, w.name(to))
	default:
		advice.Forced, advice.Rule = true, onlyWayOn
		advice.Evidence = puzzle.Remark{Marks: highlight.Places(trace.Clash, walledIn[:min(len(walledIn), shownDeadEnd)]...), Text: trace.Msgf(
			"No goal lies beyond %s: from there you would have to come back through this cell.", w.cellNames(dead))}
		why.Text = trace.Msgf("Go %s, to (%s). It is the only way on, since no goal lies beyond %s.", way, w.name(to), w.cellNames(dead))
		why.Marks = append(why.Marks, advice.Evidence.Marks...)
	}
	advice.Steps = []puzzle.Remark{why}
	return advice, true
}

// waysOut sorts the neighbours of a cell by whether they lead to a goal without coming
// back through it. It also returns all the cells behind those that do not, nearest first.
func (w *walk) waysOut(here int) (live, dead, walledIn []int) {
	blocked := w.grid
	blocked.costs = slices.Clone(w.costs)
	blocked.costs[here] = wall
	open := blocked.region(w.goals)
	for _, m := range w.Moves(here, nil) {
		if slices.Contains(open, m.To) {
			live = append(live, m.To)
		} else {
			dead = append(dead, m.To)
		}
	}
	return live, dead, blocked.region(dead)
}

func (w *walk) cellNames(cells []int) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = "(" + w.name(cell) + ")"
	}
	return strings.Join(names, ", ")
}
