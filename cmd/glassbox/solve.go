package main

import (
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
)

func (a *app) solveCommand() *cobra.Command {
	return a.withSolver(false, &cobra.Command{
		Use:   "solve " + trace.Msg("PUZZLE [FILE]").In(a.lang),
		Short: trace.Msg("Solve a puzzle and store nothing").In(a.lang),
		Long:  trace.Msg("Solve a puzzle as record does, print the summary, and store nothing.").In(a.lang),
		Example: `  glassbox solve queens --input 8
  glassbox solve sudoku collection.txt --all --json -o answers.jsonl`,
	})
}
