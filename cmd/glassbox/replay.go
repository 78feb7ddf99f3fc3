package main

import (
	"math"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/terminal"
)

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay " + trace.Msg("[RUN]").In(a.lang),
		Short: trace.Msg("Play a recording in the terminal").In(a.lang),
		Long: trace.Msg(`Play a recording full screen; press ? there for the keys. In a pipe or with
--plain, print one step a line. With -o or --format, write it as export does.`).In(a.lang),
		Example: `  glassbox replay
  glassbox replay 3 --speed 20 --from 500
  glassbox replay last --plain | less
  glassbox replay last -o walkthrough.html`,
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	export := a.addExportFlags(cmd)
	plain := cmd.Flags().Bool("plain", false, trace.Msg("print one step a line").In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		playback := terminal.Playback{Steps: export.steps.Range}
		if playback.Speed, err = parseSpeed(export.picture.speed); err != nil {
			return err
		}
		run, err := a.run(args)
		if err != nil {
			return err
		}
		if export.output != "" || export.format != "" || export.separator != "" || export.list.Changed || export.embed {
			return export.export(cmd.Context(), a, run)
		}
		switch err := export.steps.check(run); {
		case err != nil:
			return err
		case a.json:
			return a.printSteps(cmd, run, playback.Steps)
		case *plain || !a.isInteractive():
			return a.out.Plain(cmd.Context(), run, playback)
		}
		return a.out.Play(cmd.Context(), run, playback)
	}
	return cmd
}

func parseSpeed(text string) (float64, error) {
	const slowest = 0.001
	switch speed, err := strconv.ParseFloat(text, 64); {
	case text == "":
		return 0, nil
	case text == "max":
		return terminal.MaxSpeed, nil
	case err == nil && speed >= slowest && !math.IsInf(speed, 0):
		return speed, nil
	}
	return 0, usage(trace.Msgf("--speed takes a number of steps a second, such as 0.5 or 20, or max; not %.40q", text))
}

func (a *app) printSteps(cmd *cobra.Command, run *trace.Run, steps trace.Range) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	return book.WriteSteps(cmd.Context(), os.Stdout, run, steps, a.lang)
}
