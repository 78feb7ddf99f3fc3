package latin

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// textBoard is the frame of a square drawn in characters, and where its cells are.
type textBoard struct {
	lines      []string
	x, y       []int
	glyphWidth int
}

func newTextBoard(s *Shape, symbols []string) textBoard {
	b := textBoard{glyphWidth: len(symbols[len(symbols)-1])}
	boxRows, boxColumns := cmp.Or(s.BoxRows, s.Size), cmp.Or(s.BoxColumns, s.Size)
	cellWidth, gutter := b.glyphWidth+2, len(strconv.Itoa(s.Size))+2 // a bracket each side; "r1 "

	letter := "c"
	if s.Size > 9 { // "c10c11" would run together
		letter = ""
	}
	numbers := strings.Repeat(" ", gutter)
	for column := range s.Size {
		if column%boxColumns == 0 {
			numbers += " "
		}
		b.x = append(b.x, len(numbers)+1)
		numbers += fmt.Sprintf("%-*s", cellWidth, fmt.Sprintf("%*s", cellWidth-1, letter+strconv.Itoa(column+1)))
	}
	rule := func(label, left, fill, middle, right string) string {
		box := strings.Repeat(fill, cellWidth*boxColumns)
		return fmt.Sprintf("%-*s", gutter, label) + left + strings.Repeat(box+middle, s.Size/boxColumns-1) + box + right
	}
	b.lines = []string{strings.TrimRight(numbers, " "), rule("", "┌", "─", "┬", "┐")}
	for row := range s.Size {
		if row > 0 && row%boxRows == 0 {
			b.lines = append(b.lines, rule("", "├", "─", "┼", "┤"))
		}
		b.y = append(b.y, len(b.lines))
		b.lines = append(b.lines, rule("r"+strconv.Itoa(row+1), "│", " ", "│", "│"))
	}
	b.lines = append(b.lines, rule("", "└", "─", "┴", "┘"))
	return b
}
