package graph

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/graph/check"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/puzzle"
)

var suite = conformance.Suite{Puzzle: Puzzle, Checker: check.New, Random: randomGraph}

// randomGraph has one-way, parallel and free edges, and estimates of every kind.
func randomGraph(random *rand.Rand) (string, puzzle.Options) {
	var out strings.Builder
	nodes, highest := 3+random.IntN(10), 1+random.IntN(16)
	fmt.Fprintf(&out, "start: n0\ngoal: n%d\nn0 - n1 4\n", nodes-1)
	for node := range nodes {
		fmt.Fprintf(&out, "node: n%d\nh(n%[1]d) = %d\n", node, random.IntN(highest)*min(nodes-1-node, 1))
		for range 2 {
			fmt.Fprintf(&out, "n%d %s n%d %d\n", node, []string{"-", "->"}[random.IntN(2)], random.IntN(nodes), random.IntN(9))
		}
	}
	return out.String(), nil
}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

func TestRandomSearchesHoldUp(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(5, 6)), map[string]int{}
	for range 150 {
		text, _ := randomGraph(random)
		for _, strategy := range []string{"astar", "dfs"} {
			run := conformance.Record(t, Puzzle, strategy, text, nil, 0)
			if flaw := suite.Verify(t, run).Flaw; flaw != nil {
				t.Fatalf("%s, step %d: %s, in:\n%s", strategy, flaw.Step, flaw.Problem.EN, text)
			}
			for code := range run.Summary.Reasons {
				seen[code]++
			}
		}
	}
	for _, code := range []string{"reopen", "inconsistent", "not-admissible", "no-route"} {
		if seen[code] == 0 {
			t.Errorf("no run has the reason %s", code)
		}
	}
}

func recordExample(t *testing.T, id, strategy string) *trace.Run {
	t.Helper()
	example, err := Puzzle.Example(id)
	if err != nil {
		t.Fatal(err)
	}
	return conformance.Record(t, Puzzle, strategy, example.Text, nil, 0)
}

func TestExamplesTeachWhatTheySay(t *testing.T) {
	for _, c := range []struct {
		example, strategy string
		cost              float64
		says              string
	}{
		{"romania", "astar", 418, "This is a cheaper way to Bucharest (418 instead of 450)"},
		{"romania", "dijkstra", 418, "No route is shorter"},
		{"romania", "greedy", 450, "not sure"},
		{"romania", "bfs", 450, "not sure"},
		{"reopen", "astar", 10, "A* reopens Bridge (4 instead of 7)"},
		{"reopen", "astar", 10, "from Park to Bridge the estimate falls from 8 to 1, though the edge costs only 2"},
		{"overestimate", "astar", 9, "Ridge is estimated at 8, but its cheapest way to a goal costs only 3"},
		{"overestimate", "astar", 9, "not sure"},
		{"overestimate", "dijkstra", 6, "Camp → Ridge → Peak"},
	} {
		run := recordExample(t, c.example, c.strategy)
		book, _ := trace.NewBook(run.Header)
		var told strings.Builder
		err := run.Each(t.Context(), trace.Range{}, func(at *trace.Cursor) error {
			told.WriteString(book.Sentence(at.Step(), trace.English) + "\n")
			return nil
		})
		if err != nil || *run.Summary.Cost != c.cost || !strings.Contains(told.String(), c.says) {
			t.Errorf("%+v: cost %v, error %v, and:\n%s", c, *run.Summary.Cost, err, &told)
		}
	}
}

func TestTheFrontierIsTheTextbooks(t *testing.T) {
	run := recordExample(t, "romania", "astar")
	book, _ := trace.NewBook(run.Header)
	cursor := trace.NewCursor(run)
	if err := cursor.Seek(3); err != nil {
		t.Fatal(err)
	}
	table, _ := book.Table(cursor.Step(), trace.English)
	want := [][]string{
		{"Rimnicu Vilcea", "Sibiu", "220", "193", "413"}, {"Fagaras", "Sibiu", "239", "176", "415"},
		{"Timisoara", "Arad", "118", "329", "447"}, {"Zerind", "Arad", "75", "374", "449"}, {"Oradea", "Sibiu", "291", "380", "671"},
	}
	if !slices.EqualFunc(table.Rows, want, slices.Equal) || table.More != "" {
		t.Errorf("after Sibiu the table is %+v", table)
	}
}

// BenchmarkRecord reads, draws and records road maps of about 200, 2,000 and 20,000 edges.
func BenchmarkRecord(b *testing.B) {
	for _, nodes := range []int{110, 1000, 10_000} {
		text := roadMap(rand.New(rand.NewPCG(1, 2)), nodes)
		b.Run(fmt.Sprint(strings.Count(text, " - "), "-edges"), func(b *testing.B) {
			for b.Loop() {
				conformance.Record(b, Puzzle, "dijkstra", text, nil, 0)
			}
		})
	}
}
