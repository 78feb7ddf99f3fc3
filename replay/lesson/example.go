package lesson

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
)

const (
	stepsShown = 3 // explained in full, each with its board
	gapsWanted = 3
	// mostFaded bounds the steps after those, and fadedLetters their text, so that a sheet fits its page.
	mostFaded    = 6
	fadedLetters = 760
	// stepsRead is how far into a run the example may reach.
	stepsRead = 200
)

// example is the opening of a run as a worked example that fades.
type example struct {
	shown []moment
	faded []fadedStep
}

// fadedStep is a step with its rule or one of its values left for the pupil. A
// step that has neither to leave out is told whole, if later ones rest on it.
type fadedStep struct {
	Sentence []phrase
	Rules    []string // to choose from, if the rule is left out
	Answer   string
}

// example follows the run step by step, so that a pupil can do the same on paper.
// Of the steps that change nothing, it skips those that would teach nothing new.
func (r *recording) example(v voice) (example, error) {
	var e example
	met := map[int]bool{}
	gaps, letters := 0, 0
	// The last step is the result, which is for the pupil to find.
	for n := 1; n < min(r.Summary.Steps, stepsRead) && gaps < gapsWanted && len(e.faded) < mostFaded; n++ {
		m, err := r.at(n)
		if err != nil {
			return e, err
		}
		idle := len(m.step.Set) == 0
		if len(e.shown) < stepsShown {
			if !idle || !met[m.step.Reason] {
				e.shown, met[m.step.Reason] = append(e.shown, m), true
			}
			continue
		}
		step := r.fade(m, v, e.faded)
		if idle && step.Answer == "" {
			continue
		}
		if letters += step.letters(); letters > fadedLetters {
			break
		}
		if e.faded = append(e.faded, step); step.Answer != "" {
			gaps++
		}
	}
	for len(e.faded) > 0 && e.faded[len(e.faded)-1].Answer == "" {
		e.faded = e.faded[:len(e.faded)-1]
	}
	return e, nil
}

// fade leaves out a value or the rule, and takes turns if it can do either.
func (r *recording) fade(m moment, v voice, earlier []fadedStep) fadedStep {
	value, rule := r.withoutValue(m.step, v), r.withoutRule(m.step, v)
	rulesTurn := len(earlier) > 0 && earlier[len(earlier)-1].Rules == nil
	switch {
	case rule.Answer != "" && (rulesTurn || value.Answer == ""):
		return rule
	case value.Answer != "":
		return value
	}
	return fadedStep{Sentence: []phrase{{Text: r.sentence(m.step, v)}}}
}

// withoutValue blanks the answer to one of the reason's questions, if the
// sentence names it and no other answer is right.
func (r *recording) withoutValue(step *trace.Step, v voice) fadedStep {
	phrases := r.book.Phrases(step, v.Lang)
	for _, q := range r.book.Reason(step).Questions {
		answers, typeName := r.book.Arg(step, q.Answer)
		ties, _ := r.book.Arg(step, q.Ties)
		if len(answers) != 1 || len(ties) > 0 || q.Decoys != "" || !slices.ContainsFunc(phrases, func(p trace.Phrase) bool { return p.Arg == q.Answer }) {
			continue
		}
		faded := fadedStep{Answer: v.In(trace.Same(r.book.Word(typeName, v.Lang, answers[0]...)))}
		for i, p := range phrases {
			switch {
			case p.Arg != q.Answer:
				faded.Sentence = append(faded.Sentence, phrase{Text: v.In(trace.Same(p.Text))})
			case i == 0 || phrases[i-1].Arg != q.Answer:
				faded.Sentence = append(faded.Sentence, phrase{Gap: true})
			}
		}
		return faded
	}
	return fadedStep{}
}

// withoutRule offers the reason's name among two that cannot be right.
func (r *recording) withoutRule(step *trace.Step, v voice) fadedStep {
	const offered = 3
	reason := r.book.Reason(step)
	i := slices.IndexFunc(reason.Questions, func(q trace.Question) bool { return q.Topic == trace.WhichRule })
	if i < 0 {
		return fadedStep{}
	}
	names := []string{v.In(reason.Name)}
	for _, other := range r.Header.Messages.Reasons {
		if name := v.In(other.Name); len(names) < offered && slices.Contains(reason.Questions[i].Unlike, other.Code) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 1 {
		return fadedStep{}
	}
	return fadedStep{Sentence: []phrase{{Text: r.sentence(step, v)}}, Answer: names[0], Rules: slices.Sorted(slices.Values(names))}
}

func (s fadedStep) letters() int {
	count := utf8.RuneCountInString(strings.Join(s.Rules, "    "))
	for _, p := range s.Sentence {
		count += utf8.RuneCountInString(p.Text)
	}
	return count
}
