package server

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// purpose is something that a form does with a puzzle.
type purpose struct {
	ID           string
	Name, Action trace.Text
	work         func(s *Server, ctx context.Context, t *task) error
}

var purposes = []purpose{
	{"try", trace.Msg("Try it yourself"), trace.Msg("Start solving"), (*Server).try},
	{"activity", trace.Msg("Set it for the class"), trace.Msg("Open the activity"), (*Server).setPuzzle},
	{"record", trace.Msg("Watch it solved"), trace.Msg("Record and play"), (*Server).record},
	{"compare", trace.Msg("Compare strategies"), trace.Msg("Record and compare"), (*Server).race},
	{"worksheet", trace.Msg("Print worksheets"), trace.Msg("Make the worksheets"), (*Server).worksheets},
	{"mark", trace.Msg("Mark solvers"), trace.Msg("Mark the files"), (*Server).mark},
}

// form is what the teacher has filled in. Templates read the exported fields and methods.
type form struct {
	Puzzle  *puzzle.Puzzle
	Purpose purpose
	lang    trace.Lang
	values  url.Values
	Upload  upload
	work    []*multipart.FileHeader // to be marked
	Sent    bool                    // the values are the teacher's own
}

type upload struct {
	ID, Name string
	content  []byte
}

// fieldError is a fault that belongs beside one field of a form.
type fieldError struct {
	field string
	quote string // the line at fault, if there is one
	error
}

func (e *fieldError) Unwrap() error { return e.error }

func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return &fieldError{field: field, error: err}
}

// newForm returns the form that a visit's path names, as it is at first.
func newForm(v *visit) (*form, error) {
	return blankForm(v, v.r.PathValue("puzzle"), v.r.PathValue("purpose"))
}

func blankForm(v *visit, puzzleID, purposeID string) (*form, error) {
	p, err := solvers.Find(puzzleID)
	i := slices.IndexFunc(purposes, func(p purpose) bool { return p.ID == purposeID })
	if err != nil || i < 0 {
		return nil, errNoPage
	}
	f := &form{Puzzle: p, Purpose: purposes[i], lang: v.Lang, values: url.Values{
		"source": {fromExample}, "example": {p.Examples[0].ID}, "strategy": {p.Strategies[0].ID}, "count": {"25"}, "hints": {"true"},
	}}
	switch {
	case f.Purpose.ID == "compare" && len(p.Strategies) > 1:
		f.values.Add("strategy", p.Strategies[1].ID)
	case f.Purpose.ID == "worksheet" && p.Generator != nil:
		f.values.Set("source", fromGenerator)
	}
	return f, nil
}

// Value returns what a field holds.
func (f *form) Value(field string) string { return f.values.Get(field) }

// Has reports whether a radio button or a tick box is chosen.
func (f *form) Has(field, value string) bool { return slices.Contains(f.values[field], value) }

// number reads a field that counts from 1.
func (f *form) number(field string, fallback, high int) (int, error) {
	n, err := number(f.Value(field), fallback, 1, high)
	return n, inField(field, err)
}

func (s *Server) showForm(v *visit) error {
	f, err := newForm(v)
	if err != nil {
		return err
	}
	return s.renderForm(v, f, nil)
}

func (s *Server) submitForm(v *visit) error {
	f, err := newForm(v)
	if err != nil {
		return err
	}
	if err := f.read(v, &s.uploads); err != nil {
		return s.renderForm(v, f, err)
	}
	t, err := s.tasks.start(f, func(ctx context.Context, t *task) error { return f.Purpose.work(s, ctx, t) })
	if err != nil {
		return s.renderForm(v, f, err)
	}
	return t.goTo(v)
}

// read takes in what was posted. A browser cannot be handed a file back, so uploads keeps it for the next try.
func (f *form) read(v *visit, uploads *cache) error {
	limit := int64(maxPuzzleForm)
	if f.Purpose.ID == "mark" {
		limit += maxWorkForm
	}
	values, err := v.posted(limit)
	if err != nil {
		return err
	}
	f.values, f.work, f.Sent = values, v.work(), true
	file, header, err := v.r.FormFile(fromFile)
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		if content, found := uploads.find(f.Value("kept-file")); found {
			f.Upload = upload{f.Value("kept-file"), f.Value("kept-name"), content}
		}
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	f.Upload = upload{fmt.Sprintf("%x", sha256.Sum256(content)), header.Filename, content}
	uploads.keep(f.Upload.ID, content)
	return nil
}

// repeats reports whether two forms were sent from one page, with nothing changed between them.
func (f *form) repeats(other *form) bool {
	return f.Value("page-id") != "" && f.Upload.ID == other.Upload.ID && maps.EqualFunc(f.values, other.values, slices.Equal)
}
