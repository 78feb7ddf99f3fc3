package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var simpleColouring = latin.Technique{Reasons: []*puzzle.Reason{colourTrap, colourClash}, Find: findColouring}

var (
	colourTrap = colouring("simple-colouring", trace.Msg("Simple colouring"),
		trace.Msg("Simple colouring on the {digit}s"), nil,
		trace.Msg("Each arrow joins the only two places for the {digit} in a row, column or box. That makes two teams: the {digit} is either in all of {first}, or in all of {second}. A cell that sees a member of each loses either way, so strike the {digit} from {targets}."))
	colourClash = colouring("colouring-clash", trace.Msg("Colouring with a clash"),
		trace.Msg("Colouring with a clash on the {digit}s"), []trace.Arg{marksArg("clash", trace.Clash)},
		trace.Msg("Each arrow joins the only two places for the {digit} in a row, column or box. That makes two teams: the {digit} is either in all of {first}, or in all of {second}. But {clash} see each other, so it cannot be the first team: strike the {digit} from {targets}."))
)

func colouring(code string, name, chapter trace.Text, more []trace.Arg, sentence trace.Text) *puzzle.Reason {
	return puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Deduce, Name: name, Rank: 44, Weight: trace.Key, Chapter: chapter,
		Args: slices.Concat([]trace.Arg{
			latin.DigitArg, {Name: "pairs", Type: "[]spot-pair"}, marksArg("first", trace.Because), marksArg("second", 0),
		}, more, []trace.Arg{latin.TargetsArg}),
		Sentence:  sentence,
		Lesson:    trace.Msg("Where a digit has two places in a row, column or box, exactly one is right. Join up such pairs and put their ends in two teams by turns: one whole team is right, and the other is wrong. Cells “see” each other if they share a row, a column or a box."),
		Questions: []trace.Question{latin.NameTheRule("x-wing")},
	})
}

// cluster is the spots of one digit that pairs join up.
type cluster struct {
	digit int
	pairs []int // flat; each leads from a cell of the cluster to a new one
	units []int // by pair: where it is the digit's only two spots
	teams [2][]int
}

func findColouring(g *latin.Grid) *latin.Deduction {
	return g.EachDigit(colourTrap, func(digit int) *latin.Deduction {
		seen, c := make([]bool, g.Cells), cluster{digit: digit}
		for unit := range g.Units {
			ends, ok := twoSpots(g, unit, digit)
			if !ok || seen[ends[0]] {
				continue
			}
			c.pairs, c.units, c.teams[0], c.teams[1] = c.pairs[:0], c.units[:0], c.teams[0][:0], c.teams[1][:0]
			c.grow(g, ends[0], 0, seen)
			if d := c.deduce(g); d != nil {
				return d
			}
		}
		return nil
	})
}

func (c *cluster) grow(g *latin.Grid, cell, team int, seen []bool) {
	seen[cell], c.teams[team] = true, append(c.teams[team], cell)
	for _, unit := range [...]int{g.Row(cell), g.Column(cell), g.Box(cell)} {
		ends, ok := twoSpots(g, unit, c.digit)
		if other := ends[0] + ends[1] - cell; ok && !seen[other] {
			c.pairs, c.units = append(c.pairs, cell, other), append(c.units, unit)
			c.grow(g, other, 1-team, seen)
		}
	}
}

func (c *cluster) deduce(g *latin.Grid) *latin.Deduction {
	if len(c.teams[0]) < 2 || len(c.teams[1]) < 2 { // pointing or claiming does as much
		return nil
	}
	begin := func(r *puzzle.Reason, first int) *latin.Deduction {
		var cells []int
		for _, unit := range c.units {
			cells = append(cells, g.Units[unit]...)
		}
		return latin.Deduce(r, c.digit).List(c.pairs...).List(c.teams[first]...).List(c.teams[1-first]...).Reading(cells, latin.SetOf(c.digit))
	}
	seenBy := func(cell int, team []int) int {
		return slices.IndexFunc(team, func(other int) bool { return g.Sees(cell, other) })
	}
	slices.Sort(c.teams[0])
	slices.Sort(c.teams[1])
	for first, team := range c.teams {
		for _, cell := range team {
			if i := seenBy(cell, team); i >= 0 {
				return begin(colourClash, first).List(cell, team[i]).Targets(c.digit, team)
			}
		}
	}
	var targets []int
	for cell := range g.Cells {
		if g.Marks(cell).Has(c.digit) && seenBy(cell, c.teams[0]) >= 0 && seenBy(cell, c.teams[1]) >= 0 {
			targets = append(targets, cell)
		}
	}
	if len(targets) == 0 {
		return nil
	}
	return begin(colourTrap, 0).Targets(c.digit, targets)
}
