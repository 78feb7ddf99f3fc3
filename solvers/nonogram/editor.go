package nonogram

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// maxDraftSide is the largest picture that can be drawn with a finger.
const maxDraftSide = 50

var editor = &puzzle.Editor{
	Blanks: []puzzle.Blank{spelling(10).Blank(10), spelling(5).Blank(5), spelling(15).Blank(15), spelling(20).Blank(20)},
	Open:   openDraft,
}

func spelling(width int) puzzle.Spelling {
	return puzzle.Spelling{Symbols: []string{open: ".", filled: "#"}, Columns: width}
}

// openDraft takes only a drawing, since clues give no picture until they are solved. It pads short rows.
func openDraft(src puzzle.Source) *puzzle.Draft {
	lines, title := slices.DeleteFunc(text.Lines(src), isBlank), ""
	if len(lines) > 1 && !isDrawn(lines[0]) && text.HasWord(lines[0].Text) {
		lines, title = lines[1:], text.Bare(lines[0].Text)
	}
	var rows [][]rune
	width := 0
	for _, l := range lines {
		row := []rune(drawn(l))
		if rows, width = append(rows, row), max(width, len(row)); !isDrawn(l) || max(width, len(rows)) > maxDraftSide {
			return nil
		}
	}
	if width == 0 {
		return nil
	}
	d := &puzzle.Draft{View: draftView(width, len(rows)), Board: make([]int, width*len(rows)), Spelling: spelling(width)}
	d.Spelling.Title = title
	for y, row := range rows {
		for x, sign := range row {
			if strings.ContainsRune(inkSigns, sign) {
				d.Board[y*width+x] = filled
			}
		}
	}
	return d
}

func draftView(width, height int) *trace.View {
	const edge = 2
	c := newClues(make([][]int, height), make([][]int, width))
	l := layout{
		clues: c, text: newTextLayout(c, 1, 1),
		left: edge, top: edge, right: edge + float64(width)*cellSize, bottom: edge + float64(height)*cellSize,
	}
	cells, types := l.cellLayer(), typesOf(c)
	cells.GlyphWidth = 0
	return &trace.View{
		Width: l.right + edge, Height: l.bottom + edge, Layers: []trace.Layer{cells}, Overlay: l.rules(),
		Types: map[string]trace.Type{cells.PlaceType: types[cells.PlaceType], cells.ValueType: types[cells.ValueType]},
		Controls: &trace.Controls{
			Gesture: trace.Paint, Layer: cells.Name, Values: []int{filled},
			Help: trace.Msg("Draw a picture, and its clues are worked out from it. To give the clues yourself, type them."),
		},
	}
}
