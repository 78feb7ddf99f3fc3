package main

import (
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"example.com/glassbox/recorder/trace"
)

// localesFolder is where a user's catalogues are kept, or "" on a system that has no such place.
func localesFolder() string {
	if folder := os.Getenv("GLASSBOX_LOCALES"); folder != "" {
		return folder
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "glassbox", "locales")
}

func (a *app) translateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "translate " + trace.Msg("LANGUAGE").In(a.lang),
		Short: trace.Msg("Write every text of glassbox for a translator").In(a.lang),
		Long: trace.Msg(`Write the catalogue as a PO file, ready for Poedit, with the translations that
the language has so far. Saved as LANGUAGE.po in the folder $GLASSBOX_LOCALES,
it adds the language or mends its sentences, in stored runs too.`).In(a.lang),
		Example: `  glassbox translate tr -o tr.po
  glassbox translate de -o de.po`,
		Args: between(1, 1),
	}
	output := cmd.Flags().StringP("output", "o", "", trace.Msg("write to `FILE`").In(a.lang))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		tag, err := language.Parse(args[0])
		if err != nil {
			return usage(trace.Msgf("%.40q is not a language's code, such as de or pt-BR", args[0]))
		}
		if err := a.write(*output, func(w io.Writer) error { return trace.WriteCatalogue(w, trace.Lang(tag.String())) }); err != nil {
			return err
		}
		a.hints.Say(trace.Msgf("To use it, save it as %s", filepath.Join(localesFolder(), tag.String()+".po")))
		return nil
	}
	return cmd
}

func languageNames() (names []string) {
	for _, lang := range trace.Languages() {
		names = append(names, string(lang))
	}
	return names
}
