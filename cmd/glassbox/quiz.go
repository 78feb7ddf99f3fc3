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
		Use:   "quiz " + trace.Text{EN: "[RUN]", TR: "[KAYIT]"}.In(a.lang),
		Short: trace.Text{EN: "Write questions about a recording", TR: "Bir kayıt üzerine sorular yaz"}.In(a.lang),
		Long: trace.Text{
			EN: `Write questions about a recording: which place comes next, which value, which
rule, and why a move failed. A page (.html) asks them in the player, and prints
as a paper quiz. Moodle XML (.xml) goes into a question bank, with its pictures.`,
			TR: `Bir kayıt üzerine sorular yazar: sırada hangi yer var, hangi değer, hangi kural ve
bir hamle neden tutmadı. Sayfa (.html) soruları oynatıcıda sorar ve kâğıda da
basılabilir. Moodle XML (.xml), resimleriyle birlikte soru bankasına yüklenir.`,
		}.In(a.lang),
		Example: `  glassbox quiz -o quiz.html
  glassbox quiz 3 --count 5 --seed 2 -o quiz.xml`,
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	seed := a.addSeedFlag(cmd)
	count := cmd.Flags().Int("count", lesson.DefaultQuestions, trace.Text{EN: "ask `N` questions", TR: "`N` soru sor"}.In(a.lang))
	output := cmd.Flags().StringP("output", "o", "", trace.Text{EN: "write to `FILE`, whose extension picks the format", TR: "yazılacak `DOSYA`; biçimi uzantısı belirler"}.In(a.lang))
	named := cmd.Flags().String("format", "", trace.Text{EN: "the format, `xml|html`", TR: "biçim: `xml|html`"}.In(a.lang))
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
