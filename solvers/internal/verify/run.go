package verify

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// progressEvery is how many steps pass between reports.
const progressEvery = 1 << 12

// Result says how far a run holds. Checking ends at the first false step.
type Result struct {
	Checked   int
	Unchecked int
	Flaw      *trace.Flaw
	// FalseEnding says that the flaw is the ending's, and EndingUnchecked that
	// some field of the ending was shown neither true nor false.
	FalseEnding, EndingUnchecked bool
}

// BugError says that a checker crashed, which is no verdict on the run.
type BugError struct {
	Step  int
	Cause any
}

// Text returns the whole message.
func (e *BugError) Text() trace.Text {
	return trace.Msgf("glassbox's checker failed at step %d, which is a fault in glassbox and not in the run: %v", e.Step, e.Cause)
}

func (e *BugError) Error() string { return e.Text().EN }

// Run checks every step of run and then its ending. A step is checked only if its
// reason, as the header declares it, is known, so that a code cannot be passed
// off with another meaning.
func Run(ctx context.Context, run *trace.Run, newChecker NewChecker, known func(*trace.Reason) bool, progress func(done int)) (Result, error) {
	book, err := trace.NewBook(run.Header)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Result{}, err
	}
	v := &verifier{Base: &Base{}, run: run}
	err = v.catch(ctx, func() (err error) {
		if v.checker, err = newChecker(run.Header); err != nil {
			return err
		}
		v.prepare(book, known)
		defer context.AfterFunc(ctx, func() { v.cancelled.Store(true) })()
		return v.checkSteps(progress)
	})
	problem, isFalse := errors.AsType[Problem](err)
	switch {
	case errors.Is(err, ErrUnsettled):
		v.result.Unchecked, v.result.EndingUnchecked = run.Summary.Steps-v.result.Checked, true
	case !isFalse:
		return v.result, err
	case v.atEnding: // the last step takes the blame
		v.result.Checked, v.result.FalseEnding = max(v.result.Checked-1, 0), true
		v.result.Flaw = &trace.Flaw{Step: v.step.N, Problem: trace.Msgf("the ending does not hold: %s", trace.Text(problem))}
	default:
		v.result.Flaw = &trace.Flaw{Step: max(v.step.N, min(1, run.Summary.Steps)), Problem: trace.Text(problem)}
	}
	return v.result, nil
}

// catch returns the error that ends a check, whether it is returned or unwinds.
func (v *verifier) catch(ctx context.Context, check func() error) (err error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case cancellation:
			err = ctx.Err()
		case Problem:
			err = cmp.Or(v.step.problem, error(caught))
		default:
			err = &BugError{v.step.N, caught}
			if v.unknownSteps { // they can leave anything on the board, so the rest is unchecked
				err = ErrUnsettled
			}
			err = cmp.Or(v.step.problem, err) // a rule carries on past a mismatch, which has already made the step false
		}
	}()
	return check()
}

// verifier plays a run on a board of its own, trusting no keyframe.
type verifier struct {
	*Base
	run      *trace.Run
	checker  Checker
	rules    []compiledRule // by reason
	referee  *referee
	step     Step
	result   Result
	atEnding bool

	nest     trace.Nest
	trail    []trace.Change // what each change within an open branch overwrote
	branches []*branch      // entries past the nest's level are kept for reuse
}

type branch struct {
	opener Claim
	step   trace.Step
	trail  int // the length of the trail when it opened
	moves  int // how many of a student's moves stood before it

	closed, standing int // the lengths of the history's lists when it opened
}

// compiledRule is what the verifier knows about one reason.
type compiledRule struct {
	rule    Rule // nil if the reason is unknown
	student bool
	reason  *trace.Reason
	*layout
}

func (v *verifier) prepare(book *trace.Book, known func(*trace.Reason) bool) {
	h := v.run.Header
	if checker, ok := v.checker.(interface{ base() *Base }); ok {
		v.Base = checker.base()
	}
	v.step = Step{Board: slices.Clone(h.Start), book: book, allowed: changeSet{position: make([]int32, len(h.Start))}}
	v.referee = newReferee(v.checker, v.Base)
	rules, forStudents := v.checker.Rules(), v.referee.rules()
	v.rules = make([]compiledRule, len(h.Messages.Reasons))
	for i := range v.rules {
		r, reason := &v.rules[i], &h.Messages.Reasons[i]
		v.step.history.kept = v.step.history.kept || reason.Kind == trace.Deduce
		if r.reason, r.layout = reason, new(layout); !known(reason) {
			continue
		}
		if r.rule, r.student = forStudents[reason.Code]; !r.student {
			r.rule = rules[reason.Code]
		}
		r.layout = newLayout(h.View, reason.Args)
	}
}

