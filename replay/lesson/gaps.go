package lesson

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

const (
	mostChoices = 3
	mostAnswers = 6 // that a key lists for one gap
)

// fadedStep leaves something to the pupil: a gap in its sentence, or a choice after
// it. One with no Answer is told whole, because later steps rest on it.
type fadedStep struct {
	Sentence []phrase
	Choices  []string
	Answer   string
}

// fade leaves out a value or the rule, and takes turns if it can do either. If it can
// do neither, or would repeat a rule, it asks about the board, and then tells what changes.
func (r *recording) fade(step *trace.Step, loc localiser, earlier []fadedStep) []fadedStep {
	value, rule, question := r.withoutValue(step, loc), r.withoutRule(step, loc), r.question(step, loc)
	rulesTurn := len(earlier) > 0 && earlier[len(earlier)-1].Choices == nil
	newRule := rule != nil && !slices.ContainsFunc(earlier, func(s fadedStep) bool { return s.Answer == rule[0].Answer })
	switch {
	case newRule && rulesTurn, rule != nil && value == nil && (newRule || question == nil):
		return rule
	case value != nil:
		return value
	case len(step.Set) > 0:
		return append(question, fadedStep{Sentence: []phrase{{Text: r.sentence(step, loc)}}})
	}
	return question
}

// withoutValue blanks the answer to one of the reason's questions, if the
// sentence names it and no other answer is right.
func (r *recording) withoutValue(step *trace.Step, loc localiser) []fadedStep {
	phrases := r.book.Phrases(step, loc.Lang)
	for _, q := range r.book.Reason(step).Questions {
		answers := r.wordings(step, loc, q.Answer, q.Ties)
		if len(answers) != 1 || q.Decoys != "" || !slices.ContainsFunc(phrases, func(p trace.Phrase) bool { return p.Arg == q.Answer }) {
			continue
		}
		faded := fadedStep{Answer: answers[0]}
		for i, p := range phrases {
			switch {
			case p.Arg != q.Answer:
				faded.Sentence = append(faded.Sentence, phrase{Text: words.Line(p.Text)})
			case i == 0 || phrases[i-1].Arg != q.Answer:
				faded.Sentence = append(faded.Sentence, phrase{Gap: true})
			}
		}
		return []fadedStep{faded}
	}
	return nil
}

// withoutRule offers the reason's name among some that cannot be right.
func (r *recording) withoutRule(step *trace.Step, loc localiser) []fadedStep {
	reason := r.book.Reason(step)
	for _, q := range reason.Questions {
		if q.Topic != trace.WhichRule {
			continue
		}
		var unlike []string
		for _, other := range r.Header.Messages.Reasons {
			if slices.Contains(q.Unlike, other.Code) {
				unlike = append(unlike, loc.In(other.Name))
			}
		}
		return choice(loc.Say("%s Which rule?", "%s Hangi kural?", r.sentence(step, loc)), []string{loc.In(reason.Name)}, unlike)
	}
	return nil
}

// question returns the first of a step's questions about the board that suits paper.
func (r *recording) question(step *trace.Step, loc localiser) []fadedStep {
	for _, q := range r.book.Reason(step).Questions {
		prompt, answers := words.Line(r.book.Fill(q.Prompt, step, loc.Lang)), r.wordings(step, loc, q.Answer, q.Ties)
		switch {
		case len(answers) == 0:
		case q.Decoys != "":
			if faded := choice(prompt, answers, r.wordings(step, loc, q.Decoys)); faded != nil {
				return faded
			}
		case len(answers) <= mostAnswers:
			return []fadedStep{{Sentence: []phrase{{Text: prompt + " "}, {Gap: true}}, Answer: strings.Join(answers, loc.Say(" or ", " ya da "))}}
		}
	}
	return nil
}

// choice offers the first right answer among wrong ones, if there are any.
func choice(prompt string, right, wrong []string) []fadedStep {
	choices := []string{right[0]}
	for _, label := range wrong {
		if len(choices) < mostChoices && !slices.Contains(right, label) && !slices.Contains(choices, label) {
			choices = append(choices, label)
		}
	}
	if len(choices) == 1 {
		return nil
	}
	slices.Sort(choices)
	return []fadedStep{{Sentence: []phrase{{Text: prompt}}, Choices: choices, Answer: right[0]}}
}

// wordings returns the different ways in which the items of some arguments read.
func (r *recording) wordings(step *trace.Step, loc localiser, args ...string) (all []string) {
	for _, arg := range args {
		items, typeName := r.book.Arg(step, arg)
		for _, item := range items {
			if wording := words.Line(r.book.Word(typeName, loc.Lang, item...)); wording != "" && !slices.Contains(all, wording) {
				all = append(all, wording)
			}
		}
	}
	return all
}
