package lesson

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
)

// spoiledGap returns the index of a line that must take another form, or -1. Repeated
// answers come last, since the earlier of two may have to go for another reason.
func spoiledGap(lines []fadedStep) int {
	for i, line := range slices.Backward(lines) {
		if isGivenAway(lines, i) || line.hidesChange && i < len(lines)-1 {
			return i
		}
	}
	for i, line := range lines {
		if line.Answer != "" && slices.ContainsFunc(lines[:i], func(earlier fadedStep) bool { return earlier.Answer == line.Answer }) {
			return i
		}
	}
	return -1
}

// isGivenAway reports whether the answer to line i can be read off the sheet: in its own
// line, the one above or any below. A rule is also given away by an earlier step that has it.
func isGivenAway(lines []fadedStep, i int) bool {
	gap := &lines[i]
	if gap.Answer == "" {
		return false
	}
	for j := range lines {
		switch line := &lines[j]; {
		case j < i && gap.asksRule && line.reason.Name == gap.reason.Name:
			return true
		case j < i-1, j == i && gap.listsCandidates:
		case line.printed.reveals(gap.hidden):
			return true
		}
	}
	return false
}

// mentions is what some text names: its words, and places on the board.
type mentions struct {
	texts  []string // from wordsOf
	places []trace.Place
}

// reveals reports whether m has the words of an answer, or names a place within one, as e3 is within row 3.
func (m mentions) reveals(answers mentions) bool {
	for _, text := range m.texts {
		if slices.ContainsFunc(answers.texts, func(answer string) bool { return strings.Contains(text, answer) }) {
			return true
		}
	}
	for _, place := range m.places {
		if slices.ContainsFunc(answers.places, func(answer trace.Place) bool { return isWithin(place, answer) }) {
			return true
		}
	}
	return false
}

func isWithin(inner, outer trace.Place) bool {
	return inner.W <= outer.W && inner.H <= outer.H && math.Abs(inner.X-outer.X) < outer.W/2 && math.Abs(inner.Y-outer.Y) < outer.H/2
}

// wordsOf returns a text's words with a space on each side of each, so that a search finds only whole ones.
func wordsOf(text string) string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isSeparator), " ") + " "
}

// mentions returns some texts about a step, with the places of those arguments that they include.
func (r *recording) mentions(step *trace.Step, loc localiser, includes func(arg string) bool, texts ...string) (m mentions) {
	for _, text := range texts {
		m.texts = append(m.texts, wordsOf(text))
	}
	for _, p := range r.book.Phrases(step, loc.Lang) {
		if layer := r.Header.View.LayerAt(p.Slot); layer != nil && includes(p.Arg) {
			m.places = append(m.places, layer.Place(p.Slot-layer.First))
		}
	}
	return m
}

func (r *recording) answersTo(q trace.Question, step *trace.Step, loc localiser) mentions {
	isAnswer := func(arg string) bool { return arg == q.Answer || arg == q.Ties }
	return r.mentions(step, loc, isAnswer, r.wordings(step, loc, q.Answer, q.Ties)...)
}

// impliedCounts returns the numbers that a guess tells without printing them: if it
// says that 3 more options are left, there were 4.
func (r *recording) impliedCounts(step *trace.Step) (counts []string) {
	reason := r.book.Reason(step)
	for _, arg := range reason.Args {
		if items, _ := r.book.Arg(step, arg.Name); reason.OpensBranch() && arg.Type == "" && len(items) == 1 {
			counts = append(counts, strconv.Itoa(items[0][0]+1))
		}
	}
	return counts
}
