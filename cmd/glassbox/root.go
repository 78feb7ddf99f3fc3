package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// version is set by the release script.
var version string

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "glassbox",
		Short: trace.Msg("See how a puzzle solver thinks").In(a.lang),
		Long: trace.Msg(`Try a puzzle with hints, watch it solved, and ask why. glassbox records every move
of a solver with its reason, and replays the solve in the terminal, in a browser,
or as a walkthrough to read.`).In(a.lang),
		Example: `  glassbox serve --open
  glassbox demo
  glassbox record sudoku puzzle.txt
  glassbox why last r1c3
  glassbox export -o walkthrough.html`,
		Version:           fmt.Sprintf("%s, trace format %d, database format %d", cmp.Or(version, moduleVersion()), trace.Format, recorder.DatabaseFormat()),
		SilenceErrors:     true,
		SilenceUsage:      true,
		Args:              knownCommand,
		RunE:              func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return a.start(cmd) },
	}
	root.SetOut(&a.stdout)
	flags := root.PersistentFlags()
	flags.StringVar(&a.dbPath, "db", "", trace.Msg("the database `FILE` (default $GLASSBOX_DB, or glassbox/runs.db in your data directory)").In(a.lang))
	flags.StringVar(&a.langName, "lang", "", trace.Msg("the language of explanations, `en|tr` (default $GLASSBOX_LANG, or the locale)").In(a.lang))
	flags.BoolVar(&a.json, "json", false, trace.Msg("print one JSON object a line").In(a.lang))
	completeWith(root, "lang", languageNames()...)

	group := func(title trace.Text, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title.EN, Title: title.In(a.lang)})
		for _, command := range commands {
			command.GroupID = title.EN
			root.AddCommand(command)
		}
	}
	group(trace.Msg("heading of commands::Solve"),
		a.demoCommand(),
		a.withOutput(a.listCommand()),
		a.recordCommand(),
		a.withOutput(a.solveCommand()),
		a.withOutput(a.hintCommand()),
	)
	group(trace.Msg("Look at a recording"),
		a.withOutput(a.runsCommand()),
		a.withOutput(a.showCommand()),
		a.replayCommand(),
		a.exportCommand(),
		a.withOutput(a.whyCommand()),
		a.withOutput(a.sqlCommand()),
		a.withOutput(a.verifyCommand()),
		a.importCommand(),
		a.rmCommand(),
	)
	group(trace.Msg("Teach"),
		a.serveCommand(),
		a.resultsCommand(),
		a.compareCommand(),
		a.quizCommand(),
		a.markCommand(),
		a.worksheetCommand(),
		a.generateCommand(),
		a.noteCommand(),
		a.translateCommand(),
	)
	root.AddCommand(a.manualCommand())
	a.addBuiltIns(root)
	return root
}

func knownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, command := range root.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	return puzzle.Unknown(trace.Msg("command"), args[0], names)
}

// between takes from fewest to most arguments, and shows the command's form otherwise.
func between(fewest, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < fewest || len(args) > most {
			return usage(trace.Msgf("the form is: %s\nFor example:\n%s", formOf(cmd), strings.TrimRight(cmd.Example, "\n")))
		}
		return nil
	}
}

func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "development"
}
