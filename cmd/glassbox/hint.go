package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers/play"
)

func (a *app) hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint " + trace.Msg("PUZZLE [FILE]").In(a.lang),
		Short: trace.Msg("Get a hint on a puzzle that you are solving, or find your mistake").In(a.lang),
		Example: `  glassbox hint sudoku puzzle.txt --move r1c3=4 --move r2c2=7
  glassbox hint sudoku puzzle.txt --mine so-far.txt --level 3
  glassbox hint nuts --example classic --move centre=A --level 4`,
		Args: between(1, 2),
	}
	input, flags := a.addInputFlags(cmd), cmd.Flags()
	moves := flags.StringArray("move", nil, trace.Msg("a move of yours, as `PLACE=VALUE`; repeat it, in the order of play").In(a.lang))
	mine := flags.String("mine", "", trace.Msg("a `FILE` with your board so far").In(a.lang))
	level := flags.Int("level", play.LevelWhere, trace.Msg("the hint’s level `N`: 1 where to look, 2 which rule, 3 the evidence, 4 the move").In(a.lang))
	completeWith(cmd, "level", "1", "2", "3", "4")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *mine == "-" && len(args) > 1 && args[1] == "-" {
			return usage(trace.Msg("only one of the puzzle and --mine can come from standard input"))
		}
		position, err := a.position(input, args)
		if err == nil && *mine != "" {
			err = a.readMine(position, *mine)
		}
		if err == nil {
			err = playMoves(position, *moves, a.lang)
		}
		if err != nil {
			return err
		}
		hint, err := position.Hint(cmd.Context(), *level)
		if err != nil {
			return err
		}
		return a.printHint(position, hint)
	}
	return cmd
}

func (a *app) position(input *inputFlags, args []string) (*play.Position, error) {
	in, done, err := input.open(a, args)
	defer done()
	if err != nil {
		return nil, err
	}
	src, err := input.pick(a, in)
	if err != nil {
		return nil, inFile(in, err)
	}
	position, err := in.Play(src)
	if err != nil {
		return nil, inFile(in, err)
	}
	for _, warning := range position.Warnings() {
		a.hints.Say(warning)
	}
	return position, nil
}

func (a *app) readMine(position *play.Position, path string) error {
	file, err := a.openInput(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if err := position.ReadBoard(file, path); err != nil {
		return usageError{inFile(core.Input{File: path}, err)}
	}
	return nil
}

func playMoves(position *play.Position, moves []string, lang trace.Lang) error {
	for i, move := range moves {
		place, value, _ := strings.Cut(move, "=")
		action, err := position.ParseMoveIn(lang, strings.TrimSpace(place), strings.TrimSpace(value))
		if err == nil {
			err = position.Do(action)
		}
		if err != nil {
			return usage(trace.Msgf("move %d, %.40q: %s", i+1, move, trace.ErrorText(err)))
		}
	}
	return nil
}

func (a *app) printHint(position *play.Position, hint play.Hint) error {
	if a.json {
		var steps []string
		for _, step := range hint.Steps {
			steps = append(steps, step.Text.In(a.lang))
		}
		return a.printJSON(struct {
			State play.State `json:"state"`
			Level int        `json:"level"`
			Text  string     `json:"text"`
			Steps []string   `json:"steps,omitempty"`
			Place string     `json:"place,omitempty"`
			Value string     `json:"value,omitempty"`
		}{hint.State, hint.Level, hint.Text.In(a.lang), steps, hint.Place, hint.Value})
	}
	book, err := trace.NewBook(position.Header())
	if err != nil {
		return err
	}
	a.out.Paragraph(hint.Text)
	for i, step := range hint.Steps {
		a.out.Paragraph(trace.Same(fmt.Sprintf("%d. %s", i+1, step.Text.In(a.lang))))
	}
	kind := trace.Deduce
	if hint.State == play.Mistake {
		kind = trace.Reject
	}
	a.out.Board(book, position.Board(), hint.Marks, kind)
	if hint.Level < play.LevelMove && (hint.State == play.Next || hint.State == play.Mistake) {
		a.hints.Say(trace.Msgf("--level %d says more.", hint.Level+1))
	}
	return a.out.Err()
}
