package sliding

import (
	"iter"
	"regexp"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// role says which board of a puzzle some lines give.
type role int

const (
	startBoard role = iota
	goalBoard
)

var labelPattern = regexp.MustCompile(`(?i)^(?:(goal|target|final|end|hedef|bitiş)|start|[iİ]nitial|başlang[ıI]ç)(?:[ _](?:state|board|position|durumu?))?[ \t:=,;"]*(.*)$`)

// cutLabel takes a label such as "Goal:" from the front of a line.
func cutLabel(line string) (of role, rest string, ok bool) {
	match := labelPattern.FindStringSubmatch(text.Bare(line))
	if match == nil {
		return startBoard, line, false
	}
	if rest = withoutCode(match[2]); isProse(rest) || rest != "" && len(rest) < 4 && rest != "[" {
		return startBoard, line, false
	}
	if match[1] != "" {
		return goalBoard, rest, true
	}
	return startBoard, rest, true
}

// isWholeBoard reports whether a line is a puzzle by itself. Four numbers could be a row, so they are not.
func isWholeBoard(line string) bool {
	cells := words(line)
	if len(cells) == 1 && len(cells[0]) == 9 && strings.Trim(cells[0], "0123456789_.xX") == "" {
		return true
	}
	_, isSquare := side(len(cells))
	return tathamID.MatchString(text.Bare(line)) || isSquare && len(cells) > maxSide && !strings.ContainsAny(line, "-+─")
}

// isWideRow reports whether a line is a row of an oversized board: its numbers are too high for a board of its own.
func isWideRow(line string) bool {
	cells := words(line)
	return len(cells) > maxSide && countFrom(len(cells), cells) > 2
}

// split cuts a file into puzzles: at each line of "====", round each board that is
// one line, and where a label comes again. A title goes with the board below it.
func split(lines iter.Seq2[int, string]) iter.Seq[puzzle.Source] {
	return func(yield func(puzzle.Source) bool) {
		var held []string
		var labelled [2]bool
		first, end := 1, 0 // held begins at line first, and its last row is held[end-1]
		lastRow := ""      // empty after a label or a size, which the next row belongs with
		flush := func(count int) bool {
			src := puzzle.Source{Text: strings.Join(held[:count], "\n"), Line: first}
			held, labelled, first, end, lastRow = held[count:], [2]bool{}, first+count, 0, ""
			return len(text.Content(src)) == 0 || yield(src)
		}
		for _, line := range lines {
			if bare := text.Bare(line); len(bare) >= 4 && strings.Trim(bare, "=") == "" {
				if !flush(len(held)) {
					return
				}
				first++
				continue
			}
			of, row, isLabel := cutLabel(line[:min(len(line), maxText)])
			if isLabel {
				if labelled[of] && !flush(end) {
					return
				}
				labelled[of], lastRow = true, ""
			}
			if row = withoutCode(row); !isDecoration(row) && !isComment(row) && !isProse(row) {
				if lastRow != "" && (isWholeBoard(lastRow) || isWholeBoard(row)) && !isWideRow(lastRow) && !isWideRow(row) && !flush(end) {
					return
				}
				if end > 0 || !sizeLine.MatchString(text.Bare(row)) {
					lastRow = row
				}
				end = len(held) + 1
			}
			held = append(held, line)
		}
		flush(len(held))
	}
}
