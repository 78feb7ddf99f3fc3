package recorder

import (
	"errors"

	"example.com/glassbox/recorder/trace"
)

// ErrDisk matches a [FileError] that is the disk's fault, and not that of what the file holds.
var ErrDisk = errors.New("the disk is full or failing")

// FileError is a fault in reading or writing a database.
type FileError struct {
	Path  string
	Cause error
}

// Text returns the message in every language.
func (e *FileError) Text() trace.Text {
	return trace.Msgf("database %s: %s", e.Path, trace.ErrorText(e.Cause))
}

func (e *FileError) Error() string { return e.Text().EN }

func (e *FileError) Unwrap() error { return e.Cause }

// deleted says that a run went away while it was in use.
func deleted(id int) error {
	return trace.Msgf("run %d was deleted while it was in use", id).Err(&NotFoundError{id})
}
