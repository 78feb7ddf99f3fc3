package latin

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// hintEffort bounds the search for techniques and proofs in one hint; see [effortMeter].
	hintEffort = 40_000_000
	// maxProofSteps is the longest proof of a mistake that counts as short.
	maxProofSteps = 25
	// A move counts as forced if so many eliminations, among the first so many, lead to it.
	maxJustifying, maxEliminations = 3, 30
)

// reasoning is logic's steps from a person's grid, and those that the last one rests on.
type reasoning struct {
	board []int // with every candidate pencilled in
	all   []*trace.Step
	kept  []*trace.Step
}

// reason runs think from a grid. It fails if think does, or is stopped.
func (s *sheet) reason(ctx context.Context, g *Grid, think func(*logicSolver) bool) (r reasoning, ok bool) {
	r.board = make([]int, len(s.narrator.Header().Start))
	for cell := range s.Cells {
		r.board[cell], r.board[s.MarkSlot(cell)] = g.Digit(cell), int(g.Marks(cell))
	}
	// To logic, all that the person has done is given.
	q := *s.Square
	q.Givens, q.Pencilled = r.board[:s.Cells], r.board[s.Cells:2*s.Cells]
	r.all, _ = s.narrator.Steps(ctx, r.board, func(log *puzzle.Log) {
		t := &logicSolver{solver: newSolver(s.game, &puzzle.Instance{Data: &q}, log, guess), learnt: s.game}
		if s.Syllabus != nil {
			t.learnt, t.noProofs = &s.Syllabus.game, s.Syllabus.noProofs
		}
		t.meter, t.isUnique = &effortMeter{log: log}, func() bool { return s.isUnique(ctx) }
		ok = think(t)
	})
	if ok {
		for _, n := range grounds.Chain(len(r.all), func(n int) []int { return r.all[n-1].RestsOn }) {
			r.kept = append(r.kept, r.all[n-1])
		}
	}
	return r, ok
}

// youSuppose opens a proof that is told to a person, who is not watching a solver.
var youSuppose = trace.Msg("Suppose that {cell} were {digit}, and see what would follow.")

