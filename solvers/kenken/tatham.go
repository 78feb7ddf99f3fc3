package kenken

import (
	"regexp"
	"slices"
	"strconv"

	"example.com/glassbox/solvers/puzzle"
)

var (
	// tathamID matches a game ID of Simon Tatham's Keen, alone or at the end of a link.
	tathamID = regexp.MustCompile(`(?:^|[\s#"])(\d\d?)(?:d[a-z])?m?:([_a-z][_a-z\d]*)"?[,;\t]"?((?:[a-z]\d+)+)[\s",;]*(?:#.*)?$`)
	// A letter with the number after it: a run of edges and its repeats, or a clue.
	tathamPart = regexp.MustCompile(`([_a-z])(\d*)`)
)

var tathamSigns = map[string]string{"a": "+", "s": "-", "m": "*", "d": "/"}

func readTathamID(id []string, line int) (*draft, error) {
	size, _ := strconv.Atoi(id[1]) // the pattern admits only numbers
	if size < 2 || size > maxSize {
		return nil, refuseSize(line, size)
	}
	clues := tathamPart.FindAllStringSubmatch(id[3], -1)
	// Keen reads y as 25 open edges with no wall after them, but writes z for that.
	for _, unwalled := range []byte{'y', 'z'} {
		if cages := tathamCages(id[2], size, unwalled); len(cages) == len(clues) {
			d := &draft{size: size, line: line}
			for i, cells := range cages {
				d.cages = append(d.cages, typedCage{sign: tathamSigns[clues[i][1]], target: clues[i][2], cells: cells, line: line})
			}
			return d, nil
		}
	}
	return nil, puzzle.Errorf(line, "the walls in this ID do not divide a %[1]d×%[1]d grid into %[2]d cages, one for each clue", size, len(clues))
}

// tathamCages returns the cells of each cage, or nil if the edges do not fit the grid.
func tathamCages(edges string, size int, unwalled byte) (cages [][]int) {
	open := openEdges(edges, unwalled)
	each := size * (size - 1)
	if len(open) != 2*each+1 || open[2*each] {
		return nil
	}
	first := make([]int, size*size) // by cell: the first cell of its cage
	for cell := range first {
		first[cell] = cell
	}
	for edge, isOpen := range open {
		line, along := edge%each/(size-1), edge%(size-1)
		a, b := line*size+along, line*size+along+1
		if edge >= each {
			a, b = along*size+line, (along+1)*size+line
		}
		if isOpen {
			merge(first, min(first[a], first[b]), max(first[a], first[b]))
		}
	}
	cages = make([][]int, len(first))
	for cell, head := range first {
		cages[head] = append(cages[head], cell)
	}
	return slices.DeleteFunc(cages, func(cells []int) bool { return cells == nil })
}

func merge(first []int, kept, gone int) {
	for cell, head := range first {
		if head == gone {
			first[cell] = kept
		}
	}
}

// openEdges unpacks runs of open edges, each followed by a wall. It gives up past the largest grid.
func openEdges(edges string, unwalled byte) (open []bool) {
	const most = 2 * maxSize * maxSize
	for _, part := range tathamPart.FindAllStringSubmatch(edges, -1) {
		var run []bool
		switch letter := part[1][0]; letter {
		case '_':
			run = []bool{false}
		case unwalled:
			run = slices.Repeat([]bool{true}, 25)
		default:
			run = append(slices.Repeat([]bool{true}, int(letter-'a')+1), false)
		}
		repeats := 1
		if part[2] != "" {
			repeats, _ = strconv.Atoi(part[2]) // too long a number gives the largest int
		}
		if repeats > most || len(open) > most {
			return nil
		}
		open = append(open, slices.Repeat(run, repeats)...)
	}
	return open
}
