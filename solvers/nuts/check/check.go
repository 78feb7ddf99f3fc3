// Package check verifies recordings of the nuts, with rules of its own.
package check

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// The board has seven places, with the centre first, then the tray, then 42 edges that never change.
const (
	trayAt    = 7
	boardSize = 14 + 42
)

// checker follows one run. A place holds 0, or 1 + 6 × nut + clockwise turns.
type checker struct {
	verify.Base
	faces    [43][6]int // the symbol that each value shows in each direction, clockwise from the top
	names    []rune
	levels   verify.Levels[notes]
	brute    counter
	filledBy [7]int // by place: the latest step that put a nut there
	refuted  bool   // a step has shown that there is no solution
}

// New returns a checker for the puzzle in h.
func New(h *trace.Header) (verify.Checker, error) {
	nuts := strings.Fields(h.Input)
	if len(nuts) != 7 || slices.ContainsFunc(nuts, func(nut string) bool { return len([]rune(nut)) != 6 }) {
		return nil, verify.False("the puzzle is not seven nuts of six symbols")
	}
	c := &checker{names: slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(nuts, "")))))}
	c.levels.Open(notes{})
	way, start := 1, make([]int, boardSize)
	if h.Options["direction"] == "counterclockwise" {
		way = 5
	}
	for n, nut := range nuts {
		start[trayAt+n] = n + 1
		for i, symbol := range []rune(nut) {
			for turns := range 6 {
				c.faces[1+6*n+turns][(i*way+turns)%6] = slices.Index(c.names, symbol)
			}
		}
	}
	if !slices.Equal(h.Start, start) {
		return nil, verify.False("the run does not start with every nut in the tray")
	}
	return c, nil
}

func (c *checker) Rules() map[string]verify.Rule {
	return map[string]verify.Rule{
		"centre-first": c.centreFirst, "next-place": c.nextPlace, "fewest-options": c.fewestOptions,
		"try-centre": c.tryCentre, "try-against-centre": c.tryAlone, "try-fitting": c.tryFitting,
		"edges-clash": c.edgesClash, "symbol-missing": c.symbolMissing, "equal-nut": c.equalNut,
		"undo-nothing-fits": c.undoNothingFits, "undo-all-failed": c.undoAllFailed, "undo-centre": c.undoCentre,
		"undo-nut-left-over": c.undoNutLeftOver,
		"only-nut":           c.onlyNut, "only-place": c.onlyPlace, "no-nut-fits": c.noNutFits, "no-place-fits": c.noPlaceFits,
		"next-centre": c.nextCentre, "arrangement-fails": c.arrangementFails, "arrangement-fits": c.arrangementFits,
		"solved": c.solved, "no-centre-works": c.noCentreWorks,
	}
}

func (c *checker) solved(s *verify.Step) error {
	s.Want("place", 0)
	s.Want("nut", nutIn(s.Board[0]))
	return c.checkSolution(s.Board)
}

func (c *checker) noCentreWorks(*verify.Step) error {
	if root := c.levels[0]; !c.brute.finished() && (len(c.levels) > 1 || root.WantExhausted() != nil || root.Place != 0) {
		return verify.False("not every nut has been ruled out as the centre")
	}
	c.refuted = true
	return nil
}

func (c *checker) checkSolution(board []int) error {
	for place, value := range board[:7] {
		if value == 0 {
			return verify.False("%s is still empty", placeName(place))
		}
		others := slices.Clone(board[:7])
		others[place] = 0
		if err := c.checkMove(others, place, value); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) End(board []int, ending trace.Ending) error {
	switch {
	case ending.Outcome == trace.Unsolvable && !c.refuted:
		return verify.False("the steps do not show that there is no solution")
	case ending.Outcome == trace.Unsolvable:
		return nil
	}
	if err := c.checkSolution(board); err != nil {
		return err
	}
	if answer := c.spell(board, (board[0]-1)%6); ending.Answer != "" && !strings.EqualFold(ending.Answer, answer) {
		return verify.False("the last board reads %s, which is not the answer given", answer)
	}
	c.BeginSearch()
	unique := ending.Unique != nil && c.isUnique()
	return verify.Settle(ending, unique, !c.GaveUp())
}

// spell words a full board, starting from one direction of the centre.
func (c *checker) spell(board []int, first int) string {
	var out []rune
	add := func(value, from int) {
		for i := range 6 {
			out = append(out, c.names[c.faces[value][(from+i)%6]])
		}
	}
	add(board[0], first)
	for i := range 6 {
		out = append(out, ' ')
		add(board[(first+i)%6+1], first+i+3)
	}
	return string(out)
}

func (c *checker) isUnique() bool {
	var spellings []string // of the first solution, from each direction
	return !c.complete(make([]int, 7), func(board []int) bool {
		for direction := len(spellings); direction < 6; direction++ {
			spellings = append(spellings, c.spell(board, direction))
		}
		return !slices.Contains(spellings, c.spell(board, 0))
	})
}

// placeEffort is what a search is charged for listing the options of one place.
const placeEffort = 2000

// complete reports whether wanted accepts some way to fill the empty places.
func (c *checker) complete(board []int, wanted func([]int) bool) bool {
	place := slices.Index(board[:7], 0)
	if place < 0 {
		return wanted(board)
	}
	if !c.Spend(placeEffort) {
		return false
	}
	// Once a ring nut is down, turning the centre makes a different board.
	mayTurn := slices.Max(board[:7]) > 0
	var seen [][6]int
	for _, value := range c.fitting(board, place) {
		if slices.Contains(seen, c.faces[value]) || !mayTurn && (value-1)%6 > 0 {
			continue
		}
		seen = append(seen, c.faces[value])
		next := slices.Clone(board[:7])
		if next[place] = value; c.complete(next, wanted) {
			return true
		}
	}
	return false
}

func (c *checker) Move(board []int, slot, value int) ([]trace.Change, error) {
	if slot < 0 || slot >= 7 || value < 1 || value >= len(c.faces) {
		return nil, verify.False("that is not a nut in a place")
	}
	if err := c.checkMove(board, slot, value); err != nil {
		return nil, err
	}
	return []trace.Change{{Slot: slot, Value: value}, {Slot: trayAt + nutIn(value), Value: 0}}, nil
}

func (c *checker) Completes(board []int, slot, value int, with bool) (possible, settled bool) {
	c.BeginSearch()
	for _, other := range c.fitting(board, slot) {
		// Until the first nut is down, any turn of it is the same move, with the whole board turned.
		same := c.faces[other] == c.faces[value] || slot == 0 && slices.Max(board[:7]) == 0 && c.areEqual(nutIn(other), nutIn(value))
		next := slices.Clone(board[:7])
		if next[slot] = other; same == with && c.complete(next, func([]int) bool { return true }) {
			return true, true
		}
	}
	return false, !c.GaveUp()
}

func (c *checker) Solvable(start []int) (solvable, settled bool) {
	c.BeginSearch()
	solvable = c.complete(start, func([]int) bool { return true })
	return solvable, solvable || !c.GaveUp()
}
