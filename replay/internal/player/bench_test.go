package player_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// stubborn is a Sudoku that was built to defeat backtracking, from Wikipedia's "Sudoku solving algorithms".
const stubborn = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

// forEachLength runs a benchmark on the exported page of a short and of a long Sudoku search.
func forEachLength(b *testing.B, measure func(b *testing.B, v viewer, url string, steps int)) {
	for _, steps := range []int{100, 1_000_000} {
		b.Run(fmt.Sprint(steps, "-steps"), func(b *testing.B) {
			html := exportedPage(b, solve(b, must(solvers.Find("sudoku")), "backtrack", puzzle.Source{Text: stubborn}, steps))
			measure(b, newViewer(b), browsertest.File(b, html), steps)
			b.ReportMetric(float64(len(html))/1e6, "MB")
		})
	}
}

// painted is a promise that waits for the next frame to be drawn.
const painted = `new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))`

func BenchmarkOpen(b *testing.B) {
	forEachLength(b, func(b *testing.B, v viewer, url string, steps int) {
		for i := 0; b.Loop(); i++ {
			v.load(fmt.Sprintf("%s?%d#step=%d", url, i, steps*2/3))
			v.Do(painted)
		}
	})
}

func BenchmarkSeek(b *testing.B) {
	forEachLength(b, func(b *testing.B, v viewer, url string, steps int) {
		random := rand.New(rand.NewPCG(5, 6))
		v.load(url)
		for b.Loop() {
			v.goTo(1 + random.IntN(steps))
			v.Do(painted)
		}
	})
}

// BenchmarkPlayVastMaze reports the frames drawn each second, at a thousand steps a second.
func BenchmarkPlayVastMaze(b *testing.B) {
	run := combMaze(b, 512)
	v := view(b, exportedPage(b, run))
	v.goTo(firstStep(run, run.Summary.Steps/2, ofKind(run, trace.Try)))
	v.Press("++++++++ ")
	v.wantText(".p-speed", "1,000 steps")
	for b.Loop() {
		v.Do(`(async () => {
			for (let frame = 0; frame < 60; frame++) await new Promise(resolve => addEventListener("glassbox:step", resolve, {once: true}));
		})()`)
	}
	b.ReportMetric(60*float64(b.N)/b.Elapsed().Seconds(), "frames/s")
}

// speckledNonogram returns the solve of a square picture, dense enough to yield to logic.
func speckledNonogram(tb testing.TB, side int) *trace.Run {
	random := rand.New(rand.NewPCG(7, 8))
	var picture strings.Builder
	for range side {
		for range side {
			picture.WriteByte("###."[random.IntN(4)])
		}
		picture.WriteByte('\n')
	}
	return solve(tb, must(solvers.Find("nonogram")), "logic", puzzle.Source{Text: picture.String()}, 0)
}

// BenchmarkOpenLargeBoard opens the pages of the nuts and of a 45×45 nonogram in turn, and reports the ratio of their median times.
func BenchmarkOpenLargeBoard(b *testing.B) {
	urls := []string{browsertest.File(b, exportedPage(b, nuts(b))), browsertest.File(b, exportedPage(b, speckledNonogram(b, 45)))}
	v := newViewer(b)
	var times [2][]float64
	for b.Loop() {
		for i, url := range urls {
			v.Open("about:blank")
			v.load(url)
			times[i] = append(times[i], browsertest.Eval[float64](v.Page, painted+".then(() => performance.now())"))
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2] }
	b.ReportMetric(median(0), "nuts-ms")
	b.ReportMetric(median(1)/median(0), "times-nuts")
	b.ReportMetric(browsertest.Eval[float64](v.Page, `document.querySelectorAll("*").length`), "elements")
}
