package lesson_test

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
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
