package lesson_test

import (
	"encoding/base64"
	"encoding/xml"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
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

// largeQuiz returns ten questions on a puzzle, which must fit PHP's default limit on an upload.
func largeQuiz(t *testing.T, puzzleID, text string) []imported {
	t.Helper()
	p := find(t, puzzleID)
	strategy, err := p.Strategy("")
	if err != nil {
		t.Fatal(err)
	}
	job, err := p.Prepare(puzzle.Source{Text: text}, strategy)
	if err != nil {
		t.Fatal(err)
	}
	run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: 1000})
	if err != nil {
		t.Fatal(err)
	}
	document := quiz(t, run, lesson.QuizOptions{Lang: trace.English, Format: lesson.Moodle, Count: 10})
	t.Logf("%s: %d bytes", puzzleID, len(document))
	questions := parseMoodle(t, document)[1:]
	if len(questions) != 10 || len(document) > 2_000_000 {
		t.Errorf("%d questions take %d bytes", len(questions), len(document))
	}
	return questions
}

func questionPicture(t *testing.T, q imported) string {
	t.Helper()
	checkPictures(t, q.Text)
	svg, _ := base64.StdEncoding.DecodeString(q.Text.Files[0].Data) // checkPictures has read it
	return string(svg)
}

func TestAQuizOnALargeMazeFitsAnUploadAndShowsTheGoal(t *testing.T) {
	for _, size := range []string{"61", "201"} {
		mazes, err := find(t, "maze").Generate(t.Context(), 1, 1, puzzle.Options{"size": size})
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range largeQuiz(t, "maze", mazes[0]) {
			svg := questionPicture(t, q)
			wantAll(t, svg, ">G</text>")
			// A pane with no clip path is the whole board, which a question on the path needs.
			if size == "61" && !regexp.MustCompile(`scale\([\d.]+\)">`).MatchString(svg) {
				t.Errorf("%s lacks the whole maze", q.Name)
			}
		}
	}
}

func TestAQuizOnALargeNonogramFitsAnUploadAndKeepsItsClues(t *testing.T) {
	for _, side := range []int{60, 100, 150} {
		random := rand.New(rand.NewPCG(1, 2))
		lines := map[string]string{}
		var drawing strings.Builder
		for row := range side {
			for column := range side {
				cell := "#"
				if random.IntN(5+row%2*10) == 0 {
					cell = "."
				}
				lines["row "+strconv.Itoa(row+1)] += cell
				lines["column "+strconv.Itoa(column+1)] += cell
				drawing.WriteString(cell)
			}
			drawing.WriteString("\n")
		}
		for _, q := range largeQuiz(t, "nonogram", drawing.String()) {
			_, prompt, _ := strings.Cut(q.Text.HTML, "</p>") // after the rules
			line := strings.ToLower(regexp.MustCompile(`(?i)(row|column) \d+`).FindString(prompt))
			svg := questionPicture(t, q)
			wantAll(t, svg, ">"+line+"</tspan>")
			for block := range strings.FieldsSeq(strings.ReplaceAll(lines[line], ".", " ")) {
				// A clue's number stands at the origin of its look, as no row's or column's number does.
				if !regexp.MustCompile(`<text[^>]* x="0"[^>]*>` + strconv.Itoa(len(block)) + `<`).MatchString(svg) {
					t.Errorf("%s lacks the %d of its clue", line, len(block))
				}
			}
		}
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
