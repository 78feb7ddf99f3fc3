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
	syscall.ENOENT:     {EN: "no such file or directory", TR: "böyle bir dosya ya da klasör yok"},
	syscall.EACCES:     {EN: "permission denied", TR: "erişim izni yok"},
	syscall.ENOSPC:     {EN: "no space left on device", TR: "diskte yer kalmadı"},
	syscall.EFBIG:      {EN: "file too large", TR: "dosya çok büyük"},
	syscall.EROFS:      {EN: "read-only file system", TR: "disk salt okunur"},
	syscall.EISDIR:     {EN: "is a directory", TR: "bu bir klasör"},
	syscall.ENOTDIR:    {EN: "not a directory", TR: "bu bir klasör değil"},
	syscall.EADDRINUSE: {EN: "address already in use", TR: "adres zaten kullanımda"},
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
