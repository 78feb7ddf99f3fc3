package chessboard

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// sizePattern matches "8", "N = 8", "8 queens", "5x6" and "5 by 6", once words
// are set one space apart.
var sizePattern = regexp.MustCompile(`(?i)^(?:(?:n|size|boyut) ?[=:]? ?)?(-?\d+)(?:(?: ?(?:[x×*]|by) ?| )(-?\d+)|[ -]?(?:queens?|vez[iİ]r))?$`)

func matchSize(line string) []string {
	return sizePattern.FindStringSubmatch(strings.Join(text.Words(line), " "))
}

// damagedSize matches a line of little but numbers, which is refused and not taken for a title.
var damagedSize = regexp.MustCompile(`^-?\d+(?:[x×*]\d*|\.\d+)+$`)

// SplitSizes cuts a file into puzzles that are each a size on a line.
var SplitSizes = text.SplitOneLiners(func(line string) bool { return matchSize(line) != nil || damagedSize.MatchString(text.Bare(line)) })

// Size is a puzzle that is no more than the size of its board.
type Size struct {
	Board
	Title string
	Line  int
}

// ReadSize reads a side, or ranks by files, from under any title.
func ReadSize(src puzzle.Source) (Size, error) {
	lines := text.Content(src)
	if len(lines) == 0 {
		return Size{}, puzzle.Errorf(src.Line, "there is no board size here; give a number such as 8")
	}
	last := lines[len(lines)-1]
	size := Size{Line: last.Number}
	for _, line := range lines[:len(lines)-1] {
		if matchSize(line.Text) != nil {
			return Size{}, puzzle.Errorf(last.Number, "%.40q follows the board size on line %d; a puzzle is one size alone", last.Text, line.Number)
		}
		size.Title = text.Bare(line.Text)
	}
	match := matchSize(last.Text)
	if match == nil {
		return Size{}, puzzle.Errorf(last.Number, "%.40q is not a board size; give a whole number such as 8", last.Text)
	}
	var err error
	if size.Ranks, err = readSide(match[1], last.Number); err == nil {
		size.Files, err = readSide(cmp.Or(match[2], match[1]), last.Number)
	}
	return size, err
}

func readSide(digits string, line int) (int, error) {
	side, err := strconv.Atoi(digits)
	if err != nil || side < 1 || side > MaxSide {
		return 0, puzzle.Errorf(line, "a side of the board must be from 1 to %d squares, not %.20s", MaxSide, digits)
	}
	return side, nil
}
