package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list " + trace.Msg("[PUZZLE]").In(a.lang),
		Short:             trace.Msg("List the puzzles, with their strategies, options and examples").In(a.lang),
		Example:           "  glassbox list\n  glassbox list maze",
		Args:              between(0, 1),
		ValidArgsFunction: completePuzzle,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.listPuzzles(solvers.All())
			}
			p, err := solvers.Find(args[0])
			if err != nil {
				return err
			}
			if a.json {
				return a.listPuzzles([]*puzzle.Puzzle{p})
			}
			a.describe(p)
			return nil
		},
	}
}

type puzzleJSON struct {
	Puzzle     string   `json:"puzzle"`
	Strategies []string `json:"strategies"`
	Examples   []string `json:"examples"`
	Options    []string `json:"options"`
}

func (a *app) listPuzzles(puzzles []*puzzle.Puzzle) error {
	var rows [][]string
	for _, p := range puzzles {
		line := puzzleJSON{p.ID, strategyNames(p), exampleNames(p), []string{}}
		for _, option := range p.Options {
			line.Options = append(line.Options, option.Key)
		}
		if !a.json {
			rows = append(rows, []string{p.ID, strings.Join(line.Strategies, " "), strings.Join(line.Examples, " ")})
		} else if err := a.printJSON(line); err != nil {
			return err
		}
	}
	if !a.json {
		a.out.Table(strings.Fields(trace.Msg("Puzzle Strategies Examples").In(a.lang)), rows)
		a.hints.Say(trace.Msg("The first of each is the default. More: glassbox list PUZZLE"))
	}
	return nil
}

func (a *app) describe(p *puzzle.Puzzle) {
	a.out.Heading(p.Name)
	a.out.Paragraph(p.Rules)
	a.out.Paragraph(p.Formats)
	var strategies, examples [][]string
	for _, s := range p.Strategies {
		strategies = append(strategies, []string{"  " + s.ID, headed(s.Name.In(a.lang), s.Idea.In(a.lang))})
	}
	for _, e := range p.Examples {
		examples = append(examples, []string{"  " + e.ID, headed(e.Title.In(a.lang), e.Teaches.In(a.lang))})
	}
	a.section(trace.Msg("Strategies"), strategies)
	a.section(trace.Msg("Examples"), examples)
	a.section(trace.Msg("Options"), a.optionRows(p.Options))
	if p.Generator != nil {
		a.section(trace.Msg("Options of generate"), a.optionRows(p.Generator.Options))
	}
}

func (a *app) optionRows(options []puzzle.Option) (rows [][]string) {
	for _, option := range options {
		help := option.Help.In(a.lang)
		if len(option.Values) > 0 {
			help += " [" + strings.Join(option.Values, ", ") + "]"
		}
		rows = append(rows, []string{"  " + option.Key, help})
	}
	return rows
}

func (a *app) section(title trace.Text, rows [][]string) {
	if len(rows) > 0 {
		a.out.Say(trace.Text{})
		a.out.Heading(title)
		a.out.Table(nil, rows)
	}
}

// headed runs a title into its text, with a full stop unless the title has its own ending.
func headed(title, text string) string {
	if strings.TrimRight(title, ".?!") == title {
		title += "."
	}
	return title + " " + text
}
