package lesson_test

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

var asText = lesson.CompareOptions{Format: lesson.Text}

func TestAComparisonGivesFiguresAndThePartingOfTheWays(t *testing.T) {
	runs := record(t, "sudoku", "classic", "backtrack", "mrv")
	wantAll(t, comparison(t, runs, asText),
		"Backtracking solved 46,018 4,208 33,444 4,157",
		"Fewest steps: Fewest options first",
		"They part at once. - Backtracking, step 1: r1c3", "- Fewest options first, step 2: r5c5")
	wantAll(t, comparison(t, runs, lesson.CompareOptions{Format: lesson.Markdown, Lang: trace.Turkish}), "| çözüldü | 46.018 | 4.208 |", "```text")
}

func TestAStoppedRunIsShownButDoesNotWin(t *testing.T) {
	runs := record(t, "sudoku", "classic", "brute", "backtrack")
	runs[0].Summary.Steps = 10
	wantAll(t, comparison(t, runs, asText), "Only Backtracking finished", "Brute force had no result when it stopped", "10 (stopped)")
}

func TestRunsThatAgreeNeverPart(t *testing.T) {
	runs := record(t, "queens", "tiny", "backtrack", "backtrack")
	runs[0].Summary.Run, runs[1].Summary.Run = 7, 8
	wantAll(t, comparison(t, runs, asText), "(run 7) and", "(run 8). They never part", "Each strategy that finished took")
	runs[1].Summary.Steps, runs[1].Summary.Outcome = 2, trace.Stopped
	wantAll(t, comparison(t, runs, asText), "until one of them ends", "(run 7), step 3:")
}

func TestBarsFollowALogScale(t *testing.T) {
	runs := record(t, "sudoku", "classic", "backtrack", "logic")
	bars := regexp.MustCompile(`height="60%" width="([\d.]+)%"`).FindAllStringSubmatch(comparison(t, runs, lesson.CompareOptions{}), 2)
	long, _ := strconv.ParseFloat(bars[0][1], 64)
	short, _ := strconv.ParseFloat(bars[1][1], 64)
	if want := math.Log(float64(runs[0].Summary.Steps)) / math.Log(float64(runs[1].Summary.Steps)); math.Abs(long/short-want) > 0.01 {
		t.Errorf("the bars are %v and %v long, want a ratio of %.2f", long, short, want)
	}
}

func TestDepthIsChartedToOneScale(t *testing.T) {
	// Fewest options first never steps back on this grid, and logic never guesses.
	text := comparison(t, record(t, "sudoku", "classic", "mrv", "logic"), asText)
	for _, chart := range []string{`first +▁+▂+▃+▄+▅+▆+▇+█+  up to 51`, `Logic +_+  up to 0`} {
		if !regexp.MustCompile(chart).MatchString(text) {
			t.Errorf("no chart matches %s in:\n%s", chart, text)
		}
	}
}

func TestEveryPuzzlesStrategiesCanBeCompared(t *testing.T) {
	for _, p := range solvers.All() {
		t.Run(p.ID, func(t *testing.T) {
			var ids []string
			for _, strategy := range p.Strategies {
				ids = append(ids, strategy.ID)
			}
			runs := record(t, p.ID, "tiny", ids...)
			for _, format := range []lesson.Format{lesson.Text, lesson.Markdown, lesson.HTML} {
				wantAll(t, comparison(t, runs, lesson.CompareOptions{Format: format}), fmt.Sprint(len(ids), " strategies compared"), "Where they part")
				wantAll(t, comparison(t, runs, lesson.CompareOptions{Format: format, Lang: trace.Turkish}), "Yolların ayrıldığı yer")
			}
		})
	}
}

func recordWith(t *testing.T, puzzleID, text, strategyID string, options puzzle.Options) *trace.Run {
	t.Helper()
	p := find(t, puzzleID)
	strategy, err := p.Strategy(strategyID)
	if err != nil {
		t.Fatal(err)
	}
	job, err := p.Prepare(puzzle.Source{Text: text, Options: options}, strategy)
	if err != nil {
		t.Fatal(err)
	}
	run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: 1000})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

const corridor = "S..\n##.\nG.."

func TestOptionsThatChangeTheProblemMakeAnotherPuzzle(t *testing.T) {
	const tiles = "1 2 3\n4 5 6\n7 0 8"
	for _, c := range []struct {
		puzzle, text, key, value string
		same                     bool
	}{
		{"maze", corridor, "to", "2,0", false},
		{"maze", corridor, "from", "2,0", false},
		{"maze", corridor, "moves", "8", false},
		{"maze", corridor, "moves", "4", true},
		{"maze", corridor, "to", "0,2", true},
		{"maze", corridor, "heuristic", "zero", true},
		{"maze", corridor, "weight", "2", true},
		{"sliding", tiles, "goal", "blank-first", false},
		{"sliding", tiles, "goal", "blank-last", true},
		{"sliding", tiles, "heuristic", "misplaced", true},
		{"knight", "6", "closed", "true", false},
		{"knight", "6", "from", "b1", false},
		{"knight", "6", "from", "a1", true},
	} {
		runs := []*trace.Run{recordWith(t, c.puzzle, c.text, "", nil), recordWith(t, c.puzzle, c.text, "", puzzle.Options{c.key: c.value})}
		if err := lesson.Compare(t.Context(), io.Discard, runs, asText); (err == nil) != c.same {
			t.Errorf("%s with %s=%s: got %v", c.puzzle, c.key, c.value, err)
		}
	}
}

func TestLanesOfOneStrategyNameTheOptionThatDiffers(t *testing.T) {
	runs := []*trace.Run{
		recordWith(t, "maze", corridor, "astar", puzzle.Options{"moves": "4"}),
		recordWith(t, "maze", corridor, "astar", puzzle.Options{"moves": "4", "heuristic": "zero"}),
	}
	name := runs[0].Header.Messages.Strategy
	wantAll(t, comparison(t, runs, asText), name.EN+" (default heuristic) and "+name.EN+" (heuristic=zero).")
	if runs[0].Header.Messages.Strategy != name {
		t.Error("the caller's run was renamed")
	}
}

func TestAStudentsSearchIsComparedByTheCellsThatItVisits(t *testing.T) {
	var rest []string
	for _, cell := range []string{"1,0", "2,0", "2,1", "2,2", "1,2", "0,2"} {
		rest = append(rest, `{"kind": "try", "place": "`+cell+`"}`)
	}
	const start, wall = `{"kind": "try", "place": "0,0"}`, `{"kind": "reject", "place": "0,1"}`
	for _, opening := range [][]string{nil, {start}, {start, wall}} {
		lines := slices.Concat([]string{`{"glassbox": 1, "puzzle": "maze", "strategy": "mine", "input": "S..\n##.\nG.."}`}, opening, rest, []string{`{"outcome": "solved"}`})
		theirs, err := solvers.Import(t.Context(), strings.NewReader(strings.Join(lines, "\n")))
		if err != nil {
			t.Fatal(err)
		}
		// Only ours goes on to walk the path that both have found.
		wantAll(t, comparison(t, []*trace.Run{recordWith(t, "maze", corridor, "astar", nil), theirs}, asText), "until one of them ends", "From (0,0), walk")
	}
}

func TestARunWithAFalseStepDoesNotWin(t *testing.T) {
	runs := record(t, "sudoku", "classic", "logic", "backtrack")
	runs[0].Summary.Flaw = &trace.Flaw{Step: 4}
	wantAll(t, comparison(t, runs, asText), "Only Backtracking finished", "Logic false at step 4", "Logic does not count")
}
