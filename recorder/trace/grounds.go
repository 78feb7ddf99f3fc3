package trace

import (
	"errors"
	"math"
	"slices"
)

// maxFailures is how many of the latest failures a step can rest on.
const maxFailures = 256

// Grounds reads steps with all that they rest on. A step that stores no grounds
// has those that follow from the shape of the search:
//
//   - a try rests on the rejections and undos that come straight before it;
//   - an undo rests on those that end its branch, or else on the branch's last step;
//   - a rejection rests on the steps that filled the places it clashes with;
//   - a frontier search's step rests on its parent, which reached its node.
//
// It is quickest when steps are read in order. It never opens a chunk that lies
// within a branch which closed before the step. A step after a damaged chunk is
// still read, with only the grounds that it stores.
type Grounds struct {
	run    *Run
	cursor *Cursor

	history *history
	replay  *Cursor // stands after the last step that history has seen
}

// NewGrounds returns a reader of the steps of run, whose book is given.
func NewGrounds(run *Run, book *Book) *Grounds {
	return &Grounds{run: run, cursor: NewCursor(run), history: newHistory(book), replay: NewCursor(run)}
}

// Step returns a copy of step n with its grounds, and the board after it, which
// the next call overwrites. Step 0 is nil.
func (g *Grounds) Step(n int) (*Step, []int, error) {
	if n < 1 || n > g.run.Summary.Steps {
		err := g.cursor.Seek(n)
		return nil, g.cursor.Board(), err
	}
	// The step before may be in a damaged chunk, which matters only if it is needed.
	book := g.history.book
	afterFailure := g.cursor.Seek(n-1) != nil || n > 1 && isFailure(book.Reason(g.cursor.Step()), g.cursor.Step())
	if err := g.cursor.Seek(n); err != nil {
		return nil, nil, err
	}
	step := g.cursor.Step().Clone()
	reason := book.Reason(step)
	switch {
	case len(step.RestsOn) > 0:
	case reason.Flat:
		step.RestsOn = g.history.grounds(step)
	case isFailure(reason, step), reason.Kind == Try && afterFailure:
		if err := g.catchUp(n - 1); err == nil {
			step.RestsOn = g.history.grounds(step)
		} else if _, damaged := errors.AsType[*DamageError](err); !damaged {
			return nil, nil, err
		}
	}
	return step, g.cursor.Board(), nil
}

// catchUp shows history the steps that still stand after step last.
func (g *Grounds) catchUp(last int) error {
	if g.replay.Err() != nil {
		return g.replay.Err()
	}
	if last < g.replay.N() {
		g.history, g.replay = newHistory(g.history.book), NewCursor(g.run)
	}
	if last > g.replay.span.Last() {
		var spans []Span
		if spans, g.replay.err = g.standingSpans(g.replay.N(), last); g.replay.err != nil {
			return g.replay.err
		}
		for _, span := range spans {
			if span.First > g.replay.N()+1 {
				if g.replay.err = g.replay.load(span.First); g.replay.err != nil {
					return g.replay.err
				}
				g.history.jump(g.replay.Level())
			}
			if g.advance(min(span.Last(), last)); g.replay.Err() != nil {
				break
			}
		}
	}
	g.advance(last)
	return g.replay.Err()
}

func (g *Grounds) advance(last int) {
	for g.replay.N() < last && g.replay.Next() {
		g.history.pass(g.replay.Step())
	}
}

// standingSpans returns the chunks with steps after one step and up to another, but
// for those that lie within a branch which a later one of them closes. It goes back by
// the keyframes, since reading the index takes longer the longer the run is.
func (g *Grounds) standingSpans(after, last int) (standing []Span, err error) {
	scout, floor := NewCursor(g.run), math.MaxInt
	for n := last; n > after; {
		if err := scout.load(n); err != nil {
			return nil, err
		}
		standing = append(standing, scout.span)
		if scout.span.Last() <= last {
			floor = min(floor, scout.span.MinLevel)
		}
		if n = scout.span.First - 1; 0 <= floor && floor < scout.Level() {
			n = scout.Openers()[floor]
		}
	}
	slices.Reverse(standing)
	return standing, nil
}

