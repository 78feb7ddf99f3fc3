package lesson

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

const (
	stepsShown = 3 // explained in full, each with its board
	gapsWanted = 3
	// fadedLetters bounds the text of the steps after those, so that a sheet fits its
	// page. Each takes about lettersPerStep more, in its number and its last line.
	fadedLetters, lettersPerStep = 900, 35
	piecesLetters                = 200 // the room that a row of pieces takes
	// stepsRead is how far into a run the example may reach.
	stepsRead = 200
)

// example is the opening of a run as a worked example that fades.
type example struct {
	shown   []moment
	faded   []fadedStep
	room    int  // for the faded steps, in letters
	guesses bool // a step may have to be taken back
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
	e := example{room: fadedLetters}
	if len(r.Header.View.Pieces) > 0 {
		e.room -= piecesLetters
	}
	met := map[int]bool{}
	// The last step is the result, which is for the pupil to find.
	for n := 1; n < min(r.Summary.Steps, stepsRead) && e.wantsMore(); n++ {
		m, err := r.at(n)
		if err != nil {
			return e, err
		}
		switch {
		case len(e.shown) == stepsShown:
			e.faded = append(e.faded, r.fade(m.step, v, e.faded)...)
		case len(m.step.Set) > 0 || !met[m.step.Reason]:
			e.shown, met[m.step.Reason] = append(e.shown, m), true
		}
		e.guesses = e.guesses || r.book.Reason(m.step).OpensBranch()
	}
	for last := len(e.faded) - 1; last >= 0 && (e.faded[last].Answer == "" || !e.fits()); last-- {
		e.faded = e.faded[:last]
	}
	return e, nil
}

func (e *example) wantsMore() bool {
	gaps := 0
	for _, step := range e.faded {
		if step.Answer != "" {
			gaps++
		}
	}
	return gaps < gapsWanted && e.fits()
}

func (e *example) fits() bool {
	letters := 0
	for _, step := range e.faded {
		letters += lettersPerStep + utf8.RuneCountInString(strings.Join(step.Rules, "      "))
		for _, p := range step.Sentence {
			letters += utf8.RuneCountInString(p.Text)
		}
	}
	return letters <= e.room
}

// fade leaves out a value or the rule, and takes turns if it can do either. If it can
// do neither, or would repeat a rule, it asks a question about the board, and then tells what changes.
func (r *recording) fade(step *trace.Step, v voice, earlier []fadedStep) []fadedStep {
	value, rule := r.withoutValue(step, v), r.withoutRule(step, v)
	rulesTurn := len(earlier) > 0 && earlier[len(earlier)-1].Rules == nil
	newRule := rule.Answer != "" && !slices.ContainsFunc(earlier, func(s fadedStep) bool { return s.Answer == rule.Answer })
	faded := r.question(step, v)
	switch {
	case newRule && (rulesTurn || value.Answer == ""):
		return []fadedStep{rule}
	case value.Answer != "":
		return []fadedStep{value}
	case faded == nil && rule.Answer != "":
		return []fadedStep{rule}
	case len(step.Set) > 0:
		return append(faded, fadedStep{Sentence: []phrase{{Text: r.sentence(step, v)}}})
	}
	return faded
}

// answers words every right answer to a question that is open, and not a choice among a few.
func (r *recording) answers(step *trace.Step, q trace.Question, v voice) (answers []string) {
	if q.Decoys != "" {
		return nil
	}
	for _, arg := range []string{q.Answer, q.Ties} {
		items, typeName := r.book.Arg(step, arg)
		for _, item := range items {
			if answer := words.Line(r.book.Word(typeName, v.Lang, item...)); answer != "" && !slices.Contains(answers, answer) {
				answers = append(answers, answer)
			}
		}
	}
	return answers
}

// question returns the first of a step's questions whose answers a key can list, if there is one.
func (r *recording) question(step *trace.Step, v voice) []fadedStep {
	const mostAnswers = 6
	for _, q := range r.book.Reason(step).Questions {
		if answers := r.answers(step, q, v); len(answers) > 0 && len(answers) <= mostAnswers {
			prompt := words.Line(r.book.Fill(q.Prompt, step, v.Lang))
			return []fadedStep{{Sentence: []phrase{{Text: prompt + " "}, {Gap: true}}, Answer: strings.Join(answers, v.Say(" or ", " ya da "))}}
		}
	}
	return nil
}

// withoutValue blanks the answer to one of the reason's questions, if the
// sentence names it and no other answer is right.
func (r *recording) withoutValue(step *trace.Step, v voice) fadedStep {
	phrases := r.book.Phrases(step, v.Lang)
	for _, q := range r.book.Reason(step).Questions {
		answers := r.answers(step, q, v)
		if len(answers) != 1 || !slices.ContainsFunc(phrases, func(p trace.Phrase) bool { return p.Arg == q.Answer }) {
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
