package format

import (
	"iter"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// lookAhead is how many rows are held before a grid is cut off: two of the largest.
	lookAhead = 50
	// maxHeld leaves room for rules and blank lines between all of those rows.
	maxHeld = 8 * lookAhead
)

// Split cuts a file into its puzzles as it streams by. A bad line or grid among
// good ones is a source of its own, for [Read] to refuse.
func Split(lines iter.Seq2[int, string]) iter.Seq[puzzle.Source] {
	return func(yield func(puzzle.Source) bool) {
		s := splitter{yield: yield}
		for number, content := range lines {
			if s.take(text.Line{Number: number, Text: content}); s.stopped {
				return
			}
		}
		if s.flushGrids(); !s.found {
			s.flushRest()
		}
		s.attachNotes()
		s.release()
	}
}

type splitter struct {
	yield   func(puzzle.Source) bool
	held    []line
	rows    int            // among held
	last    *puzzle.Source // kept back until it is known whether notes follow it
	found   bool
	stopped bool
}

func (s *splitter) take(raw text.Line) {
	if games := xmlGames(raw.Text); games != nil {
		for _, game := range games {
			s.emit(puzzle.Source{Text: game, Line: raw.Number})
		}
		return
	}
	l := classify(raw)
	switch {
	case l.class == whole:
		s.takeWhole(l)
		return
	case s.separates(l):
		s.flushGrids()
		s.flushRest()
		return
	case l.class == prose:
		s.flushGrids()
	case l.class == row:
		s.rows++
	}
	if s.held = append(s.held, l); s.rows > lookAhead {
		s.flushGrid()
	}
	if len(s.held) > maxHeld {
		s.flushGrids()
		s.held = slices.Delete(s.held, 0, max(len(s.held)-lookAhead, 0)) // a long preamble
	}
}

func (s *splitter) takeWhole(l line) {
	// A lone number above a one-line puzzle is its title, and no broken grid.
	if s.rows != 1 || slices.ContainsFunc(s.held, func(h line) bool { return h.class == row && len(text.Bare(h.body)) > 8 }) {
		s.flushGrids()
	}
	title := titleOf(s.held, l.Number)
	if len(sheetCells(title)) > 1 && len(sheetCells(text.Bare(l.Text))) > 1 {
		title = "" // the names of a table's columns
	}
	s.held, s.rows = s.held[:0], 0
	s.emit(puzzle.Source{Text: l.Text, Line: l.Number, Title: title})
}

// separates reports whether l is a line of "====" between puzzles, and neither
// the rule of a boxed grid nor the underlining of a title.
func (s *splitter) separates(l line) bool {
	bare := text.Bare(l.Text)
	if len(bare) < 4 || strings.Trim(bare, "=") != "" {
		return false
	}
	if s.rows == 0 {
		return s.found && len(bare) < len(titleOf(s.held, l.Number)) && len(bare) <= 8
	}
	side := findLayout(s.held).side
	if side == 0 || s.rows%side == 0 || s.holdsSmallPuzzles() {
		return true
	}
	return len(bare) < side || s.rows%usualBox(side).rows != 0 && !strings.Contains(s.held[len(s.held)-1].body, "|")
}

// holdsSmallPuzzles tells 4×4 puzzles, one to a line, from the rows of a 16×16.
func (s *splitter) holdsSmallPuzzles() bool {
	small := 0
	for _, l := range s.held {
		if l.class == row && isSmall(lineCells(l.body)) {
			small++
		} else if l.class == row && findLayout([]line{l}).side == 16 {
			return false
		}
	}
	return 2*small >= s.rows && s.rows != 16
}

func (s *splitter) flushGrids() {
	for s.rows > 0 {
		s.flushGrid()
	}
}

func (s *splitter) flushGrid() {
	end := s.gridEnd()
	s.rows -= countRows(s.held[:end])
	s.emit(source(s.held[:end]))
	s.held = slices.Delete(s.held, 0, end)
}

// flushRest hands on text that has no rows, so that it is refused.
func (s *splitter) flushRest() {
	if slices.ContainsFunc(s.held, func(l line) bool { return l.class == prose || isMarkup(l.Text) }) {
		s.emit(source(s.held))
	}
	s.held = s.held[:0]
}

// gridEnd returns how many of the held lines belong to the first grid. It cuts at
// the gap nearest to a whole grid, so that a missing row spoils only its own grid.
func (s *splitter) gridEnd() int {
	if s.holdsSmallPuzzles() {
		return 1 + slices.IndexFunc(s.held, func(l line) bool { return l.class == row })
	}
	y := findLayout(s.held)
	ends := s.rowEnds(y)
	if y.side == 0 || 2*len(ends) <= 3*y.side && findLayout(s.held[ends[min(y.side, len(ends))-1]:]).side%y.side == 0 {
		return len(s.held)
	}
	for _, off := range []int{0, -1, 1, -2, 2} {
		if i := y.side - 1 + off; i+1 < len(ends) && ends[i+1] > ends[i]+1 {
			return ends[i]
		}
	}
	return ends[min(y.side, len(ends))-1]
}

// rowEnds returns the position just after each held row. Where rows show blanks
// as dashes or as empty cells, a line of those alone counts as a row too, unless
// it stands between two whole grids.
func (s *splitter) rowEnds(y layout) []int {
	blanks := map[string]bool{}
	for _, l := range s.held {
		if y.side > 0 && l.class == row && y.fits(l) {
			for _, cell := range y.style(l.body, y.side) {
				blanks[cell] = true
			}
		}
	}
	var ends []int
	for i, l := range s.held {
		if l.class == row || l.class == rule && len(blanks) > 0 && len(ends)%y.side != 0 && y.fits(l) && blanks[y.style(l.body, y.side)[0]] {
			ends = append(ends, i+1)
		}
	}
	return ends
}

func (s *splitter) emit(src puzzle.Source) {
	s.release()
	s.found, s.last = true, &src
}

func (s *splitter) release() {
	if s.last != nil {
		s.stopped = s.stopped || !s.yield(*s.last)
	}
	s.last = nil
}

// attachNotes gives the last puzzle the text that ends the file, for [Read] to warn of.
func (s *splitter) attachNotes() {
	if s.last == nil || !slices.ContainsFunc(s.held, func(l line) bool { return l.class == prose }) {
		return
	}
	notes := source(s.held)
	if s.last.Line+strings.Count(s.last.Text, "\n")+1 == notes.Line {
		s.last.Text += "\n" + notes.Text
	}
}

func source(lines []line) puzzle.Source {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.Text
	}
	return puzzle.Source{Text: strings.Join(texts, "\n"), Line: lines[0].Number}
}
