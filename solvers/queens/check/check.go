// Package check judges recordings of the N queens puzzle by its rules alone.
package check

import (
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// What a square holds.
const (
	empty = iota
	queen
	crossed
)

const maxSide = 26

type checker struct {
	verify.Base
	n          int
	crossesOut bool // the search crosses out attacked squares
	queens     []square
	levels     verify.Levels[notes]

	columns      []int // the arrangement that brute force last showed
	arrangements int
	refuted      bool
}

// New returns a checker for one run.
func New(h *trace.Header) (verify.Checker, error) {
	n, err := strconv.Atoi(h.Input)
	if err != nil || n < 1 || n > maxSide {
		return nil, verify.False("the puzzle is not a number of queens from 1 to 26")
	}
	if !slices.Equal(h.Start, make([]int, n*n+2*n)) {
		return nil, verify.False("the run does not start from an empty board")
	}
	c := &checker{n: n, crossesOut: verify.Declares(h, "fewest-squares", "only-square")}
	c.levels.Open(notes{})
	return c, nil
}

func (c *checker) Rules() map[string]verify.Rule {
	return map[string]verify.Rule{
		"next-row": c.nextRow, "fewest-squares": c.fewestSquares, "blocked-row": c.blockedRow,
		"try-queen": c.tryQueen, "attacked": c.attacked, "take-back": c.takeBack,
		"only-square": c.onlySquare, "dead-end": c.deadEnd, "solved": c.solved, "impossible": c.impossible,
		"arrangement-fails": c.arrangementFails, "arrangement-holds": c.arrangementHolds, "no-arrangement": c.noArrangement,
	}
}

func (c *checker) End(board []int, ending trace.Ending) error {
	if ending.Outcome == trace.Unsolvable {
		if !c.refuted {
			return verify.False("the steps do not rule out every option")
		}
		return nil
	}
	queens, err := c.solution(board)
	if err != nil {
		return err
	}
	var names []string
	for _, q := range queens {
		names = append(names, q.String())
	}
	if ending.Answer != "" && !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(strings.FieldsSeq(ending.Answer))) {
		return verify.False("the answer is not what the board shows")
	}
	if ending.Unique != nil && *ending.Unique != (c.n == 1) {
		return verify.False("only a lone queen has a unique solution: any other can be mirrored")
	}
	return nil
}

func (c *checker) solved(s *verify.Step) error {
	queens, err := c.solution(s.Board)
	s.WantList("queens", c.slots(queens))
	return err
}

// solution returns the queens of a board from the bottom up, if they solve the puzzle.
func (c *checker) solution(board []int) ([]square, error) {
	queens := c.queensOn(board)
	for i, q := range queens {
		if err := clash(queens[:i], q); err != nil {
			return nil, err
		}
	}
	if len(queens) != c.n {
		return nil, verify.False("the board has %d queens, not %d", len(queens), c.n)
	}
	return queens, nil
}
