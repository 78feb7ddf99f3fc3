package lesson

import (
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/page"
)

// The elements of Moodle XML that a multiple-choice question needs. See
// https://docs.moodle.org/en/Moodle_XML_format.
type (
	moodleQuestion struct {
		Type      string         `xml:"type,attr"`
		Category  *moodleText    `xml:"category"`
		Name      *moodleText    `xml:"name"`
		Text      *moodleText    `xml:"questiontext"`
		Feedback  *moodleText    `xml:"generalfeedback"`
		Grade     string         `xml:"defaultgrade,omitempty"`
		Penalty   string         `xml:"penalty,omitempty"`
		Single    string         `xml:"single,omitempty"`
		Shuffle   string         `xml:"shuffleanswers,omitempty"`
		Numbering string         `xml:"answernumbering,omitempty"`
		Answers   []moodleAnswer `xml:"answer"`
		Hint      *moodleText    `xml:"hint"`
	}
	moodleText struct {
		Format string      `xml:"format,attr,omitempty"`
		Text   string      `xml:"text"`
		File   *moodleFile `xml:"file"`
	}
	moodleFile struct {
		Name     string `xml:"name,attr"`
		Path     string `xml:"path,attr"`
		Encoding string `xml:"encoding,attr"`
		Data     string `xml:",chardata"`
	}
	moodleAnswer struct {
		Fraction int `xml:"fraction,attr"` // a percentage of the grade
		moodleText
		Feedback *moodleText `xml:"feedback"`
	}
)

func (e *exam) moodle(w io.Writer, v voice) error {
	// A slash would start a subcategory, unless it is doubled.
	category := strings.ReplaceAll(v.title(e.Header)+" · "+v.In(e.Header.Messages.Strategy), "/", "//")
	questions := []moodleQuestion{{Type: "category", Category: &moodleText{Text: "$course$/glassbox/" + page.Escape(category)}}}
	for i, it := range e.items {
		questions = append(questions, e.moodleQuestion(i+1, it, v))
	}
	document, err := xml.MarshalIndent(struct {
		XMLName   xml.Name         `xml:"quiz"`
		Questions []moodleQuestion `xml:"question"`
	}{Questions: questions}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, document)
	return err
}

func (e *exam) moodleQuestion(number int, it item, v voice) moodleQuestion {
	illustrated := func(name string, scene draw.Scene, label string, paragraphs ...string) *moodleText {
		text := moodleHTML(paragraphs...)
		// Moodle's editor and cleaner drop inline SVG, but an attached SVG file is a web image like any other.
		text.File = &moodleFile{
			Name: fmt.Sprintf("%s-%d.svg", name, it.Step), Path: "/", Encoding: "base64",
			Data: base64.StdEncoding.EncodeToString([]byte(draw.File(e.book, scene, label))),
		}
		text.Text += fmt.Sprintf(`<p><img src="@@PLUGINFILE@@/%s" alt="%s" class="img-fluid"></p>`, text.File.Name, page.Escape(label))
		return text
	}
	q := moodleQuestion{
		Type: "multichoice",
		// Moodle lists questions by name, so the number is padded.
		Name:     &moodleText{Text: page.Escape(v.Say("%s %s (step %s)", "%s %s (%s. adım)", v.title(e.Header), fmt.Sprintf("%02d", number), it.Step))},
		Text:     illustrated("question", it.asked, it.boardLabel(v), v.In(e.Header.Messages.Rules), v.In(it.Prompt)),
		Feedback: illustrated("answer", it.answered.scene, v.Say("The board after step %s", "%s. adımdan sonraki tahta", it.Step), e.explanation(it, v)...),
		Grade:    "1", Penalty: "0.5", Single: "true", Shuffle: "0", Numbering: "none",
		Hint: moodleHTML(v.In(it.Hint)),
	}
	if len(it.HintMarks) > 0 {
		hinted := draw.Scene{Board: it.asked.Board, Marks: slices.Concat(it.Marks, it.HintMarks)}
		q.Hint = illustrated("hint", hinted, it.boardLabel(v), v.In(it.Hint))
	}
	for _, choice := range it.Choices {
		answer := moodleAnswer{moodleText: *moodleHTML(v.In(choice.Label)), Feedback: moodleHTML(v.Say("Not this one.", "Bu değil."))}
		if choice.Right {
			answer.Fraction, answer.Feedback = 100, moodleHTML(v.Say("Right.", "Doğru."))
		}
		q.Answers = append(q.Answers, answer)
	}
	return q
}

// explanation gives the recorded reason, and the rule behind it.
func (e *exam) explanation(it item, v voice) []string {
	reason := e.book.Reason(it.answered.step)
	return []string{e.sentence(it.answered.step, v), v.In(reason.Name) + ": " + v.In(reason.Lesson)}
}

func moodleHTML(paragraphs ...string) *moodleText {
	text := &moodleText{Format: "html"}
	for _, paragraph := range paragraphs {
		text.Text += "<p>" + page.Escape(paragraph) + "</p>"
	}
	return text
}
