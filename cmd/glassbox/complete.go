package main

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// completePuzzle completes PUZZLE, and leaves a FILE after it to the shell.
func completePuzzle(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, p := range solvers.All() {
		names = append(names, cobra.CompletionWithDesc(p.ID, p.Name.EN))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// completeRun completes RUN, the newest first. Only rm takes more than one.
func (a *app) completeRun(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	store, err := a.store()
	if err != nil || len(args) > 0 && cmd.Name() != "rm" {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	listings, _ := store.List() // a completion has nowhere to complain
	names := []string{"last"}
	for _, listing := range slices.Backward(listings) {
		names = append(names, cobra.CompletionWithDesc(strconv.Itoa(listing.Run), strconv.Quote(listing.Puzzle+" "+listing.Strategy)))
	}
	return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

// completeFlag completes a flag whose values depend on the PUZZLE before it.
func completeFlag(cmd *cobra.Command, flag string, values func(*puzzle.Puzzle) []string) {
	register(cmd, flag, func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		for _, p := range solvers.All() {
			if len(args) > 0 && p.ID == args[0] {
				names = values(p)
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

func completeWith(cmd *cobra.Command, flag string, values ...string) {
	register(cmd, flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

func register(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // the flag is misspelt in our own code
	}
}

func strategyNames(p *puzzle.Puzzle) (names []string) {
	for _, s := range p.Strategies {
		names = append(names, s.ID)
	}
	return names
}

func exampleNames(p *puzzle.Puzzle) (names []string) {
	for _, e := range p.Examples {
		names = append(names, e.ID)
	}
	return names
}

func optionNames(options []puzzle.Option) (names []string) {
	for _, option := range options {
		if len(option.Values) == 0 {
			names = append(names, option.Key+"=")
		}
		for _, value := range option.Values {
			names = append(names, option.Key+"="+value)
		}
	}
	return names
}
