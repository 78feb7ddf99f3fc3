package verify

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// judge applies a step's rule, and holds the step to what the rule expects.
func (s *Step) judge(rule Rule) error {
	s.tableIsRight = false
	if err := rule(s); err != nil {
		return cmp.Or(s.problem, err)
	}
	switch step := s.step; {
	case s.problem != nil:
		return s.problem
	case !slices.Equal(step.Marks, s.marks):
		return False("its marks do not show its evidence")
	case s.HasTable() && !s.tableIsRight:
		return False("its table does not show how things stand")
	case step.Parent != s.parent:
		return False("it follows from step %d, not from step %d", s.parent, step.Parent)
	case step.Depth != s.depth:
		return False("its depth is %d, not %d", s.depth, step.Depth)
	case len(step.Set) == 0 && len(s.allowed.changes) == 0:
		return nil
	}
	return s.checkChanges()
}

// checkChanges holds the step's changes to the allowed ones, no more and no fewer.
func (s *Step) checkChanges() error {
	made := s.step.Set
	for _, c := range made {
		if want := s.After(c.Slot); c.Value != want {
			return s.wrongChange(c.Slot, c.Value, want)
		}
	}
	// Each change made is allowed, so tick them off: what is left was not made.
	for _, c := range made {
		s.allowed.set(c.Slot, s.Board[c.Slot])
	}
	for _, c := range s.allowed.changes {
		if c.Value != s.Board[c.Slot] {
			return s.wrongChange(c.Slot, s.Board[c.Slot], c.Value)
		}
	}
	return nil
}

func (s *Step) wrongChange(slot, got, want int) error {
	place := trace.InEach(func(lang trace.Lang) string { return s.book.PlaceName(slot, lang) })
	if place.IsZero() {
		place = trace.Msgf("slot %d", slot)
	}
	return False("it leaves %s holding %s, where its reason gives %s", place, s.content(slot, got), s.content(slot, want))
}

// content words what a slot holds.
func (s *Step) content(slot, value int) trace.Text {
	word := func(lang trace.Lang) string {
		return "“" + cmp.Or(s.book.Content(slot, value, lang), fmt.Sprint(value)) + "”"
	}
	return trace.InEach(word)
}
