// Package recorder keeps runs in a SQLite file.
//
// Steps are streamed into chunks, which are committed about four times a second.
// Whatever happens to the process, a stored run is an exact prefix of its solve.
package recorder

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"example.com/glassbox/recorder/trace"
)

// Store is one database of runs. It is safe for concurrent use, and other
// processes may use the same file at the same time.
type Store struct {
	path  string
	locks *lockWaiter

	mu       sync.Mutex
	db       *sql.DB      // nil until the file is found or made
	migrated bool         // db is known to have the latest format
	writer   *batchWriter // nil until the first recording

	views    documentCache
	messages documentCache
	commits  *commitQueue
}

// Open returns the store at path. The file is created by the first write, and
// until then the store is empty. A file that is no glassbox database, or is from
// a newer glassbox, is refused and left untouched.
func Open(path string) (*Store, error) { return OpenContext(context.Background(), path, nil) }

// OpenContext is like [Open], for a store that stops waiting for another program's
// lock once ctx ends. It calls waiting, if that is not nil, when a wait grows long.
func OpenContext(ctx context.Context, path string, waiting func()) (*Store, error) {
	s := &Store{path: path, locks: newLockWaiter(ctx, waiting), commits: new(commitQueue)}
	if _, err := s.existing(); err != nil {
		return nil, err
	}
	return s, nil
}

// DefaultPath returns glassbox/runs.db in the user's data directory.
func DefaultPath() (string, error) {
	dir, err := dataDir()
	if err != nil {
		return "", trace.Msgf("finding a place for the database: %s", trace.ErrorText(err)).Err(err)
	}
	return filepath.Join(dir, "glassbox", "runs.db"), nil
}

func dataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	// A roaming profile is copied at every log-in, so Windows gets the local folder.
	if dir := os.Getenv("LOCALAPPDATA"); runtime.GOOS == "windows" && dir != "" {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Close commits what is pending and closes the file. No recording may be in progress.
func (s *Store) Close() error {
	s.mu.Lock()
	writer, db := s.writer, s.db
	s.writer, s.db = nil, nil
	s.mu.Unlock()
	if writer != nil {
		writer.stop()
	}
	if db == nil {
		return nil
	}
	return db.Close()
}

// existing returns the database, or nil if nothing has been written to it yet.
func (s *Store) existing() (*sql.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	err := s.connect(readWrite)
	return s.db, s.wrap(err)
}

// created returns the database to write to, after making or migrating it if need be.
// Reading never migrates, so an old file may be read-only, or somebody else's.
func (s *Store) created() (*sql.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	if s.db == nil {
		s.migrated = false
		if err = os.MkdirAll(filepath.Dir(s.path), 0o755); err == nil {
			err = s.connect(create)
		}
	}
	if err == nil && !s.migrated {
		err = s.locks.retry(func() error { return migrate(s.db) })
		s.migrated = err == nil
	}
	return s.db, s.wrap(err)
}

func (s *Store) connect(mode string) error {
	return s.locks.retry(func() (err error) {
		s.db, err = connect(s.path, mode)
		return err
	})
}

// update runs change in a transaction.
func (s *Store) update(change func(*sql.Tx) error) error {
	db, err := s.created()
	if err != nil {
		return err
	}
	return s.wrap(s.locks.transact(db, change))
}

// exec runs one statement in a transaction.
func (s *Store) exec(statement string, args ...any) error {
	return s.update(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// hasTable is false for the newer tables in a database of format 1 that has not been written to.
func (s *Store) hasTable(name string) (has bool, err error) {
	s.mu.Lock()
	has = s.migrated
	s.mu.Unlock()
	if has {
		return true, nil
	}
	err = s.each("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", []any{name}, func(*sql.Rows) error {
		has = true
		return nil
	})
	return has, err
}

// first returns the first row that a query found, or else the query's error, or else ifNone.
func first[Row any](found []Row, err, ifNone error) (row Row, _ error) {
	if err != nil || len(found) == 0 {
		return row, cmp.Or(err, ifNone)
	}
	return found[0], nil
}

// wrap names the file in a fault of the database.
func (s *Store) wrap(err error) error {
	if _, missing := errors.AsType[*NotFoundError](err); missing || err == nil {
		return err
	}
	return &FileError{s.path, explain(err)}
}
