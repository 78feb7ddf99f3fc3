package knight

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// tour is a depth-first search for the knight's path.
type tour struct {
	course
	log        *puzzle.Log
	neighbours [][]int
	path       []int
	options    [][len(offsets)]int // by length of the path: room for the squares to choose from
	// useWarnsdorff picks squares by Warnsdorff's rule, and looks ahead for ones that would be lost.
	useWarnsdorff bool
}

func solve(in *puzzle.Instance, log *puzzle.Log, useWarnsdorff bool) trace.Ending {
	c := in.Data.(course)
	if c.colouringForbids(log) {
		return trace.Ending{Outcome: trace.Unsolvable}
	}
	t := &tour{course: c, log: log, neighbours: c.neighbours(), path: []int{c.start}, options: make([][len(offsets)]int, c.Squares()), useWarnsdorff: useWarnsdorff}
	if options, found := t.extend(); !found {
		log.Step(noTour, c.start, options).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	}
	last := t.here()
	if c.closed {
		log.Step(closedTour, c.Squares(), last, c.start).Set(c.slot(trailLayer, c.start), c.trail(last, c.start)).Emit()
	} else {
		log.Step(openTour, c.Squares(), last, c.start).Emit()
	}
	// The last square is a jump from some earlier one besides the last but one. Jumping
	// from there, and walking the rest backwards, always gives a second tour.
	return trace.Ending{Outcome: trace.Solved, Answer: c.Name(t.path...), Unique: new(c.Squares() == 1)}
}

// extend completes the tour, or returns how many jumps from here it ruled out.
func (t *tour) extend() (ruledOut int, found bool) {
	if len(t.path) == t.Squares() {
		return 0, true
	}
	if t.useWarnsdorff && t.hasStrandedSquare() {
		return 0, false
	}
	options := t.free(t.options[len(t.path)][:0], t.here())
	ruledOut = len(options)
	for options = slices.DeleteFunc(options, t.rejects); len(options) > 0; {
		i := 0
		if t.useWarnsdorff && len(options) > 1 {
			i = t.pickFewestOnward(options)
		}
		t.jumpTo(options[i], len(options)-1)
		failed, found := t.extend()
		if found {
			return 0, true
		}
		t.stepBack(failed)
		options = slices.Delete(options, i, i+1)
	}
	return ruledOut, false
}

func (t *tour) here() int { return t.path[len(t.path)-1] }

func (t *tour) jumpTo(to, spare int) {
	from, number := t.here(), len(t.path)+1
	t.log.Step(tryJump, from, to).Arg("square", to).Arg("number", number).Arg("spare", spare)
	for _, change := range t.jump(from, to, number) {
		t.log.Set(change.Slot, change.Value)
	}
	t.log.Emit()
	t.path = append(t.path, to)
}

func (t *tour) stepBack(failed int) {
	square, number := t.here(), len(t.path)
	t.path = t.path[:number-1]
	t.log.Step(stepBack, square, number).Arg("from", t.here()).Arg("failed", failed).Arg("left", t.Squares()-number).Emit()
}

// free appends the free neighbours of a square, in reading order.
func (t *tour) free(squares []int, of int) []int {
	for _, square := range t.neighbours[of] {
		if t.log.Board()[square] == 0 {
			squares = append(squares, square)
		}
	}
	return squares
}

func (t *tour) onward(square int) int {
	var room [len(offsets)]int
	return len(t.free(room[:0], square))
}

// rejects emits the reason not to jump to a free square, if there is one.
func (t *tour) rejects(to int) bool {
	number := len(t.path) + 1
	if t.cutsOffStart(to) {
		t.log.Step(wayHome, to, number).Arg("start", t.start).Arg("left", t.Squares()-number).Emit()
		return true
	}
	if t.useWarnsdorff {
		if lost := t.leftBehind(to); lost != trace.None {
			t.log.Step(innerJump, to, number, lost).Emit()
			return true
		}
	}
	return false
}

// cutsOffStart reports whether a closed tour must keep a square for its last jump.
func (t *tour) cutsOffStart(square int) bool {
	return t.closed && len(t.path)+1 < t.Squares() && slices.Contains(t.neighbours[t.start], square) && t.onward(t.start) == 1
}
