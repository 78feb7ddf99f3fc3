package mate

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// fenLetters is indexed by piece.
const fenLetters = " KQRBNPkqrbnp"

// variantMarks matches what Crazyhouse and Three-check add to a FEN.
var variantMarks = regexp.MustCompile(`^\S*(\[\w*\]|~)|\d\+\d`)

func noPosition(line int) error {
	return puzzle.Errorf(line, "there is no position here; give one as FEN")
}

// readFEN reads up to four fields, refuses an illegal position, and returns the words that follow.
func (r *reading) readFEN(words []string, line int) (rest []string, err error) {
	if len(words) == 0 {
		return nil, noPosition(line)
	}
	if isPlacement(words[0]) && variantMarks.MatchString(strings.Join(words[:min(len(words), 7)], " ")) {
		return nil, puzzle.Errorf(line, "this FEN is of a variant, such as Crazyhouse or Three-check; only standard chess can be solved")
	}
	p := &r.start
	if err := p.readPieces(words[0], line); err != nil {
		return nil, err
	}
	var fields [3]string
	rest = words[1:]
	for i := 0; i < len(fields) && len(rest) > 0 && !isNumber(rest[0]) && rest[0] != "moves"; i++ {
		fields[i], rest = rest[0], rest[1:]
	}
	if err := cmp.Or(r.readTurn(fields[0], line), p.checkMen(white, line), p.checkMen(black, line)); err != nil {
		return nil, err
	}
	return rest, cmp.Or(p.checkChecks(line), r.readRights(fields[1], line), p.readEnPassant(cmp.Or(fields[2], "-"), line))
}

func (r *reading) readTurn(field string, line int) error {
	side := cmp.Or(strings.ToLower(field), r.side.Text, "w")
	turn := slices.Index([]string{"w", "b"}, side)
	switch {
	case turn < 0:
		return puzzle.Errorf(line, "the side to move is w or b, not %.40q", field)
	case field == "" && r.side.Text == "":
		r.warn(trace.Msg("the FEN does not say who is to move, so White is; add b for Black"))
	case r.side.Text != "" && r.side.Text != side:
		r.warn(trace.Msgf("line %d gives the move to the other side, but the FEN's %s was used", r.side.Number, side))
	}
	r.start.turn = colour(turn)
	return nil
}

func (p *position) readPieces(field string, line int) error {
	rows := strings.SplitN(strings.TrimSuffix(field, "/"), "/", board.Ranks+1)
	if len(rows) != board.Ranks {
		return puzzle.Errorf(line, "%.80q is not a FEN position, which has 8 ranks with / between them", field)
	}
	for i, row := range rows {
		rank, file := board.Ranks-1-i, 0
		for _, r := range row {
			switch man := strings.IndexRune(fenLetters, r) - 1; {
			case '1' <= r && r <= '8':
				file += int(r - '0')
			case man < 0:
				return puzzle.Errorf(line, "%q on rank %d is not a piece; FEN uses K Q R B N P for White and small letters for Black", r, rank+1)
			default:
				p.toggle(colour(man/int(pawn)), king+kind(man%int(pawn)), board.Square(file, rank))
				file++
			}
		}
		if file != board.Files {
			return puzzle.Errorf(line, "rank %d has %d squares, not 8", rank+1, file)
		}
	}
	return nil
}

func (p *position) checkMen(c colour, line int) error {
	promoted := 0
	for k, atStart := range [...]int{queen: 1, rook: 2, bishop: 2, knight: 2} {
		if atStart > 0 {
			promoted += max(0, p.men(c, kind(k)).count()-atStart)
		}
	}
	switch kings, pawns := p.men(c, king), p.men(c, pawn); {
	case kings == 0:
		return puzzle.Errorf(line, "%s has no king", sideNames[c])
	case kings.count() > 1:
		return puzzle.Errorf(line, "%s has more than one king: %s", sideNames[c], board.Name(slices.Collect(kings.each)...))
	case pawns&endRanks != 0:
		return puzzle.Errorf(line, "a pawn cannot stand on %s, on the first or last rank", board.Name((pawns & endRanks).first()))
	case pawns.count()+promoted > 8:
		return puzzle.Errorf(line, "%s has too many pieces: pawns and promoted pieces can number at most 8", sideNames[c])
	}
	return nil
}

func (p *position) checkChecks(line int) error {
	if waiting := p.turn.other(); p.checkers(waiting) != 0 {
		return puzzle.Errorf(line, "the king on %s is in check from %s, but it is %s to move",
			board.Name(p.kingOf(waiting)), board.Name(p.checkers(waiting).first()), sideNames[p.turn])
	}
	if n := p.checkers(p.turn).count(); n > 2 {
		return puzzle.Errorf(line, "the king on %s is in check from %d pieces, which no move can bring about", board.Name(p.kingOf(p.turn)), n)
	}
	return nil
}

// isDash also accepts what word processors make of a hyphen.
func isDash(field string) bool { return field == "-" || field == "–" || field == "—" }

// readRights drops the rights that the board rules out, which position editors often leave in.
func (r *reading) readRights(field string, line int) error {
	if isDash(field) {
		return nil
	}
	if strings.Trim(field, "KQkq") != "" {
		return puzzle.Errorf(line, "the castling rights are some of KQkq, or -, not %.40q", field)
	}
	var stale, possible string
	for i, c := range castlings {
		atHome := r.start.men(c.colour, king).has(c.kingFrom) && r.start.men(c.colour, rook).has(c.rookFrom)
		switch given := strings.ContainsRune(field, c.letter); {
		case given && atHome:
			r.start.rights |= 1 << i
		case given:
			stale += string(c.letter)
		case atHome && field == "":
			possible += string(c.letter)
		}
	}
	if stale != "" {
		r.warn(trace.Msgf("the castling rights %s were dropped, since the king or the rook has moved", stale))
	}
	if possible != "" {
		r.warn(trace.Msgf("the FEN gives no castling rights, so neither side may castle; add %s to allow it", possible))
	}
	return nil
}

func (p *position) readEnPassant(field string, line int) error {
	if isDash(field) {
		return nil
	}
	mover := p.turn.other()
	passed, err := board.Parse(field)
	if origin := passed - mover.forward(); err != nil || board.Rank(passed) != 2+3*int(mover) ||
		!p.men(mover, pawn).has(passed+mover.forward()) || p.occupied()&(only(passed)|only(origin)) != 0 {
		return puzzle.Errorf(line, "%.40q cannot be the en passant square: no pawn has just passed over it; use - for none", field)
	}
	p.enPassant = uint8(passed)
	return nil
}

// fen returns the position's four fields.
func (p *position) fen() string {
	var pieces, rights strings.Builder
	for square := range board.Squares() {
		if square > 0 && board.File(square) == 0 {
			pieces.WriteByte('/')
		}
		pieces.WriteByte(fenLetters[p.pieceAt(square)])
	}
	placement := pieces.String()
	for gap := board.Files; gap > 0; gap-- {
		placement = strings.ReplaceAll(placement, strings.Repeat(" ", gap), strconv.Itoa(gap))
	}
	for i, c := range castlings {
		if p.rights>>i&1 != 0 {
			rights.WriteRune(c.letter)
		}
	}
	passed := "-"
	if p.enPassant != 0 {
		passed = board.Name(int(p.enPassant))
	}
	return strings.Join([]string{placement, string("wb"[p.turn]), cmp.Or(rights.String(), "-"), passed}, " ")
}
