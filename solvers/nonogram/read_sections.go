package nonogram

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// This file reads the formats that have headings: .non, and Olšák's .g, where they open with ":".

var (
	keyAndValue  = regexp.MustCompile(`^(\pL+)(?:[\s,;":=]+(.*))?$`)
	startsAsSize = regexp.MustCompile(`^-?\d`)

	// keys gives the meaning of each key that has one here.
	keys = map[string]string{
		"rows": "rows", "satırlar": "rows", "satirlar": "rows",
		"columns": "columns", "cols": "columns", "sütunlar": "columns",
		"width": "width", "genişlik": "width", "height": "height", "yükseklik": "height",
		"title": "title", "by": "credit", "author": "credit", "copyright": "credit", "license": "credit", "licence": "credit",
		"goal": "picture", "solution": "picture", "saved": "saved", "catalogue": "other", "catalog": "other", "color": "other",
	}
)

// keyOf returns the meaning of the key that a line begins with, or "".
func keyOf(line string) (key, value string) {
	parts := keyAndValue.FindStringSubmatch(text.Bare(line))
	if parts == nil {
		return "", ""
	}
	key, value = keys[strings.ToLower(parts[1])], parts[2]
	switch key {
	case "rows", "columns", "width", "height":
		if value != "" && !startsAsSize.MatchString(value) && value[0] != '#' {
			return "", "" // a title, such as "Rows of houses"
		}
	}
	return key, value
}

func opensSection(l text.Line) bool {
	key, _ := keyOf(l.Text)
	return key == "rows" || key == "columns" || strings.HasPrefix(text.Bare(l.Text), ":")
}

// sectionReader sorts the lines of a file under their headings.
type sectionReader struct {
	draft
	sections     map[string][]text.Line
	sizes        map[string]givenSize
	current      string    // the section being read, "picture" in one that is skipped, "saved", or ""
	stray        text.Line // the line that ended the last section
	aboveNumbers int       // the line above numbers that stand before any heading
	heading      string    // a title with no key
}

func newSectionReader() sectionReader {
	return sectionReader{sections: map[string][]text.Line{}, sizes: map[string]givenSize{}}
}

func readSections(lines []text.Line) (*draft, error) {
	r := newSectionReader()
	for _, l := range lines {
		if err := r.take(l); err != nil {
			return nil, err
		}
	}
	return r.finish()
}

func (r *sectionReader) finish() (*draft, error) {
	var err error
	if r.rows, err = r.readSection("rows"); err != nil {
		return nil, err
	}
	if r.columns, err = r.readSection("columns"); err != nil {
		return nil, err
	}
	r.title = cmp.Or(r.title, r.heading)
	return &r.draft, nil
}

func (r *sectionReader) readSection(name string) ([]typedClue, error) {
	lines, found := r.sections[name]
	if !found {
		return nil, puzzle.Errorf(r.suspect(), "there is no %q section", name)
	}
	if len(lines) > 0 {
		r.span = [2]int{min(cmp.Or(r.span[0], lines[0].Number), lines[0].Number), max(r.span[1], lines[len(lines)-1].Number)}
	}
	return readClues(lines, name, r.sizes[name])
}

// suspect returns the line that is likeliest to be a mistyped heading, or 0.
func (r *sectionReader) suspect() int {
	for _, l := range slices.Concat(r.sections["rows"], r.sections["columns"]) {
		if !isBlank(l) && !isNumbers(l) {
			return l.Number
		}
	}
	if r.aboveNumbers == 0 && len(r.skipped) > 0 {
		return r.skipped[0].Number
	}
	return r.aboveNumbers
}

func (r *sectionReader) take(l text.Line) error {
	bare := text.Bare(l.Text)
	key, value := keyOf(bare)
	inClues := r.current == "rows" || r.current == "columns"
	switch {
	case isComment(l):
	case strings.HasPrefix(bare, ":"):
		return r.takeColon(l)
	case key != "":
		return r.takeKey(l, key, value)
	case inClues && (!keyAndValue.MatchString(bare) || !text.HasWord(bare)):
		r.sections[r.current] = append(r.sections[r.current], l)
	case bare == "" || r.current == "picture" && !text.HasWord(bare):
	case r.current == "saved" && !text.HasWord(bare):
		r.saved.Text += bare
	case len(r.sections) == 0 && r.heading == "":
		r.heading, r.stray = bare, l
	case len(r.sections) == 0:
		if isNumbers(l) {
			r.aboveNumbers = cmp.Or(r.aboveNumbers, r.stray.Number)
		}
		r.stray, r.skipped = l, append(r.skipped, l)
	case isNumbers(l):
		return puzzle.Errorf(r.stray.Number, "%.40q is no clue, but stands among the clues", r.stray.Text)
	default:
		r.current, r.stray, r.skipped = "", l, append(r.skipped, l)
	}
	return nil
}

// takeColon opens a section of a .g file. Unless they are named, the rows come first, then the columns.
func (r *sectionReader) takeColon(l text.Line) error {
	key, _ := keyOf(strings.TrimPrefix(text.Bare(l.Text), ":"))
	_, hasRows := r.sections["rows"]
	switch {
	case len(r.sections) == 2:
		key = "picture"
	case key == "rows" || key == "columns":
	case hasRows:
		key = "columns"
	default:
		key = "rows"
	}
	return r.takeKey(l, key, "")
}

func (r *sectionReader) takeKey(l text.Line, key, value string) error {
	r.current, r.stray = "", l
	switch key {
	case "rows", "columns":
		if _, seen := r.sections[key]; seen {
			return puzzle.Errorf(l.Number, "this is a second %q section; put a line of ==== between puzzles", key)
		}
		r.current, r.sections[key] = key, nil
		if startsAsSize.MatchString(value) {
			return r.takeSize(l, key, value)
		}
	case "width":
		return r.takeSize(l, "columns", value)
	case "height":
		return r.takeSize(l, "rows", value)
	case "title":
		r.title = html.UnescapeString(value)
	case "credit":
		r.credits = append(r.credits, html.UnescapeString(value))
	case "picture":
		r.current = key
	case "saved":
		r.current, r.saved = key, text.Line{Number: l.Number, Text: value}
	}
	return nil
}

func (r *sectionReader) takeSize(l text.Line, section, value string) error {
	size, err := readSize(l.Number, strings.Join(clueWords(value), " "))
	if earlier := r.sizes[section]; err == nil && earlier.clues != 0 && earlier.clues != size {
		return text.WithOtherLine(puzzle.Errorf(l.Number, "this size is %d, but it was given before as %d", size, earlier.clues), earlier.at)
	}
	r.sizes[section] = givenSize{clues: size, at: l.Number}
	return err
}
