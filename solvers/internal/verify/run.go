package verify

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// progressEvery is how many steps pass between reports, and looks at the context.
const progressEvery = 1 << 12

// Result says how far a run holds. Checking ends at the first false step.
type Result struct {
	Checked   int
	Unchecked int
	Flaw      *trace.Flaw
}

// Run checks every step of run and then its ending. A step is checked only if its
// reason is declared as one of the known ones is, so that a code cannot be passed
// off with another meaning.
func Run(ctx context.Context, run *trace.Run, newChecker NewChecker, known []trace.Reason, progress func(done int)) (Result, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return Result{}, err
	}
	e := &examiner{run: run}
	err = guarded(func() error {
		checker, err := newChecker(run.Header)
		if err != nil {
			return err
		}
		e.prepare(book, checker, known)
		return e.examine(ctx, checker, progress)
	})
	if problem, ok := errors.AsType[Problem](err); ok {
		e.result.Flaw = &trace.Flaw{Step: max(e.step.N, min(1, run.Summary.Steps)), Problem: trace.Text(problem)}
		return e.result, nil
	}
	return e.result, err
}

// guarded turns an index out of range into a Problem. Rules index with the
// numbers that a recording gives, and are the clearer for not testing each first.
func guarded(check func() error) (err error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case runtime.Error:
			err = False("it names a place or a value that this puzzle does not have", "bu bulmacada olmayan bir yerden ya da değerden söz ediyor")
		default:
			panic(caught)
		}
	}()
	return check()
}

// examiner plays a run on a board of its own, trusting no keyframe.
type examiner struct {
	run     *trace.Run
	rules   []ruling // by reason
	referee *referee
	step    Step
	result  Result

	nest     trace.Nest
	trail    []trace.Change // what each change within an open branch overwrote
	branches []*branch      // entries past the nest's level are kept for reuse
	students bool           // a step was a student's
}

type branch struct {
	opener claim
	step   trace.Step
	trail  int // the length of the trail when it opened
}

// ruling is what the examiner knows about one reason.
type ruling struct {
	rule    Rule // nil if the reason is unknown
	student bool
	*layout
	places []int // by argument: how many places its type has, or 0
}

func (e *examiner) prepare(book *trace.Book, checker Checker, known []trace.Reason) {
	h := e.run.Header
	e.step = Step{Board: slices.Clone(h.Start), book: book, allowed: changeSet{position: make([]int32, len(h.Start))}}
	e.referee = newReferee(checker)
	rules, forStudents := checker.Rules(), e.referee.rules()
	for _, reason := range h.Messages.Reasons {
		r := ruling{rule: rules[reason.Code], layout: newLayout(h.View, reason.Args)}
		if rule, ok := forStudents[reason.Code]; ok {
			r.rule, r.student = rule, true
		}
		if !slices.ContainsFunc(known, func(k trace.Reason) bool { return sameMeaning(&k, &reason) }) {
			r.rule = nil
		}
		for _, arg := range reason.Args {
			places := 0
			if t := h.View.Types[arg.Type]; !t.Pattern.IsZero() {
				places = t.Columns * t.Rows
			}
			r.places = append(r.places, places)
		}
		e.rules = append(e.rules, r)
	}
}

func sameMeaning(a, b *trace.Reason) bool {
	return a.Code == b.Code && a.Kind == b.Kind && a.Flat == b.Flat && a.Closes == b.Closes && slices.Equal(a.Args, b.Args)
}

func (e *examiner) examine(ctx context.Context, checker Checker, progress func(int)) error {
	cursor := trace.NewCursor(e.run)
	for cursor.Next() {
		if err := e.check(cursor.Step()); err != nil {
			return err
		}
		if cursor.N()%progressEvery == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			if progress != nil {
				progress(cursor.N())
			}
		}
	}
	if err := cursor.Err(); err != nil {
		return err
	}
	err := e.checkEnding(checker, e.run.Summary.Ending)
	if problem, ok := errors.AsType[Problem](err); ok {
		e.result.Checked = min(e.result.Checked, max(cursor.N()-1-e.result.Unchecked, 0)) // the last step takes the blame
		return False("the ending does not hold: %s", "sonuç doğru değil: %s", trace.Text(problem))
	}
	return err
}

