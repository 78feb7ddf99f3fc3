package queens

import (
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
)

var looks = []trace.Look{
	queen: {Shapes: chessboard.Queen.White(), Glyph: trace.Text{EN: "Q", TR: "V"}},
	crossed: {
		Shapes: []trace.Shape{{Form: trace.Path, D: "M-4.5-4.5l9 9m0-9l-9 9", Stroke: trace.Black, Pen: 1.6}},
		Glyph:  trace.Same("x"),
	},
}

var viewOf = chessboard.Shared(func(b chessboard.Board) *trace.View {
	view := b.View(looks, pieceType, 1)
	rows := trace.Layer{Name: "rows", First: b.Squares(), PlaceType: rowType, GlyphWidth: 2}
	columns := trace.Layer{Name: "columns", First: b.Squares() + b.Ranks, PlaceType: columnType, GlyphWidth: 1}
	var rowNames, columnNames []trace.Text
	for i := range b.Ranks {
		rows.Places = append(rows.Places, b.RankPlace(i))
		columns.Places = append(columns.Places, b.FilePlace(view, i))
		rowNames = append(rowNames, trace.Textf("row %d", "%d. satır", i+1))
		columnNames = append(columnNames, trace.Textf("column %s", "%s sütunu", chessboard.FileName(i)))
	}
	view.Layers = append(view.Layers, rows, columns)
	view.Types[rowType] = trace.Type{Names: rowNames, Layer: rows.Name}
	view.Types[columnType] = trace.Type{Names: columnNames, Layer: columns.Name}
	view.Types[pieceType] = trace.Type{Names: []trace.Text{
		empty: {EN: "empty", TR: "boş"}, queen: {EN: "queen", TR: "vezir"}, crossed: {EN: "attacked", TR: "tehdit altında"},
	}}
	view.Types[bearingType] = trace.Type{Names: []trace.Text{
		vertical: {EN: "column", TR: "sütun"},
		rising:   {EN: "rising diagonal", TR: "yükselen çapraz"},
		falling:  {EN: "falling diagonal", TR: "alçalan çapraz"},
	}}
	view.Legend = []trace.LegendEntry{
		{Layer: chessboard.SquaresLayer, Value: queen, Meaning: trace.Text{EN: "a queen", TR: "vezir"}},
		{Layer: chessboard.SquaresLayer, Value: crossed, Meaning: trace.Text{EN: "a square crossed out because a queen attacks it", TR: "bir vezir tehdit ettiği için çarpı konan kare"}},
	}
	return view
})
