// Package check verifies recordings of nonograms. It reads the puzzle and solves
// lines with code of its own, by plain tables where the solver uses bit sets.
package check

import (
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

const maxSide = 150

// What a cell holds.
const (
	open = iota
	filled
	empty
)

type checker struct {
	verify.Base
	width, height int
	clues         [][]int // rows, then columns
	firstBlock    []int   // by line: how many blocks come before its own
	longest       int
	// The first slots of the tracks and the packings on them, and the number of slots.
	tracks, rowBars, columnBars, slots int

	levels  verify.Levels[notes]
	refuted bool    // a step has shown that there is no solution
	stuck   [][]int // by line: its cells when it was last found to settle nothing
	scratch line
}

// New returns a checker for one run.
func New(h *trace.Header) (verify.Checker, error) {
	c := parse(h.Input)
	if c == nil {
		return nil, verify.False("its input is not a nonogram in the normal form")
	}
	blocks := 0
	for _, clue := range c.clues {
		c.firstBlock = append(c.firstBlock, blocks)
		blocks += len(clue)
		c.longest = max(c.longest, largest(clue))
	}
	c.tracks = c.cells() + blocks + len(c.clues)
	c.rowBars = c.tracks + 2
	c.columnBars = c.rowBars + 2*c.width
	c.slots = c.columnBars + 2*(c.height+1)
	c.stuck = make([][]int, len(c.clues))
	c.levels.Open(unbroken)

	start := make([]int, c.slots)
	copy(start[c.cells():], slices.Concat(c.clues...))
	if !slices.Equal(h.Start, start) {
		return nil, verify.False("it does not start from the puzzle's blank board")
	}
	return c, nil
}

// parse reads "WxH:" and the clues of the columns and then the rows, or returns nil.
func parse(input string) *checker {
	size, body, _ := strings.Cut(input, ":")
	sides := numbers(size, "x")
	if len(sides) != 2 || strings.Count(body, "/")+1 != sides[0]+sides[1] {
		return nil
	}
	var clues [][]int
	for part := range strings.SplitSeq(body, "/") {
		clue := numbers(part, ".")
		if clue == nil && part != "" {
			return nil
		}
		clues = append(clues, clue)
	}
	return &checker{width: sides[0], height: sides[1], clues: slices.Concat(clues[sides[0]:], clues[:sides[0]])}
}

// numbers returns nil unless text is a short list of numbers from 1 to maxSide.
func numbers(text, separator string) (list []int) {
	for word := range strings.SplitSeq(text, separator) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > maxSide || len(list) == maxSide {
			return nil
		}
		list = append(list, n)
	}
	return list
}

func (c *checker) cells() int { return c.width * c.height }

// linesThrough returns a cell's row and column.
func (c *checker) linesThrough(cell int) [2]int {
	return [2]int{cell / c.width, c.height + cell%c.width}
}

// Rules implements [verify.Checker].
func (c *checker) Rules() map[string]verify.Rule {
	rules := map[string]verify.Rule{
		"next-cell": c.nextCell, "lines-stuck": c.linesStuck, "guess": c.guess,
		"try": c.try, "undo-line": c.undo, "undo-cell": c.undo,
		"suppose": c.suppose, "contradiction": c.contradiction,
		"solved": c.solved, "impossible-line": c.impossible, "impossible-cell": c.impossible,
	}
	for code, t := range techniques {
		rules[code] = c.deduction(t)
	}
	for code, holds := range clashes {
		rules[code] = c.clash(holds)
	}
	for code, holds := range rejections {
		rules[code] = c.rejection(holds)
	}
	return rules
}

var separators = strings.NewReplacer(" ", "", ",", "", "\n", "")

// End implements [verify.Checker].
func (c *checker) End(board []int, ending trace.Ending) error {
	switch {
	case ending.Outcome == trace.Unsolvable && !c.refuted:
		return verify.False("no step shows that there is no solution")
	case ending.Outcome == trace.Unsolvable:
		return nil
	}
	if err := c.matchesClues(board); err != nil {
		return err
	}
	var answer strings.Builder
	for _, value := range board[:c.cells()] {
		answer.WriteByte([...]byte{open: '0', filled: '1', empty: '0'}[value])
	}
	if ending.Answer != "" && separators.Replace(ending.Answer) != answer.String() { // a student may give none
		return verify.False("the answer is not the picture on the board")
	}
	if ending.Unique == nil {
		return nil
	}
	count, settled := c.countSolutions(make([]int, c.cells()), 2)
	return verify.Settle(ending, count == 1, settled)
}

func (c *checker) matchesClues(board []int) error {
	for number := range c.clues {
		if l := c.read(board, number); !l.showsClue() {
			return verify.False("%s does not match its clue", l.name())
		}
	}
	return nil
}

func largest(numbers []int) (most int) {
	for _, n := range numbers {
		most = max(most, n)
	}
	return most
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
