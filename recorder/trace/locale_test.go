package trace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/internal/catalogue"
)

const german Lang = "de"

func load(t *testing.T, name, po string) (problems string) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(po), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { loadedLocales.Store(nil) })
	for _, problem := range LoadLocales(folder) {
		problems += problem.EN + "\n"
	}
	return problems
}

func poEntry(id, translation string) string {
	return catalogue.FormatEntry(nil, catalogue.ParseKey(id), translation)
}

// stored is a text as a recording gives it back.
func stored(t Text) Text { return Text{EN: t.EN, TR: t.TR} }

func TestEveryTurkishEntryIsWellFormed(t *testing.T) {
	var po strings.Builder
	if err := WriteCatalogue(&po, Turkish); err != nil {
		t.Fatal(err)
	}
	entries, problems := readLocale("tr.po", []byte(po.String()))
	if len(problems) > 0 || len(entries) != len(catalogue.Turkish()) {
		t.Errorf("%d of %d entries were read back: %v", len(entries), len(catalogue.Turkish()), problems)
	}
	// Textf shares the built-in Turkish with fmt, which wants every argument used.
	for key, turkish := range catalogue.Turkish() {
		if verbs := catalogue.Verbs(turkish); len(verbs) < len(catalogue.Verbs(key.English)) && !strings.Contains(turkish, "[") {
			t.Errorf("%q leaves an argument out without numbering the others", turkish)
		}
	}
}

func TestACatalogueAddsALanguage(t *testing.T) {
	po := poEntry("line %d: %s", "%[2]s (Zeile %[1]d)") + poEntry("It was interrupted.", "Abgebrochen.") + poEntry("Wrote %s", "Fertig")
	if problems := load(t, "de.po", "\ufeff"+strings.ReplaceAll(po, "\n", "\r\n")); problems != "" {
		t.Fatal(problems)
	}
	if lang, ok := FindLang("de_AT.UTF-8"); !ok || lang != german || !slices.Equal(Languages(), []Lang{English, Turkish, german}) {
		t.Errorf("found %q among %q", lang, Languages())
	}
	nested := Msgf("line %d: %s", 3, Msg("It was interrupted."))
	for want, text := range map[string]Text{
		"Abgebrochen. (Zeile 3)":      nested,
		"Its time ran out. (Zeile 4)": stored(Msgf("line %d: %s", 4, Msg("Its time ran out."))),
		"Abgebrochen. (Zeile 5)":      stored(Msgf("line %d: %s", 5, Msg("It was interrupted."))),
		"Fertig":                      Msgf("Wrote %s", "a.md"),
		"Its time ran out.":           Msg("Its time ran out."),
		"It was interrupted.":         Same("It was interrupted."),
		"1.234,5":                     Decimal(1234.5, 2),
	} {
		if got := text.In(german); got != want {
			t.Errorf("%q gave %q, want %q", text.EN, got, want)
		}
	}
	if nested != Msgf("line %d: %s", 3, Msg("It was interrupted.")) {
		t.Error("equal texts no longer compare equal")
	}
}

func TestAnOverrideIsShownAndNotRecorded(t *testing.T) {
	before := Msgf("Wrote %s", "a.md")
	load(t, "tr.po", poEntry("Wrote %s", "%s hazır"))
	after := Msgf("Wrote %s", "a.md")
	if after.TR != before.TR || after.In(Turkish) != "a.md hazır" || before.In(Turkish) != "a.md hazır" {
		t.Errorf("recorded as %q, shown as %q and %q", after.TR, after.In(Turkish), before.In(Turkish))
	}
	if text := Msg("Its time ran out."); text.In(Turkish) != text.TR {
		t.Errorf("another entry became %q", text.In(Turkish))
	}
}

func TestAFaultyEntryIsReportedAndNotUsed(t *testing.T) {
	for _, c := range []struct{ english, po, want string }{
		{"{cell} is full", poEntry("{cell} is full", "{zelle} ist voll"), "de.po, line 6: the English has no placeholder {zelle}"},
		{"{cell} is full", poEntry("{cell} is full", "{cell ist voll"), "line 6"},
		{"{n|a|b}", poEntry("{n|a|b}", "{n|a}"), "line 6: a placeholder is not closed, or is a plural"},
		{"Wrote %s", poEntry("Wrote %s", "%s und %s"), "line 6: the English has no placeholder %s"},
		{"Wrote %s", poEntry("Wrote %s", "%d"), "no placeholder %d"},
		{"Help", "\nmsgid \"Help\"\nmsgstr \"Hi\"lfe\"\n", "line 6: this is not a line of a PO file"},
		{"Help", poEntry("Help", "Hilf\xe4"), "not UTF-8"},
		{"Help", "\n#, fuzzy\nmsgid \"Help\"\nmsgstr \"Hilfe\"\n", ""},
	} {
		problems := load(t, "de.po", poEntry("Next", "Weiter")+c.po)
		if !strings.Contains(problems, c.want) || c.want == "" && problems != "" {
			t.Errorf("%q: reported %q, want %q", c.po, problems, c.want)
		}
		if got := (Text{EN: c.english, TR: "x"}).In(german); got != c.english {
			t.Errorf("%q was used: %q", c.po, got)
		}
		if got := (Text{EN: "Next", TR: "x"}).In(german); got != "Weiter" {
			t.Errorf("%q spoilt the entry before it: %q", c.po, got)
		}
	}
}
