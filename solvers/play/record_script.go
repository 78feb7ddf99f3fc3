package play

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// script is the steps of a recording, kept back until its header is known: that
// holds only the reasons and the notes that they use.
type script struct {
	steps   []*trace.Step
	reasons []trace.Reason
	notes   []trace.Text
	indexOf map[trace.Text]int // of notes

	board, before []int // after the last step, and before it
}

// list is an argument that is a list or a tuple.
func list(ints ...int) []int { return append([]int{len(ints)}, ints...) }

// note is an argument that is a text, or nothing if the text is empty.
func (s *script) note(text trace.Text) []int {
	if text.IsZero() {
		return list()
	}
	if _, ok := s.indexOf[text]; !ok {
		if s.indexOf == nil {
			s.indexOf = map[trace.Text]int{}
		}
		s.indexOf[text], s.notes = len(s.notes), append(s.notes, text)
	}
	return list(s.indexOf[text])
}

// write adds a step that leaves board.
func (s *script) write(reason *trace.Reason, board []int, args ...[]int) *trace.Step {
	index := slices.IndexFunc(s.reasons, func(r trace.Reason) bool { return r.Code == reason.Code })
	if index < 0 {
		index, s.reasons = len(s.reasons), append(s.reasons, *reason)
	}
	step := &trace.Step{N: len(s.steps) + 1, Reason: index}
	s.steps, s.before = append(s.steps, step), s.board
	s.amend(board, args...)
	return step
}

// remark adds a step that changes nothing.
func (s *script) remark(reason *trace.Reason, args ...[]int) *trace.Step {
	return s.write(reason, s.board, args...)
}

// amend gives the last step other arguments, and has it leave board.
func (s *script) amend(board []int, args ...[]int) {
	step := s.steps[len(s.steps)-1]
	step.Args, step.Set, s.board = slices.Concat(args...), nil, board
	for slot, value := range board {
		if value != s.before[slot] {
			step.Set = append(step.Set, trace.Change{Slot: slot, Value: value})
		}
	}
}

// last returns the actions and the other arguments of the last step, if it has the given reason.
func (s *script) last(reason *trace.Reason) (actions, rest []int, ok bool) {
	if len(s.steps) == 0 {
		return nil, nil, false
	}
	step := s.steps[len(s.steps)-1]
	if s.reasons[step.Reason].Code != reason.Code {
		return nil, nil, false
	}
	return step.Args[1 : 1+step.Args[0]], step.Args[1+step.Args[0]:], true
}
