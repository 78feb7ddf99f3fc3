package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Technique is a named way to make progress.
type Technique struct {
	Reasons []*puzzle.Reason
	// Find returns the technique's first deduction that changes the grid, or nil.
	// It must not change the grid itself.
	Find func(g *Grid) *Deduction
	// NeedsUnique keeps the technique for puzzles known to have exactly one solution.
	NeedsUnique bool
}

// NewTechnique declares a technique that has one reason, which is passed to find.
func NewTechnique(reason trace.Reason, find func(g *Grid, r *puzzle.Reason) *Deduction) Technique {
	reason.Kind = trace.Deduce
	r := puzzle.Declare(reason)
	return Technique{Reasons: []*puzzle.Reason{r}, Find: func(g *Grid) *Deduction { return find(g, r) }}
}

// Deduction is a step that has been found and not yet taken. Its methods add
// arguments in the order that its reason declares them.
type Deduction struct {
	Places, Strikes []Candidate

	reason        *puzzle.Reason
	contradiction *Contradiction
	args          []int
	premises      []premise
}

// Deduce begins a deduction, with its leading plain arguments.
func Deduce(r *puzzle.Reason, args ...int) *Deduction {
	return (&Deduction{reason: r}).Int(args...)
}

// Int adds plain arguments.
func (d *Deduction) Int(ns ...int) *Deduction {
	d.args = append(d.args, ns...)
	return d
}

// List adds an argument that is a list or a tuple, given flat.
func (d *Deduction) List(ns ...int) *Deduction { return d.Int(len(ns)).Int(ns...) }

// Put makes the deduction place a candidate. It adds no argument.
func (d *Deduction) Put(cell, digit int) *Deduction {
	d.Places = append(d.Places, Candidate{cell, digit})
	return d
}

// Targets strikes one digit from some cells, and adds the argument [TargetsArg].
func (d *Deduction) Targets(digit int, cells []int) *Deduction {
	for _, cell := range cells {
		d.Strikes = append(d.Strikes, Candidate{cell, digit})
	}
	return d.List(cells...)
}

// Removed strikes out any candidates, and adds the argument [RemovedArg].
func (d *Deduction) Removed(struck []Candidate) *Deduction {
	d.Strikes = append(d.Strikes, struck...)
	var digits Set
	var cells [MaxSize + 1][]int
	for _, c := range struck {
		digits, cells[c.Digit] = digits|SetOf(c.Digit), append(cells[c.Digit], c.Cell)
		slices.Sort(cells[c.Digit])
	}
	var flat []int
	for digits != 0 { // digits that leave the same cells are told together
		targets := cells[digits.First()]
		alike := slices.DeleteFunc(digits.List(), func(digit int) bool { return !slices.Equal(cells[digit], targets) })
		for _, digit := range alike {
			digits &^= SetOf(digit)
		}
		flat = slices.Concat(flat, []int{len(alike)}, alike, []int{len(targets)}, targets)
	}
	return d.List(flat...)
}

// Reading adds a premise: the deduction and its arguments rely on which of the digits
// these cells have lost, and which they hold. The steps that did that are its grounds,
// and are all that a proof keeps for it, so every deduction must give all its premises.
func (d *Deduction) Reading(cells []int, digits Set) *Deduction {
	d.premises = append(d.premises, premise{cells, digits})
	return d
}

// apply changes the grid, and records nothing.
func (g *Grid) apply(d *Deduction) {
	for _, c := range d.Strikes {
		g.strike(c.Cell, c.Digit)
	}
	for _, c := range d.Places {
		g.place(c)
	}
}

// firstOf returns the deduction of the first technique that has one.
func firstOf(techniques []Technique, g *Grid) *Deduction {
	for _, t := range techniques {
		if d := t.Find(g); d != nil {
			return d
		}
	}
	return nil
}

func reasonsOf(techniques []Technique) (reasons []*puzzle.Reason) {
	for _, t := range techniques {
		reasons = append(reasons, t.Reasons...)
	}
	return reasons
}

// NameTheRule returns the question of which technique a step uses. Its wrong
// answers are well-known techniques other than those excepted.
func NameTheRule(except ...string) trace.Question {
	unlike := []string{"hidden-single", "naked-single", "pointing", "naked-pair", "hidden-pair", "x-wing", "xy-wing"}
	return trace.Question{
		Topic:  trace.WhichRule,
		Prompt: trace.Msg("Which technique is this?"),
		Unlike: slices.DeleteFunc(unlike, func(code string) bool { return slices.Contains(except, code) }),
	}
}
