package quiz

import (
	"slices"
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
)

var (
	lookHere  = trace.Msg("Look at what is outlined.")
	oneOfTwo  = trace.Msg("One of the two outlined places is right.")
	notThis   = trace.Msg("It is not “%s”.")
	checkEach = trace.Msg("Check each answer against the board.")
)

// mostHintMarks is the most evidence that still tells a pupil where to look.
const mostHintMarks = 30

// hint recalls the rule, unless that names the answer, and says where to look.
func (a *questionBuilder) hint(q *Question, step *trace.Step, right []int) {
	q.Hint, q.HintMarks = a.pointer(q, step, right)
	if lesson := a.book.Reason(step).Lesson; !lesson.IsZero() && !mentions(lesson, q.Answer().Label) {
		q.Hint = trace.Msgf("%s %s", lesson, q.Hint)
	}
}

// pointer outlines the step's evidence or, if there is none to show, narrows the choice.
func (a *questionBuilder) pointer(q *Question, step *trace.Step, right []int) (trace.Text, []trace.Mark) {
	if evidence := a.evidence(step, q.Marks, right); len(evidence) > 0 && len(evidence) <= mostHintMarks {
		return lookHere, evidence
	}
	one, other := q.Answer().Slot, firstWrong(q).Slot
	// Two more outlines would be lost among the prompt's.
	if one == trace.None || other == trace.None || len(q.Choices) == 2 || len(q.Marks) > 0 {
		return elimination(q), nil
	}
	outline := func(slot int) trace.Mark {
		return trace.Mark{Role: trace.Because, Slot: a.book.Place(slot), Value: trace.None}
	}
	return oneOfTwo, []trace.Mark{outline(min(one, other)), outline(max(one, other))}
}

// evidence returns the places that a step rests on, without their values, and
// without any that is shown already or that lies within a right place.
func (a *questionBuilder) evidence(step *trace.Step, shown []trace.Mark, right []int) (marks []trace.Mark) {
	for _, m := range a.book.Marks(step) {
		if m.Role > trace.Clash || a.book.LayerAt(m.Slot) == nil || len(marks) > mostHintMarks {
			continue
		}
		slot := a.book.Place(m.Slot)
		place := a.place(slot)
		isSame := func(other trace.Mark) bool { return other.Slot == slot }
		givesAway := func(answer int) bool {
			within := a.place(answer)
			return overlap(place, within) && place.W*place.H < 2*within.W*within.H
		}
		if !slices.ContainsFunc(shown, isSame) && !slices.ContainsFunc(marks, isSame) && !slices.ContainsFunc(right, givesAway) {
			marks = append(marks, trace.Mark{Role: trace.Because, Slot: slot, Value: trace.None})
		}
	}
	return marks
}

// elimination strikes out a wrong answer, unless that would leave only the right one.
func elimination(q *Question) trace.Text {
	if len(q.Choices) == 2 {
		return checkEach
	}
	return notThis.With(firstWrong(q).Label)
}

func firstWrong(q *Question) Choice {
	return q.Choices[slices.IndexFunc(q.Choices, func(c Choice) bool { return !c.Right })]
}

// mentions reports whether text holds the words of a label, in either language.
func mentions(text, label trace.Text) bool {
	spaced := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ") + " "
	}
	return strings.Contains(spaced(text.EN), spaced(label.EN)) ||
		strings.Contains(spaced(text.In(trace.Turkish)), spaced(label.In(trace.Turkish)))
}
