package server

import (
	"errors"
	"math"
	"strings"
	"sync"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/tryit"
	"example.com/glassbox/solvers/puzzle"
)

// A preview is made at every pause in typing, so it takes less than a solve does.
const (
	maxPreviewBytes = 256 << 10
	maxPreviewSlots = 100_000
)

var previewScript = sync.OnceValue(func() string {
	own := page.Modules{Dir: "replay/server", Files: scriptFiles}
	return page.Link(own.Dir+"/assets/preview.js", own, tryit.Modules, player.Modules)
})

var noPicture = trace.Msg("This puzzle is too large to show here.")

// preview is what a form shows of its text or its file. Its twin is in assets/preview.js.
type preview struct {
	Read    bool          `json:"read"`
	Draft   *puzzle.Draft `json:"draft,omitempty"`
	Picture string        `json:"picture,omitempty"` // SVG, if there is no draft
	Notes   []trace.Text  `json:"notes,omitempty"`
	Fault   trace.Text    `json:"fault,omitzero"`
	Quote   string        `json:"quote,omitempty"` // the line at fault
	Kept    string        `json:"kept,omitempty"`  // names the file that was sent, for the field kept-file
}

// showPreview takes a form, and solves nothing. A fault in the puzzle is part of its answer, and no refusal.
func (s *Server) showPreview(v *visit) error {
	f, err := blankForm(v, v.r.PathValue("puzzle"), "record")
	if err != nil {
		return err
	}
	if err := f.read(v, &s.uploads); err != nil {
		return err
	}
	p := preview{Kept: f.Upload.ID}
	err = v.allowance.pages.pass(v.ctx(), func() error { return f.preview(&p) })
	if e, ok := errors.AsType[*fieldError](err); ok {
		p.Fault, p.Quote = explain(e, v.Teacher).why, e.quote
	} else if err != nil {
		return err
	}
	return v.sendJSON(p)
}

func (f *form) preview(p *preview) error {
	in, err := f.input()
	size, editor := len(f.Value(fromText)), f.Puzzle.Editor
	if f.origin() == fromFile {
		size = len(f.Upload.content)
	}
	switch {
	case err != nil || in.Text == nil:
		return err
	case size > maxPreviewBytes:
		p.Notes = []trace.Text{noPicture}
		return nil
	case f.origin() == fromText && strings.TrimSpace(f.Value(fromText)) == "":
		if editor != nil {
			p.Draft = editor.Open(puzzle.Source{Text: editor.Blanks[0].Text, Line: 1, Options: in.Options})
		}
		return nil
	}
	index, err := f.number("index", 1, math.MaxInt32)
	if err != nil {
		return err
	}
	src, count, err := in.Pick(index)
	if err != nil {
		return inField(f.origin(), err)
	}
	found := previewPuzzle(in, src)
	p.Read, p.Notes = found.Header != nil, found.Notes
	if count > 1 && f.Value("index") == "" {
		p.Notes = append(p.Notes, firstOfSeveral(count))
	}
	if count == 1 && f.origin() == fromText {
		p.Draft = found.Draft
	}
	if found.Fault != nil {
		return &fieldError{field: f.origin(), quote: lineAtFault(src, found.Fault), error: found.Fault}
	}
	return p.draw(found)
}

func (p *preview) draw(found previewedPuzzle) error {
	if !p.Read || p.Draft != nil {
		return nil
	}
	if len(found.Header.Start) <= maxPreviewSlots {
		book, err := trace.NewBook(found.Header)
		if err != nil {
			return err
		}
		p.Picture = draw.SVG(book, draw.Scene{Board: found.Header.Start}, "")
	}
	if p.Picture == "" || len(p.Picture) > maxPictureBytes {
		p.Picture, p.Notes = "", append(p.Notes, noPicture)
	}
	return nil
}
