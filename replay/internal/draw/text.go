package draw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
)

// Cell is one character of a text board.
type Cell struct {
	Rune   rune
	Colour trace.Colour
	Bold   bool
	Tone   string // set if the place is marked
}

// Text is a board in characters.
type Text struct {
	Rows [][]Cell
	// Cropped says that the board was too large, and these rows show the action.
	Cropped bool
	// Candidates lists the pencil marks of the marked places, which the rows have no room for.
	Candidates []string

	left, top int
}

// signs are the brackets round a marked place. On a tight board the third replaces its glyph.
var signs = map[trace.Role][3]rune{
	trace.Subject: {'[', ']', '@'}, trace.Because: {'(', ')', '*'}, trace.Clash: {'!', '!', '!'},
	trace.Tie: {'~', '~', '~'}, trace.Removed: {'-', '-', '-'}, trace.From: {'<', '>', '+'},
	trace.Link: {'<', '>', '+'}, trace.WeakLink: {'<', '>', '+'},
}

// NewText draws a scene in at most width by height characters.
func NewText(book *trace.Book, scene Scene, lang trace.Lang, width, height int) *Text {
	h := book.Header()
	fullWidth, fullHeight := textSize(h.View)
	x, y := focus(book, scene)
	t := &Text{Cropped: fullWidth > width || fullHeight > height}
	width, height = max(min(width, fullWidth), 0), max(min(height, fullHeight), 0)
	t.left, t.top = windowStart(x, width, fullWidth), windowStart(y, height, fullHeight)
	t.Rows = make([][]Cell, height)
	for row := range t.Rows {
		t.Rows[row] = slices.Repeat([]Cell{{Rune: ' '}}, width)
		if t.top+row < len(h.View.Text) {
			t.write(0, t.top+row, h.View.Text[t.top+row], Cell{Colour: trace.Muted})
		}
	}
	ghosts := scene.ghosts(h.View)
	for i := range h.View.Layers {
		if layer := &h.View.Layers[i]; layer.GlyphWidth > 0 && !layer.Bits {
			t.layer(h, layer, scene, ghosts, lang)
		}
	}
	for _, role := range []trace.Role{trace.From, trace.Link, trace.WeakLink, trace.Tie, trace.Because, trace.Removed, trace.Clash, trace.Subject} {
		for _, m := range scene.Marks {
			if m.Role == role {
				t.mark(book, m, scene.Tone(m))
			}
		}
	}
	t.Candidates = candidateNotes(book, scene, lang)
	return t
}

// String returns the rows without colour.
func (t *Text) String() string {
	var out strings.Builder
	for _, row := range t.Rows {
		runes := make([]rune, len(row))
		for i, cell := range row {
			runes[i] = cell.Rune
		}
		out.WriteString(strings.TrimRight(string(runes), " ") + "\n")
	}
	return out.String()
}

func textSize(view *trace.View) (width, height int) {
	for _, line := range view.Text {
		width = max(width, utf8.RuneCountInString(line))
	}
	height = len(view.Text)
	for i := range view.Layers {
		layer := &view.Layers[i]
		if layer.GlyphWidth == 0 || layer.Len() == 0 {
			continue
		}
		places := layer.Places
		if layer.Grid != nil {
			places = []trace.Place{layer.Place(layer.Len() - 1)}
		}
		for _, p := range places {
			width, height = max(width, p.TextX+layer.GlyphWidth+1), max(height, p.TextY+glyphHeight(layer))
		}
	}
	return width, height
}

func glyphHeight(layer *trace.Layer) int {
	height := 1
	for _, look := range layer.Looks {
		height = max(height, strings.Count(look.Glyph.EN, "\n")+1)
	}
	return height
}

// focus returns where the action is: at the first mark that the text board shows.
func focus(book *trace.Book, scene Scene) (x, y int) {
	for _, m := range scene.Marks {
		if _, place, ok := textPlace(book, m.Slot); ok {
			return place.TextX, place.TextY
		}
	}
	return 0, 0
}

// windowStart moves the window in strides, so that it holds still while the action is near.
func windowStart(focus, size, full int) int {
	stride := max(size/3, 1)
	return max(min(focus/stride*stride+stride/2-size/2, full-size), 0)
}

// textPlace finds where a slot shows on the text board, on its own layer or the one that it is of.
func textPlace(book *trace.Book, slot int) (*trace.Layer, trace.Place, bool) {
	for _, s := range []int{slot, book.Place(slot)} {
		if layer := book.LayerAt(s); layer != nil && layer.GlyphWidth > 0 {
			return layer, layer.Place(s - layer.First), true
		}
	}
	return nil, trace.Place{}, false
}

func (t *Text) layer(h *trace.Header, layer *trace.Layer, scene Scene, ghosts map[int]trace.Mark, lang trace.Lang) {
	tall := glyphHeight(layer)
	for i := 0; i < layer.Len(); i++ {
		place, slot := layer.Place(i), layer.First+i
		if place.TextY+tall <= t.top || place.TextY >= t.top+len(t.Rows) {
			if layer.Grid != nil {
				i += layer.Grid.Columns - 1 // the rest of the row is out of sight too
			}
			continue
		}
		value := scene.Board[slot]
		if ghost, ok := ghosts[slot]; ok {
			value = ghost.Value
		}
		look := lookOf(layer, value)
		style := Cell{Colour: glyphColour(look)}
		if isGiven(h, layer, slot, value) {
			style = Cell{Bold: true}
		}
		for row, line := range strings.Split(look.Glyph.In(lang), "\n") {
			t.write(place.TextX+max(layer.GlyphWidth-utf8.RuneCountInString(line), 0), place.TextY+row, line, style)
		}
	}
}

func glyphColour(look trace.Look) trace.Colour {
	if len(look.Shapes) == 0 {
		return trace.Muted
	}
	return look.Shapes[0].Fill
}

func (t *Text) mark(book *trace.Book, m trace.Mark, tone string) {
	layer, place, ok := textPlace(book, m.Slot)
	if !ok {
		return
	}
	sign, style := signs[m.Role], Cell{Tone: tone}
	middle := place.TextY + glyphHeight(layer)/2
	for x := range layer.GlyphWidth {
		if cell := t.cell(place.TextX+x, middle); cell != nil {
			cell.Tone = tone
		}
	}
	if layer.Tight {
		t.write(place.TextX, middle, string(sign[2]), style)
		return
	}
	t.bracket(place.TextX-1, middle, sign[0], sign[1], style)
	t.bracket(place.TextX+layer.GlyphWidth, middle, sign[1], sign[0], style)
}

// bracket writes one bracket. Where it meets its opposite, neighbours share a pair.
func (t *Text) bracket(x, y int, sign, opposite rune, style Cell) {
	if cell := t.cell(x, y); cell != nil && cell.Tone == style.Tone && sign != opposite && (cell.Rune == opposite || cell.Rune == ' ') {
		sign = ' '
	}
	t.write(x, y, string(sign), style)
}

// write puts text at a position of the whole board, as far as it is in the window.
func (t *Text) write(x, y int, text string, style Cell) {
	for _, r := range text {
		if cell := t.cell(x, y); cell != nil {
			if !unicode.IsGraphic(r) || r == '`' { // a backtick could end a markdown fence
				r = '?'
			}
			*cell = style
			cell.Rune = r
		}
		x++
	}
}

func (t *Text) cell(x, y int) *Cell {
	if x, y = x-t.left, y-t.top; 0 <= y && y < len(t.Rows) && 0 <= x && x < len(t.Rows[y]) {
		return &t.Rows[y][x]
	}
	return nil
}
