package recorder

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

const classic = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"

func sudokuJob(tb testing.TB, grid, strategy string) *puzzle.Job {
	tb.Helper()
	p, _ := solvers.Find("sudoku")
	s, err := p.Strategy(strategy)
	if err != nil {
		tb.Fatal(err)
	}
	job, err := p.Prepare(puzzle.Source{Text: grid}, s)
	if err != nil {
		tb.Fatal(err)
	}
	return job
}

func openStore(tb testing.TB, path string) *Store {
	tb.Helper()
	store, err := Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = store.Close() })
	return store
}

func newStore(tb testing.TB) *Store { return openStore(tb, filepath.Join(tb.TempDir(), "runs.db")) }

func record(tb testing.TB, store *Store, job *puzzle.Job, maxSteps int) trace.Summary {
	tb.Helper()
	summary, err := store.Record(job.Header, func(sink trace.Sink) (trace.Summary, error) {
		return job.Solve(tb.Context(), sink, puzzle.Limits{MaxSteps: maxSteps})
	})
	if err != nil {
		tb.Error(err)
	}
	return summary
}

func scalar(t *testing.T, store *Store, query string) (value string) {
	t.Helper()
	if err := store.db.QueryRow(query).Scan(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestStoredRunEqualsTheSolve(t *testing.T) {
	store, job := newStore(t), sudokuJob(t, classic, "backtrack")
	summary := record(t, store, job, 0)
	want, _ := job.Record(t.Context(), puzzle.Limits{})
	got, err := openStore(t, store.path).Run(summary.Run)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got.Summary, summary) {
		t.Errorf("the summary is %+v, want %+v", got.Summary, summary)
	}
	var a, b strings.Builder
	steps := trace.Range{From: 16_000, To: 17_000} // across two chunks
	if err := errors.Join(trace.WriteJSONL(t.Context(), &a, got, steps, trace.Turkish), trace.WriteJSONL(t.Context(), &b, want, steps, trace.Turkish)); err != nil || a.String() != b.String() {
		t.Errorf("the stored run differs (%v)", err)
	}
	gotIndex, _ := got.Chunks.Index()
	if wantIndex, _ := want.Chunks.Index(); !reflect.DeepEqual(gotIndex, wantIndex) {
		t.Errorf("the index is %+v, want %+v", gotIndex, wantIndex)
	}
}

// go-sqlite3 ignores a misspelt setting in silence.
func TestSettingsTookEffect(t *testing.T) {
	store := newStore(t)
	record(t, store, sudokuJob(t, classic, "mrv"), 0)
	for pragma, want := range map[string]string{
		"foreign_keys": "1", "busy_timeout": "100", "journal_mode": "delete", "synchronous": "2", "auto_vacuum": "1", "user_version": "2",
	} {
		if got := scalar(t, store, "PRAGMA "+pragma); got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
	tx, err := store.db.Begin()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = tx.Rollback() }()
	if _, err := store.db.Exec("PRAGMA busy_timeout = 0; DELETE FROM notes"); err == nil {
		t.Error("a transaction does not take the write lock at once")
	}
}

func TestOddNamesAreTheFileWritten(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a#b.db", "a%41b.db", "9-B sınıfı.db", "a?mode=ro", filepath.Join("new", "folder.db")} {
		if strings.Contains(name, "?") && filepath.Separator == '\\' {
			continue
		}
		path := filepath.Join(dir, name)
		store := openStore(t, path)
		if listings, err := store.List(); err != nil || len(listings) > 0 {
			t.Errorf("%s: %v, %v", name, listings, err)
		}
		if _, err := os.Stat(path); err == nil {
			t.Errorf("reading created %s", name)
		}
		record(t, store, sudokuJob(t, classic, "mrv"), 0)
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
}

func TestRacingFirstOpens(t *testing.T) {
	path, job := filepath.Join(t.TempDir(), "runs.db"), sudokuJob(t, classic, "mrv")
	var racers sync.WaitGroup
	for range 12 {
		store := openStore(t, path)
		racers.Go(func() { record(t, store, job, 0) })
	}
	racers.Wait()
	if listings, err := openStore(t, path).List(); len(listings) != 12 {
		t.Errorf("%d runs (%v), want 12", len(listings), err)
	}
}

func TestDocumentsAreSharedAndSweptUp(t *testing.T) {
	store := newStore(t)
	for _, strategy := range []string{"mrv", "mrv", "backtrack"} {
		record(t, store, sudokuJob(t, classic, strategy), 10)
	}
	const distinct = "SELECT count(DISTINCT messages) FROM headers"
	if got := scalar(t, store, distinct); got != "2" {
		t.Errorf("%s sets of messages for two strategies", got)
	}
	if err := store.Remove(1, 3); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Run(2); err != nil || scalar(t, store, "SELECT count(*) FROM documents") != "2" {
		t.Errorf("the last run should be left with its view and its messages alone (%v)", err)
	}
}

func TestRemovingARunInProgressFailsOnlyThatRun(t *testing.T) {
	store, job := newStore(t), sudokuJob(t, classic, "mrv")
	doomed, _ := store.Begin(job.Header)
	record(t, store, job, 0) // commits the first run's row as well
	spared, _ := store.Begin(job.Header)
	if err := store.Remove(1); err != nil {
		t.Fatal(err)
	}
	for _, r := range []*Recording{doomed, spared} {
		summary, _ := job.Solve(t.Context(), r, puzzle.Limits{})
		r.Finish(summary)
	}
	if _, err := doomed.Commit(); err == nil {
		t.Error("the removed run was stored")
	}
	if summary, err := spared.Commit(); err != nil || summary.Run != 3 {
		t.Errorf("the other run is number %d: %v", summary.Run, err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	for damage, says := range map[string]string{
		"UPDATE headers SET header = replace(header, '5', '6')": "header of run 1 is damaged",
		"UPDATE documents SET content = x'00'":                  "header of run 1 is damaged",
		"UPDATE runs SET summary = '{'":                         "summary of run 1 is damaged",
		"UPDATE chunks SET counts = '[1]'":                      "counts are malformed",
		"DELETE FROM chunks":                                    "missing",
	} {
		store := newStore(t)
		record(t, store, sudokuJob(t, classic, "mrv"), 0)
		if _, err := store.db.Exec(damage); err != nil {
			t.Fatal(err)
		}
		run, err := store.Run(1)
		if err == nil {
			err = trace.NewCursor(run).Seek(5)
		}
		if listings, _ := store.List(); err == nil || !strings.Contains(err.Error(), says) || len(listings) != 1 {
			t.Errorf("after %s: got %v, want %q and the run still listed", damage, err, says)
		}
	}
}
