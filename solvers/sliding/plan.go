package sliding

import (
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/frontier"
)

const (
	// smallBoard is the most cells on which a shortest solution is always quick to find.
	smallBoard = 9
	// lastCells is the size of the corner that is solved in one go.
	lastCells = 6
)

// plan is the fewest slides that bring some tiles home, while those of earlier stages stay there.
type plan struct {
	tiles  []byte
	slides []slide
	// isShortest says that the slides solve the whole board, and that no fewer do.
	isShortest bool
}

// plan says how to go on from a start that is solvable.
//
// It depends on the board alone, and following it never circles: each slide
// shortens the plan of the first unfinished stage, and disturbs no earlier one.
// A board near the goal stays near it along a shortest solution.
func (g *game) plan() plan {
	if g.isWithinReach() {
		all := g.inOrder()[:g.size()-1]
		return plan{tiles: all, slides: g.bringHome(all, 0), isShortest: true}
	}
	var kept uint64
	for _, cells := range g.stages() {
		var tiles []byte
		for _, cell := range cells {
			tiles = append(tiles, g.goal[cell])
		}
		if slides := g.bringHome(tiles, kept); len(slides) > 0 {
			return plan{tiles: tiles, slides: slides}
		}
		for _, cell := range cells {
			kept |= 1 << cell
		}
	}
	return plan{}
}

// isWithinReach reports whether a shortest solution is quick to find.
func (g *game) isWithinReach() bool { return g.size() <= smallBoard || g.isNearGoal() }

// stages orders the homes of the tiles as a person fills them: an outer line at a time,
// closing in on the gap's home. The last two of a line can only go in together.
func (g *game) stages() (stages [][]int) {
	gapRow, gapColumn := g.at(g.home[gap])
	top, bottom, first, last := 0, g.rows-1, 0, g.columns-1
	cells := func(top, bottom, first, last int) (cells []int) {
		for row := top; row <= bottom; row++ {
			for column := first; column <= last; column++ {
				cells = append(cells, row*g.columns+column)
			}
		}
		return cells
	}
	for (bottom-top+1)*(last-first+1) > lastCells {
		var line []int
		switch isTall := bottom-top >= last-first; {
		case isTall && gapRow > top:
			line, top = cells(top, top, first, last), top+1
		case isTall:
			line, bottom = cells(bottom, bottom, first, last), bottom-1
		case gapColumn > first:
			line, first = cells(top, bottom, first, first), first+1
		default:
			line, last = cells(top, bottom, last, last), last-1
		}
		pair := len(line) - 2
		stages = append(slices.AppendSeq(stages, slices.Chunk(line[:pair], 1)), line[pair:])
	}
	return append(stages, slices.DeleteFunc(cells(top, bottom, first, last), func(cell int) bool { return cell == g.home[gap] }))
}

// bringHome returns the fewest slides that take tiles home, without touching the kept cells.
func (g *game) bringHome(tiles []byte, kept uint64) (slides []slide) {
	s := &stage{game: g, tiles: tiles, kept: kept, states: map[string]int{}}
	cells := []byte{byte(slices.Index(g.start, gap))}
	for _, tile := range tiles {
		cells = append(cells, byte(slices.Index(g.start, tile)))
	}
	path := (&frontier.Search{Problem: s, Order: frontier.AStar}).Solve(s.state(cells))
	for _, n := range path[1:] { // parity has shown that there is a path
		from, into := int(s.cells[n.State][0]), g.into[s.cells[n.Parent][0]]
		slides = append(slides, into[slices.IndexFunc(into, func(s slide) bool { return s.from == from })])
	}
	return slides
}

// stage is a search in which only some tiles matter.
type stage struct {
	*game
	tiles  []byte
	kept   uint64
	cells  []string // by state: where the gap is, and then each of the tiles
	states map[string]int
}

func (s *stage) state(cells []byte) int {
	state, ok := s.states[string(cells)]
	if !ok {
		state, s.cells = len(s.cells), append(s.cells, string(cells))
		s.states[s.cells[state]] = state
	}
	return state
}

func (s *stage) Moves(state int, moves []frontier.Move) []frontier.Move {
	now := s.cells[state]
	for _, slide := range s.into[now[0]] {
		if s.kept>>slide.from&1 == 1 {
			continue
		}
		next := []byte(now)
		if i := strings.IndexByte(now, byte(slide.from)); i >= 0 {
			next[i] = now[0]
		}
		next[0] = byte(slide.from)
		moves = append(moves, frontier.Move{To: s.state(next), Cost: 1})
	}
	return moves
}

func (s *stage) Estimate(state int) (steps int) {
	for i, tile := range s.tiles {
		rows, columns := s.apart(int(s.cells[state][1+i]), s.home[tile])
		steps += rows + columns
	}
	return steps
}

func (s *stage) IsGoal(state int) bool { return s.Estimate(state) == 0 }

func (s *stage) Visit(*frontier.Visit) int { return 0 }
