package recorder

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const inkala = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"

// rowSink is the obvious design, for comparison: a row for each step, with its sentence.
type rowSink struct {
	book   *trace.Book
	insert *sql.Stmt
}

func (s rowSink) Write(step *trace.Step) error {
	r := s.book.Row(step, trace.English)
	_, err := s.insert.Exec(r.N, r.Kind, r.Reason, r.Place, r.Value, r.Depth, r.Parent, r.Text)
	return err
}

// integerSink is a row for each step too, but of bare integers.
type integerSink struct{ insert *sql.Stmt }

func (s integerSink) Write(step *trace.Step) error {
	var args [4]int
	copy(args[:], step.Args)
	_, err := s.insert.Exec(step.N, step.Reason, args[0], args[1], args[2], args[3], step.Depth, step.Parent)
	return err
}

func insertEachStep(b *testing.B, job *puzzle.Job, sink func(*sql.Stmt) trace.Sink) time.Duration {
	db, err := openSQLite(filepath.Join(b.TempDir(), "rows.db"), create)
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	began := time.Now()
	if err := transact(db, func(tx *sql.Tx) error {
		if _, err := tx.Exec("CREATE TABLE steps (n INTEGER PRIMARY KEY, a, b, c, d, e, f, g)"); err != nil {
			return err
		}
		insert, err := tx.Prepare("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
		if err == nil {
			_, err = job.Solve(b.Context(), sink(insert), puzzle.Limits{})
		}
		return err
	}); err != nil {
		b.Fatal(err)
	}
	return time.Since(began)
}

// BenchmarkChunksAgainstRows records half a million backtracking steps, and does
// the same with one INSERT a step in one transaction.
func BenchmarkChunksAgainstRows(b *testing.B) {
	job := sudokuJob(b, inkala, "backtrack")
	book, _ := trace.NewBook(job.Header)
	var chunks, sentences, integers time.Duration
	for b.Loop() {
		store, began := newStore(b), time.Now()
		summary := record(b, store, job, 0)
		chunks += time.Since(began)
		sentences += insertEachStep(b, job, func(insert *sql.Stmt) trace.Sink { return rowSink{book, insert} })
		integers += insertEachStep(b, job, func(insert *sql.Stmt) trace.Sink { return integerSink{insert} })
		if info, err := os.Stat(store.path); err == nil {
			b.ReportMetric(float64(info.Size())/float64(summary.Steps), "bytes/step")
		}
	}
	b.ReportMetric(float64(sentences)/float64(chunks), "×rows-with-sentences")
	b.ReportMetric(float64(integers)/float64(chunks), "×rows-of-integers")
}
