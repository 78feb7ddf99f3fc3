package quiz

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/glassbox/recorder/trace"
)

const (
	// spreadChunks are opened at even distances, and up to rareChunks more for
	// reasons that those lack.
	spreadChunks = 8
	rareChunks   = 4
	// leastSample is how many steps of each reason are kept from a chunk, if few questions are wanted.
	leastSample = 32
)

// candidate is a step and something that could be asked about it.
type candidate struct {
	step   *trace.Step
	reason *trace.Reason
	kind   *trace.Question
	jitter float64

	hardness int      // its rule's place among the run's, from 1 for the easiest
	answers  []string // that it could have, in English
	weak     bool     // its wrong answers would fool nobody, or the board shows the right one
}

func candidates(step *trace.Step, reason *trace.Reason, random *rand.Rand) (found []*candidate) {
	step = step.Clone()
	for i := range reason.Questions {
		found = append(found, &candidate{step: step, reason: reason, kind: &reason.Questions[i], jitter: random.Float64()})
	}
	return found
}

// gather samples the steps that have questions, evenly for each reason.
func gather(ctx context.Context, run *trace.Run, count int, random *rand.Rand) ([]*candidate, error) {
	spans, err := run.Chunks.Index()
	if err != nil {
		return nil, err
	}
	last := run.Summary.Steps
	if flaw := run.Summary.Flaw; flaw != nil {
		last = min(last, flaw.Step-1)
	}
	reasons := run.Header.Messages.Reasons
	spans = slices.DeleteFunc(slices.Clone(spans), func(s trace.Span) bool { return s.First > last || len(askable(s, reasons)) == 0 })

	var pool []*candidate
	for _, span := range worthOpening(spans, reasons) {
		met := make([]int, len(reasons))
		err := run.Each(ctx, trace.Range{From: span.First, To: min(span.Last(), last)}, func(c *trace.Cursor) error {
			reason := c.Step().Reason
			if len(reasons[reason].Questions) == 0 || reason >= len(span.Counts) {
				return nil
			}
			if stride := max(span.Counts[reason]/max(leastSample, count), 1); met[reason]%stride == 0 {
				pool = append(pool, candidates(c.Step(), &reasons[reason], random)...)
			}
			met[reason]++
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return pool, nil
}

// askable lists the reasons in a chunk that have questions.
func askable(span trace.Span, reasons []trace.Reason) (found []int) {
	for i, count := range span.Counts[:min(len(span.Counts), len(reasons))] {
		if count > 0 && len(reasons[i].Questions) > 0 {
			found = append(found, i)
		}
	}
	return found
}

func worthOpening(spans []trace.Span, reasons []trace.Reason) []trace.Span {
	if len(spans) <= spreadChunks {
		return spans
	}
	chosen, covered := map[int]trace.Span{}, map[int]bool{}
	choose := func(i int) {
		chosen[i] = spans[i]
		for _, reason := range askable(spans[i], reasons) {
			covered[reason] = true
		}
	}
	for i := range spreadChunks {
		choose(i * (len(spans) - 1) / (spreadChunks - 1))
	}
	for i := 0; i < len(spans) && len(chosen) < spreadChunks+rareChunks; i++ {
		if slices.ContainsFunc(askable(spans[i], reasons), func(reason int) bool { return !covered[reason] }) {
			choose(i)
		}
	}
	return slices.SortedFunc(maps.Values(chosen), func(a, b trace.Span) int { return a.First - b.First })
}

// answersSeen lists the answers that each kind of question has elsewhere in the
// run. They show which values of a type make sense.
func answersSeen(book *trace.Book, pool []*candidate) map[*trace.Question][][]int {
	seen := map[*trace.Question][][]int{}
	for _, c := range pool {
		items, _ := book.Arg(c.step, c.kind.Answer)
		seen[c.kind] = append(seen[c.kind], items[:min(len(items), 1)]...)
	}
	return seen
}
