package recorder

import (
	"database/sql"
	"encoding/json"
	"hash/crc32"
	"time"

	"example.com/glassbox/recorder/trace"
)

// Add stores runs that are already complete, all or none, and returns their
// summaries with their new numbers.
func (s *Store) Add(runs ...*trace.Run) ([]trace.Summary, error) {
	summaries := make([]trace.Summary, len(runs))
	err := s.update(func(tx *sql.Tx) (err error) {
		w := newRunWriter(tx)
		for i, run := range runs {
			if err := s.locks.ctx.Err(); err != nil {
				return err
			}
			summaries[i] = run.Summary
			if summaries[i].Run, err = w.insertWhole(run); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return summaries, nil
}

// Remove deletes runs, all or none, and gives their disk space back.
func (s *Store) Remove(ids ...int) error {
	for _, id := range ids {
		if err := s.mustHave(id); err != nil {
			return err
		}
	}
	return s.update(func(tx *sql.Tx) error {
		for _, id := range ids {
			if _, err := tx.Exec("DELETE FROM runs WHERE id = ?", id); err != nil {
				return err
			}
		}
		_, err := tx.Exec("DELETE FROM documents WHERE id NOT IN (SELECT view FROM headers UNION SELECT messages FROM headers)")
		return err
	})
}

// SetNote attaches a teacher's markdown to a step, in place of any that it had.
// An empty note removes it. Step 0 is the starting board.
func (s *Store) SetNote(id, step int, markdown string) error {
	summary, err := s.summary(id)
	if err != nil {
		return err
	}
	if step < 0 || step > summary.Steps {
		return &trace.RangeError{Step: step, Steps: summary.Steps}
	}
	return s.update(func(tx *sql.Tx) error { return newRunWriter(tx).setNote(id, step, markdown) })
}

// runWriter writes runs within one transaction.
type runWriter struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt // closed with the transaction
	documents  map[any]int          // by pointer
}

func newRunWriter(tx *sql.Tx) *runWriter {
	return &runWriter{tx: tx, statements: map[string]*sql.Stmt{}, documents: map[any]int{}}
}

func (w *runWriter) exec(query string, args ...any) (sql.Result, error) {
	statement, prepared := w.statements[query]
	if !prepared {
		var err error
		if statement, err = w.tx.Prepare(query); err != nil {
			return nil, err
		}
		w.statements[query] = statement
	}
	return statement.Exec(args...)
}

func (w *runWriter) insert(query string, args ...any) (id int, err error) {
	result, err := w.exec(query, args...)
	if err != nil {
		return 0, err
	}
	rowID, err := result.LastInsertId()
	return int(rowID), err
}

func (w *runWriter) insertWhole(run *trace.Run) (id int, err error) {
	if id, err = w.insertRun(run.Header, run.Summary); err != nil {
		return 0, err
	}
	for n := 1; n <= run.Summary.Steps; {
		chunk, err := run.Chunks.At(n)
		if err != nil {
			return 0, err
		}
		if err := w.insertChunks(id, chunk); err != nil {
			return 0, err
		}
		n = chunk.Last() + 1
	}
	return id, nil
}

func (w *runWriter) insertRun(h *trace.Header, summary trace.Summary) (id int, err error) {
	view, err := w.document(h.View)
	if err != nil {
		return 0, err
	}
	messages, err := w.document(h.Messages)
	if err != nil {
		return 0, err
	}
	rest := *h
	rest.View, rest.Messages, rest.Notes = nil, nil, nil
	header, err := json.Marshal(rest)
	if err != nil {
		return 0, err
	}
	figures, err := marshalSummary(summary)
	if err != nil {
		return 0, err
	}
	if id, err = w.insert("INSERT INTO runs (created, summary) VALUES (?, ?)", time.Now().UTC().Format(time.RFC3339), figures); err != nil {
		return 0, err
	}
	if _, err := w.exec("INSERT INTO headers VALUES (?, ?, ?, ?, ?)", id, view, messages, crc32.ChecksumIEEE(header), string(header)); err != nil {
		return 0, err
	}
	for step, markdown := range h.Notes {
		if err := w.setNote(id, step, markdown); err != nil {
			return 0, err
		}
	}
	return id, nil
}

func (w *runWriter) updateRun(id int, summary trace.Summary) (found bool, err error) {
	figures, err := marshalSummary(summary)
	if err != nil {
		return false, err
	}
	result, err := w.exec("UPDATE runs SET summary = ? WHERE id = ?", figures, id)
	if err != nil {
		return false, err
	}
	changed, err := result.RowsAffected()
	return changed > 0, err
}

func marshalSummary(summary trace.Summary) (string, error) {
	summary.Run = 0 // the row's ID says it
	figures, err := json.Marshal(summary)
	return string(figures), err
}

func (w *runWriter) insertChunks(id int, chunks ...trace.Chunk) error {
	for _, c := range chunks {
		counts, err := json.Marshal(c.Counts)
		if err != nil {
			return err
		}
		if _, err := w.exec("INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
			id, c.First, c.Steps, c.MinLevel, c.MaxLevel, c.MaxDepth, string(counts), crc32.ChecksumIEEE(c.Data), c.Data); err != nil {
			return err
		}
		if len(c.Touched) > 0 {
			if _, err := w.exec("INSERT INTO touched VALUES (?, ?, ?)", id, c.First, c.Touched); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *runWriter) setNote(id, step int, markdown string) (err error) {
	if markdown == "" {
		_, err = w.exec("DELETE FROM notes WHERE run = ? AND step = ?", id, step)
	} else {
		_, err = w.exec("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", id, step, markdown)
	}
	return err
}
