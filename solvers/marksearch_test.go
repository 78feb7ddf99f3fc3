package solvers_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// world is a puzzle as a student's search knows it. A state is a cell's name, or a board.
type world struct {
	set
	field       string // of a step, which names the state
	start, goal string
	next        func(state string) []arc // in a random order
	h           func(state string) float64
}

type arc struct {
	to   string
	cost float64
}

func randomMaze(random *rand.Rand, diagonals bool) world {
	const side = 9
	rows := make([]string, side)
	for y := range rows {
		for range side {
			rows[y] += string(".....##2359"[random.IntN(11)])
		}
	}
	rows[0], rows[side-1] = "S."+rows[0][2:], rows[side-1][:side-2]+".G"
	open := func(x, y int) bool { return min(x, y) >= 0 && max(x, y) < side && rows[y][x] != '#' }
	at := func(state string) (x, y int) { return int(state[0] - '0'), int(state[2] - '0') }
	w := world{set: set{"maze", strings.Join(rows, "\n"), puzzle.Options{}}, field: "place", start: "0,0", goal: "8,8"}
	w.next = func(state string) (arcs []arc) {
		x, y := at(state)
		for _, i := range random.Perm(9) {
			u, v := x+i%3-1, y+i/3-1
			if i != 4 && open(u, v) && open(x, v) && open(u, y) && (diagonals || i%2 == 1) {
				cost := float64(max(1, strings.IndexByte("..23456789", rows[v][u])))
				arcs = append(arcs, arc{fmt.Sprintf("%d,%d", u, v), cost * math.Hypot(float64(u-x), float64(v-y))})
			}
		}
		return arcs
	}
	w.h = func(state string) float64 {
		x, y := at(state)
		if diagonals {
			return float64(8-min(x, y)) + (math.Sqrt2-1)*float64(8-max(x, y))
		}
		return float64(16 - x - y)
	}
	if diagonals {
		w.options["moves"] = "8"
	}
	return w
}

func randomTiles(random *rand.Rand, heuristic string) world {
	apart := func(a, b int) int { return max(a/3-b/3, b/3-a/3) + max(a%3-b%3, b%3-a%3) }
	w := world{field: "board", start: "123456780", goal: "123456780"}
	w.next = func(board string) (arcs []arc) {
		for _, i := range random.Perm(9) {
			if apart(i, strings.IndexByte(board, '0')) == 1 {
				arcs = append(arcs, arc{strings.NewReplacer("0", board[i:i+1], board[i:i+1], "0").Replace(board), 1})
			}
		}
		return arcs
	}
	w.h = func(board string) (h float64) {
		for cell, tile := range board {
			if away := apart(cell, int(tile-'1')); tile != '0' && heuristic == "misplaced" {
				h += float64(min(away, 1))
			} else if tile != '0' {
				h += float64(away)
			}
		}
		return h
	}
	for w.h(w.start) < 6 {
		w.start = w.next(w.start)[0].to
	}
	w.set = set{"sliding", w.start, puzzle.Options{"heuristic": heuristic}}
	return w
}

func (w world) step(kind, state string) line { return line{"kind": kind, w.field: state} }

type priority func(g, h float64, moves int) float64

var priorities = map[string]priority{
	"astar":    func(g, h float64, _ int) float64 { return g + h },
	"dijkstra": func(g, _ float64, _ int) float64 { return g },
	"greedy":   func(_, h float64, _ int) float64 { return h },
	"bfs":      func(_, _ float64, moves int) float64 { return float64(moves) },
}

