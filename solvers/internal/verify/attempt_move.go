package verify

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// played is one move of an attempt, or one drag.
type played struct {
	slots         []int
	value, from   int
	before, after []int // before lacks any move that this one takes the place of
	was           *line
}

// move checks that a step makes the move that it tells, counts it, and has claim judge its verdict.
func (a *attemptChecker) move(count string, claim func(*Step, played) error) Rule {
	return a.acting(func(s *Step) error {
		allowNoteMarks(s)
		m, err := a.read(s)
		if err != nil {
			return err
		}
		if count != "" {
			a.counts["moves"] += len(m.slots)
			a.counts[count] += len(m.slots)
		}
		a.line = &line{board: a.digest(m.after), moves: m.was.moves, parent: m.was}
		if m.was.moves != trace.None {
			a.line.moves++
		}
		return claim(s, m)
	})
}

func (a *attemptChecker) read(s *Step) (played, error) {
	told := s.Raw("move") // the places with their count, the value, where from, the piece, and its handling
	if len(told) < 6 || told[0] != len(told)-5 {
		return played{}, outOfRange("move")
	}
	end := 1 + told[0]
	m := played{slots: told[1:end], value: told[end], from: told[end+1], before: s.Board, after: a.after(s), was: a.line}
	if m.from < trace.None || m.from >= a.places {
		return m, outOfRange("move")
	}
	for _, slot := range m.slots {
		if slot < 0 || slot >= a.places {
			return m, outOfRange("move")
		}
		origin := slot
		if m.from != trace.None {
			origin = m.from
		}
		if m.after[slot] != m.value || s.Board[origin] != told[end+2] || told[end+3] != 0 && !a.isSamePiece(s.Board[origin], m.value) {
			return m, ErrOtherChanges
		}
	}
	if a.inOrder == nil {
		return m, a.lift(&m)
	}
	if len(m.slots) > 1 {
		return m, ErrOtherChanges
	}
	return m, a.inOrder.Follows(m.before, m.after, m.from, m.slots[0])
}

// lift takes off the board before a move whatever it replaces: in its own places, and the piece that it brings from another.
func (a *attemptChecker) lift(m *played) error {
	start := a.header.Start
	before := slices.Clone(m.before)
	for slot := range a.places {
		switch {
		case slices.Contains(m.slots, slot):
			if start[slot] != 0 || m.value == 0 {
				return ErrOtherChanges
			}
			before[slot] = 0
		case m.after[slot] == before[slot]:
		case m.after[slot] == 0 && start[slot] == 0 && a.isSamePiece(before[slot], m.value):
			before[slot] = 0
		default:
			return ErrOtherChanges
		}
	}
	if digest := a.digest(before); digest != m.was.board {
		m.was = &line{board: digest}
	}
	m.before = before
	return nil
}

func (a *attemptChecker) isSamePiece(x, y int) bool {
	looks := a.header.View.LayerAt(0).Looks
	return min(x, y) > 0 && max(x, y) < len(looks) && looks[x].Token != 0 && looks[x].Token == looks[y].Token
}

func claimsNothing(*Step, played) error { return nil }

func (a *attemptChecker) sound(s *Step, m played) error { return a.want(s, a.line, m.after, true) }

func (a *attemptChecker) moot(s *Step, m played) error {
	if err := a.want(s, m.was, m.before, false); err != nil {
		return err
	}
	a.line.outlook = m.was.outlook // no move brings a solution back
	return nil
}

func (a *attemptChecker) forced(s *Step, m played) error {
	if err := a.sound(s, m); err != nil {
		return err
	}
	if chooser, ok := a.checker.(Chooser); ok {
		return wantNone(s, errNotForced)(chooser.HasOther(m.before, m.was.moves, m.from, m.slots[0]))
	}
	board := m.before
	if a.inOrder == nil {
		board, _ = a.rebuild(board[:a.places])
	}
	for _, slot := range m.slots {
		if err := wantNone(s, errNotForced)(a.referee.Completes(board, slot, m.value, false)); err != nil {
			return err
		}
	}
	return nil
}

func (a *attemptChecker) shortest(claimed bool) func(*Step, played) error {
	return func(s *Step, m played) error {
		wrong := False("it is wrong about whether the move is on a shortest way")
		pathfinder, ok := a.checker.(Pathfinder)
		if !ok {
			return wrong
		}
		if err := a.sound(s, m); err != nil {
			return err
		}
		shortest, settled := pathfinder.Shortest(m.before, m.after)
		return wantNone(s, wrong)(settled && shortest != claimed, settled)
	}
}

// clash returns the rule that a move breaks, if any.
func (a *attemptChecker) clash(m played) error {
	board, _ := a.rebuild(m.before[:a.places])
	_, clash := a.referee.Move(board, m.slots[0], m.value)
	return clash
}

func (a *attemptChecker) broken(s *Step, m played) error {
	if a.inOrder != nil { // each move is legal, so what is broken is a rule about the end
		return a.want(s, a.line, m.after, false)
	}
	if len(m.slots) > 1 {
		return ErrOtherChanges
	}
	// A game may see a rule fail sooner than the referee does, as in a cage that nothing can complete.
	if a.clash(m) == nil {
		s.Unsettled()
	}
	return a.want(s, a.line, m.after, false)
}

func (a *attemptChecker) deadEnd(s *Step, m played) error {
	if len(m.slots) > 1 {
		return ErrOtherChanges
	}
	if err := a.want(s, m.was, m.before, true); err != nil {
		return err
	}
	if a.inOrder == nil {
		if clash := a.clash(m); clash != nil {
			return clash
		}
	}
	return a.want(s, a.line, m.after, false)
}
