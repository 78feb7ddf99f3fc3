// Package catalogue holds translations, as gettext PO files keyed by the English.
// The Turkish one is built in; docs/translating.md says how others are added.
package catalogue

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"

	"github.com/leonelquinteros/gotext"
)

//go:generate go run ./extract

//go:embed tr.po
var turkishPO string

// Key names an entry. It has a context only where one English text needs two translations.
type Key struct{ Context, English string }

var contextPrefix = regexp.MustCompile(`^[a-z][a-z -]*::`)

// ParseKey reads a message as the source writes it: "English" or "context::English".
func ParseKey(id string) Key {
	if context, english, ok := strings.Cut(id, "::"); ok && contextPrefix.MatchString(id) {
		return Key{context, english}
	}
	return Key{English: id}
}

// Catalogue is the translations into one language.
type Catalogue map[Key]string

var builtIn = parse(turkishPO)

// Turkish returns the whole built-in catalogue. It has every text that glassbox can show.
var Turkish = sync.OnceValue(func() Catalogue { return entriesOf(builtIn) })

// Turkish returns the built-in translation, or "". Every start of the program asks for
// most of them, so it does not wait for the whole catalogue to be copied.
func (k Key) Turkish() string {
	switch {
	case k.English == "": // the header's key
	case k.Context == "" && builtIn.IsTranslated(k.English):
		return builtIn.GetN(k.English, "", 1) // Get would do, but vet takes it for Printf
	case builtIn.IsTranslatedC(k.English, k.Context):
		return builtIn.GetC(k.English, k.Context)
	}
	return ""
}

// Parse reads a PO file, and leaves out its header and its untranslated entries.
func Parse(po string) Catalogue { return entriesOf(parse(po)) }

// parse spares the library the comments, which are half of the lines.
func parse(po string) *gotext.Po {
	bare := make([]byte, 0, len(po))
	for line := range strings.Lines(po) {
		if line[0] != '#' && line != "\n" {
			bare = append(bare, line...)
		}
	}
	file := gotext.NewPo()
	file.Parse(bare)
	return file
}

func entriesOf(file *gotext.Po) Catalogue {
	entries := file.GetDomain().GetCtxTranslations()
	entries[""] = file.GetDomain().GetTranslations()
	c := make(Catalogue, len(entries[""]))
	for context, translations := range entries {
		for english, translation := range translations {
			if english != "" && translation.IsTranslated() {
				c[Key{context, english}] = translation.Get()
			}
		}
	}
	return c
}

// Pair is a text as a recording carries it.
type Pair struct{ English, Turkish string }

// key finds the entry that a text came from. A recording has no contexts, but its Turkish tells them apart.
func (p Pair) key() Key {
	return Key{contexts()[p], p.English}
}

var contexts = sync.OnceValue(func() map[Pair]string {
	byPair := map[Pair]string{}
	for key, turkish := range Turkish() {
		if key.Context != "" {
			byPair[Pair{key.English, turkish}] = key.Context
		}
	}
	return byPair
})
