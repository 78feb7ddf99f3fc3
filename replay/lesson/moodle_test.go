package lesson_test

import (
	"encoding/base64"
	"encoding/xml"
	"strings"
	"testing"

	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
)

// These types follow the paths that Moodle's importer reads.
type (
	imported struct {
		Type     string       `xml:"type,attr"`
		Category string       `xml:"category>text"`
		Name     string       `xml:"name>text"`
		Text     importedText `xml:"questiontext"`
		Feedback importedText `xml:"generalfeedback"`
		Hint     importedText `xml:"hint"`
		Single   bool         `xml:"single"`
		Answers  []struct {
			Fraction int    `xml:"fraction,attr"`
			HTML     string `xml:"text"`
		} `xml:"answer"`
	}
	importedText struct {
		Format string `xml:"format,attr"`
		HTML   string `xml:"text"`
		Files  []struct {
			Name string `xml:"name,attr"`
			Data string `xml:",chardata"`
		} `xml:"file"`
	}
)

func parseMoodle(t *testing.T, document string) []imported {
	t.Helper()
	var root struct {
		XMLName   xml.Name   `xml:"quiz"`
		Questions []imported `xml:"question"`
	}
	if err := xml.Unmarshal([]byte(document), &root); err != nil || !strings.HasPrefix(document, "<?xml ") {
		t.Fatalf("%v in %.200s", err, document)
	}
	return root.Questions
}

func TestMoodleGetsQuestionsWithTheirPictures(t *testing.T) {
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			questions := parseMoodle(t, quiz(t, record(t, p.ID, "", "")[0], lesson.QuizOptions{Format: lesson.Moodle, Count: 5}))
			if len(questions) != 6 || questions[0].Type != "category" || !strings.HasPrefix(questions[0].Category, "$course$/glassbox/") {
				t.Fatalf("got %d questions, of which the first is %+v", len(questions), questions[0])
			}
			for _, q := range questions[1:] {
				total := 0
				for _, answer := range q.Answers {
					total += answer.Fraction
				}
				if q.Type != "multichoice" || q.Name == "" || !q.Single || len(q.Answers) < 2 || total != 100 || len(q.Text.Files) != 1 {
					t.Errorf("%s: %s with %d pictures and the answers %+v", q.Name, q.Type, len(q.Text.Files), q.Answers)
				}
				for _, text := range []importedText{q.Text, q.Feedback, q.Hint} {
					checkPictures(t, text)
				}
			}
		})
	}
}

func checkPictures(t *testing.T, text importedText) {
	t.Helper()
	if text.Format != "html" || strings.Count(text.HTML, "<img ") != len(text.Files) {
		t.Errorf("%q, in %q, has %d files", text.HTML, text.Format, len(text.Files))
	}
	for _, file := range text.Files {
		wantAll(t, text.HTML, `src="@@PLUGINFILE@@/`+file.Name+`"`)
		picture, err := base64.StdEncoding.DecodeString(file.Data)
		if err == nil {
			err = xml.Unmarshal(picture, &struct {
				XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
			}{})
		}
		if err != nil {
			t.Errorf("%s: %v", file.Name, err)
		}
	}
}
