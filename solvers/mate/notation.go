package mate

import (
	"fmt"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/chessboard"
)

// The types of a move. They read alike, and differ in what they draw.
const (
	playedType = "played" // a solid arrow to the step's subject
	hintedType = "hinted" // a dashed arrow
	namedType  = "named"  // nothing
	pairsType  = "pairs"  // a list of defences, each with its answer
)

// spelling is a move in standard algebraic notation, as the fields of a tuple.
type spelling [10]int

// What is special about a move.
const (
	ordinary = iota
	promoting
	castlingShort
	castlingLong
)

// What a move does to the other king.
const (
	quiet = iota
	checking
	mating
)

func addNotation(types map[string]trace.Type) {
	var plies, files, ranks []trace.Text
	for number := 1; number <= maxDepth+1; number++ {
		plies = append(plies, trace.Same(fmt.Sprint(number, ".")), trace.Same(fmt.Sprint(number, "…")))
	}
	for i := range board.Files {
		files, ranks = append(files, trace.Same(chessboard.FileName(i))), append(ranks, trace.Same(fmt.Sprint(i+1)))
	}
	letters := make([]trace.Text, piece(black, pawn)+1)
	for k := king; k < pawn; k++ {
		letters[piece(white, k)], letters[piece(black, k)] = pieceLetters[k], pieceLetters[k]
	}
	types["ply"], types["letter"] = trace.Type{Names: plies}, trace.Type{Names: letters}
	types["file"], types["rank"] = trace.Type{Names: files}, trace.Type{Names: ranks}
	types["castling"] = trace.Type{Names: []trace.Text{castlingShort: trace.Same("O-O"), castlingLong: trace.Same("O-O-O")}}
	types[playedType] = moveType(trace.From, trace.Link, trace.Subject)
	types[hintedType] = moveType(trace.From, trace.WeakLink, 0)
	types[namedType] = moveType(0, 0, 0)
	types["pair"] = trace.Type{
		Fields: []trace.Arg{{Name: "defence", Type: namedType}, {Name: "answer", Type: namedType}}, Template: trace.Same("{defence} {answer}"),
	}
	types[pairsType] = trace.Type{Item: "pair", Join: trace.Same("; "), Limit: 8}
}

func moveType(from, to, landing trace.Role) trace.Type {
	return trace.Type{
		Fields: []trace.Arg{
			{Name: "ply", Type: "ply"}, {Name: "piece", Type: "letter"}, {Name: "file", Type: "file"}, {Name: "rank", Type: "rank"},
			{Name: "capture"}, {Name: "from", Type: squareType, Role: from}, {Name: "to", Type: squareType, Role: to},
			{Name: "landing", Type: squareType, Role: landing, Value: "piece"}, {Name: "special", Type: "castling"}, {Name: "check"},
		},
		Template: trace.Same("{ply}{special|{piece}{file}{rank}{capture|x|}{to}|{file}{capture|x|}{to}={piece}|{special}}{check||+|#}"),
	}
}

// spell writes a legal move. The ply is 0 for White's first move and 1 for Black's.
func (p *position) spell(m move, ply int) spelling {
	special, effect := ordinary, quiet
	switch {
	case m.promotion != noKind:
		special = promoting
	case m.isCastling() && m.to > m.from:
		special = castlingShort
	case m.isCastling():
		special = castlingLong
	}
	if next := p.after(m); next.isMate() {
		effect = mating
	} else if next.inCheck() {
		effect = checking
	}
	file, rank := p.origin(m)
	return spelling{ply, piece(p.turn, m.lands()), file, rank, flag(p.isCapture(m)), int(m.from), int(m.to), int(m.to), special, effect}
}

// origin returns as much of a move's starting square as tells it from other moves.
func (p *position) origin(m move) (file, rank int) {
	from := int(m.from)
	needed, sameFile, sameRank := m.kind == pawn && p.isCapture(m), false, false
	if m.kind != pawn {
		for twin := range (attacks(m.kind, int(m.to), p.occupied()) & p.men(p.turn, m.kind) &^ only(from)).each {
			if next := p.after(move{from: uint8(twin), to: m.to, kind: m.kind}); next.checkers(p.turn) == 0 {
				needed = true
				sameFile = sameFile || board.File(twin) == board.File(from)
				sameRank = sameRank || board.Rank(twin) == board.Rank(from)
			}
		}
	}
	file, rank = trace.None, trace.None
	if needed && (sameRank || !sameFile) {
		file = board.File(from)
	}
	if sameFile {
		rank = board.Rank(from)
	}
	return file, rank
}

func (m move) uci() string {
	name := board.Name(int(m.from)) + board.Name(int(m.to))
	if m.promotion != noKind {
		name += pieceLetters[piece(black, m.promotion)].EN
	}
	return name
}

// flag turns a yes or no into a number, which picks the form of a plural.
func flag(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
