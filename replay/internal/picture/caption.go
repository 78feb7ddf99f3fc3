package picture

import (
	"image/color"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
)

// caption is what stands under a board. The zero caption draws nothing.
type caption struct {
	heading    string // "Step 41 of 103"
	kind, tone string
	size       float64
	lines      [][]span
}

// span is a stretch of text in one style.
type span struct {
	text   string
	colour color.NRGBA
	bold   bool
}

// Sizes in a caption.
const (
	headingSize   = 16
	headingHeight = 28
	lineSpacing   = 1.35
	// lineWidth leaves some room, since an SVG's viewer may have only a wider font.
	lineWidth = 0.93 * boardRoom
	// A sentence that needs more than usualLines is set smaller, and none gets more than mostLines.
	sentenceSize, smallSentenceSize = 22, 17
	usualLines, mostLines           = 5, 60
)

func (s *stepper) heading() string {
	if s.cursor.N() == 0 {
		return words.StartingBoard.In(s.options.Lang)
	}
	return words.StepOf(s.cursor.N(), s.run.Summary.Steps).In(s.options.Lang)
}

// caption words the step in hand. The starting board has the puzzle's rules for its sentence.
func (s *stepper) caption(scene draw.Scene) caption {
	lang, ink := s.options.Lang, s.theme.Colour(trace.Ink)
	c := caption{heading: s.heading(), size: sentenceSize}
	spans := []span{{text: s.run.Header.Messages.Rules.In(lang), colour: ink}}
	if step := s.cursor.Step(); step != nil {
		c.kind, c.tone, spans = words.KindsOf(s.run.Header.Strategy)[scene.Kind].Name.In(lang), scene.Kind.String(), nil
		for _, p := range s.book.Phrases(step, lang) {
			next := span{text: p.Text, colour: ink}
			if p.Slot != trace.None {
				if tone := scene.ToneAt(s.book, p.Slot); tone != "" {
					next.colour, next.bold = s.theme.Tone(tone).Text, true
				}
			}
			spans = append(spans, next)
		}
	}
	if c.lines = wrap(spans, lineWidth/c.size); len(c.lines) > usualLines {
		c.size = smallSentenceSize
		c.lines = wrap(spans, lineWidth/c.size)
	}
	if len(c.lines) > mostLines {
		c.lines = append(c.lines[:mostLines-1], []span{{text: "…", colour: ink}})
	}
	return c
}

func (c caption) height() float64 {
	return headingHeight + (float64(len(c.lines))*lineSpacing+0.3)*c.size
}

func (c caption) draw(m medium, theme draw.Theme, top float64) {
	if c.heading == "" {
		return
	}
	baseline := top + headingHeight/2 + 0.35*headingSize
	x := float64(padding)
	if c.kind != "" {
		const pen = 2
		tone, width := theme.Tone(c.tone), measure(c.kind, true)*headingSize+headingHeight
		m.Figures(0, 0, draw.Figure{
			Shape: trace.Shape{Form: trace.Rect, X: x, Y: top, W: width, H: headingHeight, R: headingHeight / 2, Pen: pen},
			Fill:  tone.Tint, Stroke: tone.Line, Dash: [2]float64{tone.Dash[0] * pen, tone.Dash[1] * pen},
		}, draw.Figure{
			Shape: trace.Shape{Form: trace.Label, X: x + width/2, Y: baseline, Text: c.kind, Size: headingSize, Bold: true},
			Fill:  tone.Text,
		})
		x += width + 12
	}
	m.text(x, baseline, headingSize, []span{{text: c.heading, colour: theme.Colour(trace.Muted)}})
	for i, line := range c.lines {
		m.text(padding, top+headingHeight+float64(i+1)*lineSpacing*c.size, c.size, line)
	}
}

// letter is one character of a span.
type letter struct {
	char rune
	span int
}

// wrap breaks text into lines of at most width ems: at a space, or within a word too long for a line.
func wrap(spans []span, width float64) (lines [][]span) {
	var letters []letter
	for i, s := range spans {
		// The bars keep the spaces at a span's ends, which join it to its neighbours.
		text := words.Line("|" + s.text + "|")
		for _, r := range text[1 : len(text)-1] {
			letters = append(letters, letter{r, i})
		}
	}
	for len(letters) > 0 {
		end, lastSpace := 0, 0
		for used := 0.0; end < len(letters); end++ {
			l := letters[end]
			if used += glyphOf(l.char, spans[l.span].bold).advance; l.char == ' ' {
				lastSpace = end + 1
			} else if used > width && end > 0 {
				break
			}
		}
		if end < len(letters) && lastSpace > 0 {
			end = lastSpace
		}
		lines, letters = append(lines, join(letters[:end], spans)), letters[end:]
	}
	return lines
}

func join(letters []letter, spans []span) (line []span) {
	var text strings.Builder
	for i, l := range letters {
		text.WriteRune(l.char)
		if i == len(letters)-1 || letters[i+1].span != l.span {
			line = append(line, span{text.String(), spans[l.span].colour, spans[l.span].bold})
			text.Reset()
		}
	}
	return line
}
