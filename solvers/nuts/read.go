package nuts

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// maxText is far more than seven nuts take, with a title and comments.
const maxText = 1 << 16

// typedLine is a line cut into groups of symbols, which should each be a nut.
type typedLine struct {
	text.Line
	groups []string
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	if len(src.Text) > maxText {
		return nil, puzzle.Errorf(src.Line, "this is far too long for seven nuts")
	}
	all, renamed := cutLines(text.Content(src))
	data := nutLines(all)
	groups, err := sevenGroups(data, src.Line)
	if err != nil && len(groupsIn(data)) < count && len(data) < len(all) {
		err = refuseMissing(all, data, err)
	}
	if err != nil {
		return nil, err
	}
	input := strings.Join(groups, " ")
	if input != strings.ToUpper(input) {
		input = strings.ToLower(input)
	}
	var nuts [][]rune
	for group := range strings.FieldsSeq(input) {
		symbols := []rune(group)
		if src.Options["direction"] == "counterclockwise" {
			slices.Reverse(symbols[1:])
		}
		nuts = append(nuts, symbols)
	}
	s := newSet(nuts)
	in := &puzzle.Instance{Input: input, Start: make([]int, slots), View: newView(s), SureToEnd: src.Strategy == "brute", Data: s}
	for nut := range count {
		in.Start[firstTray+nut] = 1 + nut
	}
	if all[0].Number < data[0].Number {
		in.Title = text.Bare(all[0].Text)
	}
	in.Warnings = text.PassedOver(notes(all[1:], data))
	if renamed {
		in.Warnings = append(in.Warnings, trace.Msg("the nuts are named A to G in the order of their lines, which is not the order of their labels"))
	}
	if len(data) > 1 && isForeign(data[0], data[1:]) && !strings.ContainsAny(data[0].Text, "0123456789") {
		in.Warnings = append(in.Warnings, trace.Msgf("line %d is read as a nut; if it is a title, a nut is missing", data[0].Number))
	}
	return in, nil
}

// label matches a nut's name or number before its symbols: "A: ", "3. ", "Nut B ".
var label = regexp.MustCompile(`(?i)^"?(?:(?:nut|somun)\s*)?([a-g1-7])"?[\s,;:.)=-]+`)

// cutLines drops the labels if the lines have them, and reports whether those were out of order.
func cutLines(lines []text.Line) (cut []typedLine, renamed bool) {
	var plain, unlabelled []typedLine
	labels := ""
	for _, line := range lines {
		content, _, _ := strings.Cut(line.Text, "#")
		cut := typedLine{line, groupsOf(content)}
		plain = append(plain, cut)
		if match := label.FindStringSubmatch(content); match != nil {
			if rest := groupsOf(content[len(match[0]):]); len(rest) == 1 && (isNut(rest[0]) || len(cut.groups) != 1 || !isNut(cut.groups[0])) {
				labels, cut.groups = labels+strings.ToLower(match[1]), rest
			}
		}
		unlabelled = append(unlabelled, cut)
	}
	// One label may be mistyped.
	if distinct := slices.Compact(slices.Sorted(slices.Values([]byte(labels)))); len(distinct) >= count-1 {
		return unlabelled, !slices.IsSorted([]byte(labels))
	}
	return plain, false
}

// notes returns the lines that have symbols, but were not taken as nuts.
func notes(all, data []typedLine) (lines []text.Line) {
	for _, l := range all {
		if len(l.groups) > 0 && !slices.ContainsFunc(data, func(d typedLine) bool { return d.Number == l.Number }) {
			lines = append(lines, l.Line)
		}
	}
	return lines
}

// assignment matches what a program has before its list: "int nuts[7][6] = {".
var assignment = regexp.MustCompile(`^[^=]*\pL[^=]*=\s*[\w.]*[\[{(]`)

// decimalPoint matches a spreadsheet's cell that was saved as 5.0.
var decimalPoint = regexp.MustCompile(`\b(\d)\.0([,;\t"]|$)`)

