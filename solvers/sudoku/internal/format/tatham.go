package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

var (
	// tathamID matches a game ID of Simon Tatham's Solo, alone or at the end of a link.
	tathamID   = regexp.MustCompile(`(?:^|[\s#"])(([2-9])(?:x([2-9])|(j))([a-z][a-z0-9]*)?:([a-z0-9_]{3,}))`)
	tathamPart = regexp.MustCompile(`[a-z]|\d+`)
	// tathamLevel matches the parameters that change only how a puzzle was made.
	tathamLevel = regexp.MustCompile(`d[tbiaeu]|[rm]d?\d|a`)
)

func findTathamID(s string) string {
	if !strings.Contains(s, ":") {
		return ""
	}
	if match := tathamID.FindStringSubmatch(strings.ToLower(s)); match != nil && strings.ContainsAny(match[6], "123456789z") {
		return match[1]
	}
	return ""
}

// cutTathamID reads "2x2:a1d2b3d3a", where a letter is a run of blanks.
func cutTathamID(l line) (*typed, error) {
	match := tathamID.FindStringSubmatch(strings.ToLower(l.body))
	if match[4] != "" || tathamLevel.ReplaceAllString(match[5], "") != "" {
		return nil, puzzle.Errorf(l.Number, "this ID is for a jigsaw, killer or diagonal Sudoku; only the plain kind can be solved")
	}
	shape := boxOf(match[2], match[3])
	t := &typed{side: shape.rows * shape.columns, drawn: shape, lines: []int{l.Number}}
	if !slices.Contains(sizes, t.side) {
		return nil, refuseSize(l.Number, t.side)
	}
	for _, part := range tathamPart.FindAllString(match[6], -1) {
		if n, err := strconv.Atoi(part); err == nil && n > t.side {
			return nil, puzzle.Errorf(l.Number, "%d is too large for this grid; put _ between two givens", n)
		}
		if isNumber(part) {
			t.cells = append(t.cells, part)
		} else {
			t.cells = append(t.cells, make([]string, part[0]-'a'+1)...)
		}
	}
	if len(t.cells) != t.side*t.side {
		return nil, puzzle.Errorf(l.Number, "this ID describes %d cells, but its grid has %d", len(t.cells), t.side*t.side)
	}
	return t, nil
}
