package nonogram

import (
	"cmp"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// draft is a puzzle as a format gives it, not yet checked as a whole.
type draft struct {
	rows, columns []typedClue
	title         string
	credits       []string

	span     [2]int      // the first and the last line that bear on the clues, if blank ones may
	saved    text.Line   // a person's board so far
	skipped  []text.Line // what was taken for a note
	warnings []trace.Text
}

// typedClue is one clue, with the line of the file that holds it.
type typedClue struct {
	blocks []int
	at     int
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	d, err := readDraft(src)
	if err != nil {
		return nil, err
	}
	c, err := d.check()
	if err != nil {
		return nil, err
	}
	in := &puzzle.Instance{
		Input: c.id(), Title: d.title, Credit: creditOf(d.credits), Start: startOf(c), View: viewOf(c), Data: c,
		Warnings: append(d.warnings, text.PassedOver(d.skipped)...),
	}
	if d.saved.Text != "" {
		readSaved(in, c, d.saved)
	}
	return in, nil
}

// readSaved keeps the board of a .non file's "saved" line, which has 1, 0 or ? for each cell.
func readSaved(in *puzzle.Instance, c *clues, saved text.Line) {
	cells := strings.Join(text.Words(saved.Text), "")
	if len(cells) != c.cells() || strings.Trim(cells, "01?") != "" {
		in.Warnings = append(in.Warnings, trace.Msgf("the saved board on line %d is left out: it should have 1, 0 or ? for each of %d cells", saved.Number, c.cells()))
		return
	}
	in.Progress = slices.Clone(in.Start)
	for cell, sign := range cells {
		in.Progress[cell] = [...]int{open, filled, empty}[strings.IndexRune("?10", sign)]
	}
	in.ProgressWarning = trace.Msgf("line %d holds someone's board so far; the puzzle is solved from its clues alone", saved.Number)
	in.Warnings = append(in.Warnings, in.ProgressWarning)
}

// maxLines leaves ample room for comments and spacing round the clues of the largest puzzle.
const maxLines = 100_000

// readDraft tells the format from the content.
func readDraft(src puzzle.Source) (*draft, error) {
	if xmlPuzzle.MatchString(src.Text) {
		return readXML(src)
	}
	if strings.Count(src.Text, "\n") > maxLines {
		return nil, puzzle.Errorf(0, "this has far more lines than a nonogram of %d by %[1]d, which is the largest", maxSide)
	}
	if jsonStart.MatchString(src.Text) {
		return readJSON(src)
	}
	content := text.Content(src)
	if i := slices.IndexFunc(content, func(l text.Line) bool { return isID(l.Text) }); i >= 0 {
		return readID(content, i)
	}
	lines := text.Lines(src)
	if slices.ContainsFunc(content, opensSection) {
		return readSections(lines)
	}
	if first := slices.IndexFunc(lines, isDrawn); first >= 0 && !slices.ContainsFunc(lines[first:], isNumbers) {
		return readPicture(lines, first)
	}
	return readPlain(lines, src.File)
}

// split yields each ID, each section between lines of "====", and each puzzle of an XML set.
func split(lines iter.Seq2[int, string]) iter.Seq[puzzle.Source] {
	return func(yield func(puzzle.Source) bool) {
		for section := range text.SplitOneLiners(isID)(lines) {
			for src := range splitXML(section) {
				if !yield(src) {
					return
				}
			}
		}
	}
}

// check refuses clues that contradict themselves on their face.
func (d *draft) check() (*clues, error) {
	if err := checkSize(0, len(d.columns), len(d.rows)); err != nil {
		return nil, err
	}
	typed := slices.Concat(d.rows, d.columns)
	lines := make([][]int, len(typed))
	for i, clue := range typed {
		lines[i] = clue.blocks
	}
	c := newClues(lines[:len(d.rows)], lines[len(d.rows):])
	for line, clue := range c.lines {
		if room(clue) > c.length(line) {
			return nil, d.withSpan(puzzle.Errorf(typed[line].at, "the clue %s needs %d cells, but %s has only %d", clueName(clue), room(clue), c.lineName(line), c.length(line)))
		}
	}
	return c, d.withSpan(c.checkTotals())
}

// withSpan adds the lines of all the clues to a refusal that any of them may have caused.
func (d *draft) withSpan(err error) error {
	refusal, ok := errors.AsType[*puzzle.InputError](err)
	if !ok {
		return err
	}
	first, last := d.span[0], d.span[1]
	for _, clue := range slices.Concat(d.rows, d.columns) {
		first, last = min(cmp.Or(first, clue.at), clue.at), max(last, clue.at)
	}
	if first == last {
		return &puzzle.InputError{Line: cmp.Or(refusal.Line, first), Cause: refusal.Cause}
	}
	return puzzle.Errorf(refusal.Line, "%s (the clues are on lines %d to %d)", refusal.Cause, first, last)
}

func checkSize(at int, sides ...int) error {
	for _, side := range sides {
		if side < 1 || side > maxSide {
			return puzzle.Errorf(at, "a nonogram has from 1 to %d rows, and from 1 to %[1]d columns", maxSide)
		}
	}
	return nil
}

// readSize reads the number of rows or of columns.
func readSize(at int, word string) (int, error) {
	size, _ := strconv.Atoi(word) // what is no number is out of range too
	return size, checkSize(at, size)
}

func readSizes(at int, first, second string) (a, b int, err error) {
	if a, err = readSize(at, first); err == nil {
		b, err = readSize(at, second)
	}
	return a, b, err
}

var colouredBlock = regexp.MustCompile(`^\d+[a-zA-Z]$`)

func refuseColour(at int) error {
	return puzzle.Errorf(at, "this is a colour puzzle; only black-and-white nonograms can be solved")
}

// readClue reads numbers with any usual separator. Zeros before or after them are padding.
func readClue(l text.Line) (typedClue, error) {
	clue, ended := typedClue{at: l.Number}, false
	for _, word := range clueWords(l.Text) {
		size, err := strconv.Atoi(word)
		switch {
		case colouredBlock.MatchString(word):
			return clue, refuseColour(l.Number)
		case err != nil || size < 0 || size > maxSide || size > 0 && ended:
			return clue, puzzle.Errorf(l.Number, "%.40q is no clue: write the lengths of the blocks, each from 1 to %d, or 0 for a blank line", text.Bare(l.Text), maxSide)
		case size == 0:
			ended = len(clue.blocks) > 0
		default:
			clue.blocks = append(clue.blocks, size)
		}
	}
	return clue, nil
}

func clueWords(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return text.Words(strings.ReplaceAll(line, ".", " "))
}

func isBlank(l text.Line) bool   { return text.Bare(l.Text) == "" }
func isComment(l text.Line) bool { return strings.HasPrefix(text.Bare(l.Text), "#") }

// isNumbers reports whether a line holds numbers and nothing else.
func isNumbers(l text.Line) bool {
	words := clueWords(l.Text)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return strings.Trim(word, "0123456789") != "" })
}

