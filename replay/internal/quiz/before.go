package quiz

import (
	"math/rand/v2"

	"example.com/glassbox/recorder/trace"
)

// Before returns the first of a step's questions that can be asked on the board before it, or nil.
// Unlike [About], it reads nothing else of the run.
func Before(run *trace.Run, book *trace.Book, step *trace.Step) (*Question, error) {
	if flaw := run.Summary.Flaw; flaw != nil && flaw.Step <= step.N {
		return nil, nil
	}
	builder := newQuestionBuilder(run, book, nil, rand.New(rand.NewPCG(uint64(step.N), 0)))
	for _, c := range candidates(step, book.Reason(step), builder.random) {
		if c.kind.Topic == trace.WhichRule { // it shows the step
			continue
		}
		if q, _, err := builder.ask(c); q != nil || err != nil {
			return q, err
		}
	}
	return nil, nil
}
