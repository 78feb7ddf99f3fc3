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
		Use:   "quiz [RUN]",
		Short: "Write questions about a recording",
		Long: `Write questions about a recording: which place comes next, which value, which
rule, and why a move failed. A page (.html) asks them in the player, and prints
as a paper quiz. Moodle XML (.xml) goes into a question bank, with its pictures.`,
		Example: `  glassbox quiz -o quiz.html
  glassbox quiz 3 --count 5 --seed 2 -o quiz.xml`,
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	seed := addSeedFlag(cmd)
	count := cmd.Flags().Int("count", lesson.DefaultQuestions, "ask `N` questions")
	output := cmd.Flags().StringP("output", "o", "", "write to `FILE`, whose extension picks the format")
	named := cmd.Flags().String("format", "", "the format, `xml|html`")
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
				a.hints.Say(trace.Textf("This run gives only %d of the %d questions.", "Bu kayıttan %[2]d yerine yalnızca %[1]d soru çıktı.", asked, *count))
			}
			return err
		})
	}
	return cmd
}
