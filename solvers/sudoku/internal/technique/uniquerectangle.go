package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var uniqueRectangle = latin.Technique{
	Reasons: []*puzzle.Reason{rectangleCorner, rectangleExtra, rectangleLocked}, Find: findUniqueRectangle, NeedsUnique: true,
}

var (
	rectangleCorner = declareRectangle("unique-rectangle", trace.Msg("Unique rectangle"), 45,
		[]trace.Arg{latin.RemovedArg},
		trace.Msg("If {corners} held only {pair}, those digits could swap and give a second solution. This puzzle is known to have just one. Three corners have no other mark, so the fourth must take another digit: strike {removed}."))
	rectangleExtra = declareRectangle("unique-rectangle-2", trace.Msg("Unique rectangle, type 2"), 46,
		[]trace.Arg{latin.DigitArg, marksArg("roof", trace.Because), latin.TargetsArg},
		trace.Msg("If {corners} held only {pair}, those digits could swap and give a second solution. This puzzle is known to have just one. The only way out is for one of {roof} to be {digit}. A cell that shares a row, column or box with each of them is not {digit}: strike the {digit} from {targets}."))
	rectangleLocked = declareRectangle("unique-rectangle-4", trace.Msg("Unique rectangle, type 4"), 46,
		[]trace.Arg{latin.DigitArg, digitArg("locked"), unitArg("unit", trace.Because), latin.TargetsArg},
		trace.Msg("If {corners} held only {pair}, those digits could swap and give a second solution. This puzzle is known to have just one. Two corners have no other mark. In {unit}, one of the other two must be {locked}, so its partner must not be {digit}: strike the {digit} from {targets}."))
)

func declareRectangle(code string, name trace.Text, rank int, more []trace.Arg, sentence trace.Text) *puzzle.Reason {
	return puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Deduce, Name: name, Rank: rank, Weight: trace.Key,
		Args:      slices.Concat([]trace.Arg{cellsArg("corners"), digitsArg("pair")}, more),
		Chapter:   trace.Msg("A unique rectangle on {pair}"),
		Sentence:  sentence,
		Lesson:    trace.Msg("Four empty cells in two rows, two columns and two boxes cannot end up with just two digits, or the puzzle would have two solutions. This rests on knowing that it has only one."),
		Questions: []trace.Question{latin.NameTheRule("naked-pair", "hidden-pair")},
	})
}

// rectangle is two cells in a line that have only the pair, and two opposite them that have it too.
type rectangle struct {
	floor, roof [2]int
	pair        latin.Set
}

func findUniqueRectangle(g *latin.Grid) *latin.Deduction {
	rectangles := findRectangles(g)
	for _, way := range []func(rectangle, *latin.Grid) *latin.Deduction{rectangle.corner, rectangle.extra, rectangle.locked} {
		for _, r := range rectangles {
			if d := way(r, g); d != nil {
				return d
			}
		}
	}
	return nil
}

func findRectangles(g *latin.Grid) (found []rectangle) {
	cells := twoValued(g)
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			pair, across := g.Marks(a), g.Column
			if g.Marks(b) != pair || g.Row(a) != g.Row(b) && g.Column(a) != g.Column(b) {
				continue
			}
			if g.Row(a) != g.Row(b) {
				across = g.Row
			}
			for j, c := range g.Units[across(a)] {
				d := g.Units[across(b)][j]
				if inTwoBoxes := (g.Box(a) == g.Box(b)) != (g.Box(a) == g.Box(c)); inTwoBoxes && c != a && g.Marks(c)&g.Marks(d)&pair == pair {
					found = append(found, rectangle{[2]int{a, b}, [2]int{c, d}, pair})
				}
			}
		}
	}
	return found
}

func (r rectangle) begin(g *latin.Grid, reason *puzzle.Reason) *latin.Deduction {
	corners := slices.Concat(r.floor[:], r.roof[:])
	slices.Sort(corners)
	return latin.Deduce(reason).List(corners...).List(r.pair.List()...).Reading(r.floor[:], g.Digits())
}

// corner applies when only one corner has another candidate.
func (r rectangle) corner(g *latin.Grid) *latin.Deduction {
	for i, cell := range r.roof {
		if g.Marks(cell) != r.pair && g.Marks(r.roof[1-i]) == r.pair {
			return r.begin(g, rectangleCorner).Removed([]latin.Candidate{{Cell: cell, Digit: r.pair.First()}, {Cell: cell, Digit: r.pair.Last()}}).
				Reading([]int{r.roof[1-i]}, g.Digits())
		}
	}
	return nil
}

// extra applies when the roof cells have one and the same other candidate.
func (r rectangle) extra(g *latin.Grid) *latin.Deduction {
	marks := g.Marks(r.roof[0])
	if marks.Len() != 3 || g.Marks(r.roof[1]) != marks {
		return nil
	}
	digit := (marks &^ r.pair).First()
	targets := g.Seeing(digit, r.roof[:]...)
	if len(targets) == 0 {
		return nil
	}
	return r.begin(g, rectangleExtra).Int(digit).List(r.roof[:]...).Targets(digit, targets).Reading(r.roof[:], g.Digits())
}

// locked applies when one digit of the pair must be in the roof.
func (r rectangle) locked(g *latin.Grid) *latin.Deduction {
	for _, unit := range [...]int{g.Shared(r.roof[0], r.roof[1]), g.Box(r.roof[0])} {
		for locked := range r.pair.All() {
			if ends, ok := twoSpots(g, unit, locked); ok && ends == r.roof {
				digit := (r.pair &^ latin.SetOf(locked)).First()
				return r.begin(g, rectangleLocked).Int(digit, locked, unit).Targets(digit, r.roof[:]).Reading(g.Units[unit], latin.SetOf(locked))
			}
		}
	}
	return nil
}
