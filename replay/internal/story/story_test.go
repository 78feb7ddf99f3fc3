package story

import (
	"reflect"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func recorded(t *testing.T, p *puzzle.Puzzle, s *puzzle.Strategy, example puzzle.Example, maxSteps int) (*trace.Run, *trace.Book) {
	t.Helper()
	job, err := p.Prepare(puzzle.Source{Text: example.Text, Options: example.Options}, s)
	if err != nil {
		t.Fatal(err)
	}
	run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: maxSteps})
	if err != nil {
		t.Fatal(err)
	}
	book, err := trace.NewBook(run.Header)
	if err != nil {
		t.Fatal(err)
	}
	return run, book
}

func inkala(t *testing.T, strategy string) (*trace.Run, *trace.Book) {
	t.Helper()
	p, _ := solvers.Find("sudoku")
	s, _ := p.Strategy(strategy)
	example, _ := p.Example("inkala")
	return recorded(t, p, s, example, 600_000)
}

func itemsOf(t *testing.T, run *trace.Run, book *trace.Book, budget Budget) (items []*Item) {
	t.Helper()
	story, err := Fold(t.Context(), run, book, budget)
	if err != nil {
		t.Fatal(err)
	}
	for _, chapter := range story.Chapters {
		items = append(items, chapter.Items...)
	}
	return items
}

func TestEveryStepIsAccountedForWithinTheBudget(t *testing.T) {
	for _, p := range solvers.All() {
		for _, s := range p.Strategies {
			run, book := recorded(t, p, s, p.Examples[0], 60_000)
			for _, budget := range []Budget{Normal, Summary} {
				items, next, figures := itemsOf(t, run, book, budget), 1, 0
				for _, it := range items {
					counted := 0
					for _, count := range it.Counts {
						counted += count
					}
					if it.First != next || it.Form == Stretch && it.Branches == 0 && counted != it.Steps() {
						t.Fatalf("%s/%s: after step %d comes %+v", p.ID, s.ID, next-1, it)
					}
					if next = it.Last + 1; it.Figure {
						figures++
					}
				}
				// The first step with each reason is never folded, and may have a count before it.
				most := max(budget.Lines, 2*len(run.Summary.Reasons)+2)
				if next != run.Summary.Steps+1 || len(items) > most || figures == 0 || figures > budget.Figures {
					t.Errorf("%s/%s: %d lines and %d boards end at step %d of %d", p.ID, s.ID, len(items), figures, next-1, run.Summary.Steps)
				}
			}
		}
	}
}

func TestBranchesAreSummedUpTruly(t *testing.T) {
	run, book := inkala(t, "backtrack")
	branches := 0
	for _, it := range itemsOf(t, run, book, Normal) {
		if it.Form != Branch {
			continue
		}
		branches++
		tries, deepest, cause := -1, 0, 0
		_ = run.Each(t.Context(), trace.Range{From: it.First, To: it.Last}, func(c *trace.Cursor) error {
			switch step := c.Step(); {
			case book.Reason(step).Kind == trace.Try:
				if tries++; step.Depth > deepest {
					deepest, cause = step.Depth, 0
				}
			case book.Reason(step).Kind == trace.Undo && cause == 0:
				cause = step.N
			}
			if c.N() == it.Last && c.Step().Parent != it.First {
				t.Errorf("step %d does not take back step %d", it.Last, it.First)
			}
			return nil
		})
		if it.Tries != tries || it.Deeper != deepest-it.Step.Depth || it.Cause.N != cause {
			t.Errorf("got %+v, want %d tries, depth %d and cause %d", it, tries, deepest, cause)
		}
	}
	if branches < 10 {
		t.Errorf("only %d branches were folded", branches)
	}
}

// counting counts the chunks that are opened, and can hide the index.
type counting struct {
	trace.Chunks
	opened int
	blind  bool
}

func (c *counting) At(n int) (trace.Chunk, error) {
	c.opened++
	return c.Chunks.At(n)
}

func (c *counting) Index() ([]trace.Span, error) {
	if c.blind {
		return nil, nil
	}
	return c.Chunks.Index()
}

func TestSkippingChunksChangesNothing(t *testing.T) {
	for _, strategy := range []string{"backtrack", "brute"} {
		run, book := inkala(t, strategy)
		sighted, blind := &counting{Chunks: run.Chunks}, &counting{Chunks: run.Chunks, blind: true}
		run.Chunks = sighted
		quick := itemsOf(t, run, book, Normal)
		run.Chunks = blind
		slow := itemsOf(t, run, book, Normal)
		for i := range min(len(quick), len(slow)) {
			a, b := quick[i], slow[i]
			if a.Last != b.Last || a.Tries != b.Tries || a.Deeper != b.Deeper || !reflect.DeepEqual(a.Counts, b.Counts) {
				t.Fatalf("%s: item %d is %+v, want %+v", strategy, i, a, b)
			}
		}
		if len(quick) != len(slow) || sighted.opened >= blind.opened {
			t.Errorf("%s: %d items from %d chunks, against %d from %d", strategy, len(quick), sighted.opened, len(slow), blind.opened)
		}
	}
}

func TestNotesAndFlawsAreNeverFolded(t *testing.T) {
	run, book := inkala(t, "backtrack")
	run.Header.Notes = map[int]string{2: "", 50_000: "", 50_001: ""}
	run.Summary.Flaw = &trace.Flaw{Step: 300_000}
	told := map[int]int{}
	for _, it := range itemsOf(t, run, book, Summary) {
		if it.Form == Single {
			told[it.First]++
		}
	}
	for _, n := range []int{2, 50_000, 50_001, 300_000} {
		if told[n] != 1 {
			t.Errorf("step %d is told %d times", n, told[n])
		}
	}
}
