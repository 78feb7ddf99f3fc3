package slides

import (
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/words"
)

// The column of text, in hundredths of a slide's width, and its type, in ems. The letter
// is that of a wide font, since the reader's is not known.
const (
	columnWidth, columnHeight = 41.0, 43.0
	letterWidth, lineHeight   = 0.55, 1.35
	paragraphGap              = 0.9
)

// typeSizes are those of the classes size-0, size-1 and so on, in slides.css.
var typeSizes = []float64{2.7, 2.4, 2.1, 1.85, 1.6, 1.4, 1.2, 1, 0.8, 0.65}

// size returns the index of the largest type in which a note and some paragraphs fit, in every
// language. It is estimated here because paper, and a page without scripts, cannot measure.
func (d *deck) size(note string, paragraphs ...trace.Text) (size int) {
	for _, lang := range page.Languages(d.lang) {
		lines := words.Lines(note)
		if note != "" {
			lines = append(lines, words.TeachersNote.In(lang))
		}
		for _, paragraph := range paragraphs {
			lines = append(lines, paragraph.In(lang))
		}
		for size < len(typeSizes)-1 && height(lines, typeSizes[size]) > columnHeight {
			size++
		}
	}
	return size
}

func height(paragraphs []string, typeSize float64) (height float64) {
	lettersInLine := int(columnWidth / (letterWidth * typeSize))
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			lines := 1 + utf8.RuneCountInString(paragraph)/lettersInLine
			height += (float64(lines)*lineHeight + paragraphGap) * typeSize
		}
	}
	return height
}
