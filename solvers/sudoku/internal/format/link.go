package format

import (
	"regexp"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

var (
	link = regexp.MustCompile(`(?:https?://|www\.)[^\s"]+`)
	// linkCells matches the part of a link that is long enough to be cells, even mistyped ones.
	linkCells = regexp.MustCompile(`[\d._*-]{30,}\w?[\d._*-]*`)
)

// variants are the names of Sudokus that have rules besides the plain ones.
var variants = []string{
	"killer", "jigsaw", "diagonal", "windoku", "samurai", "thermo", "kropki", "anti-knight", "antiknight", "hyper",
	"x-sudoku", "sudoku-x", "sudoku x ", "sudokux", "köşegen", "toplamlı", "bölgesel",
}

// variantIn returns the name of a variant that s mentions, or "".
func variantIn(s string) string {
	if isPlain(s) {
		return "" // the common case in large collections
	}
	s = strings.ToLower(strings.ReplaceAll(s, "\n", " ")) + " "
	for _, name := range variants {
		if strings.Contains(s, name) {
			return strings.TrimSpace(name)
		}
	}
	return ""
}

// cellsInLink returns the cells that a link spells out, or "". No link is ever fetched.
func cellsInLink(s string) string {
	if !strings.Contains(s, "/") {
		return ""
	}
	fields := linkCells.FindAllString(link.FindString(s), -1)
	if field := puzzleField(fields); field != "" || fields == nil {
		return field
	}
	return fields[0]
}

func checkLink(l line) error {
	if !strings.Contains(l.Text, "/") {
		return nil
	}
	if name := variantIn(link.FindString(l.Text)); name != "" {
		return puzzle.Errorf(l.Number, "this link is for a Sudoku with further rules (%q); only the plain kind can be solved", name)
	}
	return nil
}
