package recorder

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"

	"example.com/glassbox/recorder/trace"
)

// maxUnpacked is how many steps go into a plain table, where each takes a hundred
// times the room that it does in a chunk.
const maxUnpacked = 3_000_000

const unpackedSchema = `
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE steps (
    n      INTEGER PRIMARY KEY,
    kind   TEXT NOT NULL,
    reason TEXT NOT NULL,
    place  TEXT,
    value  NUMERIC,
    depth  INTEGER NOT NULL,
    parent INTEGER NOT NULL,
    text   TEXT NOT NULL
);
CREATE TABLE notes (n INTEGER PRIMARY KEY, markdown TEXT NOT NULL);`

// QueryError is a fault in a query, or a range too long to unpack.
type QueryError struct{ Cause error }

func (e *QueryError) Error() string { return e.Cause.Error() }

func (e *QueryError) Unwrap() error { return e.Cause }

// Table is some steps of a run, unpacked into an ordinary SQLite table called
// steps, in a temporary file.
type Table struct {
	dir string
	db  *sql.DB
}

// Unpack makes a table of a run's steps. The caller must close it.
func Unpack(ctx context.Context, run *trace.Run, steps trace.Range, lang trace.Lang) (*Table, error) {
	steps, err := run.Clip(steps)
	if err != nil {
		return nil, err
	}
	if count := steps.To - steps.From + 1; count > maxUnpacked {
		return nil, &QueryError{trace.Msgf("%s steps are too many for a plain table; choose at most %s with --from and --to", trace.Count(count), trace.Count(maxUnpacked)).Err()}
	}
	t := &Table{}
	if t.dir, err = os.MkdirTemp("", "glassbox-"); err != nil {
		return nil, err
	}
	if err := t.fill(ctx, run, steps, lang); err != nil {
		return nil, errors.Join(explain(err), t.Close())
	}
	return t, nil
}

func (t *Table) path() string { return filepath.Join(t.dir, "steps.sqlite") }

func (t *Table) fill(ctx context.Context, run *trace.Run, steps trace.Range, lang trace.Lang) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	if t.db, err = openSQLite(t.path(), create); err != nil {
		return err
	}
	t.db.SetMaxOpenConns(1) // the pragmas belong to a connection
	if _, err := t.db.Exec(unpackedSchema); err != nil {
		return err
	}
	return transact(t.db, func(tx *sql.Tx) error {
		for n, markdown := range run.Header.Notes {
			if _, err := tx.Exec("INSERT INTO notes VALUES (?, ?)", n, markdown); err != nil {
				return err
			}
		}
		insert, err := tx.Prepare("INSERT INTO steps VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''), ?, ?, ?)")
		if err != nil {
			return err
		}
		return run.Each(ctx, steps, func(c *trace.Cursor) error {
			r := book.Row(c.Step(), lang)
			_, err := insert.Exec(r.N, r.Kind, r.Reason, r.Place, r.Value, r.Depth, r.Parent, r.Text)
			return err
		})
	})
}

// WriteTo writes the table as a SQLite file.
func (t *Table) WriteTo(w io.Writer) (int64, error) {
	file, err := os.Open(t.path())
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return io.Copy(w, file)
}

// Close removes the table.
func (t *Table) Close() error {
	var err error
	if t.db != nil {
		err = t.db.Close()
	}
	return errors.Join(err, os.RemoveAll(t.dir))
}
