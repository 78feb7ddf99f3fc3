package lesson_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

const stepLimit = 50_000

func find(t testing.TB, id string) *puzzle.Puzzle {
	t.Helper()
	p, err := solvers.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// record solves an example with each strategy, or stops at the step limit.
func record(t testing.TB, puzzleID, exampleID string, strategies ...string) (runs []*trace.Run) {
	t.Helper()
	p := find(t, puzzleID)
	for _, id := range strategies {
		example, noExample := p.Example(exampleID)
		strategy, noStrategy := p.Strategy(id)
		if err := errors.Join(noExample, noStrategy); err != nil {
			t.Fatal(err)
		}
		job, err := p.Prepare(puzzle.Source{Text: example.Text, Options: example.Options}, strategy)
		if err != nil {
			t.Fatal(err)
		}
		run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: stepLimit})
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, run)
	}
	return runs
}

func written(t testing.TB, write func(io.Writer) error) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(out.String(), "%!") || strings.Contains(out.String(), "ZgotmplZ") {
		t.Error("a format string or a template was filled in wrongly")
	}
	return out.String()
}

func comparison(t testing.TB, runs []*trace.Run, o lesson.CompareOptions) string {
	t.Helper()
	return written(t, func(w io.Writer) error { return lesson.Compare(t.Context(), w, runs, o) })
}

func quiz(t testing.TB, run *trace.Run, o lesson.QuizOptions) string {
	t.Helper()
	return written(t, func(w io.Writer) error {
		_, err := lesson.Quiz(t.Context(), w, run, o)
		return err
	})
}

func worksheets(t testing.TB, runs []*trace.Run, o lesson.SheetOptions) (sheets, key string) {
	t.Helper()
	return written(t, func(w io.Writer) error { return lesson.Worksheets(t.Context(), w, runs, o) }),
		written(t, func(w io.Writer) error { return lesson.AnswerKey(t.Context(), w, runs, o) })
}

// wantAll expects phrases in a text, however its lines are broken and its columns spaced.
func wantAll(t *testing.T, text string, phrases ...string) {
	t.Helper()
	flowed := strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if !strings.Contains(flowed, phrase) {
			t.Errorf("%q is missing from:\n%.3000s", phrase, text)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const attack = "<b>x</b>]]>\x1b[2J"
	runs := record(t, "sudoku", "classic", "logic", "mrv")
	for _, run := range runs {
		messages := *run.Header.Messages
		messages.Strategy, messages.Rules = trace.Same(attack), trace.Same(attack)
		run.Header.Title, run.Header.Credit, run.Header.Messages = attack, attack, &messages
	}
	sheets, key := worksheets(t, runs, lesson.SheetOptions{Copies: 1, Label: attack})
	for name, text := range map[string]string{
		"sheets": sheets, "key": key,
		"comparison": comparison(t, runs, lesson.CompareOptions{}),
		"quiz":       quiz(t, runs[0], lesson.QuizOptions{Count: 3}),
		"Moodle":     parseMoodle(t, quiz(t, runs[0], lesson.QuizOptions{Count: 3, Format: lesson.Moodle}))[1].Text.HTML,
	} {
		if strings.Contains(text, "<b>x") || strings.Contains(text, "\x1b") || !strings.Contains(text, "&lt;b&gt;x") {
			t.Errorf("the %s does not show the text as text", name)
		}
	}
	if text := comparison(t, runs, lesson.CompareOptions{Format: lesson.Text}); strings.Contains(text, "\x1b") {
		t.Error("an escape sequence reaches the terminal")
	}
	wantAll(t, comparison(t, runs, lesson.CompareOptions{Format: lesson.Markdown}), `# \<b>x\</b>\]\]>`, `| \<b>x`)
}

func TestBadRequestsAreRefused(t *testing.T) {
	ctx, sudoku := t.Context(), find(t, "sudoku")
	runs := record(t, "sudoku", "classic", "logic", "mrv", "brute")
	failure := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		"at least two runs":       lesson.Compare(ctx, io.Discard, runs[:1], lesson.CompareOptions{}),
		"the same puzzle":         lesson.Compare(ctx, io.Discard, append(record(t, "sudoku", "tiny", "mrv"), runs[0]), lesson.CompareOptions{}),
		"html, md, txt":           lesson.Compare(ctx, io.Discard, runs, lesson.CompareOptions{Format: lesson.Moodle}),
		"two different":           failure(lesson.Rivals(sudoku, []string{"mrv", "mrv", ""})),
		"html, xml":               failure(lesson.Quiz(ctx, io.Discard, runs[0], lesson.QuizOptions{Count: 1, Format: lesson.Text})),
		"from 1 to 100":           failure(lesson.Quiz(ctx, io.Discard, runs[0], lesson.QuizOptions{})),
		"from 1 to 500":           lesson.Worksheets(ctx, io.Discard, runs[:2], lesson.SheetOptions{Copies: 251}),
		"no answer for the key":   lesson.AnswerKey(ctx, io.Discard, runs[2:], lesson.SheetOptions{}),
		`there is no option "up"`: failure(lesson.SolveBatch(ctx, sudoku, lesson.Batch{Count: 1, Options: puzzle.Options{"up": "1"}})),
	} {
		if refusal, ok := errors.AsType[*puzzle.InputError](err); !ok || !strings.Contains(refusal.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}

func TestOnlyAServedPageLeadsBack(t *testing.T) {
	runs := record(t, "sudoku", "tiny", "logic", "mrv")
	for _, back := range []string{"", "/runs/7"} {
		for name, page := range map[string]string{
			"quiz":       quiz(t, runs[0], lesson.QuizOptions{Count: 1, Back: back}),
			"comparison": comparison(t, runs, lesson.CompareOptions{Back: back}),
		} {
			if linked := strings.Contains(page, `<nav class="way-back"><a href="`+back); linked != (back != "") {
				t.Errorf("with Back %q, the %s has a link: %t", back, name, linked)
			}
		}
	}
}
