package mate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

// fenLetters is indexed by piece.
const fenLetters = " KQRBNPkqrbnp"

// parseFEN reads the four fields of a position, and refuses an illegal one.
func parseFEN(fields []string, line int) (p position, err error) {
	if len(fields) == 0 {
		return p, puzzle.Refuse(line, "there is no position here; give one as FEN", "burada bir konum yok; konumu FEN olarak verin")
	}
	if err := p.readPieces(fields[0], line); err != nil {
		return p, err
	}
	if len(fields) < 4 {
		return p, puzzle.Refuse(line, "after the pieces, a FEN gives the side to move, the castling rights and the en passant square, as in “w - -”",
			"FEN, taşlardan sonra hamle sırasını, rok haklarını ve geçerken alma karesini verir; örneğin “w - -”")
	}
	turn := slices.Index([]string{"w", "b"}, strings.ToLower(fields[1]))
	if turn < 0 {
		return p, puzzle.Refuse(line, "the side to move is w or b, not %.40q", "hamle sırası w ya da b olmalı; %.40q olamaz", fields[1])
	}
	p.turn = colour(turn)
	if err := cmp.Or(p.checkMen(white, line), p.checkMen(black, line)); err != nil {
		return p, err
	}
	err = cmp.Or(p.checkChecks(line), p.readRights(fields[2], line), p.readEnPassant(fields[3], line))
	return p, err
}

func (p *position) readPieces(field string, line int) error {
	rows := strings.SplitN(strings.TrimSuffix(field, "/"), "/", board.Ranks+1)
	if len(rows) != board.Ranks {
		return puzzle.Refuse(line, "%.80q is not a FEN position, which has 8 ranks with / between them",
			"%.80q bir FEN konumu değil; FEN, aralarında / olan 8 yataydan oluşur", field)
	}
	for i, row := range rows {
		rank, file := board.Ranks-1-i, 0
		for _, r := range row {
			switch man := strings.IndexRune(fenLetters, r) - 1; {
			case '1' <= r && r <= '8':
				file += int(r - '0')
			case man < 0:
				return puzzle.Refuse(line, "%q on rank %d is not a piece; FEN uses K Q R B N P for White and small letters for Black",
					"%[2]d. yataydaki %[1]q bir taş değil; FEN, Beyaz için K Q R B N P harflerini, Siyah için bunların küçüklerini kullanır", r, rank+1)
			default:
				p.toggle(colour(man/int(pawn)), king+kind(man%int(pawn)), board.Square(file, rank))
				file++
			}
		}
		if file != board.Files {
			return puzzle.Refuse(line, "rank %d has %d squares, not 8", "%d. yatayda 8 yerine %d kare var", rank+1, file)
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
		return puzzle.Refuse(line, "%s has no king", "%sın şahı yok", sideNames[c])
	case kings.count() > 1:
		return puzzle.Refuse(line, "%s has more than one king: %s", "%sın birden çok şahı var: %s", sideNames[c], board.Name(slices.Collect(kings.each)...))
	case pawns&endRanks != 0:
		return puzzle.Refuse(line, "a pawn cannot stand on %s, on the first or last rank", "ilk ya da son yataydaki %s karesinde piyon duramaz", board.Name((pawns & endRanks).first()))
	case pawns.count()+promoted > 8:
		return puzzle.Refuse(line, "%s has too many pieces: pawns and promoted pieces can number at most 8",
			"%sın taşları fazla: piyonlar ve terfi eden taşlar toplam en çok 8 olabilir", sideNames[c])
	}
	return nil
}

func (p *position) checkChecks(line int) error {
	if waiting := p.turn.other(); p.checkers(waiting) != 0 {
		return puzzle.Refuse(line, "the king on %s is in check from %s, but it is %s to move",
			"%s karesindeki şaha %s karesinden şah çekiliyor, oysa oynayacak taraf %s",
			board.Name(p.kingOf(waiting)), board.Name(p.checkers(waiting).first()), sideNames[p.turn])
	}
	if n := p.checkers(p.turn).count(); n > 2 {
		return puzzle.Refuse(line, "the king on %s is in check from %d pieces, which no move can bring about",
			"%s karesindeki şaha %d taş birden şah çekiyor; hiçbir hamle buna yol açamaz", board.Name(p.kingOf(p.turn)), n)
	}
	return nil
}

// isDash also accepts what word processors make of a hyphen.
func isDash(field string) bool { return field == "-" || field == "–" || field == "—" }

func (p *position) readRights(field string, line int) error {
	if isDash(field) {
		return nil
	}
	for _, r := range field {
		i := slices.IndexFunc(castlings[:], func(c castling) bool { return c.letter == r })
		if i < 0 {
			return puzzle.Refuse(line, "the castling rights are some of KQkq, or -, not %.40q", "rok hakları KQkq harflerinden ya da - işaretinden oluşur; %.40q olamaz", field)
		}
		if c := castlings[i]; !p.men(c.colour, king).has(c.kingFrom) || !p.men(c.colour, rook).has(c.rookFrom) {
			return puzzle.Refuse(line, "the castling right %c needs the king on %s and a rook on %s", "%c rok hakkı için şah %s, kale de %s karesinde olmalı",
				r, board.Name(c.kingFrom), board.Name(c.rookFrom))
		}
		p.rights |= 1 << i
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
		return puzzle.Refuse(line, "%.40q cannot be the en passant square: no pawn has just passed over it; use - for none",
			"%.40q geçerken alma karesi olamaz: üzerinden az önce bir piyon geçmiş değil; yoksa - yazın", field)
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
