package maze

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	maxSide = 1024
	// maxGoals is low because an estimate looks at every goal.
	maxGoals = 500
	wall     = 0 // the cost of a cell that cannot be entered
)

// direction indexes offsets. Neighbours are looked at in this order.
type direction int

const (
	up direction = iota
	right
	down
	left
	nowhere direction = 8 // after the four diagonals
)

var offsets = [nowhere]struct{ x, y int }{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

func (d direction) isDiagonal() bool { return d > left }

// grid is a maze. Its cells are numbered in reading order.
type grid struct {
	width, height int
	costs         []uint8 // of entering each cell
	// fences holds the thin walls of a micromouse maze: bit d shuts a cell's side d. It is nil otherwise.
	fences    []uint8
	starts    []int
	goals     []int
	diagonals bool
}

func (g *grid) xy(cell int) (x, y int) { return cell % g.width, cell / g.width }

func (g *grid) name(cell int) string {
	x, y := g.xy(cell)
	return fmt.Sprintf("%d,%d", x, y)
}

// cellNamed reads "x,y".
func (g *grid) cellNamed(name string) (cell int, ok bool) {
	x, y, ok := coordinates(name)
	return y*g.width + x, ok && g.holds(x, y)
}

func coordinates(name string) (x, y int, ok bool) {
	across, below, _ := strings.Cut(strings.Trim(name, "()[] "), ",")
	x32, errX := strconv.ParseInt(strings.TrimSpace(across), 10, 32)
	y32, errY := strconv.ParseInt(strings.TrimSpace(below), 10, 32)
	return int(x32), int(y32), errX == nil && errY == nil
}

func (g *grid) holds(x, y int) bool { return 0 <= x && x < g.width && 0 <= y && y < g.height }

func (g *grid) isRough() bool { return slices.Max(g.costs) > 1 }

// step returns the cell next to from, if the move there is allowed.
func (g *grid) step(from int, d direction) (to int, ok bool) {
	x, y := g.xy(from)
	offset := offsets[d]
	to = from + offset.y*g.width + offset.x
	switch {
	case !g.holds(x+offset.x, y+offset.y) || g.costs[to] == wall:
		return to, false
	case d.isDiagonal():
		a, b := d-4, (d-3)%4 // the straight directions on either side
		return to, g.diagonals && g.turns(from, a, b) && g.turns(from, b, a)
	}
	return to, g.fences == nil || g.fences[from]>>d&1 == 0
}

func (g *grid) turns(from int, first, second direction) bool {
	corner, ok := g.step(from, first)
	if ok {
		_, ok = g.step(corner, second)
	}
	return ok
}

// towards returns the direction of a neighbouring cell, or nowhere.
func (g *grid) towards(from, to int) direction {
	x, y := g.xy(from)
	u, v := g.xy(to)
	for d, offset := range offsets {
		if to >= 0 && offset.x == u-x && offset.y == v-y {
			return direction(d)
		}
	}
	return nowhere
}

// region returns every cell that can be reached from the given ones.
func (g *grid) region(seeds []int) []int {
	inside := make([]bool, len(g.costs))
	for _, cell := range seeds {
		inside[cell] = true
	}
	cells := slices.Clone(seeds)
	for i := 0; i < len(cells); i++ {
		for d := range left + 1 { // a diagonal reaches nothing that two straight moves do not
			if to, ok := g.step(cells[i], d); ok && !inside[to] {
				inside[to], cells = true, append(cells, to)
			}
		}
	}
	return cells
}

// symbols returns a character for each cell, with S and G at the ends.
func (g *grid) symbols(alphabet string) []byte {
	symbols := make([]byte, len(g.costs))
	for cell, cost := range g.costs {
		symbols[cell] = alphabet[cost]
	}
	for _, cell := range g.starts {
		symbols[cell] = 'S'
	}
	for _, cell := range g.goals {
		symbols[cell] = 'G'
	}
	return symbols
}

// written returns the rows of cells, in an alphabet that has a character for each cost.
func (g *grid) written(alphabet string) string {
	var out strings.Builder
	for row := range slices.Chunk(g.symbols(alphabet), g.width) {
		out.Write(row)
		out.WriteByte('\n')
	}
	return out.String()
}
