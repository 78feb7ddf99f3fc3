package sliding

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// useCache gives the test a cache folder of its own, and returns the path of glassbox's part.
func useCache(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	folder, err := os.UserCacheDir()
	if err == nil {
		err = os.MkdirAll(folder, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, "glassbox")
}

// loadAfresh loads tables from several goroutines, as a new process would, and counts how often they are built.
func loadAfresh() (p *patterns, builds int32) {
	clear(loaded.byName)
	f := newFrame(2, 5)
	var count atomic.Int32
	load := func() *patterns {
		first := true
		return loadPatterns(&f, 9, func(_ trace.Text, done, _ int) {
			if first && done > 0 { // one that only waits reports none done
				first = false
				count.Add(1)
			}
		})
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() { load() })
	}
	group.Wait()
	return load(), count.Load()
}

func TestAFaultyCacheOnlyCostsTime(t *testing.T) {
	folder := useCache(t)
	path := filepath.Join(folder, "patterns-2x5-r2c5.bin")
	want, _ := loadAfresh()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	content[len(content)/2]++
	for _, c := range []struct {
		name   string
		fault  func() error
		builds int32
	}{
		{"sound", func() error { return nil }, 0},
		{"damaged", func() error { return os.WriteFile(path, content, 0o644) }, 1},
		{"mended", func() error { return nil }, 0},
		{"cut short", func() error { return os.Truncate(path, 10) }, 1},
		{"missing", func() error { return os.RemoveAll(folder) }, 1},
	} {
		if err := c.fault(); err != nil {
			t.Fatal(err)
		}
		if got, builds := loadAfresh(); builds != c.builds || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: built %d times, want %d; or the tables differ", c.name, builds, c.builds)
		}
	}
}

func TestStoppedSolvesAddUpToWholeTables(t *testing.T) {
	folder := useCache(t)
	want, _ := loadAfresh()
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	f := newFrame(2, 5)
	var got *patterns
	stops := 0
	for ; got == nil && stops < 100; stops++ {
		clear(loaded.byName) // as in a new process, which has no time for a whole table
		func() {
			defer func() { _ = recover() }()
			reports := 0
			got = loadPatterns(&f, 9, func(trace.Text, int, int) {
				if reports++; reports == 2 {
					panic("stop")
				}
			})
		}()
		if files, err := os.ReadDir(folder); len(files) != 1 {
			t.Fatalf("attempt %d left %v, %v", stops, files, err)
		}
	}
	if tables := 2 * f.groupCount(); stops <= tables || !reflect.DeepEqual(got, want) {
		t.Errorf("after %d attempts at %d tables: none was stopped midway, or the tables differ", stops, tables)
	}
}

func TestABoardNearItsGoalNeedsNoTables(t *testing.T) {
	for board, want := range map[string]string{
		"1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15": "manhattan",
		"5 1 2 3 9 6 7 4 13 10 11 8 0 14 15 12": "manhattan",
		"2 1 4 3 5 6 7 8 9 10 11 12 13 14 15 0": "", // its tiles are near their homes, but in each other's way
	} {
		job, err := Puzzle.Prepare(puzzle.Source{Text: board}, ida)
		if err != nil {
			t.Fatal(err)
		}
		if got := job.Header.Options["heuristic"]; got != want || (job.Instance.Data.(*game).heuristic == patternDatabases) != (want == "") {
			t.Errorf("%s: heuristic %q", board, got)
		}
	}
}

func TestAnUnwritableCacheIsNoError(t *testing.T) {
	if err := os.WriteFile(useCache(t), nil, 0o644); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	if p, builds := loadAfresh(); builds != 1 || len(p[0][0].planes) == 0 {
		t.Errorf("built %d times", builds)
	}
}

func TestAFullFrontierStopsWithAdvice(t *testing.T) {
	cramped := &puzzle.Strategy{ID: "bfs", Pseudocode: bfs.Pseudocode, Solve: solver(func(g *game, log *puzzle.Log) []slide {
		return byFewestMoves.exploreWithin(100, g, log)
	}, frontier.ShortestByMoves)}
	job, err := Puzzle.Prepare(puzzle.Source{Text: "647850321"}, cramped)
	if err != nil {
		t.Fatal(err)
	}
	sum, err := job.Solve(t.Context(), nil, puzzle.Limits{})
	if err != nil || sum.Outcome != trace.Stopped || !strings.Contains(sum.Remark.EN, "ida") {
		t.Errorf("got %+v, %v", sum.Ending, err)
	}
}
