package article

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/picture"
	"example.com/glassbox/replay/internal/words"
)

// The most that a text board takes, so that it fits an editor and GitHub's column.
// One that does not fit is cropped closer, to the action.
const (
	textWidth, textHeight = 120, 56
	cropWidth, cropHeight = 60, 20
)

// markdownMedium is markdown that is read as it is. GitHub strips inline SVG, so boards
// are text, or files of their own.
type markdownMedium struct {
	w    io.Writer
	book *trace.Book
	lang trace.Lang
	save func(name, svg string) (link string, err error)
}

func (p *markdownMedium) board(scene draw.Scene, name, label string) (string, error) {
	if p.save != nil {
		link, err := p.save(name+".svg", picture.Board(p.book, scene, label))
		return "![" + markup.Inline(label) + "](" + link + ")", err
	}
	text := draw.NewText(p.book, scene, p.lang, textWidth, textHeight)
	if text.Cropped {
		text = draw.NewText(p.book, scene, p.lang, cropWidth, cropHeight)
	}
	lines := strings.Split(strings.TrimRight(text.String(), "\n"), "\n")
	if text.Cropped {
		lines = append(lines, words.Cropped.In(p.lang))
	}
	if len(text.Candidates) > 0 {
		lines = append(append(lines, ""), inColumns(text.Candidates)...)
	}
	return fenced(lines), nil
}

// inColumns sets a long list side by side, to be read across.
func inColumns(notes []string) (lines []string) {
	const shortList, pageWidth, gap = 12, 80, 3
	width := 0
	for _, note := range notes {
		width = max(width, utf8.RuneCountInString(note)+gap)
	}
	columns := 1
	if len(notes) > shortList {
		columns = max(pageWidth/width, 1)
	}
	for row := range slices.Chunk(notes, columns) {
		var line strings.Builder
		for _, note := range row {
			fmt.Fprintf(&line, "%-*s", width, note)
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

func (p *markdownMedium) link(text string, _ int) string { return text }

func (p *markdownMedium) badge(kind trace.Kind) string {
	return words.KindsOf(p.book.Header().Strategy)[kind].Icon
}

func (p *markdownMedium) place(name, _ string) string { return name }

func (p *markdownMedium) swatch(layer *trace.Layer, value int) string {
	glyph := strings.TrimSpace(draw.Glyph(layer, value, p.lang))
	if p.save != nil || glyph == "" || layer.GlyphWidth == 0 || strings.ContainsAny(glyph, "|\n") {
		return ""
	}
	return markup.Code(glyph)
}

func (p *markdownMedium) sign(role trace.Role) string {
	if p.save != nil {
		return colourNames[role].In(p.lang)
	}
	if role == trace.WeakLink {
		return "" // text boards do not tell links apart
	}
	return markup.Code(draw.Sign(p.book.Header().View, role))
}

var colourNames = map[trace.Role]trace.Text{
	trace.Subject:  trace.Msg("a thick outline"),
	trace.Because:  trace.Msg("a thin amber outline"),
	trace.Clash:    trace.Msg("a solid red outline"),
	trace.Tie:      trace.Msg("a dotted grey outline"),
	trace.Removed:  trace.Msg("a red stroke"),
	trace.Link:     trace.Msg("a solid arrow"),
	trace.WeakLink: trace.Msg("a dashed arrow"),
}

func (p *markdownMedium) section(markdown string) error {
	_, err := io.WriteString(p.w, markdown)
	return err
}
