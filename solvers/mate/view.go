package mate

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
	"example.com/glassbox/solvers/puzzle"
)

// The slots after the 64 squares. Only the turn is drawn.
const (
	turnSlot = 64 + iota
	rightsSlot
	enPassantSlot
)

const (
	squareType  = chessboard.SquareType
	squaresType = "[]" + squareType
	sideType    = "side"
	kindType    = "kind"
	manType     = "man"   // a piece and its square
	guardType   = "guard" // a man and the squares that it keeps from the king
	guardsType  = "guards"
)

var sideNames = []trace.Text{white: trace.Msg("White"), black: trace.Msg("Black")}

var kindNames = []trace.Text{
	king: trace.Msg("king"), queen: trace.Msg("queen"), rook: trace.Msg("rook"),
	bishop: trace.Msg("bishop"), knight: trace.Msg("knight"), pawn: trace.Msg("pawn"),
}

// pieceNames is indexed by piece.
var pieceNames = []trace.Text{
	trace.Msg("empty"),
	trace.Msg("white king"), trace.Msg("white queen"), trace.Msg("white rook"),
	trace.Msg("white bishop"), trace.Msg("white knight"), trace.Msg("white pawn"),
	trace.Msg("black king"), trace.Msg("black queen"), trace.Msg("black rook"),
	trace.Msg("black bishop"), trace.Msg("black knight"), trace.Msg("black pawn"),
}

var figures = []chessboard.Figure{
	king: chessboard.King, queen: chessboard.Queen, rook: chessboard.Rook,
	bishop: chessboard.Bishop, knight: chessboard.Knight, pawn: chessboard.Pawn,
}

// pieceLetters are the pieces on a text board: capital for White and small for Black.
var pieceLetters = []trace.Text{
	trace.Msg(" "),
	trace.Msg("chess letter::K"), trace.Msg("chess letter::Q"), trace.Msg("chess letter::R"),
	trace.Msg("chess letter::B"), trace.Msg("chess letter::N"), trace.Msg("chess letter::P"),
	trace.Msg("chess letter::k"), trace.Msg("chess letter::q"), trace.Msg("chess letter::r"),
	trace.Msg("chess letter::b"), trace.Msg("chess letter::n"), trace.Msg("chess letter::p"),
}

var view = newView()

func newView() *trace.View {
	looks := make([]trace.Look, piece(black, pawn)+1)
	v := board.View(looks, "piece", 1)
	for k := king; k <= pawn; k++ {
		w, b := piece(white, k), piece(black, k)
		looks[w] = trace.Look{Shapes: figures[k].White(), Glyph: pieceLetters[w], Token: w}
		looks[b] = trace.Look{Shapes: figures[k].Black(), Glyph: pieceLetters[b], Token: b}
		v.Legend = append(v.Legend, trace.LegendEntry{Layer: chessboard.SquaresLayer, Value: w, Meaning: pieceNames[w]})
	}
	v.Legend = append(v.Legend, trace.LegendEntry{Layer: chessboard.SquaresLayer, Value: piece(black, king), Meaning: trace.Msg("black king; on a text board, all Black’s pieces are small letters")})
	addTurn(v)
	v.Types["piece"] = trace.Type{Names: pieceNames}
	v.Types[sideType] = trace.Type{Names: sideNames}
	v.Types[kindType] = trace.Type{Names: kindNames}
	man := []trace.Arg{{Name: "kind", Type: kindType}, {Name: "square", Type: squareType}}
	v.Types[manType] = trace.Type{Fields: man, Template: trace.Msg("the {kind} on {square}")}
	v.Types[guardType] = trace.Type{
		Fields:   slices.Concat(man, []trace.Arg{{Name: "flights", Type: squaresType, Role: trace.Because}}),
		Template: trace.Msg("the {kind} on {square} guards {flights}"),
	}
	v.Types[guardsType] = trace.Type{Item: guardType, Join: trace.Same("; ")}
	addNotation(v.Types)
	return v
}

// addTurn shows whose move it is: as a disc in the corner, or a line under a text board.
func addTurn(v *trace.View) {
	const name, size = "turn", 18
	layer := trace.Layer{
		Name: name, First: turnSlot, GlyphWidth: len("White to move"),
		Places: []trace.Place{{X: 11, Y: v.Height - 11, W: size, H: size, TextX: v.Layers[0].Grid.TextX[0], TextY: len(v.Text)}},
	}
	for c, fill := range []trace.Colour{white: trace.White, black: trace.Black} {
		toMove := trace.Msgf("%s to move", sideNames[c])
		layer.Looks = append(layer.Looks, trace.Look{Glyph: toMove, Shapes: []trace.Shape{{Form: trace.Circle, R: 7, Fill: fill, Stroke: trace.Ink, Pen: 1.3}}})
	}
	v.Layers, v.Text = append(v.Layers, layer), append(v.Text, "")
	v.Legend = append(v.Legend, trace.LegendEntry{Layer: name, Value: int(black), Meaning: trace.Msg("whose turn it is")})
}

func (p *position) slots() []int {
	slots := make([]int, board.Squares(), enPassantSlot+1)
	for square := range slots {
		slots[square] = p.pieceAt(square)
	}
	return append(slots, int(p.turn), int(p.rights), int(p.enPassant))
}

// show ends the step that is being written by changing the board from one position to the next.
func show(log *puzzle.Log, p, next *position) {
	for square := range (p.colours[white] ^ next.colours[white] | (p.colours[black] ^ next.colours[black])).each {
		log.Set(square, next.pieceAt(square))
	}
	log.Set(turnSlot, int(next.turn)).Set(rightsSlot, int(next.rights)).Set(enPassantSlot, int(next.enPassant)).Emit()
}
