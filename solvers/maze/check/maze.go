package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
)

const (
	maxSide  = 1024
	maxGoals = 500
	// A straight move and a diagonal one, where costs are not whole numbers.
	fine, fineDiagonal = 80782, 114243
)

// What a cell's slot holds. The last three have an arrow added.
const (
	wallLook, sealedLook                = 1, 10
	frontierLook, visitedLook, pathLook = 11, 20, 29
	noArrow                             = 8
)

type point struct{ x, y int }

var arrows = []point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

// maze is the puzzle, read from its normal form.
type maze struct {
	lines         []string
	thinWalls     bool // the lines are a micromouse drawing
	width, height int
	start         int
	goals         []int
	directions    int
	order         paths.Order
	heuristic     string
	weight, unit  int
}

func readMaze(h *trace.Header) (*maze, error) {
	m := &maze{lines: strings.Split(strings.TrimSuffix(h.Input, "\n"), "\n"), directions: 4, heuristic: "manhattan", unit: 1}
	if m.lines[0] == "type octile" && len(m.lines) > 4 {
		m.lines, m.directions = m.lines[4:], 8
	}
	m.width, m.height = len(m.lines[0]), len(m.lines)
	if m.thinWalls = strings.HasPrefix(m.lines[0], "o-"); m.thinWalls {
		m.width, m.height = m.width/4, m.height/2
	}
	if m.thinWalls && (len(m.lines[0])%4 != 1 || len(m.lines)%2 != 1) || m.width > maxSide || m.height > maxSide || slices.ContainsFunc(m.lines, func(l string) bool { return len(l) != len(m.lines[0]) }) {
		return nil, paths.Unreadable()
	}
	starts := m.marked('S', h.Options["from"])
	m.goals = m.marked('G', h.Options["to"])
	if len(starts) != 1 || len(m.goals) == 0 || len(m.goals) > maxGoals {
		return nil, paths.Unreadable()
	}
	m.start = starts[0]
	return m, m.readOptions(h)
}

func (m *maze) readOptions(h *trace.Header) (err error) {
	if moves, ok := map[string]int{"4": 4, "8": 8}[h.Options["moves"]]; ok {
		m.directions = moves
	}
	if name, ok := h.Options["heuristic"]; ok {
		m.heuristic = name
	} else if m.directions == 8 {
		m.heuristic = "octile"
	}
	m.order = orderOf(h)
	m.weight, err = paths.Weight(h, m.order)
	if m.directions == 8 || m.heuristic == "octile" || m.heuristic == "euclidean" || m.weight%100 != 0 {
		m.unit = fine
	}
	return err
}

// marked returns the cell that an option names, or else those with the letter.
func (m *maze) marked(letter byte, option string) (cells []int) {
	if option != "" {
		if cell, ok := m.parse(option); ok && m.cost(cell) > 0 {
			return []int{cell}
		}
		return nil
	}
	for cell := range m.size() {
		if m.symbol(cell) == letter {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (m *maze) parse(name string) (cell int, ok bool) {
	var p point
	_, err := fmt.Sscanf(strings.ReplaceAll(strings.Trim(name, "()[] "), " ", ""), "%d,%d", &p.x, &p.y)
	return p.y*m.width + p.x, err == nil && m.inside(p)
}

func (m *maze) size() int { return m.width * m.height }

func (m *maze) point(cell int) point { return point{cell % m.width, cell / m.width} }

func (m *maze) name(cell int) string { return fmt.Sprintf("%d,%d", cell%m.width, cell/m.width) }

func (m *maze) inside(p point) bool { return p.x >= 0 && p.y >= 0 && p.x < m.width && p.y < m.height }

func (m *maze) symbol(cell int) byte {
	if p := m.point(cell); m.thinWalls {
		return m.lines[2*p.y+1][4*p.x+2]
	}
	return m.lines[cell/m.width][cell%m.width]
}

// cost returns the cost of entering a cell, or 0 for a wall.
func (m *maze) cost(cell int) int {
	switch symbol := m.symbol(cell); {
	case symbol == '#' || symbol == '@':
		return 0
	case '2' <= symbol && symbol <= '9':
		return int(symbol - '0')
	}
	return 1
}

func (m *maze) isRough() bool {
	return slices.ContainsFunc(m.lines, func(line string) bool { return strings.ContainsAny(line, "23456789") })
}

// joined reports whether b, which is beside, above or below a, can be entered from it.
func (m *maze) joined(a, b point) bool {
	return m.inside(b) && m.cost(b.y*m.width+b.x) > 0 && (!m.thinWalls || m.lines[a.y+b.y+1][2*(a.x+b.x)+2] == ' ')
}

// follow returns where an arrow leads from a cell, and whether the rules allow that move.
func (m *maze) follow(cell, arrow int) (to int, ok bool) {
	if arrow >= m.directions {
		return cell, false
	}
	a := m.point(cell)
	b := point{a.x + arrows[arrow].x, a.y + arrows[arrow].y}
	if to = b.y*m.width + b.x; arrow < 4 {
		return to, m.joined(a, b)
	}
	sideways, upright := point{b.x, a.y}, point{a.x, b.y}
	return to, m.joined(a, sideways) && m.joined(sideways, b) && m.joined(a, upright) && m.joined(upright, b)
}

// arrow returns the arrow from a cell to its neighbour, or noArrow.
func (m *maze) arrow(from, to int) int {
	a, b := m.point(from), m.point(to)
	if i := slices.Index(arrows, point{b.x - a.x, b.y - a.y}); i >= 0 {
		return i
	}
	return noArrow
}

func (m *maze) apart(from, to int) (across, down int) {
	a, b := m.point(from), m.point(to)
	return max(a.x, b.x) - min(a.x, b.x), max(a.y, b.y) - min(a.y, b.y)
}

// guess returns the heuristic's distance between two cells.
func (m *maze) guess(from, to int) int {
	across, down := m.apart(from, to)
	switch m.heuristic {
	case "manhattan":
		return m.unit * (across + down)
	case "octile":
		return fine*(across+down) - (2*fine-fineDiagonal)*min(across, down)
	case "euclidean":
		return int(fine * math.Sqrt(float64(across*across+down*down)))
	}
	return 0
}

func (m *maze) nearestGoal(cell int) int {
	return slices.MinFunc(m.goals, func(a, b int) int { return m.guess(cell, a) - m.guess(cell, b) })
}

func (m *maze) hasNumbers() bool { return m.size() <= 2500 }

// startingBoard returns the cells, the badges and, on a small maze, the scores and the costs.
func (m *maze) startingBoard() []int {
	board, costs := make([]int, m.size()), make([]int, m.size())
	for cell := range board {
		switch costs[cell] = m.cost(cell); {
		case cell == m.start:
			board[cell] = frontierLook + noArrow
		case costs[cell] == 0:
			board[cell] = wallLook
		case costs[cell] > 1:
			board[cell] = costs[cell]
		}
	}
	board = slices.Concat(board, []int{1}, slices.Repeat([]int{2}, len(m.goals)))
	if m.hasNumbers() {
		if board = append(board, make([]int, m.size())...); m.isRough() {
			board = append(board, costs...)
		}
	}
	return board
}
