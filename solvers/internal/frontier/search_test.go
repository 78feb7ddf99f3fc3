package frontier

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// graph is a Problem whose goal is its last state. It keeps its visits.
type graph struct {
	moves     [][]Move
	estimates []int
	chapters  *Chapters
	visits    []int
	margins   []Margin
}

func (g *graph) Moves(state int, moves []Move) []Move { return append(moves, g.moves[state]...) }
func (g *graph) Estimate(state int) int               { return g.estimates[state] }
func (g *graph) IsGoal(state int) bool                { return state == len(g.moves)-1 }

func (g *graph) Visit(v *Visit) int {
	if g.chapters != nil {
		g.chapters.Before(v)
	}
	g.visits, g.margins = append(g.visits, v.State), append(g.margins, v.Margin)
	return len(g.visits)
}

// misleading has estimates that are never too high, but that lead to state 3 by the dearer way first.
func misleading() *graph {
	return &graph{moves: [][]Move{{{1, 1}, {2, 1}}, {{3, 1}}, {{3, 2}}, {{4, 3}}, nil}, estimates: []int{2, 4, 1, 1, 0}}
}

func TestOrdersVisitAsTheTextbookDoes(t *testing.T) {
	for name, c := range map[string]struct {
		search Search
		visits []int
		cost   int
	}{
		"astar":     {Search{Order: AStar}, []int{0, 2, 3, 1, 4}, 6},
		"reopening": {Search{Order: AStar, Reopen: true}, []int{0, 2, 3, 1, 3, 4}, 5},
		"dijkstra":  {Search{Order: Dijkstra}, []int{0, 1, 2, 3, 4}, 5},
		"greedy":    {Search{Order: Greedy}, []int{0, 2, 3, 4}, 6},
		"bfs":       {Search{Order: BreadthFirst}, []int{0, 1, 2, 3, 4}, 5},
		"dfs":       {Search{Order: DepthFirst}, []int{0, 1, 3, 4}, 5},
	} {
		g := misleading()
		c.search.Problem = g
		if path := c.search.Solve(0); !slices.Equal(g.visits, c.visits) || path[len(path)-1].Cost != c.cost {
			t.Errorf("%s visits %v and finds %+v", name, g.visits, path)
		}
	}
}

func TestMarginsSayWhatBrokeATie(t *testing.T) {
	g := &graph{moves: [][]Move{{{1, 1}, {2, 1}, {3, 2}, {4, 9}}, nil, nil, nil, nil}, estimates: []int{0, 2, 2, 1, 0}}
	(&Search{Problem: g, Order: AStar}).Solve(0)
	if !slices.Equal(g.visits, []int{0, 3, 1, 2, 4}) || !slices.Equal(g.margins, []Margin{Alone, Nearer, Older, Better, Alone}) {
		t.Errorf("it visits %v, by margins %v", g.visits, g.margins)
	}
}

func TestReopeningFindsTheCheapestPath(t *testing.T) {
	const states, unreachable = 12, math.MaxInt32
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		g := &graph{moves: make([][]Move, states)}
		for range 3 * states {
			from := random.IntN(states)
			g.moves[from] = append(g.moves[from], Move{random.IntN(states), random.IntN(9)})
		}
		toGoal := append(slices.Repeat([]int{unreachable}, states-1), 0)
		for i := range states * states { // Bellman and Ford's algorithm
			for _, m := range g.moves[i%states] {
				toGoal[i%states] = min(toGoal[i%states], m.Cost+toGoal[m.To])
			}
		}
		for _, cost := range toGoal {
			g.estimates = append(g.estimates, random.IntN(min(cost, 99)+1))
		}
		cost := unreachable
		if path := (&Search{Problem: g, Order: AStar, Reopen: true}).Solve(0); path != nil {
			cost = path[len(path)-1].Cost
		}
		if cost != toGoal[0] {
			t.Fatalf("the path through %v costs %d, not %d", g.moves, cost, toGoal[0])
		}
	}
}

func TestAChapterEndsWithEachWave(t *testing.T) {
	g := misleading()
	search := &Search{Problem: g, Order: BreadthFirst}
	var counts [][2]int
	g.chapters = &Chapters{Search: search, Waves: true, Summarise: func(s Summary) { counts = append(counts, [2]int{s.Visited, s.Waiting}) }}
	if search.Solve(0); !slices.Equal(counts, [][2]int{{1, 2}, {3, 1}, {4, 1}}) {
		t.Errorf("visited and waiting are %v", counts)
	}
}
