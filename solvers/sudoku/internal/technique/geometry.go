package technique

import "example.com/glassbox/solvers/internal/latin"

// lineThrough returns the row or column that holds all the given positions of a box, or -1.
func lineThrough(g *latin.Grid, box int, positions latin.Set) int {
	first := positions.First()
	switch {
	case positions&^g.BoxRow(first) == 0:
		return g.Row(g.Units[box][first])
	case positions&^g.BoxColumn(first) == 0:
		return g.Column(g.Units[box][first])
	}
	return -1
}

// boxThrough returns the box that holds all the given positions of a line, or -1.
func boxThrough(g *latin.Grid, line int, positions latin.Set) int {
	if first := positions.First(); positions&^g.Band(line, first) == 0 {
		return g.Box(g.Units[line][first])
	}
	return -1
}
