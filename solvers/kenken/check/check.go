// Package check verifies recordings of KenKen, with rules of its own.
package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

type checker struct {
	*latincheck.Checker
	cages  []*cage
	cageOf []*cage // by cell
}

var errUnreadable = verify.False("the puzzle is not a list of cages that fill a grid")

// New returns a checker for the puzzle in h, which reads "4; 3+ r1c1 r1c2; …".
func New(h *trace.Header) (verify.Checker, error) {
	parts := strings.Split(h.Input, "; ")
	size, err := strconv.Atoi(parts[0])
	if err != nil || size < 2 || size > 9 {
		return nil, errUnreadable
	}
	c := &checker{cageOf: make([]*cage, size*size)}
	for _, part := range parts[1:] {
		if !c.readCage(strings.Fields(part), size) {
			return nil, errUnreadable
		}
	}
	if slices.Contains(c.cageOf, nil) {
		return nil, errUnreadable
	}
	c.Checker, err = latincheck.New(h, latincheck.Puzzle{
		Size: size, Symbols: strings.Split("123456789"[:size], ""), Givens: make([]int, size*size),
		ExtraSlots: make([]int, len(c.cages)), Forbids: c.forbids,
	})
	if err != nil {
		return nil, err
	}
	c.AddVeto("cage-misses", c.cageMisses)
	c.AddVeto("cage-out-of-reach", c.cageOutOfReach)
	c.AddContradiction("cage-broken", c.cageBroken)
	c.AddTechnique("cage-last-cell", c.lastCell)
	c.AddTechnique("cage-combinations", c.combinations)
	c.AddTechnique("cage-partners", c.partners)
	c.AddTechnique("cage-line", c.cageLine)
	c.AddTechnique("line-sum", func(s *verify.Step) error { return c.lineTotal(s, '+') })
	c.AddTechnique("line-product", func(s *verify.Step) error { return c.lineTotal(s, '*') })
	return c, nil
}

func (c *checker) readCage(words []string, size int) bool {
	if len(words) < 2 {
		return false
	}
	k := &cage{number: len(c.cages), size: size}
	if _, err := fmt.Sscanf(words[0], "%d%c", &k.target, &k.op); err != nil || k.target < 0 || k.target > largestTarget {
		return false
	}
	for _, word := range words[1:] {
		var row, column int
		if _, err := fmt.Sscanf(word, "r%dc%d", &row, &column); err != nil || min(row, column) < 1 || max(row, column) > size {
			return false
		}
		cell := (row-1)*size + column - 1
		if c.cageOf[cell] != nil {
			return false
		}
		k.cells, c.cageOf[cell] = append(k.cells, cell), k
	}
	k.fault = verify.False("the cage at %s cannot make %d with that digit", words[1], k.target)
	c.cages = append(c.cages, k)
	return strings.ContainsRune(operations, k.op)
}

// forbids refuses only what has plainly gone wrong, since a student's solver need not look ahead.
func (c *checker) forbids(board []int, cell, digit int) error {
	k := c.cageOf[cell]
	digits := k.held(append(make([]int, 0, 16), digit), board)
	if len(digits) == len(k.cells) && !k.isMet(digits) || k.isOvershot(digits) {
		return k.fault
	}
	return nil
}

// MayNoticeLater implements [verify.Lenient]: the plainest solver checks a cage only once it is full.
func (c *checker) MayNoticeLater(board []int, cell, digit int) bool {
	return board[cell] == 0 && !c.Clashes(board, cell, digit) && c.unlessFullAndWrong(board, cell, digit)
}

func (c *checker) unlessFullAndWrong(board []int, cell, digit int) bool {
	k := c.cageOf[cell]
	digits := k.held(append(make([]int, 0, 16), digit), board)
	return len(digits) < len(k.cells) || k.isMet(digits)
}

func (c *checker) cageMisses(s *verify.Step) error { return c.veto(s, 0) }

func (c *checker) cageOutOfReach(s *verify.Step) error { return c.veto(s, max(s.Int("open"), 1)) }

func (c *checker) veto(s *verify.Step, open int) error {
	k := c.cageOf[s.Int("cell")]
	digits := k.held(append(make([]int, 0, 16), s.Int("digit")), s.Board)
	s.Want("cage", k.number)
	s.Want("target", k.target)
	s.WantList("sum", k.spell(digits))
	if open > 0 {
		s.Want("open", len(k.cells)-len(digits))
	}
	if open != len(k.cells)-len(digits) || !k.isHopeless(digits) {
		return verify.False("its sum does not show that the cage must miss its target")
	}
	return nil
}

func (c *checker) cageBroken(s *verify.Step) error {
	k := c.cages[s.Int("cage")]
	s.WantList("placed", placed(s.Board, k.cells))
	c.Premise(c.AllDigits(), k.cells...)
	broken := k.isHopeless(k.held(nil, s.Board))
	if f, err := c.analyse(s, k); err == nil {
		s.WantList("sums", k.spellAll(f.possible))
		broken = len(f.fillings) == 0
	} else {
		s.WantList("sums", nil)
	}
	return latincheck.Require(broken, "the cage can still be filled")
}

// placed lists each filled cell with its digit.
func placed(board, cells []int) (pairs []int) {
	for _, cell := range cells {
		if board[cell] != 0 {
			pairs = append(pairs, cell, board[cell])
		}
	}
	return pairs
}
