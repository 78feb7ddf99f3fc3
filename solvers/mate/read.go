package mate

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	defaultDepth = 5
	maxDepth     = 8
)

// problem is a position, and the most moves that the mate may take.
type problem struct {
	start position
	depth int
}

var (
	pgnTag = regexp.MustCompile(`^\[\s*(\w+)\s+"+(.*?)"+\s*\]`)
	// epdText matches the operations whose operand is free text.
	epdText = regexp.MustCompile(`\b(id|c\d)\s+"+([^"]*)`)
)

// isPlacement accepts a damaged one too, so that it is refused and not taken for a title.
func isPlacement(word string) bool { return strings.Count(word, "/") >= 5 }

func hasPosition(line string) bool {
	return strings.Contains(line, "/") && slices.ContainsFunc(text.Words(line), isPlacement)
}

func split(lines iter.Seq2[int, string]) iter.Seq[puzzle.Source] {
	return text.SplitOneLiners(hasPosition)(withoutPGN(lines))
}

// withoutPGN turns each game of a PGN into its title and its FEN. A game with no
// FEN is set apart as a puzzle of its own, to be refused.
func withoutPGN(lines iter.Seq2[int, string]) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var game pgnGame
		for number, line := range lines {
			bare := text.Bare(line)
			tag := pgnTag.FindStringSubmatch(bare)
			more := true
			switch {
			case tag != nil:
				if game.hasMoves || game.fen.Text != "" && strings.EqualFold(tag[1], "FEN") {
					more = game.end(yield)
				}
				game.note(number, tag[1], tag[2])
			case game.first == 0, strings.HasPrefix(bare, "===="):
				more = game.end(yield) && yield(number, line)
			case bare != "":
				game.hasMoves = true
			}
			if !more {
				return
			}
		}
		game.end(yield)
	}
}

type pgnGame struct {
	first    int // the line of its first tag, or 0 outside a game
	title    string
	fen      text.Line
	hasMoves bool
}

func (g *pgnGame) note(line int, tag, value string) {
	g.first = cmp.Or(g.first, line)
	switch {
	case strings.EqualFold(tag, "FEN"):
		g.fen = text.Line{Number: line, Text: value}
	case strings.EqualFold(tag, "Event") && value != "?":
		g.title = value
	}
}

func (g *pgnGame) end(yield func(int, string) bool) bool {
	game := *g
	*g = pgnGame{}
	switch {
	case game.first == 0:
		return true
	case game.fen.Text == "":
		return yield(game.first, "====") && yield(game.first, noFEN) && yield(game.first, "====")
	}
	return yield(game.fen.Number-1, game.title) && yield(game.fen.Number, game.fen.Text)
}

const noFEN = `[FEN ""]`

func read(src puzzle.Source) (*puzzle.Instance, error) {
	line, title, err := findPosition(src)
	if err != nil {
		return nil, err
	}
	for _, operation := range epdText.FindAllStringSubmatch(line.Text, -1) {
		if operation[1] == "id" {
			title = cmp.Or(title, src.Title, operation[2])
		}
	}
	words := text.Words(epdText.ReplaceAllString(line.Text, ""))
	words = words[max(0, slices.IndexFunc(words, isPlacement)):]
	start, err := parseFEN(words, line.Number)
	if err != nil {
		return nil, err
	}
	in := &puzzle.Instance{Input: start.fen(), Title: title, Start: start.slots(), View: view}
	depth, err := src.Options.Int("in", 0, 1, maxDepth)
	if err != nil {
		return nil, err
	}
	if dm := slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, "dm") }); depth == 0 && dm >= 0 {
		if depth, err = readDepth(append(words, "")[dm+1], line.Number); err != nil {
			return nil, err
		}
		in.Input += fmt.Sprintf(" dm %d;", depth)
	}
	in.Data = problem{start, cmp.Or(depth, defaultDepth)}
	return in, nil
}

func readDepth(word string, line int) (int, error) {
	depth, err := strconv.Atoi(word)
	if err != nil || depth < 1 || depth > maxDepth {
		return 0, puzzle.Refuse(line, "dm must be a number of moves from 1 to %d, not %.40q", "dm, 1 ile %d arasında bir hamle sayısı olmalı; %.40q olamaz", maxDepth, word)
	}
	return depth, nil
}

// findPosition returns the line that should hold the position, and the title above it.
func findPosition(src puzzle.Source) (found text.Line, title string, err error) {
	content := func(yield func(int, string) bool) {
		for _, line := range text.Content(src) {
			if !yield(line.Number, line.Text) {
				return
			}
		}
	}
	found.Number = src.Line
	for number, line := range withoutPGN(content) {
		switch {
		case line == noFEN:
			return found, "", puzzle.Refuse(number, "this PGN game has no FEN tag to give the position", "bu PGN oyununda konumu veren bir FEN etiketi yok")
		case hasPosition(found.Text):
			return found, "", puzzle.Refuse(number, "%.40q follows the position, and is no part of it", "konumdan sonra gelen %.40q, konumun bir parçası değil", line)
		}
		found, title = text.Line{Number: number, Text: line}, text.Bare(found.Text)
	}
	return found, title, nil
}
