package quiz

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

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
