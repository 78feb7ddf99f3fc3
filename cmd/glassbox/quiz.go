package main

import (
	"io"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
)

var quizFormats = []string{string(lesson.Moodle), string(lesson.HTML)}

func (a *app) quizCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "quiz " + trace.Msg("[RUN]").In(a.lang),
		Short: trace.Msg("Write questions about a recording").In(a.lang),
		Long: trace.Msg(`Write questions about a recording: which place comes next, which value, which
rule, and why a move failed. A page (.html) asks them in the player, and prints
as a paper quiz. Moodle XML (.xml) goes into a question bank, with its pictures.`).In(a.lang),
		Example: `  glassbox quiz -o quiz.html
  glassbox quiz 3 --count 5 --seed 2 -o quiz.xml`,
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	seed := a.addSeedFlag(cmd)
	count := cmd.Flags().Int("count", lesson.DefaultQuestions, trace.Msg("ask `N` questions").In(a.lang))
	output := cmd.Flags().StringP("output", "o", "", trace.Msg("write to `FILE`, whose extension picks the format").In(a.lang))
	named := cmd.Flags().String("format", "", trace.Msg("the format, `xml|html`").In(a.lang))
	completeWith(cmd, "format", quizFormats...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := chooseFormat(*named, *output, quizFormats...)
		if err != nil {
			return err
		}
		run, err := a.run(args)
		if err != nil {
			return err
		}
		options := lesson.QuizOptions{Lang: a.lang, Format: lesson.Format(format), Count: *count, Seed: seed(a)}
		return a.write(*output, func(w io.Writer) error {
			asked, err := lesson.Quiz(cmd.Context(), w, run, options)
			if err == nil && asked < *count {
				a.hints.Say(trace.Msgf("This run gives only %d of the %d questions.", asked, *count))
			}
			return err
		})
	}
	return cmd
}
