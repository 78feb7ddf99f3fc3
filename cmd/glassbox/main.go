// Command glassbox records how a puzzle solver thinks, and replays it with its reasons.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"example.com/glassbox/cmd/glassbox/internal/system"
)

func main() { os.Exit(run()) }

func run() int {
	system.Prepare()
	// A closed pipe becomes an error, so that recordings are still finished.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	a := newApp()
	err := a.root().ExecuteContext(ctx)
	if closeErr := a.close(); err == nil {
		err = closeErr
	}
	return a.exit(ctx, err)
}
