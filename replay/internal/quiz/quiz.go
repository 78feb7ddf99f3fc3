// Package quiz makes questions from the steps of a run. It works from the
// [trace.Question] data on reasons, and knows no puzzle.
package quiz

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Question asks a pupil about one step.
type Question struct {
	Step  int         `json:"step"`
	Topic trace.Topic `json:"topic"`
	// Rule names the step's reason. It may be the answer.
	Rule trace.Text `json:"rule"`
	// Prompt is all that the pupil is told. With ShowStep, it begins with the step's sentence.
	Prompt trace.Text `json:"prompt"`
	// ShowStep asks for the board after the step, with the step's marks. Otherwise
	// the pupil sees the board before it, with Marks: the places that Prompt names.
	ShowStep bool         `json:"showStep,omitempty"`
	Marks    []trace.Mark `json:"marks,omitempty"`

	Hint      trace.Text   `json:"hint"`
	HintMarks []trace.Mark `json:"hintMarks,omitempty"`

	// Choices holds two to four answers, of which exactly one is right.
	Choices []Choice `json:"choices"`
	// RightSlots, unless empty, lets any place of their layer be clicked, and lists every right one.
	RightSlots []int `json:"rightSlots,omitempty"`
}

// Choice is one answer on offer.
type Choice struct {
	Label trace.Text `json:"label"`
	Right bool       `json:"right,omitempty"`
	Slot  int        `json:"slot"` // the place that it names, or [trace.None]
}

// Answer returns the right choice.
func (q *Question) Answer() Choice {
	return q.Choices[slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Right })]
}

// Pick returns up to count questions in step order. They are shared among the rules that the
// run uses, the harder first and most, and no answer comes twice while there is a choice. The seed
// decides them. It opens only a few chunks, however long the run is, and asks nothing from a false step onwards.
func Pick(ctx context.Context, run *trace.Run, book *trace.Book, count int, seed uint64) ([]Question, error) {
	count = min(count, run.Summary.Steps)
	if count < 1 {
		return nil, nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	pool, err := gather(ctx, run, count, random)
	if err != nil {
		return nil, err
	}
	p := newPicker(newQuestionBuilder(run, book, pool, random), pool, float64(run.Summary.Steps)/float64(count))
	// The shares are filled in random order, so that no topic always comes first.
	for _, share := range random.Perm(count) {
		if err := p.fill(ctx, share); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(p.questions, func(a, b Question) int { return a.Step - b.Step })
	return p.questions, nil
}

// About returns a question about one step, or nil if nothing can be asked about it.
func About(ctx context.Context, run *trace.Run, book *trace.Book, step int, seed uint64) (*Question, error) {
	if flaw := run.Summary.Flaw; step < 1 || flaw != nil && step >= flaw.Step {
		return nil, nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	others, err := gather(ctx, run, 1, random)
	if err != nil {
		return nil, err
	}
	cursor := trace.NewCursor(run)
	if err := cursor.Seek(step); err != nil {
		return nil, err
	}
	p := newPicker(newQuestionBuilder(run, book, others, random), candidates(cursor.Step(), book.Reason(cursor.Step()), random), float64(step))
	if err := p.fill(ctx, 0); err != nil || len(p.questions) == 0 {
		return nil, err
	}
	return &p.questions[0], nil
}
