package nuts

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var generator = &puzzle.Generator{
	OneLine: true,
	Options: []puzzle.Option{
		{Key: "size", Values: []string{"7"}, Help: trace.Msg("the number of nuts, which is always 7")},
		{Key: "level", Values: []string{"easy", "medium", "hard"}, Help: trace.Msg("how many tries backtracking needs: up to 30, up to 90, or more (default medium)")},
	},
	Make: generate,
}

// grader reads and solves. It is apart from Puzzle, which holds the generator.
var grader = &puzzle.Puzzle{Read: read}

func generate(ctx context.Context, random *rand.Rand, options puzzle.Options) (string, error) {
	const attempts = 2000
	for range attempts {
		text := randomSet(random)
		job, err := grader.Prepare(puzzle.Source{Text: text}, backtracking)
		if err != nil {
			return "", err
		}
		result, err := job.Solve(ctx, nil, puzzle.Limits{})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return "", err
		}
		if *result.Unique && levelOf(result.Kinds[trace.Try.String()]) == cmp.Or(options["level"], "medium") {
			return text, nil
		}
	}
	return "", puzzle.Errorf(0, "no set of nuts of this level was found; try another seed")
}

func levelOf(tries int) string {
	switch {
	case tries <= 30:
		return "easy"
	case tries <= 90:
		return "medium"
	}
	return "hard"
}

// randomSet builds a solved ring of nuts that each have 1 to 6, and takes it apart.
func randomSet(random *rand.Rand) string {
	middle := random.Perm(sides)
	nuts := [][]int{middle}
	for len(nuts) < count {
		i := len(nuts) - 1
		nut := random.Perm(sides) // read from the side that touches the centre
		switch {
		case nut[0] != middle[i], i > 0 && nut[1] != nuts[i][5]:
		case i < sides-1 && nut[5] == middle[i+1], i == 0 && nut[1] == middle[sides-1]: // a neighbour would need a symbol twice
		case i == sides-2 && nut[5] == nuts[1][1], i == sides-1 && nut[5] != nuts[1][1]:
		default:
			nuts = append(nuts, nut)
		}
	}
	groups := make([]string, count)
	for i, at := range random.Perm(count) {
		one := slices.Index(nuts[i], 0)
		for _, symbol := range slices.Concat(nuts[i][one:], nuts[i][:one]) {
			groups[at] += string(rune('1' + symbol))
		}
	}
	return strings.Join(groups, " ")
}
