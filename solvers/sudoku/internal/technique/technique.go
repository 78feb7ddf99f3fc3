// Package technique holds the ways in which people solve Sudoku, one to a file.
// Those that work on any Latin square are in the latin package, whose words these use.
package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
)

// Stages lists the techniques in the order of their ranks.
var Stages = []latin.Stage{
	stage("find a digit locked where a box meets a line", pointing, claiming),
	stage("find a pair or a triple", latin.NakedPair, latin.HiddenPair, latin.NakedTriple, latin.HiddenTriple),
	stage("find a small pattern of one digit", latin.XWing, skyscraper, twoStringKite, emptyRectangle),
	stage("find a wing", xyWing, xyzWing, wWing),
	stage("find a larger pattern", latin.Swordfish, latin.NakedQuad, latin.HiddenQuad, finnedXWing, simpleColouring),
	stage("if the solution is unique, avoid a second one", uniqueRectangle, bugPlusOne),
	stage("find a large fish", finnedSwordfish, latin.Jellyfish, finnedJellyfish),
	stage("follow the shortest chain", xChain, xyChain, alternatingChain, groupedChain),
	stage("find two almost locked sets", alsXZ),
}

// InProofs lists the techniques that a proof may use when singles are not enough.
var InProofs = []latin.Technique{pointing, claiming, latin.NakedPair, latin.HiddenPair}

func stage(msg trace.MsgID, techniques ...latin.Technique) latin.Stage {
	return latin.Stage{Text: trace.Msg(msg), Techniques: techniques}
}

// These make the arguments that recur in the reasons.

func digitArg(name string) trace.Arg { return trace.Arg{Name: name, Type: latin.DigitType} }

func digitsArg(name string) trace.Arg { return trace.Arg{Name: name, Type: "[]" + latin.DigitType} }

func cellArg(name string) trace.Arg {
	return trace.Arg{Name: name, Type: latin.CellType, Role: trace.Because}
}

func cellsArg(name string) trace.Arg {
	return trace.Arg{Name: name, Type: "[]" + latin.CellType, Role: trace.Because}
}

func unitArg(name string, role trace.Role) trace.Arg {
	return trace.Arg{Name: name, Type: latin.InUnitType, Role: role}
}

// markArg and marksArg name cells, and mark the reason's "digit" in them.
func markArg(name string, role trace.Role) trace.Arg {
	return trace.Arg{Name: name, Type: latin.MarkType, Role: role, Value: "digit"}
}

func marksArg(name string, role trace.Role) trace.Arg {
	return trace.Arg{Name: name, Type: "[]" + latin.MarkType, Role: role, Value: "digit"}
}

// whoLoses asks for one of "targets".
func whoLoses(prompt trace.Text) trace.Question {
	return trace.Question{Topic: trace.WhichPlace, Answer: "targets", Prompt: prompt}
}

// twoValued returns the cells that have exactly two candidates.
func twoValued(g *latin.Grid) (cells []int) {
	for cell := range g.Cells {
		if g.Marks(cell).Len() == 2 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// twoSpots returns the cells of a unit that have a digit as a candidate, if there are exactly two.
func twoSpots(g *latin.Grid, unit, digit int) (cells [2]int, ok bool) {
	spots := g.Spots(unit, digit)
	if spots.Len() != 2 {
		return cells, false
	}
	return [2]int{g.Units[unit][spots.First()], g.Units[unit][spots.Last()]}, true
}
