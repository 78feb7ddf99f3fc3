package story

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// maxGroundedSteps bounds the memory that grounds take. A longer run is a search,
// and is told without them.
const maxGroundedSteps = 50_000

// Grounds is what a run's grounds add to its story. Each map's key is a step.
type Grounds struct {
	Singles map[int]*Placement
	// Sequels has, for each hard deduction, the later one that it does most for.
	Sequels map[int]Sequel
	// idle has the last step of each deduction that the solution does not rest on, by its first.
	idle map[int]int
	// idleEnds has the last steps of those deductions.
	idleEnds map[int]bool
	// sequelSingles has the singles that are a hard deduction's sequel.
	sequelSingles map[int]bool
}

// Sequel is a deduction that rests on a hard one.
type Sequel struct {
	Step   int
	Reason *trace.Reason
	Direct bool // the hard deduction is the last of its grounds
}

// IsIdle reports whether a step ends a deduction that the solution does not rest on.
func (g *Grounds) IsIdle(step int) bool { return g.idleEnds[step] }

// deduction is one step, or a whole proof by contradiction.
type deduction struct {
	first, last int
	reason      *trace.Reason // of its first step
	restsOn     []int         // steps before the first
	onlyStrikes bool
}

func readGrounds(ctx context.Context, run *trace.Run, book *trace.Book) (Grounds, error) {
	g := Grounds{Singles: map[int]*Placement{}, Sequels: map[int]Sequel{}, idle: map[int]int{}, idleEnds: map[int]bool{}, sequelSingles: map[int]bool{}}
	sum := &run.Summary
	if !run.Header.Grounds || sum.Steps > maxGroundedSteps || sum.Kinds[trace.Deduce.String()] == 0 {
		return g, nil
	}
	var deductions []deduction
	struck := map[int][]trace.Mark{}
	proofLevel := 0 // of the outermost open proof, or 0
	err := run.Each(ctx, trace.Range{}, func(c *trace.Cursor) error {
		step := c.Step()
		reason, marks := book.Reason(step), book.Marks(step)
		if proofLevel == 0 {
			deductions = append(deductions, deduction{first: step.N, reason: reason})
			if reason.Kind == trace.Suppose && reason.OpensBranch() {
				proofLevel = c.Level()
			}
		} else if c.Level() < proofLevel {
			proofLevel = 0
		}
		d := &deductions[len(deductions)-1]
		for _, ground := range step.RestsOn {
			if ground < d.first {
				d.restsOn = append(d.restsOn, ground)
			}
		}
		if p := placementOf(book, step, marks, struck); p != nil {
			g.Singles[step.N] = p
		} else {
			struck[step.N] = slices.Clone(slices.DeleteFunc(marks, func(m trace.Mark) bool { return m.Role != trace.Removed || !isCandidate(book, m.Slot) }))
		}
		// The end of a proof changes other places too, but only to put them back.
		fills := step.N == d.first && slices.ContainsFunc(step.Set, func(c trace.Change) bool { return !isCandidate(book, c.Slot) })
		d.last, d.onlyStrikes = step.N, reason.Kind == trace.Deduce && len(struck[step.N]) > 0 && !fills
		return nil
	})
	// A guess is chosen by all the marks, and names none of them as its grounds.
	g.traceBack(deductions, sum.Outcome == trace.Solved && sum.Flaw == nil && sum.Kinds[trace.Try.String()] == 0)
	return g, err
}

// traceBack follows the grounds from the last deduction to the first.
func (g *Grounds) traceBack(deductions []deduction, findIdle bool) {
	sequels := map[int]Sequel{}
	for _, d := range slices.Backward(deductions) {
		sequel, needed := sequels[d.last]
		if findIdle && d.onlyStrikes && !needed {
			g.idle[d.first], g.idleEnds[d.last] = d.last, true
			continue
		}
		if needed && d.reason.Weight == trace.Key && (d.reason.Kind == trace.Deduce || d.reason.Kind == trace.Suppose) {
			g.Sequels[d.last] = sequel
			if sequel.Direct && g.Singles[sequel.Step] != nil {
				g.sequelSingles[sequel.Step] = true
			}
		}
		latest := slices.Max(append(d.restsOn, 0))
		for _, ground := range d.restsOn {
			if ground == latest || !sequels[ground].Direct {
				sequels[ground] = Sequel{Step: d.first, Reason: d.reason, Direct: ground == latest}
			}
		}
	}
}