// remarks words the steps that were kept. Their boards lose no mark to a step that was not.
func (s *sheet) remarks(r reasoning) (remarks []puzzle.Remark) {
	if len(r.kept) == 1 {
		return []puzzle.Remark{s.narrator.Remark(r.kept[0])}
	}
	whole, told := slices.Clone(r.board), slices.Clone(r.board)
	for _, step := range r.all {
		isKept := slices.Contains(r.kept, step)
		for _, c := range step.Set {
			was := whole[c.Slot]
			if whole[c.Slot] = c.Value; isKept {
				told[c.Slot] = told[c.Slot]&^(was&^c.Value) | c.Value&^was
			}
		}
		if isKept {
			remark := s.narrator.Remark(step)
			if remark.Rule.Code == suppose.Code() {
				remark.Text = trace.InEach(func(lang trace.Lang) string { return s.narrator.Book().Fill(youSuppose, step, lang) })
			}
			remark.Board = slices.Clone(told)
			for cell, digit := range told[:s.Cells] {
				if digit != 0 {
					remark.Board[s.MarkSlot(cell)] = 0
				}
			}
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

// Next prefers a single that shows without the person's eliminations, since anyone can check it.
func (s *sheet) Next(ctx context.Context, state puzzle.State) (puzzle.Advice, bool) {
	g, ok := s.gridAfter(slices.DeleteFunc(slices.Clone(state.Moves), func(m puzzle.Move) bool { return m.Strike }))
	if ok && g.nextSingle() == noNeed {
		g, ok = s.gridAfter(state.Moves)
	}
	if !ok {
		return puzzle.Advice{}, false
	}
	if r, ok := s.reason(ctx, g, (*logicSolver).placeOne); ok {
		return s.advise(r), true
	}
	if possible, _ := s.Solvable(ctx, state); !possible {
		return puzzle.Advice{}, false
	}
	return s.adviseGuess(g), true
}

// placeOne is [logicSolver.deduce] up to its first digit, and reports whether it placed one.
func (t *logicSolver) placeOne() bool {
	for empty := t.empty; t.empty == empty; {
		if t.contradiction() != nil || t.meter.spent > hintEffort {
			return false
		}
		if t.putFullHouse() || t.putFirstHiddenSingle() || t.putFirstNakedSingle() {
			break
		}
		if d := t.easiest(); d != nil {
			t.take(d)
		} else if !t.refute() {
			return false
		}
	}
	return true
}

// Refute follows what the move forces, to a contradiction.
func (s *sheet) Refute(ctx context.Context, state puzzle.State, m puzzle.Move) []puzzle.Remark {
	g, ok := s.gridAfter(append(slices.Clip(state.Moves), m))
	if !ok {
		return []puzzle.Remark{{Text: trace.Msg("The puzzle’s own pencil marks do not allow that digit there.")}}
	}
	r, ok := s.reason(ctx, g, func(t *logicSolver) bool {
		for t.propagate() {
			d := firstOf(t.learnt.InProofs, t.Grid)
			if d == nil {
				return false
			}
			t.take(d)
		}
		return true
	})
	if !ok || len(r.kept) > maxProofSteps {
		return nil
	}
	return s.remarks(r)
}

// Justify looks for a few eliminations that lead to the move, with no other digit placed first.
func (s *sheet) Justify(ctx context.Context, state puzzle.State, m puzzle.Move) (puzzle.Rule, bool) {
	g, ok := s.gridAfter(state.Moves)
	if !ok {
		return puzzle.Rule{}, false
	}
	if m.Strike && !g.Marks(m.Slot).Has(m.Value) {
		return plainlyOut, true
	}
	r, ok := s.reason(ctx, g, func(t *logicSolver) bool { return t.reach(m) })
	if ok && len(r.kept) <= maxJustifying+1 {
		return hardest(s.remarks(r)), true
	}
	advice, ok := s.Next(ctx, state)
	return advice.Rule, ok && advice.Forced && advice.Move == m
}

// reach strikes candidates out until it can make a move, and reports whether it made it.
func (t *logicSolver) reach(m puzzle.Move) bool {
	c := Candidate{m.Slot, m.Value}
	for range maxEliminations {
		if !m.Strike && t.putIfSingle(c) {
			return true
		}
		d := t.eliminationOr(c)
		if d == nil || t.meter.spent > hintEffort {
			return false
		}
		if t.take(d); !t.Marks(c.Cell).Has(c.Digit) {
			return true
		}
	}
	return false
}

// eliminationOr returns the easiest deduction that places nothing, or places c.
func (t *logicSolver) eliminationOr(c Candidate) *Deduction {
	for _, stage := range t.learnt.Stages {
		for _, technique := range stage.Techniques {
			t.Spend(t.Cells * t.Size)
			d := technique.Find(t.Grid)
			if d != nil && (len(d.Places) == 0 || d.Places[0] == c) && (!technique.NeedsUnique || t.isUnique()) {
				return d
			}
		}
	}
	return nil
}

func (t *logicSolver) putIfSingle(c Candidate) bool {
	homes := t.homes[c.Cell]
	if i := slices.IndexFunc(homes, func(h home) bool { return t.emptyIn(h.unit) == 1 }); i >= 0 {
		t.log.Step(fullHouse, c.Cell, c.Digit, homes[i].unit)
		t.put(c)
		return true
	}
	for _, h := range slices.Backward(homes) {
		if t.isSingle(h.base + c.Digit) {
			t.putHiddenSingle(h.unit, c.Digit)
			return true
		}
	}
	isNaked := t.isSingle(c.Cell)
	if isNaked {
		t.putNakedSingle(c.Cell)
	}
	return isNaked
}

func hardest(steps []puzzle.Remark) puzzle.Rule {
	return slices.MaxFunc(steps, func(a, b puzzle.Remark) int { return a.Rule.Rank - b.Rule.Rank }).Rule
}

var plainlyOut = puzzle.Rule{
	Code: "clash", Name: trace.Msg("Already there"),
	Lesson: trace.Msg("A group of cells that must hold each digit once cannot take a digit that it has already."),
}
