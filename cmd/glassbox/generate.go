package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate " + trace.Msg("PUZZLE").In(a.lang),
		Short: trace.Msg("Make new puzzles").In(a.lang),
		Long: trace.Msg(`Make new puzzles, as text that record reads. The seed decides them, and none
repeats. glassbox list PUZZLE gives the options.`).In(a.lang),
		Example: `  glassbox generate sudoku --count 30 --seed 1 --opt level=medium
  glassbox generate sudoku --opt technique=x-wing | glassbox record sudoku -`,
		Args:              between(1, 1),
		ValidArgsFunction: completePuzzle,
	}
	seed := a.addSeedFlag(cmd)
	count := cmd.Flags().Int("count", 1, trace.Msg("make `N` puzzles").In(a.lang))
	pairs := cmd.Flags().StringArray("opt", nil, trace.Msg("an option of the generator, as `KEY=VALUE`; may be repeated").In(a.lang))
	output := cmd.Flags().StringP("output", "o", "", trace.Msg("write to `FILE`").In(a.lang))
	completeFlag(cmd, "opt", generatorOptionNames)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := solvers.Find(args[0])
		if err != nil {
			return err
		}
		options, err := parseOptions(*pairs)
		if err != nil {
			return err
		}
		texts, err := p.Generate(cmd.Context(), seed(a), *count, options)
		if err != nil {
			return err
		}
		return a.write(*output, func(w io.Writer) error { return a.writePuzzles(w, p, texts) })
	}
	return cmd
}

func (a *app) writePuzzles(w io.Writer, p *puzzle.Puzzle, texts []string) (err error) {
	for i := 0; i < len(texts) && err == nil; i++ {
		text := strings.TrimRight(texts[i], "\n")
		switch {
		case a.json:
			err = writeJSON(w, map[string]string{"puzzle": p.ID, "input": text})
		case i > 0 && !p.Generator.OneLine:
			_, err = fmt.Fprintf(w, "====\n%s\n", text)
		default:
			_, err = fmt.Fprintln(w, text)
		}
	}
	return err
}

func generatorOptionNames(p *puzzle.Puzzle) []string {
	if p.Generator == nil {
		return nil
	}
	return optionNames(p.Generator.Options)
}

// addSeedFlag adds --seed. Without it, a seed is drawn and announced.
func (a *app) addSeedFlag(cmd *cobra.Command) func(*app) uint64 {
	seed := cmd.Flags().Uint64("seed", 0, trace.Msg("the number `N` that decides the output (default: a new one)").In(a.lang))
	return func(a *app) uint64 {
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64N(1_000_000)
			a.hints.Say(trace.Msgf("To get the same again, add --seed %d", *seed))
		}
		return *seed
	}
}
