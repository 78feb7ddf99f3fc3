package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

const maxSide = 8

// layout is the puzzle, read from its normal form. The gap is tile 0.
type layout struct {
	verify.Base
	height, width int
	start, goal   []int
	home          []int // by tile
	row, column   []int // by cell
}

func readLayout(h *trace.Header) (*layout, error) {
	l := &layout{height: strings.Count(h.Input, "\n"), start: numbers(strings.Fields(h.Input))}
	l.width = len(l.start) / max(l.height, 1)
	if min(l.height, l.width) < 2 || max(l.height, l.width) > maxSide {
		return nil, paths.Unreadable()
	}
	if l.goal = l.namedGoal(h.Options["goal"]); !l.isBoard(l.start) || !l.isBoard(l.goal) {
		return nil, paths.Unreadable()
	}
	if !slices.Equal(h.Start, l.start) {
		return nil, paths.WrongStart()
	}
	for i := range l.goal {
		l.home, l.row, l.column = append(l.home, slices.Index(l.goal, i)), append(l.row, i/l.width), append(l.column, i%l.width)
	}
	return l, nil
}

// numbers reads each word that is no number as the gap.
func numbers(words []string) []int {
	tiles := make([]int, len(words))
	for i, word := range words {
		tiles[i], _ = strconv.Atoi(strings.TrimSuffix(word, ".0"))
	}
	return tiles
}

func (l *layout) isBoard(tiles []int) bool {
	for tile := range l.height * l.width {
		if !slices.Contains(tiles, tile) {
			return false
		}
	}
	return len(tiles) == l.height*l.width
}

var cellWord = regexp.MustCompile(`[0-9_.xX]+`)

func (l *layout) namedGoal(name string) []int {
	goal := make([]int, l.height*l.width)
	switch name {
	case "", "blank-last":
		for cell := range goal {
			goal[cell] = (cell + 1) % len(goal)
		}
	case "blank-first":
		for cell := range goal {
			goal[cell] = cell
		}
	case "spiral":
		x, y, dx, dy := 0, 0, 1, 0
		for tile := 1; tile < len(goal); tile++ {
			goal[y*l.width+x] = tile
			if u, v := x+dx, y+dy; u < 0 || v < 0 || u == l.width || v == l.height || goal[v*l.width+u] != 0 {
				dx, dy = -dy, dx
			}
			x, y = x+dx, y+dy
		}
	default:
		words := cellWord.FindAllString(name[strings.Index(name, ":")+1:], -1)
		if len(words) < len(goal) {
			words = strings.Split(strings.Join(words, ""), "")
		}
		return numbers(words)
	}
	return goal
}

// source returns the cell whose tile slides into the gap in a direction: up, right, down or left.
func (l *layout) source(gap, direction int) (cell int, ok bool) {
	switch direction {
	case 0:
		return gap + l.width, l.row[gap] < l.height-1
	case 1:
		return gap - 1, l.column[gap] > 0
	case 2:
		return gap - l.width, l.row[gap] > 0
	}
	return gap + 1, l.column[gap] < l.width-1
}

func (l *layout) apart(a, b int) (rows, columns int) {
	return max(l.row[a], l.row[b]) - min(l.row[a], l.row[b]), max(l.column[a], l.column[b]) - min(l.column[a], l.column[b])
}

func (l *layout) steps(a, b int) int {
	rows, columns := l.apart(a, b)
	return rows + columns
}

// wantSlide expects a step to speak of sliding the tile in from, which is next to the gap.
func (l *layout) wantSlide(s *verify.Step, from, gap int) {
	s.Want("to", gap)
	s.Want("from", from)
	s.Want("tile", s.Board[from])
	for direction := range 4 {
		if cell, ok := l.source(gap, direction); ok && cell == from {
			s.Want("direction", direction)
		}
	}
}

func allowSlide(s *verify.Step, from, gap int) {
	s.Allow(gap, s.Board[from])
	s.Allow(from, 0)
}

func allowBoard(s *verify.Step, tiles []int) {
	for cell, tile := range tiles {
		s.Allow(cell, tile)
	}
}
