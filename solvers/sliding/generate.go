package sliding

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const (
	attempts = 200
	// measuringSteps bounds the search that measures one board.
	measuringSteps = 500_000
)

// levels bounds the length of the shortest solution.
var levels = map[string]struct{ low, high int }{"easy": {5, 10}, "medium": {11, 18}, "hard": {19, 30}}

var generator = &puzzle.Generator{
	Options: []puzzle.Option{
		{Key: "size", Values: []string{"3", "4", "5"}, Free: true, Help: trace.Msg("tiles along each side, from 3 to 8 (default 3)")},
		{Key: "level", Values: []string{"easy", "medium", "hard"}, Help: trace.Msg("the shortest solution has 5–10, 11–18 or 19–30 moves (default medium)")},
	},
	Make: generate,
}

// yardstick is as much of [Puzzle] as it takes to solve a board. The whole of it would refer to itself.
var yardstick = &puzzle.Puzzle{Options: options, Read: read}

func generate(ctx context.Context, random *rand.Rand, options puzzle.Options) (string, error) {
	size, err := options.Int("size", 3, 3, maxSide)
	if err != nil {
		return "", err
	}
	f, level := newFrame(size, size), levels[cmp.Or(options["level"], "medium")]
	for range attempts {
		text := f.written(f.shuffle(level.low+random.IntN(2*(level.high-level.low)), random))
		job, err := yardstick.Prepare(puzzle.Source{Text: text, Options: puzzle.Options{"heuristic": "conflict"}}, ida)
		if err != nil {
			return "", err
		}
		sum, err := job.Solve(ctx, nil, puzzle.Limits{MaxSteps: measuringSteps})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return "", err
		}
		if sum.Cost != nil && level.low <= int(*sum.Cost) && int(*sum.Cost) <= level.high {
			return text, nil
		}
	}
	return "", puzzle.Errorf(0, "no board of that level was found at this size")
}

// shuffle makes random slides from the usual goal, none of which undoes the one before.
func (f *frame) shuffle(moves int, random *rand.Rand) []byte {
	tiles := f.inOrder()
	for previous := trace.None; moves > 0; {
		slides := f.into[slices.Index(tiles, gap)]
		if s := slides[random.IntN(len(slides))]; s.from != previous {
			s.apply(tiles)
			previous, moves = s.to, moves-1
		}
	}
	return tiles
}
