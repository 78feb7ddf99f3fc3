// Package words holds the wording that the terminal, the walkthroughs and the
// pages share, and keeps other people's text from becoming anything but text.
package words

import (
	"cmp"
	"slices"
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
	trace.Choose:   {"◎", trace.Msg("Choose"), trace.Msg("Choices")},
	trace.Try:      {"✓", trace.Msg("Try"), trace.Msg("Tries")},
	trace.Reject:   {"✗", trace.Msg("Reject"), trace.Msg("Rejections")},
	trace.Undo:     {"↶", trace.Msg("Undo"), trace.Msg("Undos")},
	trace.Deduce:   {"⇒", trace.Msg("Deduce"), trace.Msg("Deductions")},
	trace.Suppose:  {"?", trace.Msg("Suppose"), trace.Msg("Suppositions")},
	trace.Conclude: {"★", trace.Msg("Conclude"), trace.Msg("Conclusions")},
}

// Wording that more than one view uses.
var (
	StartingBoard = trace.Msg("The starting board")
	TeachersNote  = trace.Msg("Teacher's note")
	Cropped       = trace.Msg("(part of a larger board)")
)

// StepOf returns "Step 41 of 103".
func StepOf(n, total int) trace.Text {
	return trace.Msgf("Step %s of %s", trace.Count(n), trace.Count(total))
}

// Steps returns "1 step" or "103 steps".
func Steps(n int) trace.Text {
	if n == 1 {
		return trace.Msg("1 step")
	}
	return trace.Msgf("%s steps", trace.Count(n))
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
	return trace.Msgf("back to step %s", trace.Count(step))
}

// Flaw says what is wrong with a false step.
func Flaw(flaw *trace.Flaw) trace.Text {
	return trace.Msgf("Step %s is false: %s.", trace.Count(flaw.Step), flaw.Problem)
}

// Title returns a run's own title, or else the name of its puzzle.
func Title(h *trace.Header, lang trace.Lang) string {
	return cmp.Or(h.Titles.In(lang), h.Title, h.Messages.Puzzle.In(lang))
}

// Titles is [Title] in every language.
func Titles(h *trace.Header) trace.Text {
	return trace.InEach(func(lang trace.Lang) string { return Title(h, lang) })
}

// LacksGrounds reports whether a reader should be told that a run holds no grounds. A frontier
// search and a game's tree, which have flat moves, need none stored: theirs follow from their shape.
func LacksGrounds(h *trace.Header) bool {
	return !h.Grounds && !slices.ContainsFunc(h.Messages.Reasons, func(r trace.Reason) bool { return r.Flat })
}

// Seconds writes a duration, in milliseconds if it is short.
func Seconds(seconds float64, lang trace.Lang) string {
	if seconds < 1 {
		return trace.Msgf("%s ms", trace.Decimal(max(seconds*1000, 0.1), 1)).In(lang)
	}
	return trace.Msgf("%s s", trace.Decimal(seconds, 1)).In(lang)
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
