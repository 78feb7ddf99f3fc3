package lesson

import (
	"context"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/picture"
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

func (qw *quizWriter) moodle(ctx context.Context, w io.Writer, loc localiser) error {
	// A slash would start a subcategory, unless it is doubled.
	category := strings.ReplaceAll(moodleName(loc.title(qw.Header), " · "+loc.In(qw.Header.Messages.Strategy)), "/", "//")
	questions := []moodleQuestion{{Type: "category", Category: &moodleText{Text: "$course$/glassbox/" + category}}}
	for i, it := range qw.items {
		if err := ctx.Err(); err != nil {
			return err
		}
		questions = append(questions, qw.moodleQuestion(i+1, it, loc))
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

func (qw *quizWriter) moodleQuestion(number int, it item, loc localiser) moodleQuestion {
	illustrated := func(name string, scene draw.Scene, label string, paragraphs ...string) *moodleText {
		text := moodleHTML(paragraphs...)
		// Moodle's editor and cleaner drop inline SVG, but an attached SVG file is a web image like any other.
		// PHP takes uploads of 2 MB unless told otherwise, so only the question may show all of a large board.
		text.File = &moodleFile{
			Name: fmt.Sprintf("%s-%d.svg", name, it.Step), Path: "/", Encoding: "base64",
			Data: base64.StdEncoding.EncodeToString([]byte(picture.CloseUp(qw.book, scene, label, loc.Lang, name == "question"))),
		}
		text.Text += fmt.Sprintf(`<p><img src="@@PLUGINFILE@@/%s" alt="%s" class="img-fluid"></p>`, text.File.Name, page.Escape(label))
		return text
	}
	q := moodleQuestion{
		Type: "multichoice",
		// Moodle lists questions by name, so the number is padded.
		Name:     &moodleText{Text: moodleName(loc.title(qw.Header), " "+loc.Say("%s (step %s)", fmt.Sprintf("%02d", number), it.Step))},
		Text:     illustrated("question", it.asked, it.boardLabel(loc), loc.In(qw.Header.Messages.Rules), loc.In(it.Prompt)),
		Feedback: illustrated("answer", it.answered.scene, loc.Say("The board after step %s", it.Step), qw.explanation(it, loc)...),
		Grade:    "1", Penalty: "0.5", Single: "true", Shuffle: "0", Numbering: "none",
		Hint: moodleHTML(loc.In(it.Hint)),
	}
	if len(it.HintMarks) > 0 {
		hinted := draw.Scene{Board: it.asked.Board, Marks: slices.Concat(it.Marks, it.HintMarks)}
		q.Hint = illustrated("hint", hinted, it.boardLabel(loc), loc.In(it.Hint))
	}
	for _, choice := range it.Choices {
		answer := moodleAnswer{moodleText: *moodleHTML(loc.In(choice.Label)), Feedback: moodleHTML(loc.Say("Not this one."))}
		if choice.Right {
			answer.Fraction, answer.Feedback = 100, moodleHTML(loc.Say("Right."))
		}
		q.Answers = append(q.Answers, answer)
	}
	return q
}

// explanation gives the recorded reason, and the rule behind it.
func (qw *quizWriter) explanation(it item, loc localiser) []string {
	reason := qw.book.Reason(it.answered.step)
	return []string{qw.sentence(it.answered.step, loc), loc.In(reason.Name) + ": " + loc.In(reason.Lesson)}
}

func moodleHTML(paragraphs ...string) *moodleText {
	text := &moodleText{Format: "html"}
	for _, paragraph := range paragraphs {
		text.Text += "<p>" + page.Escape(paragraph) + "</p>"
	}
	return text
}

// Moodle keeps 255 characters of a name. These leave room for a category's path and its doubled slashes.
const maxTitleLetters, maxSuffixLetters = 78, 40

// angleBrackets keeps Moodle from taking part of a name for a tag, which it would strip.
var angleBrackets = strings.NewReplacer("<", "‹", ">", "›")

// moodleName returns the name of a question or a category, which is plain text and not HTML.
func moodleName(title, suffix string) string {
	return angleBrackets.Replace(shorten(title, maxTitleLetters) + shorten(suffix, maxSuffixLetters))
}

func shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
