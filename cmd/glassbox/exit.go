package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/glassbox/cmd/glassbox/internal/system"
	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/solvers/puzzle"
)

// exitCode is also an error, for an end that has been explained already.
type exitCode int

const (
	exitDone        exitCode = 0
	exitFailure     exitCode = 1
	exitBadInput    exitCode = 2
	exitStopped     exitCode = 3
	exitFalseStep   exitCode = 4
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// usageError is a mistake in the command line.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usage(text trace.Text) error { return usageError{text.Err()} }

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func isBadInput(err error) bool {
	return is[usageError](err) || is[*puzzle.InputError](err) || is[*trace.LineError](err) || is[*trace.RangeError](err) ||
		is[*recorder.NotFoundError](err) || is[*recorder.QueryError](err) || is[*replay.NameError](err)
}

func (a *app) message(err error) string { return trace.ErrorText(err).In(a.lang) }

// exit explains how a command ended, and returns its exit code.
func (a *app) exit(err error) int {
	code, explained := errors.AsType[exitCode](err)
	switch {
	// An interrupt makes faults of its own, but a failure to store the steps must be told.
	case errors.Is(err, context.Canceled), a.ctx.Err() != nil && !is[*recorder.FileError](err):
		return int(exitInterrupted)
	case err == nil, system.IsClosedPipe(err):
		return int(exitDone)
	case explained:
		return int(code)
	}
	a.complain(err)
	if !a.started || isBadInput(err) {
		return int(exitBadInput)
	}
	return int(exitFailure)
}

func (a *app) complain(err error) {
	for line := range strings.Lines("glassbox: " + strings.TrimSpace(a.message(err))) {
		a.hints.Say(trace.Same(strings.TrimRight(line, "\n")))
	}
}
