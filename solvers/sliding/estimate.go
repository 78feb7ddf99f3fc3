package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// heuristic is a way to estimate the moves that a board still needs. None is ever too high.
type heuristic struct {
	// measure appends the parts whose sum is the estimate.
	measure func(e *estimator, tiles []byte, parts []int) []int
	// source words the parts, which it calls {a}, {b} and so on. It is empty where their number varies.
	source trace.Text
	// explain writes the step that works the estimate out for the starting board, up to its sum.
	explain func(e *estimator, log *puzzle.Log)
}

var heuristics = map[string]*heuristic{
	"misplaced": {
		measure: func(e *estimator, tiles []byte, parts []int) []int { return append(parts, len(e.strays(tiles))) },
		source:  trace.Msg("{a} {a|tile|tiles} out of place"),
		explain: func(e *estimator, log *puzzle.Log) {
			log.Step(explainMisplaced).Open()
			for _, cell := range e.strays(e.start) {
				log.Int(cell, int(e.start[cell]))
			}
			log.Close()
		},
	},
	"manhattan": {
		measure: func(e *estimator, tiles []byte, parts []int) []int {
			rows, columns := e.distances(tiles)
			return append(parts, rows, columns)
		},
		source: trace.Msg("{a} {a|step|steps} up or down + {b} sideways, to take all tiles home"),
		explain: func(e *estimator, log *puzzle.Log) {
			log.Step(explainManhattan).Open()
			for _, cell := range e.strays(e.start) {
				rows, columns := e.apart(cell, e.home[e.start[cell]])
				log.Int(cell, int(e.start[cell]), rows+columns)
			}
			log.Close()
		},
	},
	"conflict": {
		measure: func(e *estimator, tiles []byte, parts []int) []int {
			rows, columns := e.distances(tiles)
			inRows, inColumns := e.blockers(tiles)
			return append(parts, rows+columns, 2*(inRows+inColumns))
		},
		source: trace.Msg("{a} {a|step|steps} to take all tiles home{b|| + {b} to let tiles pass each other| + {b} to let tiles pass each other}"),
		explain: func(e *estimator, log *puzzle.Log) {
			rows, columns := e.distances(e.start)
			inRows, inColumns := e.blockers(e.start)
			log.Step(explainConflict, rows+columns, inRows, inColumns)
		},
	},
	"pattern": patternDatabases,
}

// estimator estimates the boards of one solve.
type estimator struct {
	*game
	parts    []int // of the latest estimate
	patterns *patterns

	homeRow, homeColumn [maxSide * maxSide]int // by tile
	cells               []int
}

// newEstimator prepares the game's heuristic, and explains it.
func newEstimator(g *game, log *puzzle.Log) *estimator {
	e := &estimator{game: g}
	for tile, cell := range g.home {
		e.homeRow[tile], e.homeColumn[tile] = g.at(cell)
	}
	if g.heuristic == patternDatabases {
		e.patterns = loadPatterns(&g.frame, g.home[gap], log.Preparing)
	}
	sum := e.sum(g.start)
	g.heuristic.explain(e, log)
	log.Int(sum).Emit()
	g.weight.Announce(log)
	return e
}

// estimate returns the weighted estimate, and leaves its parts in e.parts.
func (e *estimator) estimate(tiles []byte) int { return e.weight.Times(e.sum(tiles) * e.unit) }

func (e *estimator) sum(tiles []byte) (sum int) {
	e.parts = e.heuristic.measure(e, tiles, e.parts[:0])
	for _, part := range e.parts {
		sum += part
	}
	return sum
}

// strays returns the cells whose tiles are not at home. The list lasts until the next call.
func (e *estimator) strays(tiles []byte) []int {
	e.cells = e.cells[:0]
	for cell, tile := range tiles {
		if tile != gap && tile != e.goal[cell] {
			e.cells = append(e.cells, cell)
		}
	}
	return e.cells
}

// distances adds up how many rows and how many columns each tile is from home.
func (e *estimator) distances(tiles []byte) (rows, columns int) {
	for row := range e.rows {
		for column, tile := range tiles[row*e.columns : (row+1)*e.columns] {
			if tile != gap {
				rows += max(row-e.homeRow[tile], e.homeRow[tile]-row)
				columns += max(column-e.homeColumn[tile], e.homeColumn[tile]-column)
			}
		}
	}
	return rows, columns
}

// blockers counts the fewest tiles that must leave their home row, and their home
// column, for the others there to be in the right order.
func (e *estimator) blockers(tiles []byte) (inRows, inColumns int) {
	for row := range e.rows {
		var line orderedLine
		for _, tile := range tiles[row*e.columns : (row+1)*e.columns] {
			if tile != gap && e.homeRow[tile] == row {
				inRows += line.add(e.homeColumn[tile])
			}
		}
	}
	for column := range e.columns {
		var line orderedLine
		for cell := column; cell < len(tiles); cell += e.columns {
			if tile := tiles[cell]; tile != gap && e.homeColumn[tile] == column {
				inColumns += line.add(e.homeRow[tile])
			}
		}
	}
	return inRows, inColumns
}

// orderedLine finds the longest increasing subsequence of a line, by patience sorting.
type orderedLine struct {
	tails  [maxSide]int
	length int
}

// add returns 0 if the subsequence grows by the next tile's home, and 1 if a tile must leave.
func (l *orderedLine) add(home int) int {
	i, _ := slices.BinarySearch(l.tails[:l.length], home)
	if l.tails[i] = home; i < l.length {
		return 1
	}
	l.length++
	return 0
}
