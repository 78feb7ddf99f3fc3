package nonogram

import (
	"fmt"
	"strconv"
	"strings"
)

// textLayout is the text board's counterpart of [layout], in characters.
type textLayout struct {
	*clues
	glyphWidth, pitch int
	xs, ys            []int // of the columns and the rows
	right, bottom     int   // the last column and row of the line numbers
}

func newTextLayout(c *clues, rowDepth, columnDepth int) textLayout {
	t := textLayout{clues: c, glyphWidth: len(strconv.Itoa(c.longest))}
	if (rowDepth+c.width)*3 <= 36 { // there is room for cells that look square
		t.glyphWidth = max(t.glyphWidth, 2)
	}
	t.pitch = t.glyphWidth + 1
	for column := range c.width {
		t.xs = append(t.xs, (rowDepth+column)*t.pitch+3)
	}
	for row := range c.height {
		t.ys = append(t.ys, columnDepth+1+row)
	}
	t.right, t.bottom = t.xs[c.width-1]+t.pitch+len(strconv.Itoa(c.height))+1, t.ys[c.height-1]+1
	return t
}

func (t textLayout) cluePlace(line, back int) (x, y int) {
	if t.isRow(line) {
		return t.xs[0] - 2 - back*t.pitch, t.ys[line]
	}
	return t.xs[line-t.height], t.ys[0] - 1 - back
}

func (t textLayout) backdrop() []string {
	rows := make([][]rune, t.bottom+1)
	for y := range rows {
		rows[y] = []rune(strings.Repeat(" ", t.right+5)) // with room for the packings of a column
	}
	write := func(x, y int, text string) { copy(rows[y][x:], []rune(text)) }

	inside := t.width*t.pitch + 1
	write(t.xs[0]-2, t.ys[0]-1, "┌"+strings.Repeat("─", inside)+"┐")
	for row, y := range t.ys {
		write(t.xs[0]-2, y, "│"+strings.Repeat(" ", inside)+"│"+strconv.Itoa(row+1))
	}
	write(t.xs[0]-2, t.bottom, "└"+strings.Repeat("─", inside)+"┘")
	roomForAll := len(strconv.Itoa(t.width)) <= t.glyphWidth
	for column, x := range t.xs {
		if number := strconv.Itoa(column + 1); roomForAll || column == 0 || (column+1)%5 == 0 {
			write(x+t.glyphWidth-len(number), t.bottom, number)
		}
	}
	for line, clue := range t.lines {
		if x, y := t.cluePlace(line, 1); len(clue) == 0 {
			write(x, y, fmt.Sprintf("%*d", t.glyphWidth, 0))
		}
	}

	text := make([]string, len(rows))
	for y, row := range rows {
		text[y] = string(row)
	}
	return text
}

// subscript writes digits small, which is how the text board strikes a clue off.
func subscript(digits string) string {
	return strings.Map(func(digit rune) rune { return '₀' + digit - '0' }, digits)
}
