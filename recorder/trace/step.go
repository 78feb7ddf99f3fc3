package trace

import (
	"fmt"
	"slices"
)

// Kind is what a step does. Colours, counters, breakpoints and folding all work
// from this closed set.
type Kind uint8

// The kinds of step.
const (
	Choose   Kind = iota // picks the next place or node, and says why that one
	Try                  // makes a move that may be taken back
	Reject               // rules a move out, and says what it clashes with
	Undo                 // takes a try back, and says what went wrong beneath it
	Deduce               // changes the board in a way that follows from it
	Suppose              // opens a proof by contradiction, which a Deduce closes
	Conclude             // states a result
)

var kindNames = []string{"choose", "try", "reject", "undo", "deduce", "suppose", "conclude"}

// String returns the kind's name in traces.
func (k Kind) String() string { return nameOf(kindNames, k) }

// MarshalText implements [encoding.TextMarshaler].
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *Kind) UnmarshalText(text []byte) error { return parseName(k, kindNames, text, unknownKind) }

// Role is the part that a marked place plays in a step's evidence.
type Role uint8

// The roles. The zero Role marks nothing.
const (
	Subject  Role = iota + 1 // what the step is about
	Because                  // evidence
	Clash                    // what a move collides with
	Tie                      // as good a choice as the subject
	Removed                  // a candidate that the step strikes out
	Shown                    // only the ghost of the value, with no outline
	From                     // nothing is drawn; an arrow may start here
	Link                     // a solid arrow from the mark before this one
	WeakLink                 // a dashed arrow from the mark before this one
)

var roleNames = []string{"", "subject", "because", "clash", "tie", "removed", "shown", "from", "link", "weak-link"}

// String returns the role's name in traces.
func (r Role) String() string { return nameOf(roleNames, r) }

// MarshalText implements [encoding.TextMarshaler].
func (r Role) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Role) UnmarshalText(text []byte) error { return parseName(r, roleNames, text, unknownRole) }

func nameOf[T ~uint8](names []string, value T) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprint(uint8(value))
}

var (
	unknownKind = Msg("%q is not a kind; use one of %q")
	unknownRole = Msg("%q is not a role; use one of %q")
)

func parseName[T ~uint8](into *T, names []string, text []byte, unknown Text) error {
	index := slices.Index(names, string(text))
	if index < 0 {
		return unknown.With(text, names).Err()
	}
	*into = T(index)
	return nil
}

// None stands for an absent place or value. It is worded as nothing and marks nothing.
const None = -1

// Mark is one piece of evidence drawn on the board. A Value other than [None]
// is drawn as a ghost, or on a layer of bits picks out that one candidate.
type Mark struct {
	Role  Role
	Slot  int
	Value int
}

// Change gives a slot a new value.
type Change struct {
	Slot  int
	Value int
}

// Step is one move of a solver, with its reason.
type Step struct {
	N      int // counts from 1
	Reason int // index into Messages.Reasons
	Parent int // the step that this one follows from, or 0
	Depth  int // how many moves from the start the search stands afterwards

	// Args holds the reason's arguments in order. A plain one is one integer. A
	// list or a tuple is a count of integers and then those integers. Within
	// them, a nested list has its own count and a nested tuple has none.
	Args []int
	// Marks holds evidence beyond what the arguments imply; see [Book.Marks].
	Marks []Mark
	Set   []Change
	// RestsOn holds the step's grounds, in ascending order: the earlier steps that
	// made its premises true. With the starting board they are enough for its claim.
	RestsOn []int
	// Table, if the step shows the view's table, is how many rows that has after
	// the step, and then the cells of the first few.
	Table []int
	// Said is a student's own sentence, the one exception to "no prose".
	Said string
}

// Clone returns a copy that shares no memory with s.
func (s *Step) Clone() *Step {
	c := *s
	c.Args, c.Marks, c.Set = slices.Clone(s.Args), slices.Clone(s.Marks), slices.Clone(s.Set)
	c.RestsOn, c.Table = slices.Clone(s.RestsOn), slices.Clone(s.Table)
	return &c
}

// A Sink receives the steps of a run in order. It must not keep the step.
type Sink interface {
	Write(*Step) error
}
