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
		return trace.Text{EN: "the disk is full", TR: "disk dolu"}.Err(err, ErrDisk)
	case sqlite3.ErrIoErr:
		return trace.Text{EN: "reading or writing failed; the disk may be full", TR: "okuma ya da yazma başarısız oldu; disk dolu olabilir"}.Err(err, ErrDisk)
	case sqlite3.ErrReadonly:
		return trace.Text{EN: "the file or its folder is read-only", TR: "dosya ya da klasörü salt okunur"}.Err(err)
	case sqlite3.ErrCantOpen:
		return trace.Text{EN: "the file cannot be opened", TR: "dosya açılamıyor"}.Err(err)
	case sqlite3.ErrNotADB:
		return trace.Text{EN: "the file is not a database", TR: "bu dosya bir veritabanı değil"}.Err(err)
	case sqlite3.ErrCorrupt:
		return trace.Text{EN: "the file is damaged", TR: "dosya bozuk"}.Err(err)
	}
	return err
}
