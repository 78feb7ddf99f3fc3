package mate

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	defaultDepth = 5
	maxDepth     = 8
	startFEN     = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
)

// problem is a position, and the most moves that the mate may take.
type problem struct {
	start position
	depth int
}

// reading is what a puzzle's text has said so far.
type reading struct {
	start    position
	title    string
	length   text.Line // the number of moves, as it is written
	side     text.Line // w or b, where words say who is to move
	warnings []trace.Text
}

var (
	// otherStipulation matches the problems that are not direct mates.
	otherStipulation = regexp.MustCompile(`(?i)(?:^|[\s"(\[{,;:])((?:ser[-.]?\w*|hs|[hsr])[#=] ?\d\d?\b|=\d\d?\b|(?:help|self|reflex)[- ]?(?:stale)?mate|yard[ıi]m(?:l[ıi])? mat|ters mat)`)
	sideToMove       = regexp.MustCompile(`(?i)\b(?:(white|beyaz)|black|siyah)(?:lar)? (?:to (?:move|play)|moves|plays|mates|oynar)(?: and\b| ve\b)?`)
	statedLength     = regexp.MustCompile(`(?i)(?:^|[\s,;"(])(?:dm\b[\s,"]*([^\s,;"]*)|#(-?\d+)|(?:mate )?in (\d\d?)\b|(\d+) hamlede mat)`)
	// longTitle matches a title that asks for more than the default depth.
	longTitle = regexp.MustCompile(`(?i)\bmates? in ([6-8])\b|\b([6-8]) hamlede mat`)
	// epdText matches the EPD operations whose operand is free text.
	epdText = regexp.MustCompile(`\b(id|[cv]\d)\s+"+([^"]*)`)
	// epdAnalysis matches those that tell of a search or a game, and leave the position as it is.
	epdAnalysis = regexp.MustCompile(`\b(?:bm|am|pv|pm|ce|ac[dns]|eco|nic|hmvc|fmvn|rc|id)\s[^;]*`)
	uciMove     = regexp.MustCompile(`^[a-h][1-8][a-h][1-8][qrbn]?$`)
	link        = regexp.MustCompile(`https?://\S*?(?:fen=|/editor/|/analysis/(?:standard/|fromPosition/)?)([^&?#]*)\S*`)
)

func read(src puzzle.Source) (*puzzle.Instance, error) {
	r := &reading{}
	if err := r.readText(src); err != nil {
		return nil, err
	}
	in := &puzzle.Instance{Input: r.start.fen(), Title: r.title, Warnings: r.warnings, Start: r.start.slots(), View: view}
	if match := longTitle.FindStringSubmatch(r.title); match != nil && r.length.Number == 0 {
		r.length = text.Line{Number: max(src.Line, 1), Text: match[1] + match[2]}
	}
	depth, err := src.Options.Int("in", 0, 1, maxDepth)
	if err != nil {
		return nil, err
	}
	if depth == 0 && r.length.Number > 0 {
		if depth, err = strconv.Atoi(r.length.Text); err != nil || depth < 1 || depth > maxDepth {
			return nil, puzzle.Errorf(r.length.Number, "the mate must be in a number of moves from 1 to %d, not %.40q", maxDepth, r.length.Text)
		}
		in.Input += fmt.Sprintf(" dm %d;", depth)
	}
	in.Data = problem{r.start, cmp.Or(depth, defaultDepth)}
	return in, nil
}

func (r *reading) warn(warning trace.Text) { r.warnings = append(r.warnings, warning) }

func (r *reading) readText(src puzzle.Source) error {
	src.Line = max(src.Line, 1)
	for _, line := range text.Lines(src) {
		if other := otherStipulation.FindStringSubmatch(line.Text); other != nil {
			return puzzle.Errorf(line.Number, "%.40q asks for a helpmate, a selfmate or another special problem; only direct mates, such as #2, can be solved", other[1])
		}
		if side := sideToMove.FindStringSubmatch(line.Text); side != nil && r.side.Number == 0 {
			if r.side = (text.Line{Number: line.Number, Text: "b"}); side[1] != "" {
				r.side.Text = "w"
			}
		}
	}
	lines := text.Content(src)
	if len(lines) == 0 {
		return noPosition(src.Line)
	}
	at := slices.IndexFunc(lines, func(line text.Line) bool { return beginsGame(line) || hasPosition(line.Text) })
	if at < 0 {
		at = len(lines) - 1 // to be refused
	}
	if at > 0 && !slices.Contains(text.Words(strings.ToLower(lines[at-1].Text)), "fen") { // a table's heading is no title
		r.title = text.Bare(lines[at-1].Text)
	}
	if beginsGame(lines[at]) {
		return r.readGame(lines[at:])
	}
	if err := r.readPosition(lines[at]); err != nil {
		return err
	}
	for _, line := range lines[at+1:] {
		if hasPosition(line.Text) {
			return puzzle.Errorf(line.Number, "%.40q follows the position, and is no part of it", line.Text)
		}
		if err := r.readRest(line.Number, r.takeOperations(line)); err != nil {
			return err
		}
	}
	return nil
}

// readPosition reads a line that holds a FEN, or UCI's startpos, and whatever follows that.
func (r *reading) readPosition(line text.Line) error {
	if match := link.FindStringSubmatch(line.Text); match != nil {
		fen, _ := url.QueryUnescape(match[1]) // a damaged link is refused as having no position
		line.Text = strings.ReplaceAll(fen, "_", " ")
	}
	line.Text = strings.Replace(line.Text, "startpos", startFEN, 1)
	words := r.takeOperations(line)
	rest, err := r.readFEN(words[max(0, slices.IndexFunc(words, isPlacement)):], line.Number)
	if err != nil {
		return err
	}
	return r.readRest(line.Number, rest)
}

// takeOperations notes the title and the number of moves that a line gives, and returns its other words.
func (r *reading) takeOperations(line text.Line) []string {
	for _, operation := range epdText.FindAllStringSubmatch(line.Text, -1) {
		if operation[1] == "id" {
			r.title = cmp.Or(r.title, operation[2])
		}
	}
	rest := sideToMove.ReplaceAllString(epdText.ReplaceAllString(line.Text, ""), "")
	if match := statedLength.FindStringSubmatch(rest); match != nil && r.length.Number == 0 {
		r.length, rest = text.Line{Number: line.Number, Text: cmp.Or(match[1:]...)}, strings.Replace(rest, match[0], " ", 1)
	}
	return text.Words(epdAnalysis.ReplaceAllString(rest, ""))
}

// readRest plays the moves that lead from a FEN to the puzzle, and warns of any other words.
func (r *reading) readRest(line int, words []string) error {
	words = slices.DeleteFunc(words, isNumber)
	listed := 0
	for listed < len(words) && uciMove.MatchString(words[listed]) {
		listed++
	}
	switch {
	case len(words) == 0:
	case strings.EqualFold(words[0], "moves"):
		for _, word := range words[1:] {
			if err := r.play(text.Line{Number: line, Text: word}); err != nil {
				return err
			}
		}
	case listed > 0 && listed%2 == 0: // a solution alone has an odd number of moves
		r.warn(trace.Msgf("the first move on line %d, %s, was played before the puzzle starts, as in a list from Lichess", line, words[0]))
		return r.play(text.Line{Number: line, Text: words[0]})
	default:
		r.warn(trace.Msgf("%.40q on line %d was not read", strings.Join(words, " "), line))
	}
	return nil
}

func isNumber(word string) bool { return strings.Trim(word, "0123456789") == "" }
