package mate

import (
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var (
	pgnTag = regexp.MustCompile(`^\[\s*(\w+)\s+"+(.*?)"+\s*\]`)
	// tagEnd matches what is left of a tag whose start is damaged, and the other way round.
	tagEnd    = regexp.MustCompile(`"\s*\]$|^\[\w+\s+"`)
	firstMove = regexp.MustCompile(`^1\.\s*([a-h][34]|N[acfh]3)\b`)
	// pgnToken matches a comment's bracket, a move's number or a word.
	pgnToken = regexp.MustCompile(`[{}();]|\d+\.+|[^\s{}();,"]+`)
	// noMove matches a move's number, an annotation or a result.
	noMove      = regexp.MustCompile(`^(\d*[.…]+|\d+|\$\d+|[!?]+|e\.p\.|1-0|0-1|1/2-1/2|½-½|\*)$`)
	writtenMove = regexp.MustCompile(`^([KQRBN])?([a-h])?([1-8])?[x:-]?([a-h][1-8])=?([QRBNqrbn])?$`)
)

// parseTag returns a tag's name, in lower case, and its value.
func parseTag(line string) (name, value string, ok bool) {
	match := pgnTag.FindStringSubmatch(line)
	if match == nil {
		return "", "", false
	}
	return strings.ToLower(match[1]), match[2], true
}

func isDamagedTag(line string) bool { return tagEnd.MatchString(line) }

func beginsGame(line text.Line) bool {
	bare := text.Bare(line.Text)
	return pgnTag.MatchString(bare) || isDamagedTag(bare) || firstMove.MatchString(bare)
}

// readGame reads the position in a PGN's FEN tag, or else the one that its moves reach.
func (r *reading) readGame(lines []text.Line) error {
	var fen, setUp text.Line
	var moves []text.Line
	for _, line := range lines {
		bare := text.Bare(line.Text)
		name, value, isTag := parseTag(bare)
		switch {
		case !isTag && moves == nil && isDamagedTag(bare):
			return puzzle.Errorf(line.Number, "%.40q is not a PGN tag, which is written as [Name \"value\"]", bare)
		case !isTag:
			moves = append(moves, line)
		case name == "fen":
			fen = text.Line{Number: line.Number, Text: value}
		case name == "setup":
			setUp = text.Line{Number: line.Number, Text: value}
		case name == "event" && value != "?":
			r.title = value
		case name == "variant" && !slices.Contains([]string{"", "standard", "chess", "normal", "from position"}, strings.ToLower(value)):
			return puzzle.Errorf(line.Number, "this game is of the variant %.40q; only standard chess can be solved", value)
		case name != "currentposition" && strings.Count(value, "/") == 7 && !strings.Contains(value, "://") && fen.Number == 0:
			return puzzle.Errorf(line.Number, "a position belongs in a tag named FEN, not %.40q", name)
		}
	}
	played, err := mainLineOf(moves)
	switch {
	case fen.Number > 0:
		if len(played) > 0 {
			r.warn(trace.Msgf("the position is the FEN tag's; the moves from line %d on were not played", played[0].Number))
		}
		if setUp.Text == "0" {
			r.warn(trace.Msgf("line %d says that the game starts from the usual position, but the FEN tag was used", setUp.Number))
		}
		return r.readPosition(fen)
	case err != nil:
		return err
	case setUp.Text == "1":
		return puzzle.Errorf(setUp.Number, "this PGN game is set up from a position, but has no FEN tag to give it")
	case len(played) == 0:
		return puzzle.Errorf(lines[0].Number, "this PGN game has no FEN tag and no moves to give the position")
	}
	if err := r.readPosition(text.Line{Number: lines[0].Number, Text: "startpos"}); err != nil {
		return err
	}
	for _, m := range played {
		if err := r.play(m); err != nil {
			return err
		}
	}
	return nil
}

// mainLineOf returns a game's moves, each with its line, without comments and side lines.
func mainLineOf(lines []text.Line) (moves []text.Line, err error) {
	inComment, depth, opened := false, 0, 0
	for _, line := range lines {
	tokens:
		for _, token := range pgnToken.FindAllString(line.Text, -1) {
			switch {
			case inComment:
				inComment = token != "}"
			case token == ";":
				break tokens
			case token == "{":
				inComment, opened = true, line.Number
			case token == "(":
				depth, opened = depth+1, line.Number
			case token == ")" && depth > 0:
				depth--
			case depth == 0 && !noMove.MatchString(token):
				moves = append(moves, text.Line{Number: line.Number, Text: token})
			}
		}
	}
	if inComment || depth > 0 {
		err = puzzle.Errorf(opened, "a comment or a side line opens here, and is never closed")
	}
	return moves, err
}

// play makes a move that is written in algebraic notation or in UCI.
func (r *reading) play(written text.Line) error {
	m, err := r.start.readMove(written.Text, written.Number)
	if err == nil {
		r.start = r.start.after(m)
	}
	return err
}

// readMove returns the legal move that is written on a line.
func (p *position) readMove(written string, line int) (move, error) {
	name := strings.TrimRight(written, "+#!?")
	moves := slices.DeleteFunc(p.legalMoves(nil), func(m move) bool { return !m.isWritten(name) })
	switch len(moves) {
	case 0:
		return move{}, puzzle.Errorf(line, "%.40q is not a legal move for %s here", written, sideNames[p.turn])
	case 1:
		return moves[0], nil
	}
	return move{}, puzzle.Errorf(line, "%.40q could be the move from %s or from %s",
		written, board.Name(int(moves[0].from)), board.Name(int(moves[1].from)))
}

func (m move) isWritten(name string) bool {
	if castles := strings.ReplaceAll(name, "0", "O"); castles == "O-O" || castles == "O-O-O" {
		return m.isCastling() && (m.to > m.from) == (castles == "O-O")
	}
	parts := writtenMove.FindStringSubmatch(name)
	if parts == nil {
		return false
	}
	uci := m.uci()
	mover, file, rank, target := parts[1], parts[2], parts[3], parts[4]+strings.ToLower(parts[5])
	isMover := mover == pieceLetters[int(m.kind)].EN || mover == "" && (m.kind == pawn || file != "" && rank != "")
	if m.kind == pawn && file == "" {
		file = target[:1] // a pawn's capture names its file
	}
	return isMover && target == uci[2:] && strings.HasPrefix(uci, file) && strings.HasPrefix(uci[1:], rank)
}
