package nonogram

import (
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
	return &puzzle.Instance{
		Input: c.id(), Title: d.title, Credit: creditOf(d.credits), Start: startOf(c), View: viewOf(c), Data: c,
	}, nil
}

// maxLines leaves ample room for comments and spacing round the clues of the largest puzzle.
const maxLines = 100_000

// readDraft tells the format from the content.
func readDraft(src puzzle.Source) (*draft, error) {
	if xmlPuzzle.MatchString(src.Text) {
		return readXML(src)
	}
	if strings.Count(src.Text, "\n") > maxLines {
		return nil, puzzle.Refuse(0, "this has far more lines than a nonogram of %d by %[1]d, which is the largest",
			"bu metinde, en büyük boyut olan %d×%[1]d bir nonogramın gerektirdiğinden çok daha fazla satır var", maxSide)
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
			return nil, puzzle.Refuse(typed[line].at, "the clue %s needs %d cells, but %s has only %d",
				"%s ipucu %d hücre istiyor, oysa %s yalnızca %d hücre", clueName(clue), room(clue), c.lineName(line), c.length(line))
		}
	}
	return c, c.checkTotals()
}

func checkSize(at int, sides ...int) error {
	for _, side := range sides {
		if side < 1 || side > maxSide {
			return puzzle.Refuse(at, "a nonogram has from 1 to %d rows, and from 1 to %[1]d columns",
				"bir nonogramda 1 ile %d arasında satır ve 1 ile %[1]d arasında sütun olur", maxSide)
		}
	}
	return nil
}

// readSize reads the number of rows or of columns.
func readSize(at int, word string) (int, error) {
	size, _ := strconv.Atoi(word) // what is no number is out of range too
	return size, checkSize(at, size)
}

var colouredBlock = regexp.MustCompile(`^\d+[a-zA-Z]$`)

func refuseColour(at int) error {
	return puzzle.Refuse(at, "this is a colour puzzle; only black-and-white nonograms can be solved",
		"bu renkli bir bulmaca; yalnızca siyah beyaz nonogramlar çözülebilir")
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
			return clue, puzzle.Refuse(l.Number, "%.40q is no clue: write the lengths of the blocks, each from 1 to %d, or 0 for a blank line",
				"%.40q bir ipucu değil: blokların uzunluklarını (1 ile %d arasında), boş sıra içinse 0 yazın", text.Bare(l.Text), maxSide)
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

var (
	rowClues    = trace.Text{EN: "row", TR: "satır"}
	columnClues = trace.Text{EN: "column", TR: "sütun"}
)

// readClues reads the clues of all rows or all columns. A blank line is an empty
// clue only if the others fall short of want, which is 0 if no size was given.
func readClues(lines []text.Line, want int, what trace.Text) ([]typedClue, error) {
	chosen := slices.DeleteFunc(slices.Clone(lines), isBlank)
	written := len(chosen)
	if whole := withBlankClues(lines, want); written < want && whole != nil {
		chosen = whole
	}
	if want > 0 && len(chosen) != want {
		at := 0
		if written > 0 {
			at = chosen[min(written-1, want)].Number
		}
		return nil, puzzle.Refuse(at, "the size calls for %d %s clues, but there are %d; write 0 for a blank line",
			"boyuta göre %d %s ipucu olmalı, oysa %d tane var; boş sıra için 0 yazın", want, what, written)
	}
	if err := checkSize(0, len(chosen)); err != nil {
		return nil, err
	}
	clues := make([]typedClue, len(chosen))
	for i, l := range chosen {
		var err error
		if clues[i], err = readClue(l); err != nil {
			return nil, err
		}
	}
	return clues, nil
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
