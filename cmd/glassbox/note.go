package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
)

func (a *app) noteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "note " + trace.Text{EN: "RUN --step N TEXT", TR: "KAYIT --step N METİN"}.In(a.lang),
		Short: trace.Text{EN: "Attach a teacher's note to a step", TR: "Bir adıma öğretmen notu ekle"}.In(a.lang),
		Long: trace.Text{
			EN: `Attach a markdown note to a step, in place of any that it had. Notes show in every
replay and export, are never folded away, and pause the player. An empty TEXT
removes the note, as --remove does.`,
			TR: `Bir adıma, varsa eskisinin yerine, markdown notu ekler. Notlar her oynatmada ve dışa
aktarımda görünür, özetlenirken atlanmaz ve oynatıcıyı duraklatır. Boş bir METİN,
--remove gibi notu siler.`,
		}.In(a.lang),
		Example: `  glassbox note last --step 41 "Ask the **class** which cell comes next."
  glassbox note last --step 41 --remove`,
		Args:              between(1, 2),
		ValidArgsFunction: a.completeRun,
	}
	step := cmd.Flags().Int("step", 0, trace.Text{EN: "the step `N`; 0 is the starting board", TR: "adımın numarası `N`; 0 başlangıç tahtasıdır"}.In(a.lang))
	remove := cmd.Flags().Bool("remove", false, trace.Text{EN: "remove the step's note", TR: "adımın notunu sil"}.In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("step") || *remove == (len(args) == 2) {
			return usage(trace.Text{
				EN: "give --step N, and either the note's text or --remove",
				TR: "--step N ile birlikte ya notun metnini ya da --remove verin",
			})
		}
		store, id, err := a.runID(args[0])
		if err != nil {
			return err
		}
		text := strings.TrimSpace(strings.Join(args[1:], ""))
		if err := store.SetNote(id, *step, text); err != nil {
			return err
		}
		switch {
		case a.json:
			return a.printJSON(map[string]any{"run": id, "step": *step, "note": text})
		case text == "":
			a.out.Say(trace.Textf("Step %d of run %d now has no note.", "Kayıt %[2]d, adım %[1]d: artık not yok.", *step, id))
		default:
			a.out.Say(trace.Textf("Noted on step %d of run %d.", "Kayıt %[2]d, adım %[1]d: not eklendi.", *step, id))
		}
		return nil
	}
	return cmd
}
