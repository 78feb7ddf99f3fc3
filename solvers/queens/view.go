package queens

import (
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
)

// What a square holds. The slots after the squares are the rows and then the
// columns, which never change and are there to be marked.
const (
	empty = iota
	queen
	crossed // attacked, in the strategies that keep track of that
)

const (
	squareType  = chessboard.SquareType
	pieceType   = "piece"
	rowType     = "row"
	columnType  = "column"
	bearingType = "bearing"
	// Turkish says "in row 7" with a suffix, which a template cannot add.
	inRowType    = "in-row"
	inColumnType = "in-column"
)

var looks = []trace.Look{
	queen: {Shapes: chessboard.Queen.White(), Glyph: trace.Msg("Q")},
	crossed: {
		Shapes: []trace.Shape{{Form: trace.Path, D: "M-4.5-4.5l9 9m0-9l-9 9", Stroke: trace.Black, Pen: 1.6}},
		Glyph:  trace.Same("x"),
	},
}

var viewOf = chessboard.Shared(func(b chessboard.Board) *trace.View {
	view := b.View(looks, pieceType, 1)
	rows := trace.Layer{Name: "rows", First: b.Squares(), PlaceType: rowType, GlyphWidth: 2}
	columns := trace.Layer{Name: "columns", First: b.Squares() + b.Ranks, PlaceType: columnType, GlyphWidth: 1}
	for i := range b.Ranks {
		rows.Places = append(rows.Places, b.RankPlace(i))
		columns.Places = append(columns.Places, b.FilePlace(view, i))
	}
	view.Layers, view.Constraints = append(view.Layers, rows, columns), constraints(b)
	rankName := func(i int) string { return strconv.Itoa(i + 1) }
	view.Types[rowType] = lineType(&rows, trace.Msg("row %s"), rankName)
	view.Types[inRowType] = lineType(&rows, trace.Msg("in a line::row %s"), rankName)
	view.Types[columnType] = lineType(&columns, trace.Msg("column %s"), chessboard.FileName)
	view.Types[inColumnType] = lineType(&columns, trace.Msg("in a line::column %s"), chessboard.FileName)
	view.Types[pieceType] = trace.Type{Names: []trace.Text{
		empty: trace.Msg("empty"), queen: trace.Msg("queen"), crossed: trace.Msg("attacked"),
	}}
	view.Types[bearingType] = trace.Type{Names: []trace.Text{
		vertical: trace.Msg("column"),
		rising:   trace.Msg("rising diagonal"),
		falling:  trace.Msg("falling diagonal"),
	}}
	view.Legend = []trace.LegendEntry{
		{Layer: chessboard.SquaresLayer, Value: queen, Meaning: trace.Msg("a queen")},
		{Layer: chessboard.SquaresLayer, Value: crossed, Meaning: trace.Msg("a square crossed out because a queen attacks it")},
	}
	return view
})

// lineType names the places of the layer of rows or of columns.
func lineType(lines *trace.Layer, name trace.Text, label func(int) string) trace.Type {
	t := trace.Type{Layer: lines.Name}
	for i := range lines.Places {
		t.Names = append(t.Names, name.With(label(i)))
	}
	return t
}
