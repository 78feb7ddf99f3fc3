package server

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"testing"

	"example.com/glassbox/replay/internal/browsertest"
)

const corridor = `{"glassbox": 1, "puzzle": "maze", "input": ".S.G"}` + "\n"

var handedIn = [][2]string{
	{"ada.jsonl", corridor + `{"kind": "try", "place": "2,0"}` + "\n" + `{"kind": "try", "place": "3,0"}`},
	{"<b>bob.jsonl", corridor + `{"kind": "try", "place": "2,0"}` + "\n" + `{"kind": "try", "place": "0,0"}` + "\n" + `{"kind": "try", "place": "3,0"}`},
	{"cem.jsonl", "Traceback"},
}

// handIn posts the class's files, with fields given as names and values.
func (p person) handIn(path string, fields ...[2]string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, field := range fields {
		must(p.tb, form.WriteField(field[0], field[1]))
	}
	for _, work := range handedIn {
		file, err := form.CreateFormFile(workField, work[0])
		must(p.tb, err)
		_, err = io.WriteString(file, work[1])
		must(p.tb, err)
	}
	must(p.tb, form.Close())
	r := p.request(http.MethodPost, path, &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return p.submit(r)
}

func (p person) markCorridor() answer {
	return p.handIn("/new/maze/mark", [2]string{"source", "text"}, [2]string{"text", ".S.G"}, [2]string{"expect", "astar"})
}

func TestOnlyTheTeacherMarksUploadedFiles(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	teacher, pupil := s.teacher(), s.pupil()
	pupil.markCorridor().is(http.StatusForbidden)
	marks := teacher.markCorridor()
	marks.is(http.StatusOK, "Right: 1 of 3.", "<b>bob.jsonl", "You visited (0,0) with f = 4 while (3,0) waited with 2.", "Unreadable").lacks("<b>bob")
	for path, says := range map[string]string{
		"": "ada.jsonl", "/marks": "ada.jsonl,1,right,,,2,2,2,2,astar,3", "/feedback/1": "Departs from astar at step 2", "/feedback/2": "line 1",
	} {
		teacher.get(marks.path+path).is(http.StatusOK, says)
		pupil.get(marks.path + path).is(http.StatusForbidden)
	}
	teacher.get(marks.path + "/feedback/3").is(http.StatusNotFound)
	teacher.submit(teacher.form("/new/maze/mark", nil)).is(http.StatusUnprocessableEntity, "choose a file first")
	if stored := s.listings(); len(stored) != 2 {
		t.Errorf("stored %d runs, want 2", len(stored))
	}
}

func TestOnlyTheTeacherImportsUploadedFiles(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.pupil().get("/import").is(http.StatusForbidden)
	s.pupil().handIn("/import").is(http.StatusForbidden)
	s.teacher().handIn("/import").is(http.StatusOK, runURL(1), runURL(2), "The file cannot be read: line 1").lacks("<b>bob", runURL(3))
	s.teacher().post("/import", nil).is(http.StatusUnprocessableEntity, "choose a file first")
	if title := s.run(1).Header.Title; title != "ada.jsonl" {
		t.Errorf("the first run is called %q", title)
	}
}

func TestAFeedbackPageOpensAtTheDeparture(t *testing.T) {
	s := newSchool(t, Options{})
	marks := s.teacher().markCorridor()
	page := browsertest.New(t)
	page.Open(s.at(marks.path))
	page.CheckAccessibility()
	page.Open(s.at(marks.path + "/feedback/1"))
	page.Wait(`document.querySelector("[data-step='2']")?.innerText.includes("waited with 2")`)
	page.CheckAccessibility()
}

func TestTooManyBytesAreRefusedBeforeTheyAreSent(t *testing.T) {
	s := newSchool(t, Options{})
	page := browsertest.New(t)
	page.Open(s.at("/import"))
	for files, refused := range map[int]bool{2: false, 3: true} {
		if got := browsertest.Eval[bool](page, `{
			const chosen = new DataTransfer(), half = new Blob([new Uint8Array(%s / 2)]), input = document.querySelector("#work");
			for (let i = 0; i < %s; i++) chosen.items.add(new File([half], i + ".jsonl"));
			input.files = chosen.files;
			input.dispatchEvent(new Event("change"));
			input.validationMessage.includes("64 MB");
		}`, maxWorkBytes, files); got != refused {
			t.Errorf("%d files of half the limit: refused is %v", files, got)
		}
	}
}
