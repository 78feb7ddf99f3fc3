package server

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers/puzzle"
)

// previewedPuzzle is what can be said of a puzzle's text before it is solved.
type previewedPuzzle struct {
	Header *trace.Header // nil if the text cannot be read
	Fault  error         // why not, unless the text is only unfinished
	Draft  *puzzle.Draft // nil unless the puzzle's editor can hold the text
	Notes  []trace.Text
}

// previewPuzzle reads one of the input's puzzles, and puts it on its editor's board.
func previewPuzzle(in core.Input, src puzzle.Source) (p previewedPuzzle) {
	src.File, src.Options = in.File, in.Options
	if editor := in.Puzzle.Editor; editor != nil {
		p.Draft = editor.Open(src)
	}
	job, err := in.Prepare(src, in.Puzzle.Strategies[0])
	switch {
	case err != nil && p.Draft != nil && !p.Draft.Missing.IsZero():
		p.Notes = []trace.Text{p.Draft.Missing}
		return p
	case err != nil:
		p.Fault = err
		return p
	}
	p.Header, p.Notes = job.Header, job.Instance.Warnings
	if slips := in.Puzzle.Slips(job.Instance); !slips.IsZero() {
		p.Notes = append(p.Notes, slips)
	}
	if p.Draft != nil && !spellsSame(in, p.Draft, job.Header) {
		p.Draft = nil
	}
	return p
}

// spellsSame reports whether a draft's text is the very puzzle that it was made from, so that touching the board loses nothing.
func spellsSame(in core.Input, d *puzzle.Draft, h *trace.Header) bool {
	in.Text = strings.NewReader(d.Spelling.Text(d.Board))
	src, count, err := in.Pick(1)
	if err != nil || count != 1 {
		return false
	}
	job, err := in.Prepare(src, in.Puzzle.Strategies[0])
	return err == nil && job.Header.Input == h.Input && job.Header.Title == h.Title
}
