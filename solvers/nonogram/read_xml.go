package nonogram

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// This file reads webpbn's XML. Go's decoder never fetches a DTD.

var (
	xmlPuzzle = regexp.MustCompile(`<puzzle(set)?[\s>]`)
	xmlMember = regexp.MustCompile(`(?s)<!--.*?-->|<puzzle[\s>].*?</puzzle\s*>`)
)

// xmlElement is a puzzle, or a set of them, whose credits stand for each that has none.
type xmlElement struct {
	Type      string       `xml:"type,attr"`
	Colour    string       `xml:"defaultcolor,attr"`
	Title     string       `xml:"title"`
	Author    string       `xml:"author"`
	Copyright string       `xml:"copyright"`
	Clues     []xmlClues   `xml:"clues"`
	Members   []xmlElement `xml:"puzzle"`
}

type xmlClues struct {
	Type  string `xml:"type,attr"`
	Lines []struct {
		Counts []struct {
			Colour string `xml:"color,attr"`
			Size   string `xml:",chardata"`
		} `xml:"count"`
	} `xml:"line"`
}

// splitXML makes a set of several puzzles into sets of one, each with the set's own heading.
func splitXML(src puzzle.Source) iter.Seq[puzzle.Source] {
	return func(yield func(puzzle.Source) bool) {
		var members [][]int
		if strings.Contains(src.Text, "<puzzleset") {
			members = slices.DeleteFunc(xmlMember.FindAllStringIndex(src.Text, -1), func(at []int) bool { return src.Text[at[0]+1] == '!' })
		}
		if len(members) < 2 {
			yield(src)
			return
		}
		done := members[0][0]
		heading, line := src.Text[:done], src.Line
		for _, at := range members {
			line, done = line+strings.Count(src.Text[done:at[0]], "\n"), at[0]
			if !yield(puzzle.Source{Text: heading + src.Text[at[0]:at[1]] + "</puzzleset>", Line: line}) {
				return
			}
		}
	}
}

func readXML(src puzzle.Source) (*draft, error) {
	start := strings.IndexByte(src.Text, '<')
	decoder := xml.NewDecoder(strings.NewReader(src.Text[start:]))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var set xmlElement
	if err := decoder.Decode(&set); err != nil {
		at, cause := 0, err.Error()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			at, cause = src.Line+strings.Count(src.Text[:start], "\n")+syntax.Line-1, syntax.Msg
		}
		return nil, puzzle.Errorf(at, "the XML is damaged: %.80q", cause)
	}
	p := set
	if len(set.Members) > 0 {
		p = set.Members[0]
	}
	if p.Type != "" && p.Type != "grid" {
		return nil, puzzle.Errorf(0, "this puzzle's type is %.40q; only a plain grid can be solved", p.Type)
	}
	tidy := func(own, sets string) string { return strings.Join(strings.Fields(cmp.Or(own, sets)), " ") }
	d := &draft{title: tidy(p.Title, set.Title), credits: []string{tidy(p.Author, set.Author), tidy(p.Copyright, set.Copyright)}}
	return d, p.readClues(d)
}

func (p xmlElement) readClues(d *draft) error {
	colours := map[string]bool{}
	for _, group := range p.Clues {
		var clues []typedClue
		for _, line := range group.Lines {
			var sizes []string
			for _, count := range line.Counts {
				sizes, colours[cmp.Or(count.Colour, p.Colour, "black")] = append(sizes, strings.TrimSpace(count.Size)), true
			}
			clue, err := readClue(text.Line{Text: strings.Join(sizes, " ")})
			if err != nil {
				return err
			}
			clues = append(clues, clue)
		}
		switch group.Type {
		case "rows":
			d.rows = clues
		case "columns":
			d.columns = clues
		}
	}
	switch {
	case len(colours) > 1:
		return refuseColour(0)
	case d.rows == nil || d.columns == nil:
		return puzzle.Errorf(0, "the XML lacks the clues of its rows or of its columns")
	}
	return nil
}