func (v *verifier) checkSteps(progress func(int)) error {
	cursor := trace.NewCursor(v.run)
	for cursor.Next() {
		v.Poll()
		if err := v.check(cursor.Step()); err != nil {
			return err
		}
		if progress != nil && cursor.N()%progressEvery == 0 {
			progress(cursor.N())
		}
	}
	if err := cursor.Err(); err != nil {
		return err
	}
	v.atEnding = true
	return v.judgeEnding(v.run.Summary.Ending)
}

var errMixed = False("it mixes a student's moves with a strategy's reasons")

func (v *verifier) check(step *trace.Step) error {
	s, r := &v.step, &v.rules[step.Reason]
	reason := r.reason
	s.N, s.Claim, s.opener = step.N, Claim{step, reason, r.layout}, nil
	s.problem, s.marks, s.unsettled = nil, s.marks[:0], r.rule == nil
	s.allowed.clear()
	switch {
	case r.student && (v.studentSteps || v.result.Checked == 0):
		v.studentSteps = true
		v.spent -= effortPerStep
	case r.student, v.studentSteps && r.rule != nil:
		return errMixed
	case r.rule == nil:
		v.unknownSteps = true
	}

	if len(step.RestsOn) > 0 {
		if err := s.history.wantStanding(step.RestsOn); err != nil {
			return err
		}
	}
	level, moves := v.nest.Level(), v.moves
	if level > 0 {
		s.opener = &v.branches[level-1].opener
	}
	s.parent = v.nest.Parent(reason)
	v.nest.Pass(step.N, reason)
	s.depth = v.nest.Level()
	closes := reason.ClosesBranch()
	if closes {
		if level == 0 {
			return False("it takes a move back, but none is open")
		}
		v.allowRestoring(v.branches[level-1].trail)
		v.moves = v.branches[level-1].moves
	}
	if r.rule != nil {
		if err := s.judge(r.rule); err != nil {
			return err
		}
	}
	if reason.OpensBranch() {
		v.open(level, moves)
	}
	if closes || len(step.Set) > 0 || s.history.kept {
		v.apply(step, closes)
	}
	if s.unsettled {
		v.result.Unchecked++
		v.unsettled = true
	} else {
		v.result.Checked++
	}
	return nil
}

func (v *verifier) allowRestoring(start int) {
	for i := len(v.trail) - 1; i >= start; i-- {
		v.step.Allow(v.trail[i].Slot, v.trail[i].Value)
	}
}

// open keeps a copy of the step in hand, which opens the branch above level.
func (v *verifier) open(level, moves int) {
	if level == len(v.branches) {
		v.branches = append(v.branches, &branch{})
	}
	b, s := v.branches[level], &v.step
	b.step.N, b.step.Args = s.N, append(b.step.Args[:0], s.step.Args...)
	b.closed, b.standing = len(s.history.closed), len(s.history.standing)
	b.opener, b.trail, b.moves = Claim{&b.step, s.reason, s.layout}, len(v.trail), moves
}

// apply makes a step's changes, and keeps the trail that can take them back.
func (v *verifier) apply(step *trace.Step, closes bool) {
	s, start := &v.step, len(v.trail)
	for _, c := range step.Set {
		v.trail = append(v.trail, trace.Change{Slot: c.Slot, Value: s.Board[c.Slot]})
		s.Board[c.Slot] = c.Value
	}
	level := v.nest.Level()
	if closes {
		// The outer branch must be able to undo whatever this step leaves changed.
		start = v.branches[level].trail
		v.trail = append(v.trail[:start], v.stillChanged(v.trail[start:])...)
		s.history.takeBack(v.branches[level], step.N)
	}
	if s.history.kept {
		s.history.add(s, v.trail[start:])
	}
	if level == 0 {
		v.trail = v.trail[:0]
	}
}

// stillChanged reduces a closed branch's trail to the slots that differ from before it.
func (v *verifier) stillChanged(inner []trace.Change) []trace.Change {
	oldest := &v.step.allowed
	oldest.clear()
	for _, c := range slices.Backward(inner) {
		oldest.set(c.Slot, c.Value)
	}
	kept := inner[:0]
	for _, c := range oldest.changes {
		if v.step.Board[c.Slot] != c.Value {
			kept = append(kept, c)
		}
	}
	return kept
}
