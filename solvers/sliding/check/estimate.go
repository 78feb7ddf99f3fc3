package check

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

// estimator works out each heuristic afresh.
type estimator struct {
	*layout
	order        paths.Order
	heuristic    string
	weight, unit int
	groupings    [2][]group // from the step that explains the pattern databases

	parts, other []int // of the latest estimate, and of the grouping that lost
}

func newEstimator(l *layout, h *trace.Header) (e *estimator, err error) {
	usual := "conflict"
	if len(l.start) <= 9 {
		usual = "manhattan"
	} else if len(l.start) <= 16 {
		usual = "pattern"
	}
	e = &estimator{layout: l, order: orderOf(h), heuristic: cmp.Or(h.Options["heuristic"], usual), unit: 1}
	if e.weight, err = paths.Weight(h, e.order); e.weight%100 != 0 {
		e.unit = 100
	}
	return e, err
}

func sum(parts []int) (total int) {
	for _, part := range parts {
		total += part
	}
	return total
}

// estimate returns the weighted estimate of a board, and leaves its parts in e.parts.
func (e *estimator) estimate(tiles []int) int {
	switch e.parts = e.parts[:0]; e.heuristic {
	case "misplaced":
		e.parts = append(e.parts, len(e.strays(tiles, false))/2)
	case "manhattan":
		rows, columns := e.distance(tiles)
		e.parts = append(e.parts, rows, columns)
	case "conflict":
		rows, columns := e.distance(tiles)
		e.parts = append(e.parts, rows+columns, 2*(e.conflicts(tiles, e.row, e.column)+e.conflicts(tiles, e.column, e.row)))
	default:
		e.lookUp(tiles)
	}
	return sum(e.parts) * e.unit * e.weight / 100
}

// strays lists the cell and the number of each tile that is not at home, and perhaps its distance.
func (l *layout) strays(tiles []int, withDistance bool) (list []int) {
	for cell, tile := range tiles {
		if tile == 0 || l.home[tile] == cell {
			continue
		}
		if list = append(list, cell, tile); withDistance {
			list = append(list, l.steps(cell, l.home[tile]))
		}
	}
	return list
}

func (l *layout) distance(tiles []int) (rows, columns int) {
	for cell, tile := range tiles {
		if tile != 0 {
			down, across := l.apart(cell, l.home[tile])
			rows, columns = rows+down, columns+across
		}
	}
	return rows, columns
}

// conflicts counts the tiles that must leave their home line for the rest to be in
// order. It is given each cell's line, and its position along that line.
func (l *layout) conflicts(tiles, line, along []int) (leaving int) {
	var inLine [maxSide]uint        // by line: the homes seen there so far
	var chain [maxSide][maxSide]int // by line and home: the longest ordered run that ends with it
	for cell, tile := range tiles {
		if home := l.home[tile]; tile != 0 && line[home] == line[cell] {
			runs, at := &chain[line[cell]], along[home]
			runs[at] = 1 + slices.Max(runs[:at+1])
			inLine[line[cell]] |= 1 << at
		}
	}
	for i := range chain {
		leaving += bits.OnesCount(inLine[i]) - slices.Max(chain[i][:])
	}
	return leaving
}

// explanations returns the rules for the steps that work out the first estimate.
func (e *estimator) explanations() map[string]verify.Rule {
	details := map[string]verify.Rule{
		"misplaced": func(s *verify.Step) error {
			s.WantList("tiles", e.strays(e.start, false))
			return nil
		},
		"manhattan": func(s *verify.Step) error {
			s.WantList("tiles", e.strays(e.start, true))
			return nil
		},
		"conflict": func(s *verify.Step) error {
			rows, columns := e.distance(e.start)
			s.Want("distance", rows+columns)
			s.Want("inRows", e.conflicts(e.start, e.row, e.column))
			s.Want("inColumns", e.conflicts(e.start, e.column, e.row))
			return nil
		},
		"pattern": e.adoptGroupings,
	}
	rules := map[string]verify.Rule{"weighted": paths.Weighted(e.weight)}
	for heuristic, detail := range details {
		rules["estimate-"+heuristic] = func(s *verify.Step) error {
			if heuristic != e.heuristic || s.N != 2 {
				return paths.OutOfTurn()
			}
			if err := detail(s); err != nil {
				return err
			}
			e.estimate(e.start)
			s.Want("h", sum(e.parts))
			return nil
		}
	}
	return rules
}