func (e *examiner) checkEnding(checker Checker, ending trace.Ending) error {
	impossible := ending.Outcome == trace.Unsolvable
	switch {
	case ending.Outcome == trace.Solved, impossible && e.result.Unchecked == 0 && !e.students:
		return checker.End(e.step.Board, ending)
	case impossible && e.referee.refutes(e.run.Header.Start):
		return False("the puzzle has a solution", "bulmacanın bir çözümü var")
	}
	return nil
}

func (e *examiner) check(step *trace.Step) error {
	s, ruling := &e.step, &e.rules[step.Reason]
	reason := s.book.Reason(step)
	s.N, s.claim, s.opener = step.N, claim{step, reason, ruling.layout}, nil
	s.problem, s.marks, s.unsettled = nil, s.marks[:0], ruling.rule == nil
	s.allowed.clear()
	e.students = e.students || ruling.student

	level := e.nest.Level()
	if level > 0 {
		s.opener = &e.branches[level-1].opener
	}
	s.parent = e.nest.Parent(reason)
	e.nest.Pass(step.N, reason)
	s.depth = e.nest.Level()
	if reason.ClosesBranch() {
		if level == 0 {
			return False("it takes a move back, but none is open", "bir hamleyi geri alıyor, oysa açık hamle yok")
		}
		e.allowRestoring(e.branches[level-1].trail)
	}
	if ruling.rule != nil {
		if err := s.judge(ruling); err != nil {
			return err
		}
	}
	if reason.OpensBranch() {
		e.open(level)
	}
	e.apply(step, reason.ClosesBranch())
	if s.unsettled {
		e.result.Unchecked++
	} else {
		e.result.Checked++
	}
	return nil
}

func (e *examiner) allowRestoring(start int) {
	for i := len(e.trail) - 1; i >= start; i-- {
		e.step.Allow(e.trail[i].Slot, e.trail[i].Value)
	}
}

// open keeps a copy of the step in hand, which opens the branch above level.
func (e *examiner) open(level int) {
	if level == len(e.branches) {
		e.branches = append(e.branches, &branch{})
	}
	b, s := e.branches[level], &e.step
	b.step.Args = append(b.step.Args[:0], s.step.Args...)
	b.opener, b.trail = claim{&b.step, s.reason, s.layout}, len(e.trail)
}

// apply makes a step's changes, and keeps the trail that can take them back.
func (e *examiner) apply(step *trace.Step, closes bool) {
	board, level := e.step.Board, e.nest.Level()
	if closes {
		// The outer branch must be able to undo whatever this step leaves changed.
		start := e.branches[level].trail
		inner := e.trail[start:]
		for _, c := range step.Set {
			inner = append(inner, trace.Change{Slot: c.Slot, Value: board[c.Slot]})
			board[c.Slot] = c.Value
		}
		e.trail = append(e.trail[:start], e.stillChanged(inner, level)...)
		return
	}
	for _, c := range step.Set {
		if level > 0 {
			e.trail = append(e.trail, trace.Change{Slot: c.Slot, Value: board[c.Slot]})
		}
		board[c.Slot] = c.Value
	}
}

// stillChanged reduces a closed branch's trail to the slots that differ from before it.
func (e *examiner) stillChanged(inner []trace.Change, level int) []trace.Change {
	if level == 0 {
		return nil
	}
	oldest := &e.step.allowed
	oldest.clear()
	for _, c := range slices.Backward(inner) {
		oldest.set(c.Slot, c.Value)
	}
	kept := inner[:0]
	for _, c := range oldest.changes {
		if e.step.Board[c.Slot] != c.Value {
			kept = append(kept, c)
		}
	}
	return kept
}
