// Package words holds the wording that the terminal, the walkthroughs and the
// pages share, and keeps other people's text from becoming anything but text.
package words

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
)

// Kind is how one kind of step is shown, so that it never rests on colour alone.
type Kind struct {
	Icon   string     `json:"icon"`
	Name   trace.Text `json:"name"`
	Plural trace.Text `json:"plural"`
}

// Kinds is indexed by [trace.Kind].
var Kinds = []Kind{
	trace.Choose:   {"◎", trace.Text{EN: "Choose", TR: "Seç"}, trace.Text{EN: "Choices", TR: "Seçim"}},
	trace.Try:      {"✓", trace.Text{EN: "Try", TR: "Dene"}, trace.Text{EN: "Tries", TR: "Deneme"}},
	trace.Reject:   {"✗", trace.Text{EN: "Reject", TR: "Ele"}, trace.Text{EN: "Rejections", TR: "Eleme"}},
	trace.Undo:     {"↶", trace.Text{EN: "Undo", TR: "Geri al"}, trace.Text{EN: "Undos", TR: "Geri alma"}},
	trace.Deduce:   {"⇒", trace.Text{EN: "Deduce", TR: "Çıkarım"}, trace.Text{EN: "Deductions", TR: "Çıkarım"}},
	trace.Suppose:  {"?", trace.Text{EN: "Suppose", TR: "Varsay"}, trace.Text{EN: "Suppositions", TR: "Varsayım"}},
	trace.Conclude: {"★", trace.Text{EN: "Conclude", TR: "Sonuç"}, trace.Text{EN: "Conclusions", TR: "Sonuç"}},
}

// Wording that more than one view uses.
var (
	StartingBoard = trace.Text{EN: "The starting board", TR: "Başlangıç tahtası"}
	TeachersNote  = trace.Text{EN: "Teacher's note", TR: "Öğretmenin notu"}
	Cropped       = trace.Text{EN: "(part of a larger board)", TR: "(daha büyük bir tahtanın bir bölümü)"}
)

// StepOf returns "Step 41 of 103".
func StepOf(n, total int) trace.Text {
	return trace.Textf("Step %s of %s", "Adım %s / %s", trace.Count(n), trace.Count(total))
}

// Steps returns "1 step" or "103 steps".
func Steps(n int) trace.Text {
	if n == 1 {
		return trace.Text{EN: "1 step", TR: "1 adım"}
	}
	return trace.Textf("%s steps", "%s adım", trace.Count(n))
}

// Plural picks the wording that suits a count, and formats it with the count and then any other arguments.
func Plural(n int, one, other trace.Text, args ...any) trace.Text {
	if n == 1 {
		other = one
	}
	return other.With(append([]any{trace.Count(n)}, args...)...)
}

// BackTo says that a search jumps to the state that an earlier step reached.
func BackTo(step int) trace.Text {
	return trace.Textf("back to step %s", "%s. adıma dönüş", trace.Count(step))
}

// Flaw says what is wrong with a false step.
func Flaw(flaw *trace.Flaw) trace.Text {
	return trace.Textf("Step %s is false: %s.", "%s. adım yanlış: %s.", trace.Count(flaw.Step), flaw.Problem)
}

// Title returns a run's own title, or else the name of its puzzle.
func Title(h *trace.Header, lang trace.Lang) string {
	return cmp.Or(h.Titles.In(lang), h.Title, h.Messages.Puzzle.In(lang))
}

// Decimal writes a number to at most the given places, with the language's decimal mark.
func Decimal(n float64, places int, lang trace.Lang) string {
	text := strconv.FormatFloat(n, 'f', places, 64)
	if places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	if lang == trace.Turkish {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// Seconds writes a duration, in milliseconds if it is short.
func Seconds(seconds float64, lang trace.Lang) string {
	if seconds < 1 {
		return Decimal(max(seconds*1000, 0.1), 1, lang) + " ms"
	}
	return Decimal(seconds, 1, lang) + " " + trace.Text{EN: "s", TR: "sn"}.In(lang)
}

// Line returns text as one line, with nothing that a terminal would obey and
// nothing that turns the text after it round.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && r != '\u00a0':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return '\ufffd'
		}
		return r
	}, text)
}

// Lines returns the lines of a text, each made harmless as by [Line].
func Lines(text string) (lines []string) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		lines = append(lines, Line(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return lines
}
