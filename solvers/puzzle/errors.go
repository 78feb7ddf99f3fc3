package puzzle

import (
	"strings"

	"example.com/glassbox/recorder/trace"
)

// InputError says what is wrong with something that the user gave.
type InputError struct {
	Line  int // in the user's file, or 0 if no one line is at fault
	Cause trace.Text
}

// Errorf returns an [*InputError] whose cause is formatted as by [trace.Msgf].
// Quote the user's text with %.40q, which keeps it short and harmless.
func Errorf(line int, format trace.MsgID, args ...any) error {
	return &InputError{Line: line, Cause: trace.Msgf(format, args...)}
}

// Refuse is [Errorf] for a puzzle that brings its own Turkish.
func Refuse(line int, en, tr string, args ...any) error {
	return &InputError{Line: line, Cause: trace.Text{EN: en, TR: tr}.With(args...)}
}

// Unknown returns an [*InputError] for a mistyped name, which lists the valid ones.
func Unknown(what trace.Text, name string, valid []string) error {
	if len(valid) == 0 {
		return Errorf(0, "there is no %s %.40q; this takes none", what, name)
	}
	return Errorf(0, "there is no %s %.40q; use one of: %s", what, name, strings.Join(valid, ", "))
}

// Text returns the whole message, with its line.
func (e *InputError) Text() trace.Text {
	if e.Line == 0 {
		return e.Cause
	}
	return trace.Msgf("line %d: %s", e.Line, e.Cause)
}

func (e *InputError) Error() string { return e.Text().EN }
