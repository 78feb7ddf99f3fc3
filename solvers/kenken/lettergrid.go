package kenken

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// labels returns the cage letters in a row, "aabc" or "a a b c", or nil if it is no such row.
func labels(row string) []string {
	if strings.ContainsFunc(row, func(r rune) bool { return r != ' ' && !unicode.IsLetter(r) }) {
		return nil
	}
	if strings.Contains(row, " ") {
		return strings.Fields(row)
	}
	return strings.Split(row, "")
}

// findLetterGrid finds a run of rows as long as they are wide. Extra ones above are a title.
func findLetterGrid(lines []text.Line) (first, size int) {
	for end := len(lines); end > 0; end-- {
		size = len(labels(lines[end-1].Text))
		if size >= 2 && size <= end && !slices.ContainsFunc(lines[end-size:end], func(l text.Line) bool { return len(labels(l.Text)) != size }) {
			return end - size, size
		}
	}
	return 0, 0
}

func readLetterGrid(rows, clueLines []text.Line) (*draft, error) {
	d := &draft{size: len(rows), line: rows[0].Number}
	if d.size > maxSize {
		return nil, refuseSize(d.line, d.size)
	}
	var grid []string
	for _, row := range rows {
		grid = append(grid, labels(row.Text)...)
	}
	all := strings.Join(grid, "")
	oneCase := all == strings.ToLower(all) || all == strings.ToUpper(all)
	clued := make([]bool, len(grid))
	for _, line := range clueLines {
		clues, ok := cutClues(line.Text)
		if !ok && clueLike.MatchString(line.Text) {
			return nil, puzzle.Refuse(line.Number, "%.60q is not a clue; write a cage’s letter, its target and its sign, as in a: 11+",
				"%.60q bir ipucu değil; a: 11+ gibi kafesin harfini, hedefini ve işaretini yazın", line.Text)
		}
		for _, clue := range clues {
			c := typedCage{sign: clue.sign, target: clue.target, line: line.Number}
			for cell, label := range grid {
				if label == clue.label || oneCase && strings.EqualFold(label, clue.label) {
					c.cells = append(c.cells, cell)
				}
			}
			if c.cells == nil || clued[c.cells[0]] {
				return nil, puzzle.Refuse(line.Number, "cage %q is not in the grid, or has a clue already", "%q kafesi tabloda yok ya da ipucu zaten verilmiş", clue.label)
			}
			for _, cell := range c.cells {
				clued[cell] = true
			}
			d.cages = append(d.cages, c)
		}
	}
	if cell := slices.Index(clued, false); cell >= 0 {
		return nil, puzzle.Refuse(rows[cell/d.size].Number, "cage %.40q, at %s, has no clue", "%[2]s hücresindeki %.40[1]q kafesinin ipucu yok", grid[cell], cellName(cell, d.size))
	}
	return d, nil
}

type clue struct{ label, sign, target string }

var (
	// clueStart matches up to the target. A colon against the letter or before a space is no sign.
	clueStart = regexp.MustCompile(`^(\pL\pL?)(?:[:=.)]| [:=] | =)? ?([-+*/xX:=]?) ?(\d+) ?`)
	clueLike  = regexp.MustCompile(`^\pL\pL?\PL.*\d|^\pL\pL?\d`)
)

// cutClues reads a line of one or more clues. An x after a target is its sign,
// unless the line only makes sense with x as the next cage's letter.
func cutClues(line string) ([]clue, bool) {
	if line == "" {
		return nil, true
	}
	match := clueStart.FindStringSubmatch(line)
	if match == nil || len(line) > 1000 {
		return nil, false
	}
	c, rest := clue{match[1], match[2], match[3]}, line[len(match[0]):]
	if rest != "" && c.sign == "" && strings.ContainsAny(rest[:1], "-+*/xX:=") {
		if after := strings.TrimSpace(rest[1:]); after == "" || clueStart.MatchString(after) {
			c.sign, rest = rest[:1], after
		}
	}
	more, ok := cutClues(rest)
	if !ok {
		return nil, false
	}
	return append([]clue{c}, more...), true
}
