package trace

import (
	"errors"
	"strings"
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
	inner, ok := errors.AsType[worded](err)
	if !ok {
		return Same(err.Error())
	}
	before, after, found := strings.Cut(err.Error(), inner.Error())
	switch {
	case !found:
		return Same(err.Error())
	case before == "" && after == "":
		return inner.Text()
	}
	return Same("%s%s%s").With(before, inner.Text(), after)
}
