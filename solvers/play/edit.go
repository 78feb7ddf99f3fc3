package play

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// edit returns the entries and the board that an action leaves. The entries may grow
// into the spare room of the present ones, which only a redo could miss.
func (p *Position) edit(a Action) ([]entry, []int, error) {
	if p.Header().View.LayerAt(a.Slot) != p.Header().View.LayerAt(p.places.First) {
		return nil, nil, puzzle.Errorf(0, "there is no place number %d to play at", a.Slot)
	}
	m := puzzle.Move{Slot: a.Slot, Value: a.Value, Strike: a.Kind == Unmark}
	switch a.Kind {
	case Move:
		if p.controls.Gesture == trace.FromTo {
			m.From = a.From
		}
		return p.move(m)
	case Erase:
		return p.replayed(p.erase(a.Slot))
	}
	if p.pencil == nil || !slices.Contains(p.controls.Values, a.Value) {
		return nil, nil, puzzle.Errorf(0, "there is no pencil mark number %d", a.Value)
	}
	if p.board[a.Slot] != 0 || p.isPencilled(p.board, m) == (a.Kind == Mark) {
		return p.entries(), p.board, nil
	}
	kept := p.without(func(e entry) bool { return !e.isMove() && e.Slot == m.Slot && e.Value == m.Value })
	return p.replayed(append(kept, entry{Move: m, note: a.Kind == Mark}))
}

func (p *Position) move(m puzzle.Move) ([]entry, []int, error) {
	changes, err := p.game.Apply(p.state(), m)
	if err != nil {
		return nil, nil, err
	}
	if !p.controls.InOrder {
		if slices.Contains(p.entries(), entry{Move: m}) {
			return p.entries(), p.board, nil
		}
		displaced := func(e entry) bool {
			return e.isMove() && slices.ContainsFunc(changes, func(c trace.Change) bool { return c.Slot == e.Slot })
		}
		if slices.ContainsFunc(p.entries(), displaced) {
			return p.replayed(append(p.without(displaced), entry{Move: m}))
		}
	}
	board := slices.Clone(p.board)
	set(board, changes)
	return append(p.entries(), entry{Move: m}), board, nil
}

func (p *Position) erase(slot int) []entry {
	entries := p.entries()
	for i, e := range slices.Backward(entries) {
		if e.isMove() && e.Slot == slot {
			if p.controls.InOrder {
				return slices.Clone(entries[:i])
			}
			return slices.Concat(entries[:i], entries[i+1:])
		}
	}
	return p.without(func(e entry) bool { return e.Slot == slot })
}

func (p *Position) without(drop func(entry) bool) []entry {
	return slices.DeleteFunc(slices.Clone(p.entries()), drop)
}

func (p *Position) replayed(entries []entry) ([]entry, []int, error) {
	board, err := p.replay(entries)
	return entries, board, err
}

// replay returns the board that some entries give. Playing them again is what lets any move
// be erased, and brings back the pencil marks that it rubbed out.
func (p *Position) replay(entries []entry) ([]int, error) {
	s := puzzle.State{Board: slices.Clone(p.start)}
	for _, e := range entries {
		switch {
		case e.note:
			s.Board[p.pencilSlot(e.Slot)] |= 1 << e.Value
		case e.Strike:
			s.Board[p.pencilSlot(e.Slot)] &^= 1 << e.Value
		default:
			changes, err := p.game.Apply(s, e.Move)
			if err != nil {
				return nil, err
			}
			set(s.Board, changes)
			s.Moves = append(s.Moves, e.Move)
		}
	}
	return s.Board, nil
}

// state returns the position as the game sees it. An erased pencil mark rules its value
// out only while its place is open and keeps another: rubbing them all out claims nothing.
func (p *Position) state() puzzle.State {
	s := puzzle.State{Board: p.board}
	for _, e := range p.entries() {
		if e.isMove() || e.Strike && p.board[e.Slot] == 0 && p.board[p.pencilSlot(e.Slot)] != 0 {
			s.Moves = append(s.Moves, e.Move)
		}
	}
	return s
}

// stateAfter returns the position that some moves give, with none of the person's notes.
func (p *Position) stateAfter(moves []puzzle.Move) (puzzle.State, error) {
	entries := make([]entry, len(moves))
	for i, m := range moves {
		entries[i].Move = m
	}
	board, err := p.replay(entries)
	return puzzle.State{Board: board, Moves: slices.Clip(moves)}, err
}

func (p *Position) pencilSlot(slot int) int { return p.pencil.First + slot - p.places.First }

func (p *Position) isPencilled(board []int, m puzzle.Move) bool {
	return board[p.pencilSlot(m.Slot)]>>m.Value&1 == 1
}

func set(board []int, changes []trace.Change) {
	for _, c := range changes {
		board[c.Slot] = c.Value
	}
}
