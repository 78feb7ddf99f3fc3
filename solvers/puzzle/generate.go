package puzzle

import (
	"context"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"
)

const (
	maxBatch = 10_000
	// patience is how many repeats in a row show that there are no more puzzles to be had.
	patience = 200
)

// Generate makes count different puzzles, on every core. The seed decides them,
// and a longer batch begins with the shorter one.
func (p *Puzzle) Generate(ctx context.Context, seed uint64, count int, options Options) ([]string, error) {
	switch {
	case p.Generator == nil:
		return nil, Errorf(0, "%s puzzles cannot be generated", p.ID)
	case count < 1 || count > maxBatch:
		return nil, Errorf(0, "the count must be from 1 to %d", maxBatch)
	}
	if err := options.Check(p.Generator.Options); err != nil {
		return nil, err
	}
	var batch []string
	seen := map[string]bool{}
	for drawn, repeats := 0, 0; len(batch) < count; {
		texts, err := p.Generator.draw(ctx, seed, drawn, count-len(batch), options)
		if err != nil {
			return nil, err
		}
		drawn += len(texts)
		for _, text := range texts {
			if repeats++; !seen[text] {
				seen[text], batch, repeats = true, append(batch, text), 0
			}
		}
		if repeats >= patience {
			return nil, Errorf(0, "only %d different puzzles were found with these options; ask for fewer, or larger ones", len(batch))
		}
	}
	return batch, nil
}

// draw makes count puzzles from the seed's sequence. Each has a random stream of
// its own, so the order in which they finish does not matter.
func (g *Generator) draw(ctx context.Context, seed uint64, first, count int, options Options) ([]string, error) {
	texts := make([]string, count)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range texts {
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				texts[i], err = g.Make(ctx, rand.New(rand.NewPCG(seed, uint64(first+i))), options)
			}
			return err
		})
	}
	return texts, group.Wait()
}
