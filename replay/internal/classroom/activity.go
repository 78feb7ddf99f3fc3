// Package classroom holds the activities that a teacher sets, and what pupils do in them.
package classroom

import (
	"encoding/json"
	"slices"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/quiz"
)

var errDamagedActivity = trace.Msg("this activity is damaged").Err()

// Plan is what a class is set: puzzles or questions, never both. It is stored as
// JSON, and holds the answers, so no pupil is ever sent it.
type Plan struct {
	Title trace.Text `json:"title"`
	Hints bool       `json:"hints,omitempty"`
	// Puzzles are dealt round the seats. Questions have one too: the puzzle of their Run.
	Puzzles   []attempts.Setup `json:"puzzles"`
	Run       int              `json:"run,omitempty"` // it may have been deleted since
	Questions []Question       `json:"questions,omitempty"`
}

// Question is a quiz's question, with what its step teaches.
type Question struct {
	quiz.Question
	Explanation trace.Text `json:"explanation"`
}

// IsRight judges a choice, which may be [trace.None].
func (q Question) IsRight(choice int) bool {
	return 0 <= choice && choice < len(q.Choices) && q.Choices[choice].Right
}

// Activity is a stored activity, with its plan read.
type Activity struct {
	recorder.Activity
	Plan
}

// ReadActivity reads the plan of what a store has returned, or passes on the store's error.
func ReadActivity(row recorder.Activity, err error) (*Activity, error) {
	if err != nil {
		return nil, err
	}
	a := &Activity{Activity: row}
	if json.Unmarshal(row.Plan, &a.Plan) != nil || len(a.Puzzles) == 0 || slices.ContainsFunc(a.Questions, hasNoAnswer) {
		return nil, errDamagedActivity
	}
	return a, nil
}

func hasNoAnswer(q Question) bool {
	return !slices.ContainsFunc(q.Choices, func(c quiz.Choice) bool { return c.Right })
}

// IsQuiz reports whether pupils answer questions, rather than try a puzzle.
func (p *Plan) IsQuiz() bool { return len(p.Questions) > 0 }

// AnswerOf returns what a pupil has done about a question. Its choice is [trace.None] until they answer.
func AnswerOf(p recorder.Pupil, question int) recorder.Answer {
	if i := slices.IndexFunc(p.Answers, func(a recorder.Answer) bool { return a.Question == question }); i >= 0 {
		return p.Answers[i]
	}
	return recorder.Answer{Question: question, Choice: trace.None}
}
