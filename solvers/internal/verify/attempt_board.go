package verify

import (
	"hash/maphash"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// InOrder is a checker of a puzzle whose moves build on one another. An attempt
// at any other is judged by its [Referee] alone.
type InOrder interface {
	// Follows returns a [Problem] unless a legal move at slot, with any reply, turns before
	// into after. From is where a piece came from, or [trace.None].
	Follows(before, after []int, from, slot int) error
	// Finishable reports whether a board that took so many moves leads to a solution.
	// The number is [trace.None] if it is not known.
	Finishable(board []int, moves int) (possible, settled bool)
	IsSolved(board []int) bool
}

// Pathfinder is an [InOrder] puzzle in which some moves are a longer way round.
type Pathfinder interface {
	Shortest(before, after []int) (shortest, settled bool)
}

// Chooser is an [InOrder] puzzle that has no [Referee] to say whether a move was forced.
type Chooser interface {
	// HasOther reports whether a board that took so many moves has another move that leaves a solution.
	HasOther(board []int, moves, from, slot int) (possible, settled bool)
}

type outlook int

const (
	unasked outlook = iota
	possible
	impossible
	unsettled
)

// line is a position, and the one that its last move was made in.
type line struct {
	board   uint64 // a digest of the places
	moves   int    // or [trace.None]
	parent  *line
	outlook outlook
}

var digestSeed = maphash.MakeSeed()

func (a *attemptChecker) digest(board []int) uint64 {
	var h maphash.Hash
	h.SetSeed(digestSeed)
	if a.inOrder == nil { // the rest is the person's notes
		board = board[:a.places]
	}
	for _, value := range board {
		maphash.WriteComparable(&h, value)
	}
	return h.Sum64()
}

// after returns the board that a step leaves, and allows its changes, which the caller must judge.
func (a *attemptChecker) after(s *Step) []int {
	board := slices.Clone(s.Board)
	for _, c := range s.step.Set {
		board[c.Slot] = c.Value
		s.Allow(c.Slot, c.Value)
	}
	return board
}

// want expects that a position can be finished, or that it cannot.
func (a *attemptChecker) want(s *Step, l *line, board []int, finishable bool) error {
	switch is := a.outlookOf(l, board); {
	case is == unsettled:
		s.Unsettled()
	case finishable && is == impossible:
		return False("the puzzle cannot be finished from that board")
	case !finishable && is == possible:
		return False("the puzzle can still be finished from that board")
	}
	return nil
}

func (a *attemptChecker) outlookOf(l *line, board []int) outlook {
	if l.outlook == unasked {
		switch found, settled := a.finishable(board, l.moves); {
		case found:
			l.outlook = possible
		case settled:
			l.outlook = impossible
		default:
			l.outlook = unsettled
		}
	}
	return l.outlook
}

func (a *attemptChecker) finishable(board []int, moves int) (found, settled bool) {
	if a.inOrder != nil {
		return a.inOrder.Finishable(board, moves)
	}
	last := a.places - 1
	for last >= 0 && board[last] == a.header.Start[last] {
		last--
	}
	if last < 0 {
		return a.referee.Solvable(a.header.Start)
	}
	others, legal := a.rebuild(board[:last])
	if _, err := a.referee.Move(others, last, board[last]); !legal || err != nil {
		return false, true
	}
	return a.referee.Completes(others, last, board[last], true)
}

// rebuild has the referee make the moves that some places show, leaving out any that it forbids.
func (a *attemptChecker) rebuild(places []int) (board []int, legal bool) {
	board, legal = slices.Clone(a.header.Start), true
	for slot, value := range places {
		if value == a.header.Start[slot] {
			continue
		}
		changes, err := a.referee.Move(board, slot, value)
		if err != nil {
			legal = false
			continue
		}
		for _, c := range changes {
			board[c.Slot] = c.Value
		}
	}
	return board, legal
}

// ErrOtherChanges says that a step of an attempt does not do just what it tells.
var ErrOtherChanges = False("it changes the board in a way that it does not tell")

func (a *attemptChecker) begin(s *Step) error {
	board := a.after(s)
	if s.N != 1 {
		return ErrOtherChanges
	}
	if a.inOrder != nil {
		s.Unsettled() // the moves that led there are not known
	} else if slices.ContainsFunc(s.step.Set, func(c trace.Change) bool { return c.Slot < a.places && a.header.Start[c.Slot] != 0 }) {
		return ErrOtherChanges
	}
	a.line = &line{board: a.digest(board), moves: trace.None}
	return nil
}

func (a *attemptChecker) erase(s *Step) error {
	board := a.after(s)
	if a.inOrder != nil {
		return a.retreat(s, board)
	}
	cleared := slices.Clone(s.Board[:a.places])
	for _, place := range s.List("place") {
		cleared[place] = a.header.Start[place]
	}
	if !slices.Equal(board[:a.places], cleared) {
		return ErrOtherChanges
	}
	a.line = &line{board: a.digest(board)}
	a.outlookOf(a.line, board)
	return nil
}

func (a *attemptChecker) retreat(s *Step, board []int) error {
	digest, fromStart := a.digest(board), a.line.moves != trace.None
	for a.line = a.line.parent; a.line != nil; a.line = a.line.parent {
		if a.line.board == digest {
			return nil
		}
	}
	if fromStart {
		return ErrOtherChanges
	}
	s.Unsettled()
	a.line = &line{board: digest, moves: trace.None}
	a.outlookOf(a.line, board)
	return nil
}

// travel judges an undo, which leads back to before a step, or a redo, which leads to after it.
func (a *attemptChecker) travel(back bool) Rule {
	return func(s *Step) error {
		step, digest := s.Int("step"), a.digest(a.after(s))
		if step < 1 || step >= s.N {
			return errNoSuchStep
		}
		reached := a.lines[step-1 : step]
		if !back {
			reached = a.lines[step:] // one drag may take several steps
		}
		i := slices.IndexFunc(reached, func(l *line) bool { return l.board == digest })
		if i < 0 {
			return ErrOtherChanges
		}
		a.line = reached[i]
		return nil
	}
}

func (a *attemptChecker) mark(s *Step) error {
	if a.digest(a.after(s)) != a.line.board {
		return ErrOtherChanges
	}
	return nil
}

func (a *attemptChecker) lostMark(s *Step) error {
	places := s.List("place")
	if err := a.mark(s); err != nil || len(places) != 1 || a.inOrder != nil {
		return ErrOtherChanges
	}
	board, _ := a.rebuild(s.Board[:a.places])
	return wantNone(s, errNotForced)(a.referee.Completes(board, places[0], s.Int("value"), false))
}

var errNotForced = False("the move is not forced: there is a solution without it")

// wantNone expects that a search finds nothing.
func wantNone(s *Step, otherwise error) func(found, settled bool) error {
	return func(found, settled bool) error {
		if found {
			return otherwise
		}
		if !settled {
			s.Unsettled()
		}
		return nil
	}
}