// bestFirst searches by one priority, with a heap's stale entries, and gives the first step that breaks another.
func (w world) bestFirst(random *rand.Rand, by, expected priority) (lines []line, departure int) {
	type entry struct {
		state string
		g     float64
		moves int
	}
	score := func(p priority, e entry) float64 { return p(e.g, w.h(e.state), e.moves) }
	lowest := func(p priority, entries []entry) entry {
		return slices.MinFunc(entries, func(a, b entry) int { return int(math.Round(1e6 * (score(p, a) - score(p, b)))) })
	}
	namesStart, tellsStale := random.IntN(2) == 0, random.IntN(2) == 0
	closed := map[string]bool{}
	for heap := []entry{{state: w.start}}; len(heap) > 0; {
		random.Shuffle(len(heap), func(i, j int) { heap[i], heap[j] = heap[j], heap[i] })
		e, before := lowest(by, heap), slices.Clone(heap)
		if heap = slices.Delete(heap, slices.Index(heap, e), slices.Index(heap, e)+1); closed[e.state] {
			if tellsStale {
				lines = append(lines, w.step("reject", e.state))
			}
			continue
		}
		if namesStart || e.state != w.start {
			lines = append(lines, w.step("try", e.state))
		}
		waiting := slices.DeleteFunc(before, func(other entry) bool { return closed[other.state] })
		best := score(expected, lowest(expected, waiting))
		if departure == 0 && !slices.ContainsFunc(waiting, func(other entry) bool { return other.state == e.state && score(expected, other) < best+1e-6 }) {
			departure = len(lines)
		}
		if closed[e.state] = true; e.state == w.goal {
			return append(lines, line{"outcome": "solved"}), departure
		}
		for _, a := range w.next(e.state) {
			if !closed[a.to] {
				heap = append(heap, entry{a.to, e.g + a.cost, e.moves + 1})
			}
		}
	}
	return append(lines, line{"outcome": "unsolvable"}), departure
}

// marksOnPush is breadth-first with a queue, or depth-first with a stack. It may test for the goal on generation.
func (w world) marksOnPush(stack, early bool) (lines []line) {
	seen := map[string]bool{w.start: true}
	for waiting := []string{w.start}; len(waiting) > 0; {
		i := 0
		if stack {
			i = len(waiting) - 1
		}
		state := waiting[i]
		if waiting, lines = slices.Delete(waiting, i, i+1), append(lines, w.step("try", state)); state == w.goal {
			return lines
		}
		for _, a := range w.next(state) {
			if early && a.to == w.goal {
				return append(lines, w.step("try", a.to))
			} else if !seen[a.to] {
				waiting, seen[a.to] = append(waiting, a.to), true
			}
		}
	}
	return append(lines, line{"outcome": "unsolvable"})
}

// recursive is depth-first, and stops short after 3,000 steps.
func (w world) recursive(undoes, unmarks bool) (lines []line) {
	seen := map[string]bool{}
	var visit func(state string) bool
	visit = func(state string) bool {
		if seen[state], lines = true, append(lines, w.step("try", state)); state == w.goal || len(lines) > 3000 {
			return true
		}
		if slices.ContainsFunc(w.next(state), func(a arc) bool { return !seen[a.to] && visit(a.to) }) {
			return true
		}
		if seen[state] = !unmarks; undoes {
			lines = append(lines, w.step("undo", state))
		}
		return false
	}
	if !visit(w.start) {
		lines = append(lines, line{"outcome": "unsolvable"})
	}
	return lines
}

func worlds(random *rand.Rand) []world {
	return []world{randomMaze(random, false), randomMaze(random, true), randomTiles(random, []string{"manhattan", "misplaced"}[random.IntN(2)])}
}

func TestABestFirstSearchDepartsJustWhereItPassesOverALowerScore(t *testing.T) {
	departures := 0
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 1))
		for _, w := range worlds(random) {
			for _, by := range []string{"astar", "dijkstra", "greedy", "bfs"} {
				if w.puzzle == "sliding" && (by == "dijkstra" || by == "bfs") && seed > 0 {
					continue // long
				}
				for _, expect := range []string{"astar", "dijkstra", "greedy", by} {
					lines, departure := w.bestFirst(random, priorities[by], priorities[expect])
					want := solvers.Right
					if departure > 0 {
						want = solvers.Departs
						departures++
					}
					if got := w.mark(t, expect, lines); got.Standing != want || got.Step != departure {
						t.Fatalf("%s as %s on\n%s\ngot %+v, want %s at step %d", by, expect, w.text, got, want, departure)
					}
				}
			}
		}
	}
	if departures < 50 {
		t.Errorf("only %d searches departed", departures)
	}
}

