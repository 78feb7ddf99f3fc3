package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/terminal"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) demoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "demo " + trace.Msg("[PUZZLE]").In(a.lang),
		Short: trace.Msg("Record an example, write its walkthroughs and replay it").In(a.lang),
		Long: trace.Msg(`Record an example, write glassbox-demo.html and glassbox-demo.md in this folder,
and replay it if this is a terminal.`).In(a.lang),
		Example:           "  glassbox demo\n  glassbox demo nuts --lang tr",
		Args:              between(0, 1),
		ValidArgsFunction: completePuzzle,
		RunE: func(cmd *cobra.Command, args []string) error {
			job, err := a.demoJob(args)
			if err != nil {
				return err
			}
			store, err := a.store()
			if err != nil {
				return err
			}
			a.storing.Store(true)
			runs, err := core.Solver{Store: store}.Runs(cmd.Context(), []*puzzle.Job{job}, nil)
			if a.storing.Store(false); err != nil {
				return err
			}
			run := runs[0]
			var options core.ExportOptions
			options.Lang = a.lang
			for _, id := range []string{"html", "md"} {
				format, err := core.FindFormat(id, run, options)
				if err != nil {
					return err
				}
				if err := a.write("glassbox-demo."+id, func(w io.Writer) error { return format.Write(cmd.Context(), w, run, options) }); err != nil {
					return err
				}
			}
			if a.isInteractive() {
				if err := a.out.Play(cmd.Context(), run, terminal.Playback{}); err != nil {
					return err
				}
			}
			defer a.hints.Say(trace.Msg("Next: open glassbox-demo.html in a browser, or see the puzzles with glassbox list"))
			return a.printSummary(&run.Summary, false)
		},
	}
}

func (a *app) demoJob(args []string) (job *puzzle.Job, err error) {
	p := solvers.All()[0]
	if len(args) > 0 {
		if p, err = solvers.Find(args[0]); err != nil {
			return nil, err
		}
	}
	return core.ExampleJob(p, p.Examples[0], a.lang)
}

// isInteractive reports whether there is a person at both the screen and the keys.
func (a *app) isInteractive() bool {
	return !a.json && a.out.IsTerminal() && term.IsTerminal(int(os.Stdin.Fd())) && os.Getenv("TERM") != "dumb"
}
