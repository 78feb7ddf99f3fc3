package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// refute strikes a candidate out with a proof by contradiction, and reports whether it found one.
func (t *logicSolver) refute() bool {
	if t.noProofs || t.Candidates() > maxProofCandidates {
		return false
	}
	var forced func(*Grid) *Deduction
	if t.learnt.Broken != nil || len(t.learnt.Forced) > 0 {
		forced = t.learnt.forced
	}
	p := t.prover.best(t.Grid, forced)
	if p == nil && len(t.learnt.InProofs) > 0 {
		p = t.prover.best(t.Grid, func(g *Grid) *Deduction {
			if d := t.learnt.forced(g); d != nil {
				return d
			}
			return firstOf(t.learnt.InProofs, g)
		})
	}
	if p != nil {
		t.record(p)
	}
	return p != nil
}

// record records a proof, and strikes out what it supposed.
func (t *logicSolver) record(p *proof) {
	cell, digit := p.supposed.Cell, p.supposed.Digit
	root := &t.prover.trial
	root.copyFrom(t.Grid)
	t.ledger.Open()
	t.log.Step(suppose, cell, digit)
	t.put(p.supposed)
	t.supposition = t.log.Steps()
	for _, m := range p.moves {
		if m.deduction != nil {
			t.take(m.deduction)
		} else {
			t.putSupposing(root, m)
		}
	}
	var filled []int
	for cell := range t.Cells {
		if t.Digit(cell) != root.Digit(cell) {
			filled = append(filled, cell)
		}
	}
	t.take(p.end, filled...)

	t.copyFrom(root)
	t.ledger.Close()
	t.noteStriking(p.supposed)
	t.strike(cell, digit)
	t.log.Step(p.end.contradiction.refute, cell, digit).Int(p.end.args...).RestsOn(t.supposition, t.log.Steps())
	t.log.Set(t.MarkSlot(cell), int(t.Marks(cell))).Emit()
	t.supposition = 0
}

// putSupposing places a single within a proof that began at root.
func (t *logicSolver) putSupposing(root *Grid, m move) {
	if m.need < t.Cells {
		t.log.Step(thenCell, m.placed.Cell, m.placed.Digit)
	} else {
		unit, _ := t.unitNeed(m.need)
		t.log.Step(thenUnit, m.placed.Cell, m.placed.Digit, unit)
	}
	t.log.Open()
	for _, cause := range t.causes(root, m) {
		t.log.Int(cause, t.Digit(cause))
	}
	t.log.Close().RestsOn(t.groundsOf(t.premiseOf(m.need))...)
	t.put(m.placed)
}

// causes returns the cells, filled since root, that took the other options of a single away.
func (t *logicSolver) causes(root *Grid, m move) (cells []int) {
	for option := range root.options[m.need].All() {
		lost := t.option(m.need, option)
		cause := lost.Cell
		if t.IsOpen(cause) {
			cause = t.Holder(t.log.Board(), lost.Cell, lost.Digit)
		}
		if lost != m.placed && cause >= 0 {
			cells = append(cells, cause)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

var suppose = puzzle.Declare(trace.Reason{
	Code: "suppose", Kind: trace.Suppose, Args: []trace.Arg{CellArg, DigitArg}, Rank: 80, Weight: trace.Key, Unfold: true,
	Name:     trace.Msg("Proof by contradiction"),
	Sentence: trace.Msg("The solver finds no pattern here. Suppose that {cell} were {digit}, and see what would follow."),
	Brief:    trace.Msg("{cell} cannot be {digit}."),
	Chapter:  trace.Msg("What if {cell} were {digit}?"),
	Lesson:   trace.Msg("To show that a pencil mark is wrong, suppose that it is right and follow only forced moves. If they end in something impossible, the mark can go."),
})

var causesArg = trace.Arg{Name: "causes", Type: "[]placed"}

var thenCell = puzzle.Declare(trace.Reason{
	Code: "then-cell", Kind: trace.Deduce, Args: []trace.Arg{CellArg, DigitArg, causesArg},
	Name:     trace.Msg("Forced digit"),
	Sentence: trace.Msg("{causes|Then|With {causes},|With {causes},} {cell} would have only the {digit} left."),
	Brief:    trace.Same("{cell} = {digit}"),
	Lesson:   trace.Msg("Inside a proof, a cell with one pencil mark left must take it. This holds only as long as the supposition does."),
})

var thenUnit = puzzle.Declare(trace.Reason{
	Code: "then-unit", Kind: trace.Deduce, Args: []trace.Arg{CellArg, DigitArg, {Name: "unit", Type: InUnitType, Role: trace.Because}, causesArg},
	Name:     trace.Msg("Forced place"),
	Sentence: trace.Msg("{causes|Then|With {causes},|With {causes},} the {digit} of {unit} could only go in {cell}."),
	Brief:    trace.Same("{cell} = {digit}"),
	Lesson:   trace.Msg("Inside a proof, a digit with one place left must go there. This holds only as long as the supposition does."),
})
