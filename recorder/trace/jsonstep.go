package trace

import (
	"encoding/json"
	"slices"
)

// stepParser turns the lines of a full trace back into steps.
type stepParser struct {
	book    *Book
	codes   map[string]int
	nest    Nest
	step    Step
	history *history
	// reworded says that some line's text is not what its reason's template gives.
	reworded bool
}

func (p *stepParser) parse(line *jsonStep) error {
	index, known := p.codes[line.Reason]
	if !known {
		return Msgf("the header has no reason %.40q", line.Reason).Err()
	}
	p.step = Step{N: p.step.N + 1, Reason: index, Parent: line.Parent, Table: line.Table, Said: line.Said}
	s := &p.step
	slices.Sort(line.RestsOn)
	s.RestsOn = slices.Compact(line.RestsOn)
	reason := p.book.Reason(s)
	p.nest.Pass(s.N, reason)
	if s.Depth = p.nest.Level(); line.Depth != nil {
		s.Depth = *line.Depth
	}
	switch {
	case line.N != s.N:
		return Msgf("this should be step %d, not %d: a trace holds every step from the first", s.N, line.N).Err()
	case line.Kind.Kind != reason.Kind:
		return Msgf("reason %q is of kind %s, not %s", reason.Code, reason.Kind, line.Kind).Err()
	case s.Depth < 0 || s.Depth > s.N || len(s.Said) > maxSaidBytes:
		return Msg("the step's depth or the length of its text is out of range").Err()
	case len(s.Table) > 1+maxColumns*maxTableRows, slices.ContainsFunc(s.Table, func(n int) bool { return n > maxInteger || n < -maxInteger }):
		return Msg("the step's table is too long, or holds a number out of range").Err()
	}
	for _, pair := range line.Set {
		if len(pair) != 2 || !isSlotValue(pair[1]) {
			return Msg(`each entry of "set" is a slot and a 32-bit value`).Err()
		}
		s.Set = append(s.Set, Change{pair[0], pair[1]})
	}
	if err := p.parseArgs(reason, line.Args); err != nil {
		return err
	}
	if !p.reworded && line.Text != "" {
		p.reworded = line.Text != p.book.Sentence(s, English) && line.Text != p.book.Sentence(s, Turkish)
	}
	if err := p.parseMarks(line.Marks); err != nil {
		return err
	}
	if len(s.RestsOn) > 0 && !p.mayBeRecorded(reason) && slices.Equal(s.RestsOn, p.history.grounds(s)) {
		s.RestsOn = nil // a reader works them out again
	}
	p.history.pass(s)
	return nil
}

// mayBeRecorded reports whether a step's grounds may be the solver's own, which a checker
// needs, even if they equal the worked-out ones: a contradiction's are, among deductions.
func (p *stepParser) mayBeRecorded(reason *Reason) bool {
	h := p.book.header
	return h.Grounds && reason.Kind == Reject && slices.ContainsFunc(h.Messages.Reasons, func(r Reason) bool { return r.Kind == Deduce })
}

func (p *stepParser) parseArgs(reason *Reason, raw json.RawMessage) error {
	var given map[string]json.RawMessage
	if len(raw) > 0 && json.Unmarshal(raw, &given) != nil {
		return Msg(`"args" should be an object`).Err()
	}
	for _, arg := range reason.Args {
		var ints []int
		var err error
		if !p.book.header.View.IsCounted(arg.Type) {
			ints = make([]int, 1)
			err = json.Unmarshal(given[arg.Name], &ints[0])
		} else {
			if list, ok := given[arg.Name]; ok {
				err = json.Unmarshal(list, &ints)
			}
			ints = slices.Insert(ints, 0, len(ints))
		}
		if err != nil || slices.Max(ints) > maxInteger || slices.Min(ints) < -maxInteger {
			return Msgf("argument %q is missing, or is not the integer or list that reason %q takes", arg.Name, reason.Code).Err()
		}
		p.step.Args = append(p.step.Args, ints...)
		delete(given, arg.Name)
	}
	for name := range given {
		return Msgf("reason %q has no argument %.40q", reason.Code, name).Err()
	}
	return nil
}

// parseMarks keeps the marks that the arguments do not imply. If the implied ones
// are not there in order, it keeps them all, and a checker will find them wrong.
func (p *stepParser) parseMarks(given []jsonMark) error {
	var marks []Mark
	for _, m := range given {
		mark := Mark{Role: m.Role, Slot: m.Slot, Value: None}
		if m.Value != nil {
			mark.Value = *m.Value
		}
		if mark.Slot < 0 || mark.Slot >= len(p.book.header.Start) || !isSlotValue(mark.Value) {
			return Msgf("a mark on slot %d is out of range", mark.Slot).Err()
		}
		marks = append(marks, mark)
	}
	if implied := p.book.impliedMarks(&p.step); len(implied) <= len(marks) && slices.Equal(implied, marks[:len(implied)]) {
		marks = marks[len(implied):]
	}
	p.step.Marks = marks
	return nil
}
