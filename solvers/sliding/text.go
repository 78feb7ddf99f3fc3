package sliding

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// maxText is ample for the largest board, with its title and comments.
const maxText = 64 << 10

var (
	// code matches what a program puts round an array: a name, a constructor and a type.
	code         = regexp.MustCompile(`^[^#\[]*[=(]\s*(\[\s*(?:[\[\d].*)?)$|^[^#\[]*(\[\[.*)$`)
	dtype        = regexp.MustCompile(`,?\s*dtype=.*`)
	mentionsGoal = regexp.MustCompile(`(?i)\b(goal|target|hedef|spiral|blank[- ]first)`)
)

// withoutCode strips a row of what a program puts round it, and of a closing comment that says nothing of a goal.
func withoutCode(line string) string {
	if row, comment, ok := strings.Cut(line, " # "); ok && !isDecoration(row) && !isProse(row) && !mentionsGoal.MatchString(comment) {
		line = row
	}
	if !strings.Contains(line, "[") {
		return line
	}
	return dtype.ReplaceAllString(code.ReplaceAllString(line, "$1$2"), "")
}

// isProse reports whether a line is a title: it has a word in it.
func isProse(line string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) }), func(word string) bool {
		return len(strings.Trim(word, "xX")) > 1
	})
}

func isDecoration(line string) bool {
	return strings.Trim(text.Bare(line), "-+=|[]()` ─┌┬┐├┼┤└┴┘") == ""
}

func isComment(line string) bool { return strings.HasPrefix(text.Bare(line), "#") }

// isRowWithWord reports whether a line is a spreadsheet's row with a word in one
// cell, such as "#N/A", to be refused and not taken for a title.
func isRowWithWord(line, below string) bool {
	cells, _ := text.Cells(line)
	next, _ := text.Cells(below)
	return len(cells) > 2 && len(cells) == len(next) && countFrom(0, cells) == len(cells)-1 && !strings.HasPrefix(line, "# ")
}

// reading is a puzzle as its text gives it, before any option.
type reading struct {
	frame
	start, goal []byte // the goal is nil unless the text gives one
	title       string
	warnings    []trace.Text
}

// readText reads a board, and its goal if a second board is labelled as that.
func readText(src puzzle.Source) (r reading, err error) {
	if len(src.Text) > maxText {
		return r, wrongSize(src.Line)
	}
	boards, goalLine := r.sortLines(src)
	if len(boards[startBoard]) == 0 {
		return r, puzzle.Errorf(goalLine, "there is no board to start from in the input")
	}
	if r.frame, r.start, err = readBoard(boards[startBoard]); err != nil || goalLine == 0 {
		return r, err
	}
	if len(boards[goalBoard]) == 0 {
		return r, puzzle.Errorf(goalLine, "there is no board under this label")
	}
	var f frame
	if f, r.goal, err = readBoard(boards[goalBoard]); err == nil && (f.rows != r.rows || f.columns != r.columns) {
		err = puzzle.Errorf(boards[goalBoard][0].Number, "the goal has %d rows of %d, but the board on line %d has %d rows of %d", f.rows, f.columns, boards[startBoard][0].Number, r.rows, r.columns)
	}
	return r, err
}

// sortLines returns the lines of each board and the number of the goal's label, and notes the title.
func (r *reading) sortLines(src puzzle.Source) (boards [2][]text.Line, goalLine int) {
	current := startBoard
	lines := text.Lines(src)
	for i, line := range lines {
		if of, rest, ok := cutLabel(line.Text); ok {
			if current, line.Text = of, rest; of == goalBoard {
				goalLine = line.Number
			}
		}
		line.Text = withoutCode(line.Text)
		bare, above := text.Bare(line.Text), boards[current]
		switch {
		case isDecoration(bare):
		case i+1 < len(lines) && isRowWithWord(line.Text, lines[i+1].Text):
			boards[current] = append(above, line)
		case isComment(bare) || isProse(bare) && len(above) == 0:
			if !isComment(bare) {
				r.title = cmp.Or(r.title, bare)
			}
			if mentionsGoal.MatchString(bare) && src.Options["goal"] == "" {
				r.warnings = append(r.warnings, trace.Msgf("line %d speaks of a goal, but was not read as one; give the goal's tiles under a line “Goal”", line.Number))
			}
		case isProse(bare) && !unicode.IsDigit(rune(bare[0])) && len(words(bare)) != len(words(above[len(above)-1].Text)):
			r.warnings = append(r.warnings, trace.Msgf("%.40q on line %d was not read", bare, line.Number))
		default:
			boards[current] = append(above, line)
		}
	}
	return boards, goalLine
}
