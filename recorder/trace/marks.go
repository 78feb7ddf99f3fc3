package trace

// maxMarks bounds the marks that one step's arguments imply, which can be a
// product of two lists.
const maxMarks = 1 << 21

// Marks returns all the evidence of s: the marks that its arguments imply, in
// their order, and then its own. Deriving marks from arguments keeps the
// picture and the sentence in agreement, and costs no storage.
func (b *Book) Marks(s *Step) []Mark { return append(b.impliedMarks(s), s.Marks...) }

// Subject returns the first Subject mark of s, which says what the step is about.
func (b *Book) Subject(s *Step) (Mark, bool) {
	for _, mark := range b.Marks(s) {
		if mark.Role == Subject {
			return mark, true
		}
	}
	return Mark{}, false
}

func (b *Book) impliedMarks(s *Step) []Mark {
	args := b.reasons[s.Reason].record
	top := scope{args.args, args.values(s.Args)}
	m := marker{top: top}
	m.record(top)
	return m.marks
}

// scope is a reason's arguments or a tuple's fields, with their values.
type scope struct {
	args   []Arg
	values []value
}

func (s scope) lookUp(name string) ([]int, bool) {
	if i := argIndex(s.args, name); i >= 0 {
		return s.values[i].ints, true
	}
	return nil, false
}

type marker struct {
	top   scope
	marks []Mark
}

var noValue = []int{None}

func (m *marker) record(s scope) {
	for i := range s.args {
		arg := &s.args[i]
		m.value(s.values[i], arg.Role, m.shown(s, arg.Value))
	}
}

// shown returns the values that an argument's marks take from the one that it names.
func (m *marker) shown(s scope, name string) []int {
	if name == "" {
		return noValue
	}
	if values, ok := s.lookUp(name); ok {
		return values
	}
	if values, ok := m.top.lookUp(name); ok {
		return values
	}
	return noValue
}

func (m *marker) value(v value, role Role, shown []int) {
	switch {
	case v.typ.item != nil:
		for _, item := range v.parts() {
			m.value(item, role, shown)
		}
	case v.typ.fields != nil:
		m.record(scope{v.typ.Fields, v.parts()})
	case role != 0 && v.slot() != None && len(m.marks) < maxMarks:
		for _, n := range shown {
			m.marks = append(m.marks, Mark{role, v.slot(), n})
		}
	}
}
