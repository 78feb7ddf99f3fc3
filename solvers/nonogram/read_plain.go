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
		return nil, puzzle.Refuse(0, "there are no clues here. %s", "burada hiç ipucu yok. %s", formats)
	}
	extension := strings.ToLower(filepath.Ext(file))
	d, err := readFromSize(lines, first, extension)
	if next := slices.IndexFunc(lines[first+1:], isNumbers); err != nil && next >= 0 {
		if titled, otherErr := readFromSize(lines, first+1+next, extension); otherErr == nil {
			return titled, nil // the first number was a title, such as "1984"
		}
	}
	return d, err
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
		return nil, puzzle.Refuse(at, "the puzzle's size should come first, as two numbers. %s", "önce iki sayı olarak bulmacanın boyutu gelmeli. %s", formats)
	}
	height, err := readSize(at, words[0])
	if err != nil {
		return nil, err
	}
	width, err := readSize(at, words[1])
	if err != nil {
		return nil, err
	}
	if !heightFirst {
		width, height = height, width
	}
	d, err := readBody(body, width, height)
	if err != nil && eitherWay {
		// A "#" may be a mere comment, or have been lost: take the reading that gives a whole puzzle.
		if other, otherErr := readBody(body, height, width); otherErr == nil {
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
func readBody(body []text.Line, width, height int) (*draft, error) {
	divided := slices.ContainsFunc(body, isDivider)
	body = slices.DeleteFunc(slices.Clone(body), isComment)
	if written := slices.DeleteFunc(slices.Clone(body), isBlank); len(written) >= width+height {
		body = written
	}
	rows, columns := body[:min(height, len(body))], body[min(height, len(body)):]
	if !divided && len(columns) > width && isBlank(columns[0]) {
		columns = columns[1:]
	}
	d := new(draft)
	var err error
	if d.rows, err = readClues(rows, height, rowClues); err != nil {
		return nil, err
	}
	if d.columns, err = readClues(columns, width, columnClues); err != nil {
		return nil, err
	}
	_, err = d.check()
	return d, err
}
