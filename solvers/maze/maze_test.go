package maze_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	"example.com/glassbox/solvers/maze"
	"example.com/glassbox/solvers/maze/check"
	"example.com/glassbox/solvers/puzzle"
)

var suite = conformance.Suite{Puzzle: maze.Puzzle, Checker: check.New, Random: func(random *rand.Rand) (string, puzzle.Options) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	return strings.Join(field(random, 9, 7, "........###29"), "\n"), puzzle.Options{
		"moves": pick("4", "8"), "heuristic": pick("manhattan", "octile", "euclidean", "zero"), "weight": pick("1", "1", "1.25", "3"),
	}
}}

// field returns random ground, with the start at the top left and the goal at the bottom right.
func field(random *rand.Rand, width, height int, symbols string) (rows []string) {
	cells := make([]byte, width*height)
	for i := range cells {
		cells[i] = symbols[random.IntN(len(symbols))]
	}
	cells[0], cells[len(cells)-1] = 'S', 'G'
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	return rows
}

func TestConformance(t *testing.T) { conformance.Run(t, suite) }

// cheapest finds the best cost by relaxing every move until nothing changes.
func cheapest(rows []string, diagonals bool) float64 {
	type point struct{ x, y int }
	isOpen := func(x, y int) bool { return y >= 0 && y < len(rows) && x >= 0 && x < len(rows[0]) && rows[y][x] != '#' }
	best := map[point]float64{{0, 0}: 0}
	for changed := true; changed; {
		changed = false
		for p, cost := range best {
			for i := range 9 {
				x, y := p.x+i%3-1, p.y+i/3-1
				if !isOpen(x, y) || !isOpen(p.x, y) || !isOpen(x, p.y) || x != p.x && y != p.y && !diagonals {
					continue
				}
				ground := float64(2 + strings.IndexByte("23456789", rows[y][x]))
				next := cost + ground*math.Hypot(float64(x-p.x), float64(y-p.y))
				if old, ok := best[point{x, y}]; !ok || next < old-1e-9 {
					best[point{x, y}], changed = next, true
				}
			}
		}
	}
	return best[point{len(rows[0]) - 1, len(rows) - 1}]
}

func TestAPathSaidToBeShortestIs(t *testing.T) {
	sure, longer := 0, 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		text, options := suite.Random(random)
		best := cheapest(strings.Split(text, "\n"), options["moves"] == "8")
		for _, strategy := range maze.Puzzle.Strategies {
			run := conformance.Record(t, maze.Puzzle, strategy.ID, text, options, 0)
			if flaw := suite.Verify(t, run).Flaw; flaw != nil || (run.Summary.Outcome == trace.Solved) != (best > 0) {
				t.Fatalf("seed %d, %s: %s, flaw %v", seed, strategy.ID, run.Summary.Outcome, flaw)
			}
			if best == 0 {
				continue
			}
			isBest := math.Abs(*run.Summary.Cost-best) < 0.001
			if strings.HasPrefix(run.Summary.Remark.EN, "No way is shorter") {
				if sure++; !isBest {
					t.Errorf("seed %d, %s: sure of %v, but the best is %v", seed, strategy.ID, *run.Summary.Cost, best)
				}
			} else if !isBest {
				longer++
			}
		}
	}
	if sure == 0 || longer == 0 {
		t.Errorf("%d paths were sure to be shortest and %d were longer; want some of each", sure, longer)
	}
}

func TestExamplesTeachWhatTheySay(t *testing.T) {
	for _, c := range []struct{ example, strategy, weight string }{{"trap", "greedy", "1"}, {"swamp", "bfs", "1"}, {"swamp", "astar", "5"}} {
		example, _ := maze.Puzzle.Example(c.example)
		best := conformance.Record(t, maze.Puzzle, "astar", example.Text, nil, 0).Summary
		worse := conformance.Record(t, maze.Puzzle, c.strategy, example.Text, puzzle.Options{"weight": c.weight}, 0).Summary
		if *worse.Cost <= *best.Cost || !strings.Contains(worse.Remark.EN, "not sure") {
			t.Errorf("%v: cost %v against %v, and %q", c, *worse.Cost, *best.Cost, worse.Remark.EN)
		}
	}
}

func TestAWeightedVerdictGivesTheWeight(t *testing.T) {
	run := conformance.Record(t, maze.Puzzle, "astar", "S.\n.G", puzzle.Options{"weight": "1.5"}, 0)
	if got := run.Summary.Remark; !strings.Contains(got.EN, "at most 1.5 times") || !strings.Contains(got.TR, "1,5 katından") || suite.Verify(t, run).Flaw != nil {
		t.Errorf("got %+v, or a false step", got)
	}
}

func TestALargeSearchIsToldInFewParts(t *testing.T) {
	text := strings.Join(field(rand.New(rand.NewPCG(3, 3)), 200, 200, ".......#"), "\n")
	for _, strategy := range maze.Puzzle.Strategies {
		run := conformance.Record(t, maze.Puzzle, strategy.ID, text, puzzle.Options{"moves": "8"}, 0)
		if parts := run.Summary.Kinds["conclude"]; parts < 3 || parts > 25 || suite.Verify(t, run).Flaw != nil {
			t.Errorf("%s: %d parts, or a false step", strategy.ID, parts)
		}
	}
}

func TestLevelsGrowLonger(t *testing.T) {
	longest := 0.0
	for _, level := range []string{"easy", "medium", "hard"} {
		texts, err := maze.Puzzle.Generate(t.Context(), 1, 10, puzzle.Options{"level": level, "size": "14"})
		if err != nil {
			t.Fatal(err)
		}
		var costs []float64
		for _, text := range texts {
			costs = append(costs, *conformance.Record(t, maze.Puzzle, "bfs", text, nil, 0).Summary.Cost)
		}
		if slices.Min(costs) <= longest {
			t.Errorf("%s has a path of %v, and the level before one of %v", level, slices.Min(costs), longest)
		}
		longest = slices.Max(costs)
	}
}

// BenchmarkAcrossALargeMap compares recording A* over 512 by 512 cells with solving alone.
func BenchmarkAcrossALargeMap(b *testing.B) {
	text := strings.Join(field(rand.New(rand.NewPCG(3, 3)), 512, 512, "....2345#"), "\n")
	job, err := maze.Puzzle.Prepare(puzzle.Source{Text: text, Options: puzzle.Options{"moves": "8"}}, maze.Puzzle.Strategies[0])
	if err != nil {
		b.Fatal(err)
	}
	for name, solve := range map[string]func() error{
		"solve":  func() error { _, err := job.Solve(b.Context(), nil, puzzle.Limits{}); return err },
		"record": func() error { _, err := job.Record(b.Context(), puzzle.Limits{}); return err },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := solve(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
