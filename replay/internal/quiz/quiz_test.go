package quiz_test

import (
	"math/bits"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func record(t *testing.T, p *puzzle.Puzzle, strategy *puzzle.Strategy) *trace.Run {
	t.Helper()
	return recordExample(t, p, p.Examples[0], strategy)
}

func recordExample(t *testing.T, p *puzzle.Puzzle, e puzzle.Example, strategy *puzzle.Strategy) *trace.Run {
	t.Helper()
	job, err := p.Prepare(puzzle.Source{Text: e.Text, Options: e.Options}, strategy)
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
			// A step gives one question at most, and A* crosses Romania in six.
			if want := min(8, max(run.Summary.Steps-4, 5)); len(questions) < want {
				t.Fatalf("there are %d questions, want %d", len(questions), want)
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

func TestQuestionsAreSpreadOverTheRulesHardestFirst(t *testing.T) {
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			run := record(t, p, p.Strategies[0])
			ranks := map[string]int{}
			for _, reason := range run.Header.Messages.Reasons {
				ranks[reason.Name.EN] = max(ranks[reason.Name.EN], reason.Rank)
			}
			many, _ := pick(t, run, 40, 1)
			rules, answers := tally(many)
			for seed := range uint64(5) {
				few, _ := pick(t, run, 4, seed)
				fewRules, fewAnswers := tally(few)
				if len(fewRules) < min(len(rules), 3) || len(fewAnswers) < min(len(answers), 4) {
					t.Errorf("seed %d asks about %v, with the answers %v; the run has %v", seed, fewRules, fewAnswers, rules)
				}
				one, _ := pick(t, run, 1, seed)
				for rule := range rules {
					if ranks[rule] > ranks[one[0].Rule.EN] {
						t.Errorf("seed %d asks about %s before %s", seed, one[0].Rule.EN, rule)
					}
				}
			}
		})
	}
}

func tally(questions []quiz.Question) (rules, answers map[string]int) {
	rules, answers = map[string]int{}, map[string]int{}
	for _, q := range questions {
		rules[q.Rule.EN]++
		answers[q.Answer().Label.EN]++
	}
	return rules, answers
}

func TestASudokuQuizRepeatsNeitherAnAnswerNorItsEasiestRule(t *testing.T) {
	p, _ := solvers.Find("sudoku")
	for _, example := range p.Examples[:2] { // the second needs only two rules
		run := recordExample(t, p, example, p.Strategies[0])
		for seed := range uint64(20) {
			questions, _ := pick(t, run, 6, seed)
			if rules, answers := tally(questions); len(answers) != 6 || rules["Full house"] > 1 {
				t.Errorf("%s, seed %d, asks about %v, with the answers %v", example.ID, seed, rules, answers)
			}
		}
	}
}

func TestAShortQuizAsksForNoDigitThatIsPencilledIn(t *testing.T) {
	p, _ := solvers.Find("sudoku")
	run := record(t, p, p.Strategies[0])
	for seed := range uint64(10) {
		questions, _ := pick(t, run, 6, seed)
		for _, q := range questions {
			cursor := trace.NewCursor(run)
			if err := cursor.Seek(q.Step - 1); err != nil {
				t.Fatal(err)
			}
			for _, mark := range q.Marks {
				if q.Topic == trace.WhichValue && mark.Slot < 81 && bits.OnesCount(uint(cursor.Board()[81+mark.Slot])) == 1 {
					t.Errorf("seed %d asks %q", seed, q.Prompt.EN)
				}
			}
		}
	}
}

func TestANutsPlaceIsNeverABareNumber(t *testing.T) {
	p, _ := solvers.Find("nuts")
	places := 0
	for _, strategy := range p.Strategies {
		questions, _ := pick(t, record(t, p, strategy), 20, 1)
		for _, q := range questions {
			if q.Topic != trace.WhichPlace {
				continue
			}
			for _, label := range labels(q) {
				if places++; label != "the centre" && !strings.HasPrefix(label, "place ") {
					t.Errorf("%s offers %q for %q", strategy.ID, label, q.Prompt.EN)
				}
			}
		}
	}
	if places == 0 {
		t.Error("no question asks for a place")
	}
}

func TestAQuestionAboutOneStep(t *testing.T) {
	run := shelf(t, letters, 40, 5, 2, 0)
	_, book := pick(t, run, 1, 1)
	if q, err := quiz.About(t.Context(), run, book, 4, 1); err != nil || q.Step != 4 || q.Answer().Label.EN != "c" {
		t.Errorf("got %+v, %v", q, err)
	}
	if q, err := quiz.About(t.Context(), run, book, 0, 1); err != nil || q != nil {
		t.Errorf("the start gives %+v, %v", q, err)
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
			if book.Header().Puzzle == "nuts" && typeName == "place" {
				typeName = "named-place"
			}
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
