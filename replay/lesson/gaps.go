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

	reason          *trace.Reason
	asksRule        bool
	hidesChange     bool     // it does not say how the step changes the board, so no line can follow it
	listsCandidates bool     // its question names the answer among others to choose from
	printed, hidden mentions // what its sentence says, and what the pupil is to find
}

// forms lists the ways to print a step, from the most wanted. Only a step that changes
// the board is worth telling whole.
func (r *recording) forms(step *trace.Step, loc localiser) []fadedStep {
	forms := slices.Concat(r.withoutRule(step, loc), r.withoutValue(step, loc), r.questions(step, loc))
	if len(step.Set) > 0 {
		forms = append(forms, r.whole(step, loc))
	}
	return forms
}

func (r *recording) whole(step *trace.Step, loc localiser) fadedStep {
	sentence := r.sentence(step, loc)
	return fadedStep{
		Sentence: []phrase{{Text: sentence}}, reason: r.book.Reason(step),
		printed: r.mentions(step, loc, func(string) bool { return true }, append(r.impliedCounts(step), sentence)...),
	}
}

// withoutValue blanks the answer to each of the reason's questions, if the
// sentence names it and no other answer is right.
func (r *recording) withoutValue(step *trace.Step, loc localiser) (forms []fadedStep) {
	phrases, reason := r.book.Phrases(step, loc.Lang), r.book.Reason(step)
	for _, q := range reason.Questions {
		answers := r.wordings(step, loc, q.Answer, q.Ties)
		if len(answers) != 1 || q.Decoys != "" || !slices.ContainsFunc(phrases, func(p trace.Phrase) bool { return p.Arg == q.Answer }) {
			continue
		}
		form := fadedStep{Answer: answers[0], reason: reason, hidden: r.answersTo(q, step, loc)}
		var text strings.Builder
		for i, p := range phrases {
			switch {
			case p.Arg != q.Answer:
				form.Sentence = append(form.Sentence, phrase{Text: words.Line(p.Text)})
				text.WriteString(p.Text)
			case i == 0 || phrases[i-1].Arg != q.Answer:
				form.Sentence = append(form.Sentence, phrase{Gap: true})
				text.WriteString(" ")
			}
		}
		form.printed = r.mentions(step, loc, func(arg string) bool { return arg != q.Answer }, text.String())
		forms = append(forms, form)
	}
	return forms
}

// withoutRule offers the reason's name among some that cannot be right.
func (r *recording) withoutRule(step *trace.Step, loc localiser) []fadedStep {
	reason := r.book.Reason(step)
	i := slices.IndexFunc(reason.Questions, func(q trace.Question) bool { return q.Topic == trace.WhichRule })
	if i < 0 {
		return nil
	}
	var unlike []string
	for _, other := range r.Header.Messages.Reasons {
		if slices.Contains(reason.Questions[i].Unlike, other.Code) {
			unlike = append(unlike, loc.In(other.Name))
		}
	}
	form := r.whole(step, loc)
	form.Sentence = []phrase{{Text: loc.Say("%s Which rule?", r.sentence(step, loc))}}
	form.Answer, form.asksRule = loc.In(reason.Name), true
	form.hidden = mentions{texts: []string{wordsOf(form.Answer)}}
	if form.Choices = choices([]string{form.Answer}, unlike); form.Choices == nil {
		return nil
	}
	return []fadedStep{form}
}

// questions returns those of a step's questions about the board that suit paper.
func (r *recording) questions(step *trace.Step, loc localiser) (forms []fadedStep) {
	reason := r.book.Reason(step)
	for _, q := range reason.Questions {
		prompt, answers := words.Line(r.book.Fill(q.Prompt, step, loc.Lang)), r.wordings(step, loc, q.Answer, q.Ties)
		if len(answers) == 0 {
			continue
		}
		inPrompt := func(arg string) bool { return strings.Contains(q.Prompt.In(loc.Lang), "{"+arg+"}") }
		form := fadedStep{reason: reason, hidesChange: len(step.Set) > 0, printed: r.mentions(step, loc, inPrompt, prompt), hidden: r.answersTo(q, step, loc)}
		form.listsCandidates = slices.ContainsFunc(reason.Args, func(arg trace.Arg) bool {
			listed := r.wordings(step, loc, arg.Name)
			return inPrompt(arg.Name) && len(listed) > len(answers) && slices.Contains(listed, answers[0])
		})
		switch {
		case q.Decoys != "":
			form.Sentence, form.Answer = []phrase{{Text: prompt}}, answers[0]
			if form.Choices = choices(answers, r.wordings(step, loc, q.Decoys)); form.Choices != nil {
				forms = append(forms, form)
			}
		case len(answers) <= mostAnswers:
			form.Sentence, form.Answer = []phrase{{Text: prompt + " "}, {Gap: true}}, answers[0]
			for _, other := range answers[1:] {
				form.Answer = loc.Say("%s or %s", form.Answer, other)
			}
			forms = append(forms, form)
		}
	}
	return forms
}

// choices offers the first right answer among wrong ones, if there are any.
func choices(right, wrong []string) []string {
	offered := []string{right[0]}
	for _, label := range wrong {
		if len(offered) < mostChoices && !slices.Contains(right, label) && !slices.Contains(offered, label) {
			offered = append(offered, label)
		}
	}
	if len(offered) == 1 {
		return nil
	}
	slices.Sort(offered)
	return offered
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
