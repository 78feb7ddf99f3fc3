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
func (r *recording) fade(step *trace.Step, v voice, earlier []fadedStep) []fadedStep {
	value, rule, question := r.withoutValue(step, v), r.withoutRule(step, v), r.question(step, v)
	rulesTurn := len(earlier) > 0 && earlier[len(earlier)-1].Choices == nil
	newRule := rule != nil && !slices.ContainsFunc(earlier, func(s fadedStep) bool { return s.Answer == rule[0].Answer })
	switch {
	case newRule && rulesTurn, rule != nil && value == nil && (newRule || question == nil):
		return rule
	case value != nil:
		return value
	case len(step.Set) > 0:
		return append(question, fadedStep{Sentence: []phrase{{Text: r.sentence(step, v)}}})
	}
	return question
}

// withoutValue blanks the answer to one of the reason's questions, if the
// sentence names it and no other answer is right.
func (r *recording) withoutValue(step *trace.Step, v voice) []fadedStep {
	phrases := r.book.Phrases(step, v.Lang)
	for _, q := range r.book.Reason(step).Questions {
		answers := r.wordings(step, v, q.Answer, q.Ties)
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
func (r *recording) withoutRule(step *trace.Step, v voice) []fadedStep {
	reason := r.book.Reason(step)
	for _, q := range reason.Questions {
		if q.Topic != trace.WhichRule {
			continue
		}
		var unlike []string
		for _, other := range r.Header.Messages.Reasons {
			if slices.Contains(q.Unlike, other.Code) {
				unlike = append(unlike, v.In(other.Name))
			}
		}
		return choice(v.Say("%s Which rule?", "%s Hangi kural?", r.sentence(step, v)), []string{v.In(reason.Name)}, unlike)
	}
	return nil
}

// question returns the first of a step's questions about the board that suits paper.
func (r *recording) question(step *trace.Step, v voice) []fadedStep {
	for _, q := range r.book.Reason(step).Questions {
		prompt, answers := words.Line(r.book.Fill(q.Prompt, step, v.Lang)), r.wordings(step, v, q.Answer, q.Ties)
		switch {
		case len(answers) == 0:
		case q.Decoys != "":
			if faded := choice(prompt, answers, r.wordings(step, v, q.Decoys)); faded != nil {
				return faded
			}
		case len(answers) <= mostAnswers:
			return []fadedStep{{Sentence: []phrase{{Text: prompt + " "}, {Gap: true}}, Answer: strings.Join(answers, v.Say(" or ", " ya da "))}}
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
func (r *recording) wordings(step *trace.Step, v voice, args ...string) (all []string) {
	for _, arg := range args {
		items, typeName := r.book.Arg(step, arg)
		for _, item := range items {
			if wording := words.Line(r.book.Word(typeName, v.Lang, item...)); wording != "" && !slices.Contains(all, wording) {
				all = append(all, wording)
			}
		}
	}
	return all
}
