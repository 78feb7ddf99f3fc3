package sliding

import "slices"

// nearMoves is how close to its goal a board must be for the Manhattan distance
// to solve it at once. Building pattern databases for it would take far longer.
const nearMoves = 16

// isNearGoal reports whether the board can be solved within nearMoves.
func (g *game) isNearGoal() bool {
	tiles := slices.Clone(g.start)
	away := func(tile byte, cell int) int {
		rows, columns := g.apart(cell, g.home[tile])
		return rows + columns
	}
	var within func(moves, distance, hole, previous int) bool
	within = func(moves, distance, hole, previous int) bool {
		if distance == 0 || distance > moves {
			return distance == 0
		}
		return slices.ContainsFunc(g.into[hole], func(s slide) bool {
			tile := tiles[s.from]
			s.apply(tiles)
			defer s.apply(tiles)
			return s.from != previous && within(moves-1, distance+away(tile, s.to)-away(tile, s.from), s.from, hole)
		})
	}
	distance := 0
	for cell, tile := range tiles {
		if tile != gap {
			distance += away(tile, cell)
		}
	}
	return within(nearMoves, distance, slices.Index(tiles, gap), -1)
}