// groupsOf cuts a line into nuts, however their symbols are spaced.
func groupsOf(line string) []string {
	line = assignment.ReplaceAllString(line, "")
	line = width.Fold.String(decimalPoint.ReplaceAllString(line, "$1$2"))
	words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 || slices.ContainsFunc(words, func(w string) bool { return length(w) != length(words[0]) }) {
		return words
	}
	symbols := []rune(strings.Join(words, ""))
	switch each := length(words[0]); {
	case len(symbols)%sides == 0 && (sides%each == 0 || each == count*sides):
		var groups []string
		for nut := range slices.Chunk(symbols, sides) {
			groups = append(groups, string(nut))
		}
		return groups
	case each == 1:
		return []string{string(symbols)}
	}
	return words
}

func length(s string) int     { return len([]rune(s)) }
func isNut(group string) bool { return length(group) == sides }

func (l typedLine) isMostlyNuts() bool {
	return 2*len(slices.DeleteFunc(slices.Clone(l.groups), isNut)) < len(l.groups)
}

func isWholeSet(line string) bool {
	content, _, _ := strings.Cut(line, "#")
	if len(content) > maxText {
		return false
	}
	groups := groupsOf(content)
	return len(groups) == count && !slices.ContainsFunc(groups, func(g string) bool { return !isNut(g) })
}

// nutLines leaves out titles and notes. A line at either end is one if it has a
// symbol that no other nut has, and is no nut that the puzzle needs.
func nutLines(lines []typedLine) []typedLine {
	isNote := func(l typedLine, others []typedLine) bool {
		nuts := slices.DeleteFunc(slices.Clone(others), func(o typedLine) bool { return !o.isMostlyNuts() })
		switch {
		case len(nuts) == 0:
			return false
		case l.isMostlyNuts():
			return isForeign(l, nuts) && (len(groupsIn(nuts)) >= count || len(l.groups) > 1 && len(nuts) > 1)
		}
		return isForeign(l, nuts) && (len(l.groups) != 1 || len(groupsIn(nuts)) >= count || unicode.IsLetter([]rune(l.groups[0])[0])) ||
			length(strings.Join(l.groups, "")) < sides-1
	}
	lines = slices.DeleteFunc(slices.Clone(lines), func(l typedLine) bool { return len(l.groups) == 0 })
	for len(lines) > 1 && len(lines) < 100 {
		switch last := len(lines) - 1; {
		case isNote(lines[0], lines[1:]):
			lines = lines[1:]
		case isNote(lines[last], lines[:last]):
			lines = lines[:last]
		default:
			return lines
		}
	}
	return lines
}

// refuseMissing looks for a missing nut in the lines that were taken for notes,
// and blames one that is about as long as a nut. Otherwise it returns err.
func refuseMissing(all, data []typedLine, err error) error {
	for _, l := range notes(all, data) {
		groups := groupsOf(l.Text)
		if symbols := length(strings.Join(groups, "")); len(text.Words(l.Text)) == sides || sides-2 <= symbols && symbols <= sides+3 && !text.HasWord(l.Text) {
			return puzzle.Errorf(l.Number, "a nut is missing, and %.40q is not one: a nut has six symbols", text.Bare(l.Text))
		}
	}
	return err
}

func groupsIn(lines []typedLine) []string {
	var groups []string
	for _, l := range lines {
		groups = append(groups, l.groups...)
	}
	return groups
}

// isForeign reports whether l has a symbol that none of the others has.
func isForeign(l typedLine, others []typedLine) bool {
	known := strings.ToLower(strings.Join(groupsIn(others), ""))
	return strings.Trim(strings.ToLower(strings.Join(l.groups, "")), known) != ""
}

func sevenGroups(lines []typedLine, firstLine int) ([]string, error) {
	var groups []string
	for _, l := range lines {
		for _, group := range l.groups {
			if groups = append(groups, group); !isNut(group) {
				return nil, puzzle.Errorf(l.Number, "nut number %d, %.40q, has %d symbols, but a nut has six", len(groups), group, length(group))
			}
		}
	}
	if len(groups) != count {
		return nil, puzzle.Errorf(firstLine, "the puzzle needs seven nuts of six symbols each, but this has %d", len(groups))
	}
	return groups, nil
}
