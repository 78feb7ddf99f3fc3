// Package text helps puzzle readers take text as people type, paste and save it.
package text

import (
	"encoding/csv"
	"errors"
	"iter"
	"regexp"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Line is one line of a puzzle, with its number in the user's file.
type Line struct {
	Number int
	Text   string
}

// Lines returns every line of src, as it stands.
func Lines(src puzzle.Source) []Line {
	var lines []Line
	for line := range strings.SplitSeq(src.Text, "\n") {
		lines = append(lines, Line{src.Line + len(lines), line})
	}
	return lines
}

// Content returns the lines of src that say something, trimmed: not blank ones,
// not a spreadsheet's empty rows, and not "#" comments.
func Content(src puzzle.Source) []Line {
	var kept []Line
	for _, line := range Lines(src) {
		if bare := Bare(line.Text); bare != "" && !strings.HasPrefix(bare, "#") {
			kept = append(kept, Line{line.Number, strings.TrimSpace(line.Text)})
		}
	}
	return kept
}

// Bare strips the spaces, quotes and empty cells that a spreadsheet leaves round a line.
func Bare(line string) string { return strings.Trim(line, " \t,;\"") }

// Cells splits a row saved by a spreadsheet, at tabs, semicolons or commas. It
// keeps empty cells, and reports false if the line has no such separator.
func Cells(line string) ([]string, bool) {
	for _, separator := range "\t;," {
		if !strings.ContainsRune(line, separator) {
			continue
		}
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = separator, true
		cells, err := reader.Read()
		if err != nil {
			return nil, false
		}
		for i, cell := range cells {
			cells[i] = strings.Trim(cell, " \t\"")
		}
		return cells, true
	}
	return nil, false
}

// Words splits a line at any run of spaces, tabs, commas, semicolons and quotes.
func Words(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;\"", r) })
}

var word = regexp.MustCompile(`\pL{3}`)

// HasWord reports whether a line has three letters in a row, as a title or a note does.
func HasWord(line string) bool { return word.MatchString(line) }

// PassedOver returns the warning for lines that a reader has left out, or nil if there are none.
func PassedOver(lines []Line) []trace.Text {
	switch len(lines) {
	case 0:
		return nil
	case 1:
		return []trace.Text{trace.Msgf("line %d, %.40q, is not read as part of the puzzle", lines[0].Number, Bare(lines[0].Text))}
	}
	return []trace.Text{trace.Msgf("%d lines are not read as part of the puzzle; the first is line %d, %.40q", len(lines), lines[0].Number, Bare(lines[0].Text))}
}

// WithOtherLine adds to a refusal the line that it contradicts, which may be the mistyped one.
func WithOtherLine(err error, other int) error {
	refusal, ok := errors.AsType[*puzzle.InputError](err)
	if !ok || other == 0 || other == refusal.Line {
		return err
	}
	return puzzle.Errorf(refusal.Line, "%s (compare line %d)", refusal.Cause, other)
}

// Commonest returns the value that occurs most often, and of several such the first.
func Commonest(values []int) (commonest int) {
	counts := map[int]int{}
	for _, value := range values {
		counts[value]++
	}
	for _, value := range values {
		if counts[value] > counts[commonest] {
			commonest = value
		}
	}
	return commonest
}

// SplitOneLiners returns a Split for a puzzle that has both one-line and longer
// formats. Each line that isWhole accepts is a puzzle of its own, and the lines
// just above it are its title. A section with no such line is one puzzle.
func SplitOneLiners(isWhole func(line string) bool) func(iter.Seq2[int, string]) iter.Seq[puzzle.Source] {
	return func(lines iter.Seq2[int, string]) iter.Seq[puzzle.Source] {
		return func(yield func(puzzle.Source) bool) {
			s := oneLineSplitter{yield: yield}
			for number, line := range lines {
				if !s.take(Line{number, line}, isWhole) {
					return
				}
			}
			s.flush()
		}
	}
}

type oneLineSplitter struct {
	yield     func(puzzle.Source) bool
	held      []Line
	afterLine bool // the section has had a one-line puzzle
}

func (s *oneLineSplitter) take(line Line, isWhole func(string) bool) bool {
	bare := Bare(line.Text)
	switch {
	case len(bare) >= 4 && strings.Trim(bare, "=") == "":
		more := s.flush()
		s.afterLine = false
		return more
	case strings.HasPrefix(bare, "#") || !isWhole(line.Text):
		s.held = append(s.held, line)
		return true
	}
	if s.holdsLongerPuzzle(line) && !s.flush() {
		return false
	}
	title := ""
	for _, held := range Content(s.drain()) {
		if !looksLike(held.Text, line.Text) {
			title = Bare(held.Text)
		} else if !s.yield(puzzle.Source{Text: held.Text, Line: held.Number}) {
			return false
		}
	}
	s.afterLine = true
	return s.yield(puzzle.Source{Text: line.Text, Line: line.Number, Title: title})
}

// holdsLongerPuzzle reports whether what stands above a one-line puzzle has too
// many lines of bare numbers to be its title.
func (s *oneLineSplitter) holdsLongerPuzzle(next Line) bool {
	const fewestLines = 3
	count := 0
	for _, held := range s.held {
		bare := Bare(held.Text)
		if strings.ContainsAny(bare, "0123456789") && bare[0] != '#' && !HasWord(bare) && !looksLike(bare, next.Text) {
			count++
		}
	}
	return count >= fewestLines
}

// flush hands on what is held, unless it is only comments after a collection.
func (s *oneLineSplitter) flush() bool {
	src := s.drain()
	if strings.TrimSpace(src.Text) == "" || s.afterLine && len(Content(src)) == 0 {
		return true
	}
	return s.yield(src)
}

func (s *oneLineSplitter) drain() puzzle.Source {
	if len(s.held) == 0 {
		return puzzle.Source{}
	}
	texts := make([]string, len(s.held))
	for i, line := range s.held {
		texts[i] = line.Text
	}
	src := puzzle.Source{Text: strings.Join(texts, "\n"), Line: s.held[0].Number}
	s.held = s.held[:0]
	return src
}

// looksLike reports whether line is a damaged puzzle, to be refused by its
// reader, and no title: it is made almost wholly of its neighbour's characters.
func looksLike(line, whole string) bool {
	alike := 0
	for _, r := range line {
		if strings.ContainsRune(whole, r) || '0' <= r && r <= '9' {
			alike++
		}
	}
	return 2*len(line) >= len(whole) && 10*alike >= 9*len(line)
}
