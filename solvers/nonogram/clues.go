package nonogram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// maxSide is the most rows, and the most columns, that a puzzle may have.
const maxSide = 150

// What a cell holds.
const (
	open = iota
	filled
	empty
)

func opposite(value int) int { return filled + empty - value }

// clues is a puzzle. Its lines are numbered rows first, then columns.
type clues struct {
	width, height int
	lines         [][]int // the lengths of each line's blocks
	firstBlock    []int   // by line: how many blocks the lines before it have
	blocks        int
	longest       int
}

func newClues(rows, columns [][]int) *clues {
	c := &clues{width: len(columns), height: len(rows), lines: slices.Concat(rows, columns)}
	for _, clue := range c.lines {
		c.firstBlock = append(c.firstBlock, c.blocks)
		c.blocks += len(clue)
		c.longest = max(c.longest, longestOf(clue))
	}
	return c
}

func (c *clues) cells() int          { return c.width * c.height }
func (c *clues) isRow(line int) bool { return line < c.height }

// length returns how many cells a line has.
func (c *clues) length(line int) int {
	if c.isRow(line) {
		return c.width
	}
	return c.height
}

// cell returns the cell at position p of a line, numbered in reading order.
func (c *clues) cell(line, p int) int {
	if c.isRow(line) {
		return line*c.width + p
	}
	return p*c.width + line - c.height
}

// inRow returns a cell's row, and its position there.
func (c *clues) inRow(cell int) (line, p int) { return cell / c.width, cell % c.width }

// crossing returns the other line through position p of a line, and the position in that one.
func (c *clues) crossing(line, p int) (other, q int) {
	if c.isRow(line) {
		return c.height + p, line
	}
	return p, line - c.height
}

func (c *clues) lineName(line int) trace.Text {
	if c.isRow(line) {
		return trace.Msgf("row %d", line+1)
	}
	return trace.Msgf("column %d", line-c.height+1)
}

// id returns the normal form, which is the ID that Simon Tatham's Pattern uses.
func (c *clues) id() string {
	var parts []string
	for _, clue := range slices.Concat(c.lines[c.height:], c.lines[:c.height]) {
		parts = append(parts, joinNumbers(clue, "."))
	}
	return fmt.Sprintf("%dx%d:%s", c.width, c.height, strings.Join(parts, "/"))
}

// checkTotals refuses rows and columns that disagree on the number of filled cells.
func (c *clues) checkTotals() error {
	rows, columns := total(slices.Concat(c.lines[:c.height]...)), total(slices.Concat(c.lines[c.height:]...))
	if rows == columns {
		return nil
	}
	return puzzle.Errorf(0, "the row clues add up to %d filled cells, but the column clues to %d; the totals must be equal", rows, columns)
}

func total(clue []int) int {
	sum := 0
	for _, n := range clue {
		sum += n
	}
	return sum
}

// room returns how many cells blocks take when they stand as close as they may.
func room(clue []int) int { return max(total(clue)+len(clue)-1, 0) }

func longestOf(clue []int) int {
	if len(clue) == 0 {
		return 0
	}
	return slices.Max(clue)
}

func joinNumbers(numbers []int, separator string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, separator)
}
