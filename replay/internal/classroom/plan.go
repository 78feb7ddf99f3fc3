package classroom

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers/puzzle"
)

// lookAhead is how many steps are tried for one that has a question.
const lookAhead = 200

// PuzzlePlan sets puzzles to try. With more than one, neighbours in the order of joining get different ones.
func PuzzlePlan(jobs []*puzzle.Job) (Plan, error) {
	plan := Plan{Title: words.Titles(jobs[0].Header)}
	for _, job := range jobs {
		plan.Puzzles = append(plan.Puzzles, attempts.SetupOf(job.Header, job.Instance.Progress))
	}
	return plan, plan.Puzzles[0].Check()
}

// QuizPlan sets up to count questions about a run. The seed decides them.
func QuizPlan(ctx context.Context, run *trace.Run, count int, seed uint64) (Plan, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return Plan{}, err
	}
	questions, err := quiz.Pick(ctx, run, book, count, seed)
	if err != nil {
		return Plan{}, err
	}
	if len(questions) == 0 {
		return Plan{}, puzzle.Errorf(0, "this run has no step to ask about; record a larger puzzle, or use another strategy")
	}
	return questionsPlan(trace.Msgf("Quiz: %s", words.Titles(run.Header)), run, book, questions...)
}

// QuestionPlan sets one question: about a step of a run or, if that has none, about the next that has.
func QuestionPlan(ctx context.Context, run *trace.Run, step int) (Plan, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return Plan{}, err
	}
	var q *quiz.Question
	cursor := trace.NewCursor(run)
	for n := step; q == nil && n <= min(step+lookAhead, run.Summary.Steps); n++ {
		if err = cursor.Seek(n); err == nil && len(book.Reason(cursor.Step()).Questions) > 0 {
			q, err = quiz.About(ctx, run, book, n, uint64(n))
		}
		if err != nil {
			return Plan{}, err
		}
	}
	if q == nil {
		return Plan{}, puzzle.Errorf(0, "there is nothing to ask about the next steps; go back to an earlier one")
	}
	return questionsPlan(trace.Msgf("Question on step %s: %s", trace.Count(q.Step), words.Titles(run.Header)), run, book, *q)
}

func questionsPlan(title trace.Text, run *trace.Run, book *trace.Book, questions ...quiz.Question) (Plan, error) {
	plan := Plan{Title: title, Run: run.Summary.Run, Puzzles: []attempts.Setup{attempts.SetupOf(run.Header, nil)}}
	cursor := trace.NewCursor(run)
	for _, q := range questions {
		if err := cursor.Seek(q.Step); err != nil {
			return Plan{}, err
		}
		explanation := trace.InEach(func(lang trace.Lang) string { return book.Sentence(cursor.Step(), lang) })
		plan.Questions = append(plan.Questions, Question{q, explanation})
	}
	return plan, nil
}

// Set stores a plan as the open activity, and returns its number. If that very plan is open already, nothing changes.
func (p *Plan) Set(store *recorder.Store) (int, error) {
	content, err := json.Marshal(p)
	if err != nil {
		return 0, err
	}
	switch open, err := store.OpenActivity(); {
	case err != nil && !errors.Is(err, recorder.ErrNoActivity):
		return 0, err
	case bytes.Equal(open.Plan, content):
		return open.ID, nil
	}
	return store.AddActivity(content)
}
