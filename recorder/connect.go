package recorder

import (
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	_ "github.com/mattn/go-sqlite3" // the driver

	"example.com/glassbox/migrations"
	"example.com/glassbox/recorder/trace"
)

// applicationID, "glbx", marks a SQLite file as ours.
const applicationID = 0x676c6278

// How a file is opened, as SQLite's URIs say it.
const (
	readWrite = "rw" // falls back to reading, if the file is write-protected
	create    = "rwc"
)

var errForeign = trace.Msg("it is another program's database, so glassbox leaves it alone").Err()

// openSQLite opens a file with the rollback journal, so that the one file is
// always the whole database. A URL keeps "?", "#" and "%" part of the name.
func openSQLite(path, mode string) (*sql.DB, error) {
	if !haveSQLite {
		return nil, trace.Msg("this glassbox was built without a C compiler, so it has no SQLite. Install one (Debian or Ubuntu: apt install build-essential; macOS: xcode-select --install; Windows: MinGW-w64, from MSYS2), then build again with CGO_ENABLED=1").Err()
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if path = filepath.ToSlash(path); !strings.HasPrefix(path, "/") {
		path = "/" + path // a drive letter
	}
	settings := url.Values{
		"mode": {mode}, "_txlock": {"exclusive"}, "_foreign_keys": {"on"},
		"_busy_timeout": {strconv.FormatInt(busyTimeout.Milliseconds(), 10)}, "_sync": {"FULL"},
		"_secure_delete": {"FAST"}, // a deleted nickname is overwritten, and does not linger in the file
	}
	return sql.Open("sqlite3", (&url.URL{Scheme: "file", Path: path, RawQuery: settings.Encode()}).String())
}

// DatabaseFormat returns the format in which databases are written. One of an older
// format is read as it is, and moves to this one with its first write.
func DatabaseFormat() int { return migrations.Latest() }

// connect opens a database of runs. Unless it may create one, it returns nil for
// a file that is still empty.
func connect(path, mode string) (*sql.DB, error) {
	db, err := openSQLite(path, mode)
	if err != nil {
		return nil, err
	}
	version, err := identify(db)
	switch {
	case err != nil, version == 0 && mode != create:
		return nil, errors.Join(err, db.Close())
	case version == 0:
		if err := migrate(db); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	return db, nil
}

// querier is a database or a transaction.
type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// identify returns the format of a glassbox database, or 0 for an empty one. It writes nothing.
func identify(db querier) (version int, err error) {
	var application, objects, programs int
	err = db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema),
		(SELECT count(*) FROM sqlite_schema WHERE type = 'view' AND lower(name) IN ('runs', 'headers', 'documents', 'chunks', 'touched', 'notes', 'attempts', 'actions', 'activities', 'pupils', 'hidden', 'answers'))
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &objects, &programs)
	switch {
	case err != nil:
		return 0, err
	case application == 0 && version == 0 && objects == 0:
		return 0, nil
	case application != applicationID || version < 1 || programs > 0: // a view in a table's place could run for ever
		return 0, errForeign
	case version > migrations.Latest():
		return 0, trace.Msgf("it has format %d, from a newer glassbox; this one knows formats up to %d", version, migrations.Latest()).Err()
	}
	return version, nil
}

// migrate brings a database up to date. It writes nothing to one that already is.
func migrate(db *sql.DB) error {
	if version, err := identify(db); err != nil || version == migrations.Latest() {
		return err
	}
	// Deleting a run then shrinks the file. It must be set before the first table, and outside a transaction.
	if _, err := db.Exec("PRAGMA auto_vacuum = FULL"); err != nil {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		if _, err := identify(tx); err != nil { // again, now that no one else can write
			return err
		}
		if _, err := tx.Exec("PRAGMA application_id = " + strconv.Itoa(applicationID)); err != nil {
			return err
		}
		return migrations.Apply(tx)
	})
}

// transact commits change, or nothing. Change must stop at its first error: after
// a full disk the transaction is gone, and a further statement would commit alone.
func transact(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already
		return err
	}
	return tx.Commit()
}
