package main

import (
	"errors"
	"fmt"
	"testing"

	"example.com/glassbox/solvers"
)

func TestACheckersOwnFailureIsNotBlamedOnTheImport(t *testing.T) {
	a := newApp()
	a.started = true
	for want, err := range map[exitCode]error{
		exitFailure:  fmt.Errorf("run 2: %w", &solvers.BugError{Step: 3, Cause: "index out of range"}),
		exitBadInput: errors.New("not a trace"),
	} {
		if got := a.exit(importFault("theirs.jsonl", err)); got != int(want) {
			t.Errorf("%v: exit code %d, want %d", err, got, want)
		}
	}
}
