package verify

import (
	"errors"

	"example.com/glassbox/recorder/trace"
)

// referee judges the steps of a student's solver. Each has one Subject mark with
// its slot and value, and arguments that say the same for the sentence.
type referee struct {
	Referee
	deduced map[int][]trace.Change // by slot: what the deduction there overwrote
	base    *Base
	jumper  Jumper // or nil
	next    []int  // the board after the step in hand, for the jumper
}

func newReferee(checker Checker, base *Base) *referee {
	rules, _ := checker.(Referee)
	jumper, _ := checker.(Jumper)
	return &referee{Referee: rules, jumper: jumper, base: base, deduced: map[int][]trace.Change{}}
}

func (r *referee) rules() map[string]Rule {
	if r.Referee == nil {
		return nil
	}
	rules := map[string]Rule{
		"student-choose":   about(func(*Step, trace.Mark) error { return nil }),
		"student-try":      about(r.move),
		"student-suppose":  about(r.move),
		"student-reject":   about(r.reject),
		"student-deduce":   about(r.deduce),
		"student-undo":     about(r.undo),
		"student-erase":    about(r.erase),
		"student-conclude": nil, // what it claims is only in the student's words
	}
	if board, ok := r.Referee.(Bounded); ok {
		rules["student-choose-outside"] = outside(board, true)
		rules["student-reject-outside"] = outside(board, true)
		rules["student-try-outside"] = outside(board, false)
		rules["student-undo-outside"] = outside(board, false)
	}
	if r.jumper != nil {
		rules["student-jump"] = r.jump
		rules["student-glance"] = func(*Step) error { return nil }
	}
	return rules
}

func (r *referee) jump(s *Step) error {
	for _, c := range s.step.Set {
		s.Allow(c.Slot, c.Value)
	}
	board := r.boardAfter(s)
	err := r.jumper.Jump(board)
	r.jumper.Reached(board)
	return err
}

func (r *referee) boardAfter(s *Step) []int {
	r.next = append(r.next[:0], s.Board...)
	for _, c := range s.allowed.changes {
		r.next[c.Slot] = c.Value
	}
	return r.next
}

// outside judges a step about a place past the edge, which a solver may look at but not go to.
func outside(board Bounded, onlyLooks bool) Rule {
	return func(s *Step) error {
		switch x, y := s.Int("x"), s.Int("y"); {
		case board.Holds(x, y):
			return False("%d,%d is on the board", x, y)
		case !onlyLooks:
			return False("%d,%d is past the edge of the board", x, y)
		}
		return nil
	}
}

func about(rule func(*Step, trace.Mark) error) Rule {
	return func(s *Step) error {
		// Moves are made on the layer that begins the board.
		if layer := s.book.LayerAt(0); len(s.step.Marks) == 0 || layer == nil || s.step.Marks[0].Slot >= layer.Len() {
			return outOfRange("place")
		}
		subject := s.step.Marks[0]
		s.WantMark(trace.Subject, subject.Slot, subject.Value)
		s.Want("place", subject.Slot)
		if len(s.Raw("value")) > 0 {
			s.WantList("value", []int{subject.Value})
		}
		return rule(s, subject)
	}
}

// Lenient is a [Referee] with a rule that a student's solver may put off checking.
type Lenient interface {
	// MayNoticeLater reports whether a move that the referee refuses breaks only such a rule.
	MayNoticeLater(board []int, slot, value int) bool
}

func (r *referee) move(s *Step, m trace.Mark) error {
	changes, err := r.Move(s.Board, m.Slot, m.Value)
	if lenient, ok := r.Referee.(Lenient); ok && err != nil && changes != nil && lenient.MayNoticeLater(s.Board, m.Slot, m.Value) {
		err = nil
	}
	for _, c := range changes {
		s.Allow(c.Slot, c.Value)
	}
	if len(changes) > 0 {
		r.base.moves++
	}
	if r.jumper != nil && err == nil {
		r.jumper.Reached(r.boardAfter(s))
	}
	return err
}

func (r *referee) reject(s *Step, m trace.Mark) error {
	_, err := r.Move(s.Board, m.Slot, m.Value)
	if _, forbidden := errors.AsType[Problem](err); forbidden {
		return nil
	}
	return r.wantNoSolution(s, m, true, trace.Msg("it rules out a move that breaks no rule and leads to a solution"))
}

func (r *referee) deduce(s *Step, m trace.Mark) error {
	if err := r.move(s, m); err != nil {
		return err
	}
	var overwritten []trace.Change
	for _, c := range s.allowed.changes {
		overwritten = append(overwritten, trace.Change{Slot: c.Slot, Value: s.Board[c.Slot]})
	}
	r.deduced[m.Slot] = overwritten
	return r.wantNoSolution(s, m, false, trace.Msg("the move is not forced: there is a solution without it"))
}

func (r *referee) wantNoSolution(s *Step, m trace.Mark, with bool, otherwise trace.Text) error {
	possible, settled := r.Completes(s.Board, m.Slot, m.Value, with)
	if !settled {
		s.Unsettled()
	} else if possible {
		return Problem(otherwise)
	}
	return nil
}

func (r *referee) undo(s *Step, _ trace.Mark) error {
	s.WantList("place", s.Opener().Raw("place"))
	s.WantList("value", s.Opener().Raw("value"))
	return nil
}

func (r *referee) erase(s *Step, m trace.Mark) error {
	overwritten, ok := r.deduced[m.Slot]
	switch {
	case ok:
		delete(r.deduced, m.Slot)
		r.base.moves--
		for _, c := range overwritten {
			s.Allow(c.Slot, c.Value)
		}
		return nil
	case s.Opener() == nil:
		return False("there is no move to take back")
	}
	return False("tries are taken back latest first, and the latest is at %s", s.Name("student-place", s.Opener().Raw("place")...))
}
