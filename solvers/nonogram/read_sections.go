package nonogram

import (
	"cmp"
	"html"
	"regexp"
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
		"goal": "picture", "saved": "picture", "catalogue": "other", "catalog": "other", "color": "other",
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
	sections map[string][]text.Line
	sizes    map[string]int // how many clues each section should have
	current  string         // the section being read, "picture" in one that is skipped, or ""
	stray    text.Line      // the line that ended the last section
	heading  string         // a title with no key
}

func readSections(lines []text.Line) (*draft, error) {
	r := &sectionReader{sections: map[string][]text.Line{}, sizes: map[string]int{}}
	for _, l := range lines {
		if err := r.take(l); err != nil {
			return nil, err
		}
	}
	for _, name := range []string{"rows", "columns"} {
		if _, ok := r.sections[name]; !ok {
			return nil, puzzle.Refuse(0, "there is no %q section", "%q bölümü yok", name)
		}
	}
	var err error
	if r.rows, err = readClues(r.sections["rows"], r.sizes["rows"], rowClues); err != nil {
		return nil, err
	}
	r.columns, err = readClues(r.sections["columns"], r.sizes["columns"], columnClues)
	r.title = cmp.Or(r.title, r.heading)
	return &r.draft, err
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
	case inClues && !keyAndValue.MatchString(bare):
		r.sections[r.current] = append(r.sections[r.current], l)
	case bare == "" || r.current == "picture":
	case len(r.sections) == 0:
		r.heading = cmp.Or(r.heading, bare)
	case isNumbers(l):
		return puzzle.Refuse(r.stray.Number, "%.40q is no clue, but stands among the clues", "%.40q bir ipucu değil, ama ipuçlarının arasında duruyor", r.stray.Text)
	default:
		r.current, r.stray = "", l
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
			return puzzle.Refuse(l.Number, "this is a second %q section; put a line of ==== between puzzles",
				"bu ikinci %q bölümü; bulmacaların arasına ==== satırı koyun", key)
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
	}
	return nil
}

func (r *sectionReader) takeSize(l text.Line, section, value string) error {
	size, err := readSize(l.Number, strings.Join(clueWords(value), " "))
	if earlier := r.sizes[section]; err == nil && earlier != 0 && earlier != size {
		return puzzle.Refuse(l.Number, "this size is %d, but it was given before as %d", "bu boyut %d, oysa daha önce %d olarak verilmişti", size, earlier)
	}
	r.sizes[section] = size
	return err
}
