package conformance

import (
	"regexp"
	"slices"
	"testing"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
)

func (s Suite) testWording(t *testing.T) {
	p := s.Puzzle
	wantBoth(t, "the puzzle", p.Name, p.Rules, p.Formats)
	for _, example := range p.Examples {
		wantBoth(t, "example "+example.ID, example.Title, example.Teaches)
	}
	options := p.Options
	if p.Generator != nil {
		options = slices.Concat(options, p.Generator.Options)
	}
	for _, option := range options {
		wantBoth(t, "option "+option.Key, option.Help)
	}
	for _, strategy := range p.Strategies {
		m := p.Messages(strategy)
		wantBoth(t, "strategy "+strategy.ID, m.Strategy, m.Idea, m.Cost, m.Weakness)
		for _, line := range m.Pseudocode {
			wantBoth(t, "the pseudocode of "+strategy.ID, line.Text)
		}
		for _, r := range m.Reasons {
			texts := []trace.Text{r.Name, r.Sentence, r.Lesson}
			for _, q := range r.Questions {
				texts = append(texts, q.Prompt)
			}
			wantBoth(t, "reason "+r.Code, texts...)
		}
	}
}

// suffixOnPlaceholder finds a Turkish suffix that cannot suit every number.
var suffixOnPlaceholder = regexp.MustCompile(`\}['’]\pL`)

func wantBoth(t *testing.T, what string, texts ...trace.Text) {
	t.Helper()
	for _, text := range texts {
		if text.EN == "" || text.TR == "" {
			t.Errorf("%s lacks a language: %+v", what, text)
		}
		if suffixOnPlaceholder.MatchString(text.TR) {
			t.Errorf("%s hangs a suffix on a placeholder: %s", what, text.TR)
		}
	}
}

var unfinished = regexp.MustCompile(`[{}]|%!|  | [.,;]( |$)|^ `)

// wordedPerReason is how many steps of each reason have their sentences looked at.
const wordedPerReason = 40

// testSteps checks the sentences of a run, and that seeking equals playing.
func testSteps(t *testing.T, run *trace.Run, limit int) {
	t.Helper()
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	total := run.Summary.Steps
	boards := map[int][]int{}
	seen := map[int]int{}
	err = run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
		step := c.Step()
		if seen[step.Reason]++; seen[step.Reason] <= wordedPerReason && !t.Failed() {
			testStep(t, book, step)
		}
		if step.N == 1 || step.N == total/2 || step.N == total {
			boards[step.N] = slices.Clone(c.Board())
		}
		if step.N == total && total != limit && run.Summary.Outcome != trace.Stopped && book.Reason(step).Kind != trace.Conclude {
			t.Errorf("the run ends with %s, which is no conclusion", book.Reason(step).Code)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	cursor := trace.NewCursor(run)
	for n, board := range boards {
		if err := cursor.Seek(n); err != nil || !slices.Equal(cursor.Board(), board) {
			t.Errorf("seeking to step %d differs from playing to it (%v)", n, err)
		}
	}
}

func testStep(t *testing.T, book *trace.Book, step *trace.Step) {
	t.Helper()
	reason := book.Reason(step)
	english, turkish := book.Sentence(step, trace.English), book.Sentence(step, trace.Turkish)
	if english == turkish {
		t.Errorf("step %d (%s) is not translated: %s", step.N, reason.Code, english)
	}
	for _, sentence := range []string{english, turkish} {
		if utf8.RuneCountInString(sentence) <= 10 || unfinished.MatchString(sentence) {
			t.Errorf("step %d (%s) is unfinished: %q", step.N, reason.Code, sentence)
		}
	}
	if _, ok := book.Subject(step); !ok && reason.Kind == trace.Try {
		t.Errorf("step %d (%s) is a try with no subject", step.N, reason.Code)
	}
}
