package latin

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Square is one puzzle. A [Game]'s strategies expect it as the Data of their instance.
type Square struct {
	*Shape
	Symbols []string // Symbols[d-1] shows digit d
	Givens  []int    // by cell, 0 for none; no two may clash
	// Pencilled is nil, or holds by cell the pencil marks that the user gave.
	Pencilled []int
	// Syllabus is nil, or keeps logic to some of its techniques.
	Syllabus *Syllabus
	// Extra is whatever the puzzle's own rules need, such as its cages.
	Extra any
}

// Start returns the starting board. It has pencil marks only if the user gave them.
func (q *Square) Start() []int {
	board := make([]int, q.Slots())
	copy(board, q.Givens)
	if q.Pencilled != nil {
		g := NewGrid(q)
		for cell := range q.Cells {
			board[q.MarkSlot(cell)] = int(g.Marks(cell))
		}
	}
	return board
}

// Domain returns the digits that the puzzle lets an empty cell take, before any reasoning.
func (q *Square) Domain(cell int) Set {
	if q.Pencilled != nil {
		return Set(q.Pencilled[cell]) & q.Digits()
	}
	return q.Digits()
}

// Answer words the digits of a full board.
func (q *Square) Answer(board []int) string {
	symbols := make([]string, q.Cells)
	for cell := range symbols {
		symbols[cell] = q.Symbols[board[cell]-1]
	}
	if slices.ContainsFunc(q.Symbols, func(s string) bool { return len(s) > 1 }) {
		return strings.Join(symbols, " ")
	}
	return strings.Join(symbols, "")
}

// write makes the changes to board that placing a digit brings: the digit, and
// the pencil marks that it rules out.
func (q *Square) write(board []int, cell, digit int, set func(slot, value int)) {
	set(cell, digit)
	marks := board[q.Cells:]
	if marks[cell] == 0 {
		return
	}
	set(q.MarkSlot(cell), 0)
	for _, peer := range q.peers[cell] {
		if Set(marks[peer]).Has(digit) {
			set(q.MarkSlot(peer), marks[peer]&^(1<<digit))
		}
	}
}

// emitPlacing ends the step that has been begun on log, by placing digits.
func (q *Square) emitPlacing(log *puzzle.Log, placed ...Candidate) {
	for _, c := range placed {
		q.write(log.Board(), c.Cell, c.Digit, func(slot, value int) { log.Set(slot, value) })
	}
	log.Emit()
}

var cellName = regexp.MustCompile(`^[rR](\d{1,2})[cC](\d{1,2})$`)

// Move is a [puzzle.Puzzle.Move]: the place is a cell such as r1c3, and the value a symbol.
func Move(in *puzzle.Instance, board []int, place, value string) ([]trace.Change, error) {
	q := in.Data.(*Square)
	var row, column int
	if match := cellName.FindStringSubmatch(strings.TrimSpace(place)); match != nil {
		row, _ = strconv.Atoi(match[1]) // the pattern admits only numbers
		column, _ = strconv.Atoi(match[2])
	}
	if min(row, column) < 1 || max(row, column) > q.Size {
		return nil, puzzle.Errorf(0, "there is no cell %.40q; cells run from r1c1 to r%[2]dc%[2]d", place, q.Size)
	}
	cell := (row-1)*q.Size + column - 1
	if value == "" {
		return []trace.Change{{Slot: cell, Value: trace.None}}, nil
	}
	digit := 1 + slices.IndexFunc(q.Symbols, func(s string) bool { return strings.EqualFold(s, strings.TrimSpace(value)) })
	if digit == 0 {
		return nil, puzzle.Unknown(trace.Msg("digit"), value, q.Symbols)
	}
	var changes []trace.Change
	q.write(board, cell, digit, func(slot, value int) { changes = append(changes, trace.Change{Slot: slot, Value: value}) })
	return changes, nil
}
