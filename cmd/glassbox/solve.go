package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
)

func (a *app) solveCommand() *cobra.Command {
	return a.withSolver(false, &cobra.Command{
		Use:   "solve " + trace.Text{EN: "PUZZLE [FILE]", TR: "BULMACA [DOSYA]"}.In(a.lang),
		Short: trace.Text{EN: "Solve a puzzle and store nothing", TR: "Bir bulmacayı çöz, hiçbir şey saklama"}.In(a.lang),
		Long: trace.Text{
			EN: "Solve a puzzle as record does, print the summary, and store nothing.",
			TR: "Bir bulmacayı record gibi çözer, özetini yazar ve hiçbir şey saklamaz.",
		}.In(a.lang),
		Example: `  glassbox solve queens --input 8
  glassbox solve sudoku collection.txt --all --json -o answers.jsonl`,
	})
}
