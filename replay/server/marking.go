package server

import (
	"bytes"
	"context"
	_ "embed"
	"mime/multipart"
	"net/http"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

const (
	workField    = "work" // holds the files to import or to mark
	maxWorkBytes = 64 << 20
	maxWorkForm  = maxWorkBytes + 1<<20 // with room for the files' names and the other fields
)

//go:embed assets/marking.css
var markingCSS string

var errNoWork = inField(workField, puzzle.Errorf(0, "choose a file first"))

// marking is what a task found on marking a class's files.
type marking struct {
	marker *core.Marker
	Marks  []core.Marked
	Right  int
}

// work returns the files that were posted to be imported or marked.
func (v *visit) work() []*multipart.FileHeader {
	if v.r.MultipartForm == nil {
		return nil
	}
	return v.r.MultipartForm.File[workField]
}

// Expect returns the menu of algorithms that the puzzle's solvers can be held to.
func (p formPage) Expect() field {
	f := p.field("expect", trace.Msg("The algorithm that was set"),
		trace.Msg("A solver departs at the first step that this algorithm could not have taken, however ties are broken."))
	f.Free, f.Choices = false, []choice{{"", trace.Msg("Any: check only the moves and the answer")}}
	for _, id := range solvers.Algorithms(p.Puzzle) {
		f.Choices = append(f.Choices, choice{id, trace.Same(id)})
	}
	return f
}

// mark marks the form's files against its puzzle.
func (s *Server) mark(ctx context.Context, t *task) error {
	work := t.Form.work
	if t.Form.work = nil; len(work) == 0 { // the form outlives its task
		return errNoWork
	}
	in, err := t.input(ctx)
	if err != nil {
		return err
	}
	src, err := t.pick(in)
	if err != nil {
		return err
	}
	marker, err := in.Marker(src, t.Form.Value("expect"))
	if err != nil {
		return &fieldError{field: t.Form.origin(), quote: lineAtFault(src, err), error: err}
	}
	marker.Store, marker.Lang = s.store, t.Form.lang
	t.notify(marker.Job.Instance.Warnings...)
	t.begin(t.Form.Purpose.Name)
	result := &marking{marker: marker}
	for i, upload := range work {
		t.report(puzzle.Progress{Task: trace.Same(upload.Filename), Done: i, Total: len(work)})
		file, err := upload.Open() // it is in memory, so it needs no closing
		if err != nil {
			return err
		}
		mark, err := marker.Mark(ctx, upload.Filename, file)
		if err != nil {
			return err
		}
		if result.Marks = append(result.Marks, mark); mark.Standing == solvers.Right {
			result.Right++
		}
	}
	t.Marking = result
	return nil
}

func (v *visit) renderWithTable(name string, title trace.Text, data any) error {
	p := v.page(name, title, data)
	p.Styles = append(p.Styles, markingCSS)
	return v.sendPage(p)
}

// withMarking answers from a finished task's marks, when the teacher's turn to export comes.
func (s *Server) withMarking(h func(*visit, *marking) error) handler {
	return teacherOnly(func(v *visit) error {
		t, err := s.tasks.find(v)
		if err != nil || !t.Finished() || t.Marking == nil {
			return errNoPage
		}
		return v.allowance.exports.pass(v.ctx(), func() error { return h(v, t.Marking) })
	})
}

func markTable(v *visit, m *marking) error {
	separator := v.r.FormValue("separator")
	if err := core.CheckSeparator(separator); err != nil {
		return err
	}
	return m.marker.WriteTable(v.ctx(), &attachment{w: v.w, name: "marks.csv"}, m.Marks, separator)
}

func feedback(v *visit, m *marking) error {
	i, err := number(v.r.PathValue("file"), 0, 0, len(m.Marks)-1)
	if err != nil {
		return errNoPage
	}
	var body bytes.Buffer
	if err := m.marker.WriteFeedback(v.ctx(), &body, m.Marks[i]); err != nil {
		return err
	}
	return v.send(htmlType, body.Bytes())
}

// importPage is the form that imports files, with what became of those that were just sent.
type importPage struct {
	Puzzles []*puzzle.Puzzle
	Files   []importedFile
	Problem *problem
}

type importedFile struct {
	Name  string
	Runs  []trace.Summary
	Fault trace.Text
}

func showImport(v *visit) error { return v.renderImport(importPage{}) }

func (v *visit) renderImport(p importPage) error {
	for _, kind := range solvers.All() {
		if kind.Move != nil {
			p.Puzzles = append(p.Puzzles, kind)
		}
	}
	return v.renderWithTable("import", trace.Msg("Import or mark files"), p)
}

// importFiles stores each file that can be read. A trace with no title takes its name.
func (s *Server) importFiles(v *visit) error {
	var p importPage
	if _, err := v.posted(maxWorkForm); err != nil {
		return err
	}
	if len(v.work()) == 0 {
		v.status, p.Problem = http.StatusUnprocessableEntity, &problem{Field: workField, Why: explain(errNoWork, true).why}
	}
	for _, upload := range v.work() {
		err := v.allowance.exports.pass(v.ctx(), func() error {
			imported, err := s.importFile(v.ctx(), upload)
			p.Files = append(p.Files, imported)
			return err
		})
		if err != nil {
			return err
		}
	}
	return v.renderImport(p)
}

func (s *Server) importFile(ctx context.Context, upload *multipart.FileHeader) (importedFile, error) {
	imported := importedFile{Name: upload.Filename}
	file, err := upload.Open()
	if err != nil {
		return imported, err
	}
	defer file.Close()
	runs, err := core.Import(ctx, file)
	switch {
	case err != nil:
		imported.Fault = core.Unreadable(upload.Filename, err).Problem
		return imported, ctx.Err()
	case len(runs) == 0:
		imported.Fault = trace.Msgf("%s holds no runs", upload.Filename)
		return imported, nil
	case len(runs) == 1 && runs[0].Header.Title == "":
		core.Retitle(runs[0], upload.Filename)
	}
	imported.Runs, err = s.store.Add(runs...)
	return imported, err
}
