package sudoku

import (
	"cmp"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

// level is a range of ranks, in which a puzzle's hardest technique lies.
type level struct {
	name             string
	easiest, hardest int
}

const lastSingle = 9

var levels = []level{{"easy", 1, lastSingle}, {"medium", 10, 29}, {"hard", 30, 59}, {"expert", 60, 79}, {"diabolical", 80, 80}}

// boxRows gives the height of a box for each size.
var boxRows = map[int]int{4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4, 25: 5}

// request is what the generator has been asked for.
type request struct {
	level
	technique string // if set, the hardest technique must be this one
	shape     *latin.Shape
	guesses   int // how hard to try to show that a draft has one solution
	maxBlanks int
}

func generatorOptions() []puzzle.Option {
	var names, codes []string
	for _, l := range levels {
		names = append(names, l.name)
	}
	for _, r := range techniques() {
		codes = append(codes, r.Code)
	}
	return []puzzle.Option{
		{Key: "size", Values: []string{"4", "6", "8", "9", "12", "16", "25"}, Help: trace.Msg("the side of the grid; 9 by default")},
		{Key: "level", Values: names, Help: trace.Msg("by the hardest technique that logic needs; medium by default, or easy below 8×8")},
		{Key: "technique", Values: codes, Help: trace.Msg("a technique that the puzzle is to need, as its hardest if possible; any by default")},
	}
}

// techniques returns the reasons that can be a generated puzzle's hardest, easiest first.
func techniques() []trace.Reason {
	reasons := slices.DeleteFunc(slices.Clone(grader.Messages(logic).Reasons), func(r trace.Reason) bool {
		return r.Rank == 0 || r.Rank > levels[len(levels)-1].hardest
	})
	slices.SortStableFunc(reasons, func(a, b trace.Reason) int { return a.Rank - b.Rank })
	return reasons
}

// newRequest reads options that have been checked against generatorOptions.
func newRequest(options puzzle.Options) (request, error) {
	size, err := options.Int("size", 9, 4, latin.MaxSize)
	if err != nil {
		return request{}, err
	}
	r := request{shape: latin.NewShape(size, boxRows[size], size/boxRows[size]), technique: options["technique"]}
	usual := "medium"
	if size < 8 {
		usual = "easy"
	}
	r.level = levels[slices.IndexFunc(levels, func(l level) bool { return l.name == cmp.Or(options["level"], usual) })]
	r.name = "level=" + r.name
	if r.technique != "" {
		all := techniques()
		rank := all[slices.IndexFunc(all, func(t trace.Reason) bool { return t.Code == r.technique })].Rank
		if options["level"] != "" && (rank < r.easiest || rank > r.hardest) {
			return r, puzzle.Errorf(0, "technique=%s does not go with %s; leave the level out", r.technique, r.name)
		}
		r.level = level{"technique=" + r.technique, rank, rank}
	}
	// On a large grid, a draft that takes many guesses to count is far too hard for logic.
	r.guesses, r.maxBlanks = 2_000_000/r.shape.Cells/r.shape.Cells, r.shape.Cells
	if r.hardest == lastSingle { // an easy puzzle should also be short
		r.guesses, r.maxBlanks = 0, r.shape.Cells*9/16
	}
	return r, nil
}
