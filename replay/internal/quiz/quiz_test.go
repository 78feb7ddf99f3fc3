package quiz_test

import (
	"reflect"
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func record(t *testing.T, p *puzzle.Puzzle, strategy *puzzle.Strategy) *trace.Run {
	t.Helper()
	job, err := p.Prepare(puzzle.Source{Text: p.Examples[0].Text, Options: p.Examples[0].Options}, strategy)
	if err != nil {
		t.Fatal(err)
	}
	run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: 20_000})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func pick(t testing.TB, run *trace.Run, count int, seed uint64) ([]quiz.Question, *trace.Book) {
	t.Helper()
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	questions, err := quiz.Pick(t.Context(), run, book, count, seed)
	if err != nil {
		t.Fatal(err)
	}
	return questions, book
}

func TestEveryPuzzleGivesAVariedQuiz(t *testing.T) {
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			run := record(t, p, p.Strategies[0])
			questions, _ := pick(t, run, 8, 1)
			if len(questions) != 8 {
				t.Fatalf("there are %d questions, want 8", len(questions))
			}
			if !slices.ContainsFunc(questions, func(q quiz.Question) bool { return q.Topic != questions[0].Topic }) {
				t.Errorf("every question is about %s", questions[0].Topic)
			}
			if again, _ := pick(t, run, 8, 1); !reflect.DeepEqual(questions, again) {
				t.Error("one seed gave two quizzes")
			}
			if other, _ := pick(t, run, 8, 2); reflect.DeepEqual(questions, other) {
				t.Error("two seeds gave one quiz")
			}
		})
	}
}

func TestOnlyWrongAnswersAreMarkedWrong(t *testing.T) {
	for _, p := range solvers.All() {
		for _, strategy := range p.Strategies {
			t.Run(p.ID+"/"+strategy.ID, func(t *testing.T) {
				run := record(t, p, strategy)
				questions, book := pick(t, run, 30, 1)
				cursor := trace.NewCursor(run)
				for _, q := range questions {
					if q.Step <= cursor.N() {
						t.Errorf("step %d is asked about after step %d", q.Step, cursor.N())
					}
					if err := cursor.Seek(q.Step); err != nil {
						t.Fatal(err)
					}
					checkChoices(t, q, rightAnswers(book, cursor.Step(), q))
					checkHint(t, q)
				}
			})
		}
	}
}

// rightAnswers words every answer that the step's reason allows.
func rightAnswers(book *trace.Book, step *trace.Step, q quiz.Question) (labels []string) {
	reason := book.Reason(step)
	if q.Topic == trace.WhichRule {
		return []string{reason.Name.EN}
	}
	for _, kind := range reason.Questions {
		if book.Fill(kind.Prompt, step, trace.English) != q.Prompt.EN {
			continue
		}
		for _, arg := range []string{kind.Answer, kind.Ties} {
			items, typeName := book.Arg(step, arg)
			for _, item := range items {
				labels = append(labels, book.Word(typeName, trace.English, item...))
			}
		}
	}
	return labels
}

func checkChoices(t *testing.T, q quiz.Question, right []string) {
	t.Helper()
	labels, rights := map[string]bool{}, 0
	for _, choice := range q.Choices {
		labels[choice.Label.EN] = true
		if choice.Right {
			rights++
		}
		if choice.Right != slices.Contains(right, choice.Label.EN) {
			t.Errorf("step %d: %+v is offered, and the right answers are %q", q.Step, choice, right)
		}
		if len(q.RightSlots) > 0 && choice.Right != slices.Contains(q.RightSlots, choice.Slot) {
			t.Errorf("step %d: clicking and choosing disagree about %+v", q.Step, choice)
		}
	}
	if rights != 1 || len(labels) != len(q.Choices) || len(labels) < 2 || labels[""] {
		t.Errorf("step %d: the choices are %+v", q.Step, q.Choices)
	}
}

func checkHint(t *testing.T, q quiz.Question) {
	t.Helper()
	if q.Hint.EN == "" || q.Hint.EN == q.Hint.TR {
		t.Errorf("step %d: the hint is %+v", q.Step, q.Hint)
	}
	pointsElsewhere := func(m trace.Mark) bool { return m.Slot != q.Answer().Slot && !slices.Contains(q.RightSlots, m.Slot) }
	if len(q.HintMarks) > 0 && !slices.ContainsFunc(q.HintMarks, pointsElsewhere) {
		t.Errorf("step %d: the hint outlines only right answers", q.Step)
	}
	if slices.ContainsFunc(q.HintMarks, func(m trace.Mark) bool { return m.Value != trace.None }) {
		t.Errorf("step %d: the hint shows a value", q.Step)
	}
}
