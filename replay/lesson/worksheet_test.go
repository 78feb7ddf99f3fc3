package lesson_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// classSet returns some new puzzles if p can make them, and else its first example.
func classSet(t *testing.T, p *puzzle.Puzzle) []*trace.Run {
	t.Helper()
	if p.Generator == nil {
		return record(t, p.ID, "", "")
	}
	runs, err := lesson.SolveBatch(t.Context(), p, lesson.Batch{Count: 3, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

var (
	fadedStep = regexp.MustCompile(`<li><p>(.*?)</p>(<p class="rule-choice">.*?</p>)?</li>`)
	keyAnswer = regexp.MustCompile(`<li><b>\d+</b> (.*?)</li>`)
)

const gap = `<span class="gap"></span>`

func TestTheKeyFillsEveryGapWithWhatWasRecorded(t *testing.T) {
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			for _, run := range classSet(t, p) {
				sheet, key := worksheets(t, []*trace.Run{run}, lesson.SheetOptions{Copies: 1})
				rules, answers := rulesBySentence(t, run), keyAnswer.FindAllStringSubmatch(key, -1)
				if len(answers) == 0 {
					t.Error("the example has no gaps")
				}
				for _, step := range fadedStep.FindAllStringSubmatch(sheet, -1) {
					sentence, choice, answer := step[1], step[2], ""
					if choice != "" || strings.Contains(sentence, gap) {
						answer, answers = answers[0][1], answers[1:]
					}
					first, _, _ := strings.Cut(answer, " or ")
					rule, recorded := rules[html.UnescapeString(strings.ReplaceAll(sentence, gap, first))]
					if !recorded || choice != "" && (rule != html.UnescapeString(answer) || !strings.Contains(choice, answer)) {
						t.Errorf("the key says %q for %q", answer, step[0])
					}
				}
				if len(answers) > 0 {
					t.Errorf("the key has answers without a gap: %q", answers)
				}
			}
		})
	}
}

// rulesBySentence holds each early step's sentence, and each of its questions followed by an answer.
func rulesBySentence(t *testing.T, run *trace.Run) map[string]string {
	t.Helper()
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	rules := map[string]string{}
	for c := trace.NewCursor(run); c.Next() && c.N() < 1000; {
		step, reason := c.Step(), book.Reason(c.Step())
		rules[book.Sentence(step, trace.English)] = reason.Name.EN
		for _, q := range reason.Questions {
			answers, typeName := book.Arg(step, q.Answer)
			for _, answer := range answers {
				rules[book.Fill(q.Prompt, step, trace.English)+" "+book.Word(typeName, trace.English, answer...)] = reason.Name.EN
			}
		}
	}
	return rules
}

func TestOnePuzzleForAllHasOneAnswer(t *testing.T) {
	sheets, key := worksheets(t, record(t, "sudoku", "classic", "logic"), lesson.SheetOptions{Copies: 4, Title: "7B", Lang: trace.Turkish})
	if count := strings.Count(sheets, "<h1>7B</h1>"); count != 4 {
		t.Errorf("there are %d sheets, want 4", count)
	}
	if count := strings.Count(key, `aria-label="Çözüm"`); count != 1 {
		t.Errorf("the key has %d solutions, want 1", count)
	}
}

func TestTheKeyAdmitsWhenThereIsNoSolutionOrSeveral(t *testing.T) {
	for example, want := range map[string]string{"impossible": "There is no solution.", "classic": "Other answers may be right too."} {
		_, key := worksheets(t, record(t, "queens", example, ""), lesson.SheetOptions{Copies: 1})
		wantAll(t, key, want)
	}
}
