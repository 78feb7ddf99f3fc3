// Command glassbox records how a puzzle solver thinks, and replays it with its reasons.
package main

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/system"
	"example.com/glassbox/recorder/trace"
)

// interruptDeadline is how long an interrupted command has to end by itself.
const interruptDeadline = 800 * time.Millisecond

func main() { os.Exit(run(arguments(os.Args[1:], mousetrap.StartedByExplorer()))) }

// arguments has a double click on Windows open the browser app. A shortcut keeps its own arguments.
func arguments(given []string, clicked bool) []string {
	if clicked && len(given) == 0 {
		return []string{"serve", "--open"}
	}
	return given
}

func run(args []string) int {
	system.Prepare()
	cobra.MousetrapHelpText = ""
	ctx := interruptContext()
	problems := trace.LoadLocales(localesFolder())
	a := newApp()
	a.ctx = ctx
	_ = a.chooseLanguage(languageFlag(args)) // start refuses an unknown one
	for _, problem := range problems {
		a.hints.Say(problem)
	}
	root := a.root()
	root.SetArgs(args)

	// A command may be stuck where it cannot look up, as in a write to a full pipe.
	// Temporary files go as soon as ctx ends, so only steps to be stored are worth a wait.
	context.AfterFunc(ctx, func() {
		if time.Sleep(interruptDeadline); !a.storing.Load() {
			os.Exit(int(exitInterrupted))
		}
	})
	return a.exit(cmp.Or(root.ExecuteContext(ctx), a.close(), ctx.Err()))
}

// interruptContext ends at Ctrl-C, at a request to terminate, or when the terminal closes.
func interruptContext() context.Context {
	// A closed pipe becomes an error, so that recordings are still finished.
	signal.Ignore(syscall.SIGPIPE)
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // nohup ignores it, so that a long run goes on
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP) // a closing terminal may send two
		stop()                        // a second Ctrl-C ends the process at once
	})
	return ctx
}
