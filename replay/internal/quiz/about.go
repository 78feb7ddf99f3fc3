package quiz

import (
	"math/rand/v2"

	"example.com/glassbox/recorder/trace"
)

// About returns a question to ask on the board before a step, or nil if the step has none.
func About(run *trace.Run, book *trace.Book, step *trace.Step) (*Question, error) {
	if flaw := run.Summary.Flaw; flaw != nil && flaw.Step <= step.N {
		return nil, nil
	}
	builder := &questionBuilder{book: book, cursor: trace.NewCursor(run), random: rand.New(rand.NewPCG(uint64(step.N), 0))}
	kinds := book.Reason(step).Questions
	for i := range kinds {
		if kinds[i].Topic == trace.WhichRule { // it shows the step
			continue
		}
		if q, _, err := builder.ask(&candidate{step: step, kind: &kinds[i]}); q != nil || err != nil {
			return q, err
		}
	}
	return nil, nil
}
