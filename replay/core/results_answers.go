package core

import (
	"fmt"
	"slices"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/classroom"
)

func (r *Results) judgeAnswers(store *recorder.Store, a *classroom.Activity, pupils []recorder.Pupil) (findings []finding) {
	run, _ := store.Run(a.Run) // without it the mistakes only lack their boards
	mistakes := map[string]*Mistake{}
	for i, p := range pupils {
		r.Pupils[i].Finished = true
		for n, q := range a.Questions {
			answer := classroom.AnswerOf(p, n)
			if answer.Hinted {
				r.Pupils[i].Hints++
			}
			if answer.Choice < 0 || answer.Choice >= len(q.Choices) {
				r.Pupils[i].Finished = false
				continue
			}
			f := finding{pupil: i, rule: q.Rule, tally: tallyOf(q.IsRight(answer.Choice), answer.Hinted)}
			if f.tally.Wrong > 0 {
				if f.key = fmt.Sprint(n, answer.Choice); mistakes[f.key] == nil {
					mistakes[f.key] = wrongAnswer(run, n+1, q, answer.Choice)
				}
				f.mistake = mistakes[f.key]
			}
			findings = append(findings, f)
		}
	}
	return findings
}

func wrongAnswer(run *trace.Run, number int, q classroom.Question, choice int) *Mistake {
	chosen := q.Choices[choice]
	m := &Mistake{
		What: trace.Msgf("Question %d: “%s” in place of “%s”", number, chosen.Label, q.Answer().Label),
		Why:  trace.Msgf("%s %s", q.Prompt, q.Explanation),
	}
	step := q.Step - 1
	if q.ShowStep { // the prompt begins with the explanation
		step, m.Why = q.Step, q.Prompt
	}
	if run == nil {
		return m
	}
	book, err := trace.NewBook(run.Header)
	cursor := trace.NewCursor(run)
	if err != nil || cursor.Seek(step) != nil {
		return m
	}
	m.Header, m.Board, m.Marks = run.Header, cursor.Board(), slices.Clone(q.Marks)
	if q.ShowStep && cursor.Step() != nil {
		m.Marks = book.Marks(cursor.Step())
	} else if book.LayerAt(chosen.Slot) != nil {
		m.Marks = append(m.Marks, trace.Mark{Role: trace.Clash, Slot: book.Place(chosen.Slot), Value: trace.None})
	}
	return m
}
