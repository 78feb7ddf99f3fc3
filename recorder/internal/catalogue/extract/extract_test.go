package main

import (
	"os"
	"regexp"
	"testing"

	"example.com/glassbox/recorder/internal/catalogue"
)

func TestTheTurkishCatalogueMatchesTheSource(t *testing.T) {
	found, err := scan("../" + moduleRoot)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range found.inOrder {
		if catalogue.Turkish()[m.key] == "" {
			t.Errorf("%s: no Turkish for %q", m.files[0], m.key.English)
		}
	}
	for key := range catalogue.Turkish() {
		if found.byKey[key] == nil {
			t.Errorf("no source says %q any more", key.English)
		}
	}
	if po, err := os.ReadFile("../" + file); err != nil || string(po) != found.po(catalogue.Turkish()) {
		t.Errorf("%s is out of date (%v): run go generate ./recorder/...", file, err)
	}
}

func TestTurkishStaysOutOfTheSource(t *testing.T) {
	sources, err := readSources(os.DirFS("../" + moduleRoot))
	if err != nil {
		t.Fatal(err)
	}
	pair := regexp.MustCompile(`\b(TR|tr): "|trace\.Textf\(|puzzle\.Refuse\(`)
	turkish := regexp.MustCompile(`[çğışöüÇĞİŞÖÜ]`)
	var withKeywords []string
	for file, source := range sources {
		if pair.MatchString(source) {
			t.Errorf("%s gives its own Turkish, which no translator can reach: use trace.Msg", file)
		}
		if turkish.MatchString(source) {
			withKeywords = append(withKeywords, file)
		}
	}
	if len(withKeywords) > 20 {
		t.Errorf("only the keywords that readers accept may be Turkish, but these files have some: %q", withKeywords)
	}
}
