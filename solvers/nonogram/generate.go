package nonogram

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const (
	smallestMade, largestMade = 5, 30
	// paintings bounds the pictures that are tried for one puzzle.
	paintings = 3000
)

// levels gives the range in which the rank of a puzzle's hardest technique lies.
var levels = map[string][2]int{
	"easy":   {rankOverlap, rankComplete},
	"medium": {rankGap, rankArrangements},
	"hard":   {rankProof, rankProof},
}

var generator = &puzzle.Generator{
	Options: []puzzle.Option{
		{Key: "size", Values: []string{"5", "10", "15", "20", "15x10"}, Free: true, Help: trace.Msg("the side, or width x height, each from 5 to 30 (default 10)")},
		{Key: "level", Values: []string{"easy", "medium", "hard"}, Help: trace.Msg("easy needs overlaps and edges; medium also the harder rules for one line; hard a proof by contradiction (default easy)")},
	},
	OneLine: true,
	Make:    generate,
}

func generate(ctx context.Context, random *rand.Rand, options puzzle.Options) (string, error) {
	width, height, err := sizeOption(cmp.Or(options["size"], "10"))
	if err != nil {
		return "", err
	}
	level := cmp.Or(options["level"], "easy")
	ranks := levels[level]
	for attempt := range paintings {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		c := paint(random, width, height, attempt).clues()
		if rank := grade(c, ranks[1]); ranks[0] <= rank && rank <= ranks[1] {
			return c.id(), nil
		}
	}
	return "", puzzle.Errorf(0, "no %s puzzle of size %dx%d turned up; try another size or level", level, width, height)
}

func sizeOption(size string) (width, height int, err error) {
	across, down, oblong := strings.Cut(strings.ToLower(size), "x")
	if !oblong {
		down = across
	}
	width, _ = strconv.Atoi(across) // what is no number is out of range too
	height, _ = strconv.Atoi(down)
	if min(width, height) < smallestMade || max(width, height) > largestMade {
		return 0, 0, puzzle.Errorf(0, "option size cannot be %.40q; use a number from %d to %d, or two such as 15x10", size, smallestMade, largestMade)
	}
	return width, height, nil
}

// grade returns the rank of the hardest technique that the logic strategy uses on
// a puzzle that has a solution. It stops at the first rank above most.
func grade(c *clues, most int) int {
	g := newGrid(c)
	hardest := 0
	for a := newAgenda(g, techniques); hardest <= most; {
		l, f := a.next()
		if l == nil {
			break
		}
		hardest = max(hardest, f.rank)
		for p := range f.settles.settled().all() {
			g.put(l.number, p, f.settles.at(p))
		}
	}
	if g.openCells() == 0 || hardest > most {
		return hardest
	}
	if most < rankProof {
		return rankProof
	}
	for h := (&prober{grid: g, poll: func() {}}); g.openCells() > 0; {
		wrong, found := h.firstContradiction()
		if !found {
			return rankGuess
		}
		g.assume(wrong.cell, opposite(wrong.value))
	}
	return rankProof
}
