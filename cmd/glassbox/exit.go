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

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func isBadInput(err error) bool {
	return is[usageError](err) || is[*puzzle.InputError](err) || is[*trace.LineError](err) || is[*trace.RangeError](err) ||
		is[*recorder.NotFoundError](err) || is[*recorder.QueryError](err) || is[*replay.NameError](err)
}

// message words an error, in the user's language if it is about a puzzle.
func (a *app) message(err error) string {
	type translated interface {
		error
		Text() trace.Text
	}
	if input, ok := errors.AsType[translated](err); ok {
		return strings.Replace(err.Error(), input.Error(), input.Text().In(a.lang), 1)
	}
	return err.Error()
}

// exit explains how a command ended, and returns its exit code.
func (a *app) exit(ctx context.Context, err error) int {
	code, explained := errors.AsType[exitCode](err)
	switch {
	case err == nil, system.IsClosedPipe(err):
		return int(exitDone)
	case ctx.Err() != nil && (explained || errors.Is(err, context.Canceled)):
		return int(exitInterrupted)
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
