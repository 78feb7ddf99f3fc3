// Command extract brings tr.po into line with the source: it adds an empty entry
// for each new text, drops the stale ones, and rewrites the comments.
package main

import (
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"example.com/glassbox/recorder/internal/catalogue"
)

// go generate runs this in the catalogue's folder.
const moduleRoot, file = "../../..", "tr.po"

func main() {
	log.SetFlags(0)
	found, err := scan(moduleRoot)
	if err != nil {
		log.Fatal(err)
	}
	old, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	turkish := catalogue.Parse(string(old))
	for _, m := range found.inOrder {
		if turkish[m.key] == "" {
			log.Printf("%s: no Turkish for %q", m.files[0], m.key.English)
		}
	}
	if err := os.WriteFile(file, []byte(found.po(turkish)), 0o644); err != nil {
		log.Fatal(err)
	}
}

// message is one text of the source.
type message struct {
	key   catalogue.Key
	files []string
	uses  []string          // what it is, such as "Sentence of the reason x-wing"
	holds map[string]string // by placeholder
}

// messages is every text of the source.
type messages struct {
	byKey   map[catalogue.Key]*message
	inOrder []*message
}

func (ms *messages) add(id, file, use string, holds map[string]string) {
	key := catalogue.ParseKey(id)
	m := ms.byKey[key]
	if m == nil {
		m = &message{key: key, holds: holds}
		ms.byKey[key], ms.inOrder = m, append(ms.inOrder, m)
	}
	if !slices.Contains(m.files, file) {
		m.files = append(m.files, file)
	}
	if !slices.Contains(m.uses, use) {
		m.uses = append(m.uses, use)
	}
}

const mostUses = 3

func (ms *messages) po(turkish catalogue.Catalogue) string {
	var po strings.Builder
	po.WriteString("# The Turkish of glassbox. It is model-written, and no native speaker has reviewed it.\n" + catalogue.Header("tr"))
	for _, m := range ms.inOrder {
		comments := []string{"#. " + strings.Join(m.uses[:min(len(m.uses), mostUses)], "; ")}
		for _, placeholder := range slices.Sorted(maps.Keys(m.holds)) {
			if placeholder[0] != '{' || slices.Contains(catalogue.Names(m.key.English+" "+turkish[m.key]), strings.Trim(placeholder, "{}")) {
				comments = append(comments, "#. "+placeholder+": "+m.holds[placeholder])
			}
		}
		comments = append(comments, "#: "+strings.Join(m.files, " "))
		po.WriteString(catalogue.FormatEntry(comments, m.key, turkish[m.key]))
	}
	return po.String()
}
