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
		Short: trace.Text{EN: "See how a puzzle solver thinks", TR: "Bir bulmaca çözücüsünün nasıl düşündüğünü görün"}.In(a.lang),
		Long: trace.Text{
			EN: `glassbox solves a puzzle, records every move with its reason, and replays the
solve in the terminal, in a browser, or as a walkthrough to read.`,
			TR: `glassbox bir bulmacayı çözer, her hamleyi gerekçesiyle kaydeder ve çözümü
terminalde, tarayıcıda ya da okunacak bir anlatım olarak yeniden gösterir.`,
		}.In(a.lang),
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
	root.SetOut(&a.stdout)
	flags := root.PersistentFlags()
	flags.StringVar(&a.dbPath, "db", "", trace.Text{
		EN: "the database `FILE` (default $GLASSBOX_DB, or glassbox/runs.db in your data directory)",
		TR: "veritabanının bulunduğu `DOSYA` (varsayılan: $GLASSBOX_DB ya da veri klasörünüzdeki glassbox/runs.db)",
	}.In(a.lang))
	flags.StringVar(&a.langName, "lang", "", trace.Text{
		EN: "the language of explanations, `en|tr` (default $GLASSBOX_LANG, or the locale)",
		TR: "açıklamaların dili: `en|tr` (varsayılan: $GLASSBOX_LANG ya da sistemin dili)",
	}.In(a.lang))
	flags.BoolVar(&a.json, "json", false, trace.Text{EN: "print one JSON object a line", TR: "her satıra bir JSON nesnesi yaz"}.In(a.lang))
	completeWith(root, "lang", "en", "tr")

	group := func(title trace.Text, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title.EN, Title: title.In(a.lang)})
		for _, command := range commands {
			command.GroupID = title.EN
			root.AddCommand(command)
		}
	}
	group(trace.Text{EN: "Solve", TR: "Çözme"},
		a.demoCommand(),
		a.withOutput(a.listCommand()),
		a.recordCommand(),
		a.withOutput(a.solveCommand()),
	)
	group(trace.Text{EN: "Look at a recording", TR: "Bir kaydı inceleme"},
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
	group(trace.Text{EN: "Teach", TR: "Öğretme"},
		a.serveCommand(),
		a.compareCommand(),
		a.quizCommand(),
		a.worksheetCommand(),
		a.generateCommand(),
		a.noteCommand(),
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
	return puzzle.Unknown(trace.Text{EN: "command", TR: "komut"}, args[0], names)
}

// between takes from fewest to most arguments, and shows the command's form otherwise.
func between(fewest, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < fewest || len(args) > most {
			return usage(trace.Textf("the form is: %s\nFor example:\n%s",
				"komut şöyle yazılır: %s\nÖrneğin:\n%s", formOf(cmd), strings.TrimRight(cmd.Example, "\n")))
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
