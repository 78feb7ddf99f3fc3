package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// version is set by the release script.
var version string

func (a *app) root() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "glassbox",
		Short: "See how a puzzle solver thinks",
		Long: `glassbox solves a puzzle, records every move with its reason, and replays the
solve in the terminal, in a browser, or as a walkthrough to read.`,
		Example: `  glassbox demo
  glassbox record sudoku puzzle.txt
  glassbox replay last -o walkthrough.html`,
		Version:           fmt.Sprintf("%s, format %d", cmp.Or(version, moduleVersion()), trace.Format),
		SilenceErrors:     true,
		SilenceUsage:      true,
		Args:              knownCommand,
		RunE:              func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return a.start(cmd) },
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return usagef("%w; see %s --help", err, cmd.CommandPath())
	})
	flags := root.PersistentFlags()
	flags.StringVar(&a.dbPath, "db", "", "the database `FILE` (default $GLASSBOX_DB, or glassbox/runs.db in your data directory)")
	flags.StringVar(&a.langName, "lang", "", "the language of explanations, `en|tr` (default $GLASSBOX_LANG, or the locale)")
	flags.BoolVar(&a.json, "json", false, "print one JSON object a line")
	completeWith(root, "lang", "en", "tr")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group("Solve",
		a.demoCommand(),
		a.listCommand(),
		a.recordCommand(),
		a.solveCommand(),
	)
	group("Look at a recording",
		a.runsCommand(),
		a.showCommand(),
		a.replayCommand(),
		a.exportCommand(),
		a.whyCommand(),
		a.sqlCommand(),
		a.verifyCommand(),
		a.importCommand(),
		a.rmCommand(),
	)
	group("Teach",
		a.serveCommand(),
		a.compareCommand(),
		a.quizCommand(),
		a.worksheetCommand(),
		a.generateCommand(),
		a.noteCommand(),
	)
	root.AddCommand(manualCommand())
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
	return puzzle.Unknown(trace.Text{EN: "command", TR: "komut"}, args[0], names)
}

// between takes from fewest to most arguments, and shows the command's form otherwise.
func between(fewest, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < fewest || len(args) > most {
			return usagef("the form is: glassbox %s\nFor example:\n%s", cmd.Use, strings.TrimRight(cmd.Example, "\n"))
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
