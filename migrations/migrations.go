// Package migrations holds the database's schema as numbered SQL files, and
// applies those that a database lacks. A released file is never edited.
package migrations

import (
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

//go:embed *.sql
var files embed.FS

func names() []string {
	names, _ := fs.Glob(files, "*.sql") // sorted; the pattern is well formed
	return names
}

// Latest returns the version of a database that has every migration.
func Latest() int { return len(names()) }

// Apply brings a database up to date. The transaction must hold the write lock,
// or two processes could both find a migration missing.
func Apply(tx *sql.Tx) error {
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version < 0 || version > Latest() {
		return fmt.Errorf("the database has format %d, which this glassbox does not know", version)
	}
	for i, name := range names()[version:] {
		script, err := files.ReadFile(name)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA user_version = %d", script, version+i+1)); err != nil {
			return fmt.Errorf("migration %s: %w", name, err)
		}
	}
	return nil
}
