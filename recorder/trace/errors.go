package trace

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"
)

// textError is an error that can be told in the reader's language.
type textError struct {
	text   Text
	causes []error
}

func (e *textError) Error() string   { return e.text.EN }
func (e *textError) Text() Text      { return e.text }
func (e *textError) Unwrap() []error { return e.causes }

// Err returns an error that reads as t: in English through Error, and in any
// language through [ErrorText]. It wraps the causes, but adds none of their words.
func (t Text) Err(causes ...error) error { return &textError{t, causes} }

// ErrorText words an error for a user. It takes the wording of the outermost error
// in the chain that has a method Text() Text, and keeps what was written around that.
func ErrorText(err error) Text {
	type worded interface {
		error
		Text() Text
	}
	if inner, ok := errors.AsType[worded](err); ok {
		return reworded(err, inner, inner.Text())
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return reworded(err, inner, Same("%s: %s").With(inner.Path, ErrorText(inner.Err)))
	}
	for inner, text := range systemErrors {
		if errors.Is(err, inner) {
			return reworded(err, inner, text)
		}
	}
	return Same(err.Error())
}

var systemErrors = map[error]Text{
	syscall.ENOENT:     Msg("no such file or directory"),
	syscall.EACCES:     Msg("permission denied"),
	syscall.ENOSPC:     Msg("no space left on device"),
	syscall.EFBIG:      Msg("file too large"),
	syscall.EROFS:      Msg("read-only file system"),
	syscall.EISDIR:     Msg("is a directory"),
	syscall.ENOTDIR:    Msg("not a directory"),
	syscall.EADDRINUSE: Msg("address already in use"),
}

// reworded returns the message of err, with text in place of that of an error within it.
func reworded(err, inner error, text Text) Text {
	before, after, found := strings.Cut(err.Error(), inner.Error())
	switch {
	case !found:
		return Same(err.Error())
	case before == "" && after == "":
		return text
	}
	return Same("%s%s%s").With(before, text, after)
}
