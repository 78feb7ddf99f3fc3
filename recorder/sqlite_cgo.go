//go:build cgo

package recorder

import (
	"errors"

	"github.com/mattn/go-sqlite3"

	"example.com/glassbox/recorder/trace"
)

const haveSQLite = true

func isBusy(err error) bool {
	fault, ok := errors.AsType[sqlite3.Error](err)
	return ok && fault.Code == sqlite3.ErrBusy
}

// explain gives a translation to those of SQLite's errors that a user can meet.
func explain(err error) error {
	fault, _ := errors.AsType[sqlite3.Error](err)
	switch fault.Code {
	case sqlite3.ErrFull:
		return trace.Msg("the disk is full").Err(err, ErrDisk)
	case sqlite3.ErrIoErr:
		return trace.Msg("reading or writing failed; the disk may be full").Err(err, ErrDisk)
	case sqlite3.ErrReadonly:
		return trace.Msg("the file or its folder is read-only").Err(err)
	case sqlite3.ErrCantOpen:
		return trace.Msg("the file cannot be opened").Err(err)
	case sqlite3.ErrNotADB:
		return trace.Msg("the file is not a database").Err(err)
	case sqlite3.ErrCorrupt:
		return trace.Msg("the file is damaged").Err(err)
	}
	return err
}
