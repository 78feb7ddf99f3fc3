package quiz

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// What a candidate costs, beside 1 for lying a whole share of the run from where a question is wanted.
const (
	costOfSameKind  = 3 // for each earlier question from the same reason and prompt
	costOfSameTopic = 0.5
	costOfChance    = 0.8 // the most that the seed adds
)

// rarityOfEasiest makes a puzzle's easiest technique come round less often, since nearly everyone gets it right.
const rarityOfEasiest = 3

// For each question, so many candidates are tried; after the first few, a weak one will do.
const mostTries, strictTries = 200, 8

// picker chooses questions that tell pupils apart.
type picker struct {
	*questionBuilder
	pool  []*candidate
	share float64 // steps for each question

	questions []Question
	rules     map[string]int // how often each was asked about, by name
	kinds     map[*trace.Question]int
	topics    map[trace.Topic]int
}

func newPicker(builder *questionBuilder, pool []*candidate, share float64) *picker {
	byHardness := func(a, b *trace.Reason) int { return cmp.Or(a.Rank-b.Rank, int(a.Weight-b.Weight)) }
	var levels []*trace.Reason
	for _, c := range pool {
		if at, found := slices.BinarySearchFunc(levels, c.reason, byHardness); !found {
			levels = slices.Insert(levels, at, c.reason)
		}
	}
	for _, c := range pool {
		level, _ := slices.BinarySearchFunc(levels, c.reason, byHardness)
		c.hardness, c.answers = level+1, builder.answerLabels(c)
	}
	return &picker{
		questionBuilder: builder, share: share,
		pool:  slices.DeleteFunc(pool, func(c *candidate) bool { return len(c.answers) == 0 }),
		rules: map[string]int{}, kinds: map[*trace.Question]int{}, topics: map[trace.Topic]int{},
	}
}

// fill adds a question for one share of the run, if there is one left.
func (p *picker) fill(ctx context.Context, share int) error {
	for try, had := 0, len(p.questions); try < mostTries && len(p.questions) == had && len(p.pool) > 0; try++ {
		if err := cmp.Or(ctx.Err(), p.tryNear(share, try < strictTries)); err != nil {
			return err
		}
	}
	return nil
}

// tryNear takes the best candidate for one share of the run. If it is strict, a weak
// one goes back into the pool, to be used only if nothing better is left.
func (p *picker) tryNear(share int, strict bool) error {
	best := slices.MinFunc(p.pool, func(a, b *candidate) int {
		return cmp.Or(
			p.repeats(a)-p.repeats(b), cmp.Compare(p.turn(a), p.turn(b)), b.hardness-a.hardness,
			cmp.Compare(p.cost(a, share), p.cost(b, share)))
	})
	q, plausible, err := p.ask(best)
	if q == nil {
		p.pool = slices.DeleteFunc(p.pool, func(c *candidate) bool { return c == best })
		return err
	}
	if strict && !best.weak && !plausible {
		best.weak = true
		return nil
	}
	p.questions = append(p.questions, *q)
	p.answered[q.Answer().Label.EN]++
	p.rules[q.Rule.EN]++
	p.kinds[best.kind]++
	p.topics[q.Topic]++
	p.pool = slices.DeleteFunc(p.pool, func(c *candidate) bool { return c.step == best.step })
	return nil
}

// repeats returns how often the freshest of a candidate's answers has been right already.
func (p *picker) repeats(c *candidate) int {
	least := math.MaxInt
	for _, label := range c.answers {
		least = min(least, p.answered[label])
	}
	return least
}

// turn orders the rules: each has one question before any has two, and after that the
// harder have more. A weak question waits for a round.
func (p *picker) turn(c *candidate) float64 {
	turn := float64(p.rules[c.reason.Name.EN]) / float64(c.hardness)
	if c.reason.Rank == 1 {
		turn *= rarityOfEasiest
	}
	if c.weak {
		turn++
	}
	return turn
}

func (p *picker) cost(c *candidate, share int) float64 {
	return math.Abs(float64(c.step.N)/p.share-float64(share)-0.5) + costOfChance*c.jitter +
		costOfSameKind*float64(p.kinds[c.kind]) + costOfSameTopic*float64(p.topics[c.kind.Topic])
}
