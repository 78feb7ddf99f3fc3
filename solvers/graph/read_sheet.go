package graph

import (
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// headings are those of the columns from, to and cost.
var headings = [...]*regexp.Regexp{
	regexp.MustCompile(`(?i)^(from|source|start|origin|nereden|kaynak|ba[sş]lang[iı][cç])$`),
	regexp.MustCompile(`(?i)^(to|target|end|destination|nereye|hedef|var[iı][sş]|b[iİ]t[iİ][sş])$`),
	regexp.MustCompile(`(?i)^(cost|weight|distance|length|km|mal[iİ]yet|mesafe|uzakl[iı]k|a[gğ][iı]rl[iı]k)\b`),
}

// sheet reads a spreadsheet's rows as edges.
type sheet struct {
	*draft
	oneWay  bool
	columns []int // of from, to and cost; nil before the first row
	width   int   // cells past this many must be empty
}

// isRow tells a spreadsheet's row from an edge that has a decimal comma, or stands alone in its cell.
func isRow(line string) bool {
	cells, _ := text.Cells(line)
	cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	return len(cells) > 1 && !edgeSign.MatchString(masked(line)) && (len(cells) > 2 || strings.Contains(line, ";") || !strings.Contains(cells[0], "-"))
}

func (s *sheet) readRow(row string, line int) error {
	cells, _ := text.Cells(row)
	if s.columns == nil && s.readHeader(cells) {
		return nil
	}
	cell := func(column int) string {
		if at := s.columns[column]; 0 <= at && at < len(cells) {
			return cells[at]
		}
		return ""
	}
	isFilled := func(cell string) bool { return cell != "" }
	if cell(0) == "" || cell(1) == "" || slices.ContainsFunc(cells[min(s.width, len(cells)):], isFilled) {
		return puzzle.Errorf(line, "%.40q is not a row of from, to and cost", row)
	}
	return s.addEdge(cell(0), cell(1), cell(2), s.oneWay, line)
}

// readHeader settles the columns by the first row, and reports whether that holds headings.
func (s *sheet) readHeader(cells []string) bool {
	for _, heading := range headings {
		s.columns = append(s.columns, slices.IndexFunc(cells, heading.MatchString))
	}
	if s.columns[0] >= 0 && s.columns[1] >= 0 && !slices.ContainsFunc(cells, numeral.MatchString) {
		for at := 0; s.columns[2] < 0 && at < len(cells); at++ {
			if cells[at] != "" && !slices.Contains(s.columns, at) {
				s.columns[2] = at
			}
		}
		s.width = len(cells)
		return true
	}
	first := max(slices.IndexFunc(cells, func(cell string) bool { return cell != "" }), 0)
	s.columns, s.width = []int{first, first + 1, first + 2}, first+3
	return len(cells) > first+2 && cells[first+2] != "" && !strings.ContainsAny(cells[first+2], "0123456789")
}
