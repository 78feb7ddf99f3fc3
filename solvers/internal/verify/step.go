package verify

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Step is a step being checked. Its Want methods note the first mismatch,
// which makes the step false, so a rule can state what it expects and carry on.
type Step struct {
	N     int
	Board []int // before the step; a rule must not change it

	Claim
	book    *trace.Book
	opener  *Claim
	problem error
	history history

	allowed       changeSet
	marks         []trace.Mark
	parent, depth int
	unsettled     bool
	tableIsRight  bool
}

// Opener returns the step that opened the innermost open branch, or nil. For a
// step that closes a branch, it is that branch's opener, and never nil.
func (s *Step) Opener() *Claim { return s.opener }

// Name words a value of one of the view's types, for use in a [Problem].
func (s *Step) Name(typeName string, ints ...int) trace.Text {
	return trace.InEach(func(lang trace.Lang) string { return s.book.Word(typeName, lang, ints...) })
}

// Want expects a plain argument to have the given value.
func (s *Step) Want(name string, want int) {
	if arg := &s.leading[hash(name)]; arg.name == name && s.step.Args[arg.index] == want {
		return // most of a long run's checks end here, without a call
	}
	if at, _ := s.find(name); s.step.Args[at] != want {
		s.mismatch(name, []int{want})
	}
}

// WantList expects a list or a tuple to hold exactly the given integers.
func (s *Step) WantList(name string, want []int) {
	if !slices.Equal(s.Raw(name), want) {
		s.mismatch(name, slices.Clone(want))
	}
}

func (s *Step) mismatch(name string, want []int) {
	if got, i := s.raw(name); s.problem == nil {
		typeName := s.reason.Args[i].Type
		s.problem = False("it gives “%s” for its %s, but the board gives “%s”", s.Name(typeName, got...), name, s.Name(typeName, want...))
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

// HasTable reports whether the step shows a table. One without claims nothing by that.
func (s *Step) HasTable() bool { return len(s.step.Table) > 0 }

// WantTable gives the table that the step may show. Without this, it may show none.
func (s *Step) WantTable(table []int) { s.tableIsRight = slices.Equal(s.step.Table, table) }

// WantFrom expects a parent and a depth other than the usual ones.
func (s *Step) WantFrom(parent, depth int) { s.parent, s.depth = parent, depth }

// Abort ends the step as false, from a helper too deep to return the problem. It does not return.
func (s *Step) Abort(problem error) { panic(problem) }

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
