package slides

import (
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/words"
)

// The column of words, below a step's badge, in hundredths of a slide's width.
const columnWidth, columnHeight = 41.0, 41.0

// In ems. The letter is that of a wide font, since the reader's is not known.
const letterWidth, lineHeight, paragraphGap = 0.56, 1.35, 0.6

// The sizes of the parts of a slide, in ems, with room for bold type and for margins.
const title, heading, body, aside = 2.0, 1.3, 1.0, 0.84

// typeSizes are those of the classes size-0, size-1 and so on, in slides.css.
var typeSizes = []float64{2.7, 2.4, 2.1, 1.85, 1.6, 1.4, 1.2, 1, 0.8, 0.65}

type paragraph struct {
	text trace.Text
	ems  float64
}

// size returns the index of the largest type in which a note and some paragraphs fit, in every
// language. It is estimated here because paper, and a page without scripts, cannot measure.
func (d *deck) size(note string, paragraphs ...paragraph) (size int) {
	if note != "" {
		paragraphs = append(paragraphs, paragraph{words.TeachersNote, heading})
	}
	for _, line := range words.Lines(note) {
		paragraphs = append(paragraphs, paragraph{trace.Same(line), aside})
	}
	for _, lang := range page.Languages(d.lang) {
		for size < len(typeSizes)-1 && height(paragraphs, lang, typeSizes[size]) > columnHeight {
			size++
		}
	}
	return size
}

func height(paragraphs []paragraph, lang trace.Lang, typeSize float64) (total float64) {
	for _, p := range paragraphs {
		if letters := utf8.RuneCountInString(p.text.In(lang)); letters > 0 {
			lines := 1 + letters/int(columnWidth/(letterWidth*p.ems*typeSize))
			total += (float64(lines)*lineHeight*p.ems + paragraphGap) * typeSize
		}
	}
	return total
}
