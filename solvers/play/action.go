package play

import "example.com/glassbox/solvers/puzzle"

// maxActions is how many actions one position takes.
const maxActions = 20_000

// Kind is what an action does.
type Kind string

// The kinds of action.
const (
	Move   Kind = "move"   // puts Value at Slot; see [trace.Gesture]
	Erase  Kind = "erase"  // takes back the move at Slot or, if there is none, its pencil marks
	Mark   Kind = "mark"   // pencils Value in at Slot
	Unmark Kind = "unmark" // erases that pencil mark
	Undo   Kind = "undo"
	Redo   Kind = "redo"
	Hinted Kind = "hint"  // notes that the hint of level Value was shown
	Check  Kind = "check" // notes that the work was checked
)

// Action is one thing that a person does.
type Action struct {
	Kind Kind `json:"kind"`
	// Slot is on the layer of the view's controls, for a pencil mark too.
	Slot  int `json:"slot,omitempty"`
	Value int `json:"value,omitempty"`
	From  int `json:"from,omitempty"` // only in the gesture from-to
	// Joined makes the action one undo with the action before it, as within a drag.
	Joined bool `json:"joined,omitempty"`
	Millis int  `json:"millis,omitempty"` // since the attempt began
}

// Remark is something said about a board, with its evidence.
type Remark = puzzle.Remark

// Status is what can be seen in a position. It gives nothing away.
type Status struct {
	puzzle.Status
	CanUndo, CanRedo bool
}

// actionOf returns the action that makes a move.
func actionOf(m puzzle.Move) Action {
	if m.Strike {
		return Action{Kind: Unmark, Slot: m.Slot, Value: m.Value}
	}
	return Action{Kind: Move, Slot: m.Slot, Value: m.Value, From: m.From}
}