func TestEveryHonestUninformedSearchIsRight(t *testing.T) {
	caught := 0
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 2))
		for _, w := range worlds(random) {
			honest := map[string][][]line{
				"bfs": {w.marksOnPush(false, true)},
				"dfs": {w.recursive(true, false)},
			}
			if w.puzzle == "maze" {
				honest["bfs"] = append(honest["bfs"], w.marksOnPush(false, false))
				honest["dfs"] = append(honest["dfs"], w.marksOnPush(true, false), w.marksOnPush(true, true), w.recursive(false, false), w.recursive(true, true))
				if w.mark(t, "dfs", honest["bfs"][0]).Standing == solvers.Departs && w.mark(t, "bfs", honest["dfs"][0]).Standing == solvers.Departs {
					caught++
				}
			}
			for expect, variants := range honest {
				for i, lines := range variants {
					got := w.mark(t, expect, lines)
					if got.Standing != solvers.Right && (got.Standing != solvers.Unfinished || len(lines) <= 3000) {
						t.Fatalf("variant %d of %s on\n%s\ngot %+v", i, expect, w.text, got)
					}
				}
			}
		}
	}
	if caught < 18 {
		t.Errorf("told depth-first from breadth-first in only %d mazes of 24", caught)
	}
}

func TestWhatIsWrongWithASearch(t *testing.T) {
	open, corridor := set{puzzle: "maze", text: "S.\n9G"}, set{puzzle: "maze", text: "..S.G"}
	tiles := set{puzzle: "sliding", text: "123456708"}
	for _, c := range []struct {
		set
		expect, steps string
		ending        line
		want          solvers.Standing
		says          string
	}{
		{open, "astar", "1,0 1,1", line{"answer": "0,0 0,1 1,1"}, solvers.Departs, "Your path costs 10, but your search reached the goal at a cost of 2."},
		{open, "astar", "1,0 1,1 0,1", nil, solvers.Departs, "after the goal"},
		{open, "dijkstra", "1,0 1,1 0,1", nil, solvers.Right, ""},
		{corridor, "dijkstra", "3,0 4,0", nil, solvers.Departs, "The goal must wait its turn"},
		{corridor, "dfs", "1,0 -1,0 3,0 4,0", nil, solvers.Departs, "You backed out of (1,0) without visiting its neighbour (0,0)."},
		{set{"maze", "..S.G", puzzle.Options{"weight": "3"}}, "astar", "3,0 4,0", nil, solvers.Right, ""},
		{tiles, "bfs", "123456780", line{"cost": 1}, solvers.Right, ""},
		{tiles, "bfs", "123456780", line{"cost": 2}, solvers.Illegal, "cost"},
		{tiles, "bfs", "123056478", nil, solvers.Illegal, "no slide leads"},
		{tiles, "greedy", "123456078 123456780", nil, solvers.Departs, "[1 2 3 / 4 5 6 / 0 7 8] with h = 2"},
		{set{puzzle: "sliding", text: "213456780"}, "astar", "", line{"outcome": "unsolvable"}, solvers.Right, ""},
		{tiles, "astar", "", line{"outcome": "unsolvable"}, solvers.Departs, "You gave up"},
	} {
		w := world{field: map[string]string{"maze": "place", "sliding": "board"}[c.puzzle]}
		var lines []line
		for state := range strings.FieldsSeq(c.steps) {
			state, undo := strings.CutPrefix(state, "-")
			lines = append(lines, w.step(map[bool]string{false: "try", true: "undo"}[undo], state))
		}
		if c.ending != nil {
			lines = append(lines, line{"outcome": "solved"})
			maps.Copy(lines[len(lines)-1], c.ending)
		}
		if got := c.mark(t, c.expect, lines); got.Standing != c.want || !strings.Contains(got.Problem.EN, c.says) {
			t.Errorf("%s %s: got %+v, want %s: %s", c.expect, c.steps, got, c.want, c.says)
		}
	}
}
