package play

import (
	"io"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// StartFrom begins again from a board, such as one of a recording of the same puzzle.
// What the board has gained counts as the person's moves, which no undo takes back.
func (p *Position) StartFrom(board []int) error {
	start := p.Header().Start
	if len(board) < p.places.First+p.places.Len() {
		return errOtherPuzzle()
	}
	// Another strategy's board may have more layers, or fewer.
	board = slices.Concat(board[:min(len(board), len(start))], start[min(len(board), len(start)):])
	var entries []entry
	if finder, ok := p.game.(puzzle.MoveFinder); ok {
		moves, err := finder.MovesTo(board)
		if err != nil {
			return err
		}
		for _, m := range moves {
			entries = append(entries, entry{Move: m})
		}
	} else if p.controls.InOrder {
		start = board
	} else {
		entries = slices.Concat(p.movesOn(board), p.pencilMarksOn(board))
	}
	fresh := *p
	fresh.start, fresh.actions, fresh.history = start, nil, [][]entry{entries}
	if err := fresh.travel(0); err != nil {
		return err
	}
	*p = fresh
	return nil
}

// ReadBoard begins again from a person's board so far, in a text file with the given name.
func (p *Position) ReadBoard(file io.Reader, name string) error {
	for src, err := range p.puzzle.Sources(file) {
		if err != nil {
			return err
		}
		src.File, src.Options, src.Strategy, src.Line = name, p.Header().Options, p.Header().Strategy, max(src.Line, 1)
		board, err := p.readBoard(src)
		if err != nil {
			return err
		}
		return p.StartFrom(board)
	}
	return nil
}

func (p *Position) readBoard(src puzzle.Source) ([]int, error) {
	if read := p.puzzle.Play.ReadBoard; read != nil {
		return read(p.narrator.Instance(), src)
	}
	mine, err := p.puzzle.Read(src)
	if err != nil {
		return nil, err
	}
	h := p.Header()
	switch isSame := mine.Input == h.Input; {
	case isSame && mine.Progress != nil:
		return mine.Progress, nil
	case isSame:
		return mine.Start, nil
	case mine.Progress != nil, len(mine.Start) != len(h.Start), slices.Equal(mine.Start, h.Start):
		return nil, errOtherPuzzle()
	}
	return mine.Start, nil
}

func errOtherPuzzle() error {
	return puzzle.Errorf(0, "that board is of another puzzle, or of another size")
}

func (p *Position) movesOn(board []int) (entries []entry) {
	for slot := p.places.First; slot < p.places.First+p.places.Len(); slot++ {
		value := board[slot]
		if value != 0 && value != p.Header().Start[slot] && (p.controls.Gesture == trace.Tray || slices.Contains(p.controls.Values, value)) {
			entries = append(entries, entry{Move: puzzle.Move{Slot: slot, Value: value}})
		}
	}
	return entries
}

// pencilMarksOn takes the marks of a place to be all that the person still allows there.
func (p *Position) pencilMarksOn(board []int) (entries []entry) {
	if p.pencil == nil {
		return nil
	}
	for slot := p.places.First; slot < p.places.First+p.places.Len(); slot++ {
		if board[slot] != 0 || board[p.pencilSlot(slot)] == 0 {
			continue
		}
		for _, value := range p.controls.Values {
			m := puzzle.Move{Slot: slot, Value: value}
			m.Strike = !p.isPencilled(board, m)
			entries = append(entries, entry{Move: m, note: !m.Strike})
		}
	}
	return entries
}
