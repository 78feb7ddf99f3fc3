// Package check judges recordings of a knight's tour by its rules alone.
package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

const maxSide = 26

// The board is four runs of slots: the numbers, then these two, then one that is only marked.
const (
	trailLayer  = 1
	knightLayer = 2
	layers      = 4
)

type checker struct {
	verify.Base
	rows, columns, squares int
	start                  int
	closed                 bool
	near                   [][]int // by square: those a jump away, in reading order

	path    verify.Levels[notes] // the knight's, from the start
	refuted bool
}

// New returns a checker for one run.
func New(h *trace.Header) (verify.Checker, error) {
	c := &checker{closed: h.Options["closed"] == "true"}
	if _, err := fmt.Sscanf(h.Input, "%dx%d", &c.rows, &c.columns); err != nil || min(c.rows, c.columns) < 1 || max(c.rows, c.columns) > maxSide {
		return nil, verify.False("the puzzle is not a board of up to 26 by 26")
	}
	c.squares, c.start = c.rows*c.columns, trace.None
	c.near = make([][]int, c.squares)
	from := strings.TrimSpace(cmp.Or(h.Options["from"], "a1"))
	for a := range c.squares {
		if strings.EqualFold(c.name(a), from) {
			c.start = a
		}
		for b := range c.squares {
			if c.isJump(a, b) {
				c.near[a] = append(c.near[a], b)
			}
		}
	}
	want := make([]int, layers*c.squares)
	if c.start != trace.None {
		want[c.start], want[knightLayer*c.squares+c.start] = 1, 1
	}
	if c.start == trace.None || !slices.Equal(h.Start, want) {
		return nil, verify.False("the run does not begin with the knight alone on its starting square")
	}
	c.arrive(h.Start, c.start)
	return c, nil
}

func (c *checker) Rules() map[string]verify.Rule {
	return map[string]verify.Rule{
		"fewest-onward": c.soleFewest, "tied-onward": c.tiedFewest, "jump": c.jump, "way-home": c.wayHome, "step-back": c.stepBack,
		"inner-jump": c.innerJump, "stranded": c.stranded, "two-ends": c.twoEnds, "open-tour": c.openTour, "closed-tour": c.closedTour, "no-tour": c.noTour,
		"odd-loop": c.oddLoop, "rarer-colour": c.rarerColour, "four-lines-loop": c.fourLinesLoop, "four-lines-start": c.fourLinesStart,
	}
}

func (c *checker) End(board []int, ending trace.Ending) error {
	if ending.Outcome == trace.Unsolvable {
		if !c.refuted {
			return verify.False("the steps do not rule out every path")
		}
		return nil
	}
	path, err := c.tour(board)
	if err != nil {
		return err
	}
	if ending.Answer != "" && !slices.EqualFunc(path, strings.Fields(ending.Answer), func(square int, name string) bool { return c.name(square) == name }) {
		return verify.False("the answer is not the tour on the board")
	}
	// If the last square has two neighbours, the tour's tail can be walked backwards.
	if ending.Unique != nil && *ending.Unique != (len(c.near[path[len(path)-1]]) < 2) {
		return verify.False("it is wrong about whether there is another tour")
	}
	return nil
}

// tour returns the squares of a board in order, if they make the tour that is wanted.
func (c *checker) tour(board []int) ([]int, error) {
	path := make([]int, c.squares)
	for i := range path {
		if path[i] = slices.Index(board[:c.squares], i+1); path[i] < 0 {
			return nil, verify.False("the knight has visited %d of the %d squares", i, c.squares)
		}
		if i > 0 && !c.isJump(path[i-1], path[i]) {
			return nil, c.noJump(path[i-1], path[i])
		}
	}
	if last := path[c.squares-1]; c.closed && !c.isJump(last, c.start) {
		return nil, c.noJump(last, c.start)
	}
	return path, nil
}

func (c *checker) openTour(s *verify.Step) error {
	_, err := c.tour(s.Board)
	s.Want("count", c.squares)
	s.Want("last", c.here().Place)
	s.Want("start", c.start)
	return err
}

func (c *checker) closedTour(s *verify.Step) error {
	last := c.here().Place
	if !c.isJump(last, c.start) {
		return c.noJump(last, c.start)
	}
	s.Allow(trailLayer*c.squares+c.start, c.trail(last, c.start))
	return c.openTour(s)
}
