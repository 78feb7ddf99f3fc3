package maze

import (
	"regexp"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var (
	// arrayPart matches a row, which may be wrapped over lines, or else what may stand between rows.
	arrayPart = regexp.MustCompile(`^(?:\[([^\[\]]+)\]|[\s\[\](),;"]|dtype=\S+|(?:#|//).*)`)
	// floatCell matches 0 or 1 as NumPy prints it.
	floatCell  = regexp.MustCompile(`\b([01])\.(\s|,|$)`)
	arrayCells = strings.NewReplacer("False", "0", "false", "0", "True", "1", "true", "1", "\n", " ", "'", `"`)
)

// unbracket gives each row of an array, pasted from a program, a line of its own.
func unbracket(lines []text.Line) (rows []text.Line, err error) {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	_, array, _ := strings.Cut(strings.Join(texts, "\n"), "[")
	if !strings.Contains(array, "[") { // a list with a string for each row
		array, _, _ = strings.Cut(array, "]")
		for i, row := range strings.Split(array, "\n") {
			if row = strings.Trim(row, " \t,;"); row != "" {
				rows = append(rows, text.Line{Number: lines[i].Number, Text: strings.ReplaceAll(row, "'", `"`)})
			}
		}
		return rows, nil
	}
	array = "[" + array
	for at := 0; array != ""; {
		part := arrayPart.FindStringSubmatch(array)
		if part == nil {
			stray, _, _ := strings.Cut(array, "\n")
			return nil, puzzle.Errorf(lines[at].Number, "%.40q is not in a row of the array; put each row between [ and ]", stray)
		}
		if row := strings.Trim(part[1], " \t\n,;"); row != "" {
			rows = append(rows, text.Line{Number: lines[at].Number, Text: floatCell.ReplaceAllString(arrayCells.Replace(row), "$1$2")})
		}
		array, at = array[len(part[0]):], at+strings.Count(part[0], "\n")
	}
	return rows, nil
}
