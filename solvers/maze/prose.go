package maze

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/glassbox/solvers/internal/text"
)

// mazeLetters are all the letters that some format gives a meaning to.
const mazeLetters = "SAPGEBOXsapgebox"

// isProse reports whether a line is a title or a comment. It takes a word to
// show that, so that a row with a slip in it is refused and not skipped.
func isProse(line string) bool {
	if cells, _ := text.Cells(line); len(slices.DeleteFunc(cells, func(cell string) bool { return utf8.RuneCountInString(cell) != 1 })) > 1 {
		return false // a spreadsheet's row, with a word in one cell
	}
	line = strings.TrimLeft(text.Bare(line), "#%/ ")
	letters, drawn := 0, 0
	for _, r := range line {
		if unicode.IsLetter(r) {
			letters++
		} else if strings.ContainsRune(wallSymbols+".|", r) {
			drawn++
		}
	}
	return letters > drawn && !strings.Contains(line, "[[") && !strings.HasSuffix(line, "[") &&
		slices.ContainsFunc(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) }), isWord)
}

func isWord(letters string) bool {
	distinct := len(slices.Compact(slices.Sorted(slices.Values([]rune(letters)))))
	return distinct >= 3 || distinct == 2 && strings.Trim(letters, mazeLetters) != ""
}

// fitsAsRow reports whether a line that reads as words is more likely a row: it is
// in cells or as long as a neighbour, and has a wall or a dot and at most one character that no maze has.
func fitsAsRow(lines []text.Line, i int) bool {
	line := lines[i]
	if strings.HasPrefix(line.Text, "# ") && !strings.HasSuffix(line.Text, "#") {
		return false // a comment
	}
	strays := 0
	for _, r := range line.Text {
		if !strings.ContainsRune(mazeLetters+wallSymbols+" \t,;.0123456789", r) {
			strays++
		}
	}
	return strays <= 1 && strings.ContainsAny(line.Text, wallSymbols+".X") &&
		(strings.ContainsAny(line.Text, "\t,;") || i > 0 && length(lines[i-1]) == length(line) || i+1 < len(lines) && length(lines[i+1]) == length(line))
}

// dropProse takes out comments, markdown fences, and the titles above the maze.
func dropProse(lines []text.Line) (kept []text.Line, title string) {
	begun := false
	for i, line := range lines {
		bare := text.Bare(line.Text)
		switch isComment := strings.HasPrefix(bare, "#"); {
		case strings.HasPrefix(bare, "```"):
		case begun && !isComment || !isProse(bare) || fitsAsRow(lines, i):
			kept, begun = append(kept, line), begun || bare != ""
		case title == "" && !isComment:
			title = bare
		}
	}
	return kept, title
}