// isFailure reports whether a step says that one option fails. A rejection that
// changes the board, as in brute force, is of a whole arrangement.
func isFailure(r *Reason, s *Step) bool {
	return r.Kind == Reject && len(s.Set) == 0 && !r.Closes || r.Kind == Undo && r.ClosesBranch()
}

// history is what the steps so far leave for the next one to rest on.
type history struct {
	book     *Book
	branches []branch // the whole run, and then each open branch
	failures []int    // of every branch, outermost first
	placers  []int    // by place of the first layer: the standing step that last set it
	replaced []Change // places with their earlier placers, to put back when a branch closes
}

// branch says where a branch's part of each list begins.
type branch struct{ failures, replaced, lastStep int }

func newHistory(book *Book) *history {
	return &history{book: book, branches: make([]branch, 1)}
}

// pass takes in the next step.
func (h *history) pass(s *Step) {
	reason := h.book.Reason(s)
	switch {
	case reason.OpensBranch():
		h.open()
		h.place(s)
		return
	case reason.ClosesBranch():
		h.close()
	}
	current := &h.branches[len(h.branches)-1]
	current.lastStep = s.N
	if !isFailure(reason, s) {
		h.failures = h.failures[:current.failures]
		h.place(s)
	} else if h.failures = append(h.failures, s.N); len(h.failures)-current.failures > maxFailures {
		h.failures = slices.Delete(h.failures, current.failures, current.failures+1)
	}
}

func (h *history) open() {
	h.branches = append(h.branches, branch{failures: len(h.failures), replaced: len(h.replaced)})
}

func (h *history) close() {
	last := len(h.branches) - 1
	if last == 0 {
		return
	}
	closed := h.branches[last]
	for _, was := range slices.Backward(h.replaced[closed.replaced:]) {
		h.placers[was.Slot] = was.Value
	}
	h.branches, h.failures, h.replaced = h.branches[:last], h.failures[:closed.failures], h.replaced[:closed.replaced]
}

// jump passes over steps that end with level branches open, in a branch that will close.
func (h *history) jump(level int) {
	for len(h.branches) <= level {
		h.open()
	}
	for len(h.branches) > level+1 {
		h.close()
	}
}

func (h *history) place(s *Step) {
	layer := &h.book.header.View.Layers[0]
	if h.placers == nil {
		h.placers = make([]int, layer.Len())
	}
	for _, change := range s.Set {
		if place := change.Slot - layer.First; 0 <= place && place < len(h.placers) {
			if len(h.branches) > 1 {
				h.replaced = append(h.replaced, Change{place, h.placers[place]})
			}
			h.placers[place] = s.N
		}
	}
}

// grounds returns what the next step rests on, if it stores no grounds.
func (h *history) grounds(s *Step) []int {
	current := h.branches[len(h.branches)-1]
	failures := h.failures[current.failures:]
	switch reason := h.book.Reason(s); {
	case reason.Flat:
		if s.Parent > 0 {
			return []int{s.Parent}
		}
	case reason.Kind == Try, reason.Kind == Undo && len(failures) > 0:
		return slices.Clone(failures)
	case reason.Kind == Undo && current.lastStep > 0:
		return []int{current.lastStep}
	case reason.Kind == Reject && isFailure(reason, s):
		return h.clashes(s)
	}
	return nil
}

func (h *history) clashes(s *Step) (steps []int) {
	for _, m := range h.book.Marks(s) {
		if m.Role != Clash {
			continue
		}
		if place := h.book.placeUnder(m.Slot); place != None && place < len(h.placers) && h.placers[place] > 0 {
			steps = append(steps, h.placers[place])
		}
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}

// placeUnder returns the place of the first layer that a slot is or is drawn within,
// as an edge is within its nut, or None.
func (b *Book) placeUnder(slot int) int {
	slot = b.Place(slot)
	layer, first := b.LayerAt(slot), &b.header.View.Layers[0]
	switch layer {
	case first:
		return slot - first.First
	case nil:
		return None
	}
	part := layer.Place(slot - layer.First)
	return slices.IndexFunc(first.Places, func(whole Place) bool {
		return part.W < whole.W && math.Hypot(part.X-whole.X, part.Y-whole.Y) < min(whole.W, whole.H)/2
	})
}