// givenSize is how many clues the rows or the columns should have, and the line that says so.
type givenSize struct{ clues, at int }

// readClues reads the clues of all rows or all columns. A blank line is an empty
// clue only if the others fall short of the size, which is 0 if none was given.
func readClues(lines []text.Line, section string, given givenSize) ([]typedClue, error) {
	want := given.clues
	chosen := slices.DeleteFunc(slices.Clone(lines), isBlank)
	written := len(chosen)
	if whole := withBlankClues(lines, want); written < want && whole != nil {
		chosen = whole
	}
	clues := make([]typedClue, len(chosen))
	for i, l := range chosen {
		var err error
		if clues[i], err = readClue(l); err != nil {
			return nil, err
		}
	}
	if want > 0 && len(chosen) != want {
		at := given.at
		if written > 0 {
			at = chosen[min(written-1, want)].Number
		}
		return nil, text.WithOtherLine(refuseCount(at, section, want, written), given.at)
	}
	return clues, checkSize(given.at, len(chosen))
}

func refuseCount(at int, section string, want, written int) error {
	if section == "rows" {
		return puzzle.Errorf(at, "the size calls for %d row clues, but there are %d; write 0 for a blank line", want, written)
	}
	return puzzle.Errorf(at, "the size calls for %d column clues, but there are %d; write 0 for a blank line", want, written)
}

// withBlankClues picks want lines, some of them blank, that leave no clue out. It returns nil if it cannot.
func withBlankClues(lines []text.Line, want int) []text.Line {
	if isDoubleSpaced(lines) && len(lines) >= 2*want {
		lines = everyOther(lines)
	}
	start, end := 0, len(lines)
	for end > 0 && isBlank(lines[end-1]) {
		end--
	}
	for start < end && isBlank(lines[start]) {
		start++
	}
	switch {
	case end <= want && want <= len(lines):
		return lines[:want]
	case end-start == want: // the blank lines round the clues are only spacing
		return lines[start:end]
	}
	return nil
}

// isDoubleSpaced reports whether the first line is blank, and every second one after it.
func isDoubleSpaced(lines []text.Line) bool {
	for i := 0; i < len(lines); i += 2 {
		if !isBlank(lines[i]) {
			return false
		}
	}
	return true
}

func everyOther(lines []text.Line) (kept []text.Line) {
	for i := 1; i < len(lines); i += 2 {
		kept = append(kept, lines[i])
	}
	return kept
}

// creditOf joins author, copyright and licence, leaving out what another of them already says.
func creditOf(parts []string) string {
	var kept []string
	for i, part := range parts {
		says := func(other string) bool { return strings.Contains(other, part) }
		if part != "" && !slices.ContainsFunc(kept, says) && !slices.ContainsFunc(parts[i+1:], says) {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, ", ")
}
