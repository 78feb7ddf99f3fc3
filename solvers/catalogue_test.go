package solvers_test

import (
	"strings"
	"testing"

	"github.com/leonelquinteros/gotext"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
)

// A translator must meet each template whole, as a trace holds it.
func TestEveryTemplateIsAnEntryOfTheCatalogue(t *testing.T) {
	var written strings.Builder
	if err := trace.WriteCatalogue(&written, trace.Turkish); err != nil {
		t.Fatal(err)
	}
	po := gotext.NewPo()
	po.Parse([]byte(written.String()))
	entries := po.GetDomain().GetTranslations()
	for _, p := range solvers.All() {
		for _, strategy := range p.Strategies {
			for _, r := range p.Messages(strategy).Reasons {
				texts := []trace.Text{r.Name, r.Sentence, r.Lesson, r.Brief, r.Chapter}
				for _, q := range r.Questions {
					texts = append(texts, q.Prompt)
				}
				for _, text := range texts {
					if text.TR != "" && entries[text.EN] == nil {
						t.Errorf("%s: reason %s builds this from pieces: %q", p.ID, r.Code, text.EN)
					}
				}
			}
		}
	}
}
