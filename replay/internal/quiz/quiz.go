// Package quiz makes questions from the steps of a run. It works from the
// [trace.Question] data on reasons, and knows no puzzle.
package quiz

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Question asks a pupil about one step.
type Question struct {
	Step  int         `json:"step"`
	Topic trace.Topic `json:"topic"`
	// Prompt is all that the pupil is told. With ShowStep, it begins with the step's sentence.
	Prompt trace.Text `json:"prompt"`
	// ShowStep asks for the board after the step, with the step's marks. Otherwise
	// the pupil sees the board before it, with Marks: the places that Prompt names.
	ShowStep bool         `json:"showStep,omitempty"`
	Marks    []trace.Mark `json:"marks,omitempty"`

	Hint      trace.Text   `json:"hint"`
	HintMarks []trace.Mark `json:"hintMarks,omitempty"`

	// Choices holds two to four answers, of which exactly one is right.
	Choices []Choice `json:"choices"`
	// RightSlots, unless empty, lets any place of their layer be clicked, and lists every right one.
	RightSlots []int `json:"rightSlots,omitempty"`
}

// Choice is one answer on offer.
type Choice struct {
	Label trace.Text `json:"label"`
	Right bool       `json:"right,omitempty"`
	Slot  int        `json:"slot"` // the place that it names, or [trace.None]
}

// Answer returns the right choice.
func (q *Question) Answer() Choice {
	return q.Choices[slices.IndexFunc(q.Choices, func(c Choice) bool { return c.Right })]
}

// What a candidate costs, beside 1 for lying a whole share of the run from where a question is wanted.
const (
	costOfSameKind  = 1.5 // for each earlier question from the same reason and prompt
	costOfSameTopic = 0.5
	costOfRoutine   = 0.5 // and as much is taken off for a key step
	costOfWeakness  = 4
	costOfChance    = 0.8 // the most that the seed adds
)

// For each question, so many candidates are tried; after the first few, a weak one will do.
const mostTries, strictTries = 200, 8

// Pick returns up to count questions in step order, spread over the run and varied
// in topic and reason. The seed decides them. It opens only a few chunks, however
// long the run is, and asks nothing from a false step onwards.
func Pick(ctx context.Context, run *trace.Run, book *trace.Book, count int, seed uint64) ([]Question, error) {
	count = min(count, run.Summary.Steps)
	if count < 1 {
		return nil, nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	pool, err := gather(ctx, run, count, random)
	if err != nil {
		return nil, err
	}
	p := picker{
		questionBuilder: questionBuilder{book: book, cursor: trace.NewCursor(run), random: random, seen: answersSeen(book, pool)},
		pool:            pool, share: float64(run.Summary.Steps) / float64(count),
		kinds: map[*trace.Question]int{}, topics: map[trace.Topic]int{}, asked: map[[2]trace.Text]bool{},
	}
	// The shares are filled in random order, so that no topic always comes first.
	for _, share := range random.Perm(count) {
		for try, had := 0, len(p.questions); try < mostTries && len(p.questions) == had && len(p.pool) > 0; try++ {
			if err := cmp.Or(ctx.Err(), p.tryNear(share, try < strictTries)); err != nil {
				return nil, err
			}
		}
	}
	slices.SortFunc(p.questions, func(a, b Question) int { return a.Step - b.Step })
	return p.questions, nil
}

type picker struct {
	questionBuilder
	pool  []*candidate
	share float64 // steps for each question

	questions []Question
	kinds     map[*trace.Question]int
	topics    map[trace.Topic]int
	asked     map[[2]trace.Text]bool // by prompt and answer
}

// tryNear takes the best candidate for one share of the run. If it is strict, a weak
// one goes back into the pool, to be used only if nothing better is left.
func (p *picker) tryNear(share int, strict bool) error {
	best := slices.MinFunc(p.pool, func(a, b *candidate) int { return cmp.Compare(p.cost(a, share), p.cost(b, share)) })
	q, plausible, err := p.ask(best)
	if q == nil {
		p.pool = slices.DeleteFunc(p.pool, func(c *candidate) bool { return c == best })
		return err
	}
	wording := [2]trace.Text{q.Prompt, q.Answer().Label}
	if strict && !best.weak && (p.asked[wording] || !plausible) {
		best.weak = true
		return nil
	}
	p.questions, p.asked[wording] = append(p.questions, *q), true
	p.kinds[best.kind]++
	p.topics[q.Topic]++
	p.pool = slices.DeleteFunc(p.pool, func(c *candidate) bool { return c.step == best.step })
	return nil
}

func (p *picker) cost(c *candidate, share int) float64 {
	cost := math.Abs(float64(c.step.N)/p.share-float64(share)-0.5) + costOfChance*c.jitter +
		costOfSameKind*float64(p.kinds[c.kind]) + costOfSameTopic*float64(p.topics[c.kind.Topic]) -
		costOfRoutine*float64(p.book.Reason(c.step).Weight)
	if c.weak {
		cost += costOfWeakness
	}
	return cost
}
