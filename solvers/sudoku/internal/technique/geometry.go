package technique

import "example.com/glassbox/solvers/internal/latin"

// band returns the positions along a line that lie in the same box as the given one.
func band(g *latin.Grid, line, position int) latin.Set {
	width := g.BoxColumns
	if line >= g.Size {
		width = g.BoxRows
	}
	return (latin.SetOf(width) - 1) << (position - position%width)
}

// boxRow and boxColumn return the positions within a box that share a row, or a
// column, with the given one.
func boxRow(g *latin.Grid, position int) latin.Set { return band(g, 0, position) }

func boxColumn(g *latin.Grid, position int) (column latin.Set) {
	for p := position % g.BoxColumns; p < g.Size; p += g.BoxColumns {
		column |= latin.SetOf(p)
	}
	return column
}

// lineThrough returns the row or column that holds all the given positions of a box, or -1.
func lineThrough(g *latin.Grid, box int, positions latin.Set) int {
	first := positions.First()
	switch {
	case positions&^boxRow(g, first) == 0:
		return g.Row(g.Units[box][first])
	case positions&^boxColumn(g, first) == 0:
		return g.Column(g.Units[box][first])
	}
	return -1
}

// boxThrough returns the box that holds all the given positions of a line, or -1.
func boxThrough(g *latin.Grid, line int, positions latin.Set) int {
	if first := positions.First(); positions&^band(g, line, first) == 0 {
		return g.Box(g.Units[line][first])
	}
	return -1
}
