package verify

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Step is a step under examination. Its Want methods note the first mismatch,
// which makes the step false, so a rule can state what it expects and carry on.
type Step struct {
	N     int
	Board []int // before the step; a rule must not change it

	claim
	book    *trace.Book
	opener  *claim
	problem error

	allowed       changeSet
	marks         []trace.Mark
	parent, depth int
	unsettled     bool
}

// claim is a step's reason and arguments.
type claim struct {
	step   *trace.Step
	reason *trace.Reason
	*layout
}

// layout is where a reason's arguments stand among a step's integers.
type layout struct {
	counted []bool
	// leading has the tag of each plain argument before the first list or tuple.
	// Rules look arguments up several times a step, and most are among these.
	leading []uint32
}

// tag tells short names apart more quickly than comparing them.
func tag(name string) uint32 {
	return uint32(len(name))<<16 | uint32(name[0])<<8 | uint32(name[len(name)-1])
}

func newLayout(view *trace.View, args []trace.Arg) *layout {
	l := &layout{}
	tags := map[uint32]int{}
	for _, arg := range args {
		l.counted = append(l.counted, view.IsCounted(arg.Type))
		tags[tag(arg.Name)]++
	}
	for i := 0; i < len(args) && !l.counted[i] && tags[tag(args[i].Name)] == 1; i++ {
		l.leading = append(l.leading, tag(args[i].Name))
	}
	return l
}

// arg returns the named argument, with no count in front, and its type.
func (c *claim) arg(name string) ([]int, string) {
	rest := c.step.Args
	for i := range c.reason.Args {
		size := 1
		if c.counted[i] {
			size, rest = rest[0], rest[1:]
		}
		if c.reason.Args[i].Name == name {
			return rest[:size:size], c.reason.Args[i].Type
		}
		rest = rest[size:]
	}
	panic("verify: reason " + c.reason.Code + " has no argument " + name)
}

// Code returns the reason's code.
func (c *claim) Code() string { return c.reason.Code }

// Int returns a plain argument. One that names a place is known to be on the
// board or [trace.None]. A rule that indexes out of range with any argument makes
// the step false, so it need not look first.
func (c *claim) Int(name string) int {
	if i := slices.Index(c.leading, tag(name)); i >= 0 {
		return c.step.Args[i]
	}
	ints, _ := c.arg(name)
	return ints[0]
}

// List returns a list or a tuple, flat. It lasts only as long as the step.
func (c *claim) List(name string) []int {
	ints, _ := c.arg(name)
	return ints
}

// Claim is what an earlier step said.
type Claim interface {
	Code() string
	Int(name string) int
	List(name string) []int
}

// Opener returns the step that opened the innermost open branch, or nil. For a
// step that closes a branch, it is that branch's opener, and never nil.
func (s *Step) Opener() Claim {
	if s.opener == nil {
		return nil
	}
	return s.opener
}

// Name words a value of one of the view's types, for use in a [Problem].
func (s *Step) Name(typeName string, ints ...int) trace.Text {
	return trace.Text{EN: s.book.Word(typeName, trace.English, ints...), TR: s.book.Word(typeName, trace.Turkish, ints...)}
}

// Want expects a plain argument to have the given value.
func (s *Step) Want(name string, want int) {
	if s.Int(name) != want {
		got, typeName := s.arg(name)
		s.mismatch(name, typeName, got, []int{want})
	}
}

// WantList expects a list or a tuple to hold exactly the given integers.
func (s *Step) WantList(name string, want []int) {
	if got, typeName := s.arg(name); !slices.Equal(got, want) {
		s.mismatch(name, typeName, got, slices.Clone(want))
	}
}

func (s *Step) mismatch(name, typeName string, got, want []int) {
	if s.problem == nil {
		s.problem = False("it gives “%s” for its %s, but the board gives “%s”", "%[2]s için “%[1]s” diyor, oysa tahtaya göre “%[3]s” olmalı",
			s.Name(typeName, got...), name, s.Name(typeName, want...))
	}
}

// Allow says that the step must leave value in slot. Every other slot must stay
// as it is or, if the step closes a branch, go back to what it was before the branch.
func (s *Step) Allow(slot, value int) { s.allowed.set(slot, value) }

// After returns what a slot must hold after the step, by what is allowed so far.
func (s *Step) After(slot int) int { return s.allowed.get(slot, s.Board) }

// WantMark expects the next of the marks that the step has beyond those its arguments imply.
func (s *Step) WantMark(role trace.Role, slot, value int) {
	s.marks = append(s.marks, trace.Mark{Role: role, Slot: slot, Value: value})
}

// WantFrom expects a parent and a depth other than the usual ones.
func (s *Step) WantFrom(parent, depth int) { s.parent, s.depth = parent, depth }

// Unsettled counts the step as unchecked, if nothing shows it to be false.
func (s *Step) Unsettled() { s.unsettled = true }

// changeSet is a few changes to a board, found by slot in constant time.
type changeSet struct {
	changes  []trace.Change
	position []int32 // by slot: 1 + its index in changes, or 0
}

func (c *changeSet) set(slot, value int) {
	if at := c.position[slot]; at > 0 {
		c.changes[at-1].Value = value
		return
	}
	c.changes = append(c.changes, trace.Change{Slot: slot, Value: value})
	c.position[slot] = int32(len(c.changes))
}

func (c *changeSet) get(slot int, board []int) int {
	if at := c.position[slot]; at > 0 {
		return c.changes[at-1].Value
	}
	return board[slot]
}

func (c *changeSet) clear() {
	for _, change := range c.changes {
		c.position[change.Slot] = 0
	}
	c.changes = c.changes[:0]
}
