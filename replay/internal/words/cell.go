package words

import (
	"cmp"
	"encoding/csv"
	"io"
	"strings"
)

// NewCSV begins a table for a spreadsheet, with commas if the separator is 0.
// It writes a byte-order mark, without which Excel misreads Turkish letters.
func NewCSV(w io.Writer, separator rune) (*csv.Writer, error) {
	table := csv.NewWriter(w)
	table.Comma = cmp.Or(separator, ',')
	_, err := io.WriteString(w, "\ufeff")
	return table, err
}

// Cell makes anyone's text one line that is safe in a spreadsheet's cell.
func Cell(text string) string { return escapeFormula(Line(text)) }

// CellLines is like [Cell], but keeps line breaks.
func CellLines(text string) string { return escapeFormula(strings.Join(Lines(text), "\n")) }

// escapeFormula keeps a spreadsheet from taking text for a formula.
func escapeFormula(text string) string {
	if bare := strings.TrimSpace(text); bare != "" && strings.ContainsRune("=+-@", rune(bare[0])) {
		return "'" + text
	}
	return text
}
