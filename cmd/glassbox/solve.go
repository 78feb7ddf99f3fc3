package main

import "github.com/spf13/cobra"

func (a *app) solveCommand() *cobra.Command {
	return a.solving(false, &cobra.Command{
		Use:   "solve PUZZLE [FILE]",
		Short: "Solve a puzzle and store nothing",
		Long:  "Solve a puzzle as record does, print the summary, and store nothing.",
		Example: `  glassbox solve queens --input 8
  glassbox solve sudoku collection.txt --all --json`,
	})
}
