package attempts

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// maxSlots bounds a board, which a page is sent after each move.
const maxSlots = 250_000

// Setup is what an attempt starts from. It is stored as JSON.
type Setup struct {
	Puzzle  string         `json:"puzzle"`
	Input   string         `json:"input"`
	Options puzzle.Options `json:"options,omitempty"`
	Title   string         `json:"title,omitempty"`
	Titles  trace.Text     `json:"titles,omitzero"`
	Credit  string         `json:"credit,omitempty"`
	Board   []int          `json:"board,omitempty"`   // nil for the puzzle's own start
	NoHints bool           `json:"noHints,omitempty"` // and no checks either
}

// SetupOf returns the setup for the puzzle of a run or a job.
func SetupOf(h *trace.Header, board []int) Setup {
	return Setup{Puzzle: h.Puzzle, Input: h.Input, Options: h.Options, Title: h.Title, Titles: h.Titles, Credit: h.Credit, Board: board}
}

func (s Setup) position() (*play.Position, error) {
	p, err := solvers.Find(s.Puzzle)
	if err != nil {
		return nil, err
	}
	position, err := play.New(p, puzzle.Source{Text: s.Input, Options: s.Options})
	if err != nil || s.Board == nil {
		return position, err
	}
	return position, position.StartFrom(s.Board)
}

// label returns a copy of a header, with the title and the credit that the normal form leaves out.
func (s Setup) label(h trace.Header) *trace.Header {
	h.Title, h.Titles, h.Credit = s.Title, s.Titles, s.Credit
	return &h
}

// Check returns why a setup cannot be played by hand, if it cannot.
func (s Setup) Check() error {
	position, err := s.position()
	if err != nil {
		return err
	}
	if len(position.Board()) > maxSlots {
		return puzzle.Errorf(0, "this board is too large to play by hand: the limit is %s places", trace.Count(maxSlots))
	}
	return nil
}
