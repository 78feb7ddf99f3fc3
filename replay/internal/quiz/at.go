package quiz

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

// lookAhead is how many steps [From] tries.
const lookAhead = 200

// From returns a question about a step or, if that has none, about the first after
// it that has. It returns nil if there is none near.
func From(ctx context.Context, run *trace.Run, book *trace.Book, step int) (*Question, error) {
	random := rand.New(rand.NewPCG(uint64(step), 0))
	pool, err := gather(ctx, run, 1, random)
	if err != nil {
		return nil, err
	}
	last := min(step+lookAhead, run.Summary.Steps)
	if flaw := run.Summary.Flaw; flaw != nil {
		last = min(last, flaw.Step-1)
	}
	builder := questionBuilder{book: book, cursor: trace.NewCursor(run), random: random, seen: answersSeen(book, pool)}
	cursor := trace.NewCursor(run)
	for n := max(step, 1); n <= last; n++ {
		if err := cursor.Seek(n); err != nil {
			return nil, err
		}
		kinds := run.Header.Messages.Reasons[cursor.Step().Reason].Questions
		for i := range kinds {
			if q, _, err := builder.ask(&candidate{step: cursor.Step(), kind: &kinds[i]}); q != nil || err != nil {
				return q, err
			}
		}
	}
	return nil, nil
}

// Scene returns the picture that goes with a question. The places among its
// choices are marked, since a picture cannot be clicked.
func (q *Question) Scene(book *trace.Book, cursor *trace.Cursor) (draw.Scene, error) {
	if q.ShowStep {
		if err := cursor.Seek(q.Step); err != nil {
			return draw.Scene{}, err
		}
		return draw.StepScene(book, slices.Clone(cursor.Board()), cursor.Step()), nil
	}
	if err := cursor.Seek(q.Step - 1); err != nil {
		return draw.Scene{}, err
	}
	scene := draw.Scene{Board: slices.Clone(cursor.Board()), Marks: slices.Clone(q.Marks)}
	for _, choice := range q.Choices {
		if choice.Slot != trace.None {
			scene.Marks = append(scene.Marks, trace.Mark{Role: trace.Tie, Slot: book.Place(choice.Slot), Value: trace.None})
		}
	}
	return scene, nil
}
