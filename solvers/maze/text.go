package maze

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

const (
	// maxSpacedColumns is the widest text board that has room for brackets between its cells.
	maxSpacedColumns = 22
	maxTextRows      = 19
	// maxFencedSide is the largest micromouse maze whose walls a text board can hold.
	maxFencedSide = 256
)

// layOutText places the cells on the text board, and returns its backdrop.
func (g *grid) layOutText(cells *trace.Layer) (backdrop []string) {
	firstX, stepX, firstY, stepY := 1, 2, 0, 1
	switch {
	case g.fences != nil && max(g.width, g.height) <= maxFencedSide:
		firstX, stepX, firstY, stepY = 2, 4, 1, 2
		backdrop = g.fenced("+", bytes.Repeat([]byte{' '}, len(g.costs)))
	case g.width > maxSpacedColumns:
		firstX, stepX, cells.Tight = 0, 1, true
	default:
		for row := range slices.Chunk(g.costs, g.width) {
			backdrop = append(backdrop, joinedWalls(row))
		}
		if g.width < maxSpacedColumns && g.height < maxTextRows {
			firstX, firstY, backdrop = 3, 1, g.withAxes(backdrop)
		}
	}
	for x := range g.width {
		cells.Grid.TextX = append(cells.Grid.TextX, firstX+x*stepX)
	}
	for y := range g.height {
		cells.Grid.TextY = append(cells.Grid.TextY, firstY+y*stepY)
	}
	return backdrop
}

// withAxes puts numbers above and beside a text backdrop. Past 9, only every other column has room for one.
func (g *grid) withAxes(rows []string) []string {
	top := []byte("  ")
	for x := range g.width {
		if x >= 10 && x%2 == 0 {
			top = append(top, "  "...)
		} else {
			top = fmt.Appendf(top, "%2d", x)
		}
	}
	numbered := []string{string(top)}
	for y, row := range rows {
		numbered = append(numbered, fmt.Sprintf("%2d%s", y, row))
	}
	return numbered
}

// joinedWalls fills the gap between two walls in a row of a text board.
func joinedWalls(row []uint8) string {
	line := []rune(strings.Repeat(" ", 2*len(row)))
	for x := 1; x < len(row); x++ {
		if row[x-1] == wall && row[x] == wall {
			line[2*x] = '█'
		}
	}
	return string(line)
}
