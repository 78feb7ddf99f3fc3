package check

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

// packed is a board with a byte for each tile, so that it can be a key.
type packed string

func pack(tiles []int) packed {
	board := make([]byte, 0, maxSide*maxSide)
	for _, tile := range tiles {
		board = append(board, byte(tile))
	}
	return packed(board)
}

// slides yields the boards that are one slide away.
func (l *layout) slides(board packed) iter.Seq[packed] {
	return func(yield func(packed) bool) {
		tiles, gap := []byte(board), strings.IndexByte(string(board), 0)
		for direction := range 4 {
			if from, ok := l.source(gap, direction); ok {
				tiles[gap], tiles[from] = tiles[from], 0
				if !yield(packed(tiles)) {
					return
				}
				tiles[from], tiles[gap] = tiles[gap], 0
			}
		}
	}
}

// Jump implements [verify.Jumper].
func (c *checker) Jump(board []int) error {
	if !c.isBoard(board) {
		return verify.False("the board does not hold each tile once")
	}
	c.jumped = true
	to := pack(board)
	if c.reached[to] {
		return nil
	}
	for from := range c.slides(to) {
		if c.reached[from] {
			return nil
		}
	}
	return verify.False("no slide leads to this board from one that has been visited")
}

// Reached implements [verify.Jumper].
func (c *checker) Reached(board []int) { c.reached[pack(board)] = true }

// judgeJumps judges the cost of a search that jumped from board to board, and gave no answer. It holds if it
// is that of the shortest way through those boards, and is false if no way through them could have it.
func (c *checker) judgeJumps(ending trace.Ending) error {
	if ending.Cost == nil {
		return nil
	}
	start, goal := pack(c.start), pack(c.goal)
	moves := map[packed]int{start: 0}
	for queue := []packed{start}; len(queue) > 0; queue = queue[1:] {
		c.Poll()
		for next := range c.slides(queue[0]) {
			if _, seen := moves[next]; !seen && c.reached[next] {
				moves[next], queue = moves[queue[0]]+1, append(queue, next)
			}
		}
	}
	// All ways between two boards have an odd number of moves, or all an even one.
	if cost := int(*ending.Cost); float64(cost) == *ending.Cost && moves[goal] < cost && cost < len(c.reached) && (cost-moves[goal])%2 == 0 {
		return verify.ErrUnsettled
	}
	return paths.WantCost(ending, float64(moves[goal]))
}

// space numbers boards as a student's search meets them.
type space struct {
	*estimator
	boards  []packed
	numbers map[packed]int
	solved  int   // the goal's number
	tiles   []int // of the board being estimated
}

// Space implements [departure.Searchable]. Its usual heuristic is the Manhattan distance, whatever the size.
func (c *checker) Space() (departure.Space, error) {
	if c.named == "pattern" {
		return nil, verify.False("pattern databases differ from solver to solver, so a search cannot be held to them; use misplaced, manhattan or conflict")
	}
	s := &space{estimator: &estimator{layout: c.layout, heuristic: cmp.Or(c.named, "manhattan"), weight: 100, unit: 1}, numbers: map[packed]int{}}
	s.solved = s.number(pack(c.goal))
	return s, nil
}

func (s *space) number(board packed) int {
	n, known := s.numbers[board]
	if !known {
		n = len(s.boards)
		s.numbers[board], s.boards = n, append(s.boards, board)
	}
	return n
}

func (s *space) Start() int { return s.number(pack(s.start)) }

func (s *space) IsGoal(state int) bool { return state == s.solved }

func (s *space) Successors(state int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for next := range s.slides(s.boards[state]) {
			if !yield(s.number(next), 1) {
				return
			}
		}
	}
}

func (s *space) Estimate(state int) float64 {
	s.tiles = s.tiles[:0]
	for _, tile := range []byte(s.boards[state]) {
		s.tiles = append(s.tiles, int(tile))
	}
	return float64(s.estimate(s.tiles))
}

func (s *space) Visited(board []int, _ int) int { return s.number(pack(board)) }

func (s *space) Route(answer string) []int {
	route, tiles := []int{s.Start()}, slices.Clone(s.start)
	for _, tile := range numbers(strings.Fields(answer)) {
		gap, from := slices.Index(tiles, 0), slices.Index(tiles, tile)
		tiles[gap], tiles[from] = tile, 0
		route = append(route, s.number(pack(tiles)))
	}
	return route
}

// Name words a board by its rows, as in [1 2 3 / 4 0 6 / 7 5 8].
func (s *space) Name(state int) trace.Text {
	var words []string
	for cell, tile := range []byte(s.boards[state]) {
		if cell > 0 && cell%s.width == 0 {
			words = append(words, "/")
		}
		words = append(words, strconv.Itoa(int(tile)))
	}
	return trace.Same(fmt.Sprint(words))
}

// Foresees implements [departure.Foreseeing].
func (s *space) Foresees() bool {
	solvable, _ := s.Solvable(nil)
	return !solvable
}

// Identity implements [departure.Identified].
func (l *layout) Identity() string { return fmt.Sprint(l.width, l.start, l.goal) }
