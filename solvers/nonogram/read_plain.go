package nonogram

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// readPlain reads the formats that are only numbers: .cwd has the height and the
// width on two lines, .mk has both on one, and .nin has the width first.
func readPlain(lines []text.Line, file string) (*draft, error) {
	first := slices.IndexFunc(lines, isNumbers)
	if first < 0 {
		return nil, puzzle.Errorf(firstWritten(lines), "there are no clues here. %s", formats)
	}
	extension := strings.ToLower(filepath.Ext(file))
	d, err := readFromSize(lines, first, extension)
	if next := slices.IndexFunc(lines[first+1:], isNumbers); err != nil && next >= 0 {
		if titled, otherErr := readFromSize(lines, first+1+next, extension); otherErr == nil {
			return titled, nil // the first number was a title, such as "1984"
		}
	}
	if err != nil && first > 0 && !text.HasWord(lines[first-1].Text) {
		err = text.WithOtherLine(err, lines[first-1].Number) // perhaps the size, mistyped
	}
	return d, err
}

// firstWritten returns the number of the first line that is not blank, or 0.
func firstWritten(lines []text.Line) int {
	if i := slices.IndexFunc(lines, func(l text.Line) bool { return !isBlank(l) }); i >= 0 {
		return lines[i].Number
	}
	return 0
}

func titleIn(lines []text.Line) string {
	for _, l := range lines {
		if !isBlank(l) && !isComment(l) {
			return text.Bare(l.Text)
		}
	}
	return ""
}

// readFromSize reads a puzzle whose size begins at lines[first].
func readFromSize(lines []text.Line, first int, extension string) (*draft, error) {
	at, words, body := lines[first].Number, clueWords(lines[first].Text), lines[first+1:]
	heightFirst := extension == ".mk" || extension != ".nin" && slices.ContainsFunc(body, isDivider)
	eitherWay := extension != ".mk" && extension != ".nin"
	if next := slices.IndexFunc(body, isNumbers); len(words) == 1 && next >= 0 {
		words, body, heightFirst, eitherWay = append(words, clueWords(body[next].Text)...), body[next+1:], true, false
	}
	if len(words) != 2 {
		err := puzzle.Errorf(at, "the puzzle's size should come first, as two numbers. %s", formats)
		if len(body) < len(lines[first+1:]) { // the size is on two lines
			err = text.WithOtherLine(err, lines[first+1].Number)
		}
		return nil, err
	}
	height, width, err := readSizes(at, words[0], words[1])
	if err != nil {
		return nil, text.WithOtherLine(err, lines[len(lines)-len(body)-1].Number)
	}
	if !heightFirst {
		width, height = height, width
	}
	d, err := readBody(body, at, width, height)
	if err != nil && eitherWay {
		// A "#" may be a mere comment, or have been lost: take the reading that gives a whole puzzle.
		if other, otherErr := readBody(body, at, height, width); otherErr == nil {
			d, err = other, nil
		}
	}
	if err != nil {
		return nil, err
	}
	d.title = titleIn(lines[:first])
	return d, nil
}

func isDivider(l text.Line) bool { return text.Bare(l.Text) == "#" }

// readBody reads the row clues and then the column clues, with or without a "#" or a blank line between them.
func readBody(body []text.Line, sizeAt, width, height int) (*draft, error) {
	d := &draft{span: [2]int{sizeAt, sizeAt + len(body)}}
	if len(body) > 0 {
		d.span[1] = body[len(body)-1].Number
	}
	divided := slices.ContainsFunc(body, isDivider)
	body = slices.DeleteFunc(slices.Clone(body), isComment)
	if written := slices.DeleteFunc(slices.Clone(body), isBlank); len(written) >= width+height {
		body = written
	}
	rows, columns := body[:min(height, len(body))], body[min(height, len(body)):]
	if !divided && len(columns) > width && isBlank(columns[0]) {
		columns = columns[1:]
	}
	var err error
	if d.rows, err = readClues(rows, "rows", givenSize{clues: height}); err != nil {
		return nil, d.withSpan(err)
	}
	if d.columns, err = readClues(columns, "columns", givenSize{clues: width}); err != nil {
		return nil, d.withSpan(err)
	}
	_, err = d.check()
	return d, err
}
