package main

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"os"
	"strconv"
	"sync/atomic"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/system"
	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/terminal"
	"example.com/glassbox/solvers/puzzle"
)

// app is what every command shares.
type app struct {
	dbPath   string
	langName string
	json     bool

	ctx     context.Context // ends at an interrupt
	storing atomic.Bool     // runs are being stored, which an interrupt must wait for
	files   files
	stdout  struct{ io.Writer } // standard output, or the file that -o names

	started bool // the command line has been understood
	lang    trace.Lang
	out     *terminal.Printer // results
	hints   *terminal.Printer // progress, hints and errors
	opened  *recorder.Store
}

func newApp() *app {
	a := &app{ctx: context.Background()}
	a.stdout.Writer = os.Stdout
	a.setLanguage(system.Language())
	return a
}

func (a *app) setLanguage(lang trace.Lang) {
	a.lang, a.out, a.hints = lang, terminal.NewPrinter(a.stdout.Writer, lang), terminal.NewPrinter(os.Stderr, lang)
}

// chooseLanguage takes the language that --lang names, or else $GLASSBOX_LANG.
func (a *app) chooseLanguage(flag string) error {
	if name := cmp.Or(flag, os.Getenv("GLASSBOX_LANG")); name != "" {
		lang, ok := trace.FindLang(name)
		if !ok {
			return puzzle.Unknown(trace.Msg("language"), name, languageNames())
		}
		a.setLanguage(lang)
	}
	return nil
}

func (a *app) start(cmd *cobra.Command) error {
	if err := a.chooseLanguage(a.langName); err != nil {
		return err
	}
	if err := cmp.Or(checkExclusions(cmd.Flags()), a.planOutputs(cmd)); err != nil {
		return err
	}
	a.started = true
	return nil
}

func (a *app) close() error {
	if a.opened != nil {
		return cmp.Or(a.opened.Close(), a.out.Err())
	}
	return a.out.Err()
}

func (a *app) databasePath() (string, error) {
	if path := cmp.Or(a.dbPath, os.Getenv("GLASSBOX_DB")); path != "" {
		return path, nil
	}
	return recorder.DefaultPath()
}

// store opens the database, which creates nothing until it is written to.
func (a *app) store() (*recorder.Store, error) {
	if a.opened != nil {
		return a.opened, nil
	}
	path, err := a.databasePath()
	if err == nil {
		a.opened, err = recorder.OpenContext(a.ctx, path, func() {
			a.hints.Say(trace.Msgf("Another program has locked %s. Waiting for it; Ctrl-C stops.", path))
		})
	}
	return a.opened, err
}

// runID reads a RUN argument, which is a number or "last".
func (a *app) runID(name string) (*recorder.Store, int, error) {
	id, err := strconv.Atoi(name)
	if name != "last" && (err != nil || id < 1) {
		return nil, 0, usage(trace.Msgf("%.40q is not a run; give a number from `glassbox runs`, or last", name))
	}
	store, err := a.store()
	if err == nil && name == "last" {
		id, err = store.Last()
	}
	return store, id, err
}

// run opens the run that the first argument names, or the last one.
func (a *app) run(args []string) (*trace.Run, error) {
	name := "last"
	if len(args) > 0 {
		name = args[0]
	}
	store, id, err := a.runID(name)
	if err != nil {
		return nil, err
	}
	return store.Run(id)
}

func (a *app) printJSON(value any) error { return writeJSON(a.stdout, value) }

func writeJSON(w io.Writer, value any) error {
	lines := json.NewEncoder(w)
	lines.SetEscapeHTML(false)
	return lines.Encode(value)
}

// printSummary prints a run in full, or on one line if it is one of many.
func (a *app) printSummary(summary *trace.Summary, ofMany bool) error {
	switch {
	case a.json:
		return a.printJSON(summary)
	case ofMany:
		a.out.Brief(summary)
	default:
		a.out.Summary(summary)
	}
	return a.out.Err()
}

// printStep prints step n with its board.
func (a *app) printStep(run *trace.Run, n int) error {
	if !a.json {
		return a.out.Step(run, n)
	}
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	step, board, err := trace.NewGrounds(run, book).Step(n)
	if err != nil {
		return err
	}
	return book.WriteStep(a.stdout, step, board, a.lang)
}
