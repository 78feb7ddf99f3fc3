package kenken

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var levels = []string{"easy", "medium", "hard", "expert"}

var generator = &puzzle.Generator{
	OneLine: true,
	Options: []puzzle.Option{
		{Key: "size", Values: []string{"3", "4", "5", "6", "7", "8", "9"}, Help: trace.Msg("cells a side (default 5)")},
		{Key: "level", Values: levels, Help: trace.Msg("the hardest technique needed: one cage at a time, claimed digits and pairs, line totals and larger patterns, or a proof (default easy)")},
	},
	Make: generate,
}

// grader reads and solves. It is apart from Puzzle, which holds the generator.
var grader = &puzzle.Puzzle{Read: read}

func generate(ctx context.Context, random *rand.Rand, options puzzle.Options) (string, error) {
	size, err := options.Int("size", 5, 3, maxSize)
	if err != nil {
		return "", err
	}
	const attempts = 4000
	level := cmp.Or(options["level"], "easy")
	for range attempts {
		text := normalForm(size, randomCages(random, size, level))
		got, err := grade(ctx, text)
		if err != nil || got == level {
			return text, err
		}
	}
	return "", puzzle.Errorf(0, "no %[1]s puzzle of size %[2]d was found; try a larger size or another level", level, size)
}

// grade returns a puzzle's level, or "" if it has several solutions or needs a guess.
func grade(ctx context.Context, text string) (string, error) {
	job, err := grader.Prepare(puzzle.Source{Text: text}, logic)
	if err != nil {
		return "", err
	}
	if solutions, settled := game.Count(job.Instance.Data.(*latin.Square), nil); !settled || solutions != 1 {
		return "", ctx.Err()
	}
	result, err := job.Solve(ctx, nil, puzzle.Limits{})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return "", err
	}
	switch result.Hardest.Reason {
	case "guess":
		return "", nil
	case "suppose":
		return "expert", nil
	case "cage-last-cell", "cage-combinations", "cage-partners":
		return "easy", nil
	case "cage-line", "naked-pair", "hidden-pair":
		return "medium", nil
	}
	return "hard", nil
}

// cageSizes is what a cage's number of cells is drawn from. Larger cages give less away.
var cageSizes = map[string][]int{
	"easy":   {1, 2, 2, 2, 2, 2, 2, 3, 3},
	"medium": {2, 2, 2, 3, 3},
	"hard":   {2, 2, 3, 3, 3, 4},
	"expert": {2, 2, 3, 3, 4, 4},
}

// randomCages draws a solution, and grows cages over it.
func randomCages(random *rand.Rand, size int, level string) (cages []*cage) {
	solution := latin.RandomFill(latin.NewShape(size, 0, 0), random)
	taken := make([]bool, len(solution))
	for first := range solution {
		if taken[first] {
			continue
		}
		c, wanted := &cage{}, cageSizes[level][random.IntN(len(cageSizes[level]))]
		var digits []int
		for free := []int{first}; len(free) > 0 && len(c.cells) < wanted; {
			cell := free[random.IntN(len(free))]
			c.cells, digits, taken[cell] = append(c.cells, cell), append(digits, solution[cell]), true
			free = slices.DeleteFunc(append(free, neighbours(cell, size)...), func(next int) bool { return taken[next] })
		}
		slices.Sort(c.cells)
		c.chooseClue(random, digits)
		cages = append(cages, c)
	}
	return cages
}

// chooseClue keeps − and ÷ for two cells, as printed puzzles do.
func (c *cage) chooseClue(random *rand.Rand, digits []int) {
	low, high := slices.Min(digits), slices.Max(digits)
	switch {
	case len(digits) == 1:
		c.sign, c.target = equals, high
	case len(digits) == 2 && high%low == 0 && random.IntN(2) == 0:
		c.sign, c.target = divide, high/low
	case len(digits) == 2 && random.IntN(5) < 2:
		c.sign, c.target = minus, high-low
	default:
		c.sign = []sign{plus, times}[random.IntN(2)]
		c.target = c.sign.of(digits)
	}
}
