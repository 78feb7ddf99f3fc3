package player_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/walkthrough"
)

func TestThePlayerSpeaksALanguageFromAFile(t *testing.T) {
	run, folder := nuts(t), t.TempDir()
	po := `msgid "There are {total} ways to arrange the nuts. Start with the centre, because it touches all six other places."
msgstr "Zuerst die Mitte: {total} Anordnungen."

msgid "Step %s of %s"
msgstr "Von %[2]s Schritten Nummer %[1]s"
`
	if err := os.WriteFile(filepath.Join(folder, "de.po"), []byte(po), 0o644); err != nil {
		t.Fatal(err)
	}
	if problems := trace.LoadLocales(folder); len(problems) > 0 {
		t.Fatal(problems)
	}
	t.Cleanup(func() { trace.LoadLocales(t.TempDir()) })
	var html bytes.Buffer
	if err := walkthrough.HTML(t.Context(), &html, run, walkthrough.Options{Lang: "de"}); err != nil {
		t.Fatal(err)
	}
	v := view(t, html.Bytes())
	v.goTo(1)
	shows := `document.querySelector(".player").innerText.includes(%s)`
	v.Wait(shows, "Zuerst die Mitte: 235.146.240 Anordnungen.")
	v.Wait(shows, "Schritten Nummer 1")
	v.Click(`.p-languages [lang="en"]`)
	v.Wait(shows, "There are 235,146,240 ways")
	if got := browsertest.Eval[string](v.Page, `document.querySelector(".walkthrough:not([hidden])").lang`); got != "en" {
		t.Errorf("the walkthrough stayed in %q", got)
	}
}
