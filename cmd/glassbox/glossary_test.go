package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
)

// The glossary is made from the messages that recordings carry, so the two cannot differ.
func TestGlossaryIsCurrent(t *testing.T) {
	wantCurrent(t, "docs/techniques.md", glossary(trace.English, `# Techniques

The techniques of the `+"`logic`"+` strategy, from the easiest. This page is made from the lessons that the
walkthroughs show. It is also [in Turkish](tr/teknikler.md).
`, "Technique | Code | The rule"))
	wantCurrent(t, "docs/tr/teknikler.md", glossary(trace.Turkish, `# Teknikler

`+"`logic`"+` stratejisinin teknikleri, kolaydan zora. Bu sayfa, anlatımlarda gösterilen derslerden üretilir.
Türkçesini bir dil modeli yazmıştır.
`, "Teknik | Kod | Kural"))
}

func glossary(lang trace.Lang, opening, header string) string {
	var page strings.Builder
	page.WriteString(opening)
	for _, p := range solvers.All() {
		logic, err := p.Strategy("logic")
		if err != nil {
			continue
		}
		reasons := slices.Clone(p.Messages(logic).Reasons)
		slices.SortStableFunc(reasons, func(a, b trace.Reason) int { return cmp.Compare(a.Rank, b.Rank) })
		fmt.Fprintf(&page, "\n## %s\n\n| %s |\n|---|---|---|\n", p.Name.In(lang), header)
		for _, r := range reasons {
			if r.Rank > 0 {
				fmt.Fprintf(&page, "| %s | `%s` | %s |\n", r.Name.In(lang), r.Code, r.Lesson.In(lang))
			}
		}
	}
	return page.String()
}
