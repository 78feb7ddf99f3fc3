package nonogram

import (
	"regexp"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// tathamID matches an ID of Simon Tatham's Pattern: the size, then the clues, columns first.
var tathamID = regexp.MustCompile(`^(\d+)[xX×](\d+) *:([^/]*/.*)$`)

func isID(line string) bool {
	return strings.Contains(line, "/") && (tathamID.MatchString(text.Bare(line)) || puzzLink.MatchString(line))
}

// readID reads the ID or the link at content[i], whose title is the line above it.
func readID(content []text.Line, i int) (*draft, error) {
	if i+1 < len(content) {
		return nil, puzzle.Errorf(content[i+1].Number, "an ID is one line, but more follows it")
	}
	read, parts := readLink, puzzLink.FindStringSubmatch(content[i].Text)
	if parts == nil {
		read, parts = readTathamID, tathamID.FindStringSubmatch(text.Bare(content[i].Text))
	}
	d, err := read(content[i].Number, parts)
	if err == nil && i > 0 {
		d.title = text.Bare(content[i-1].Text)
	}
	return d, err
}

func readTathamID(at int, parts []string) (*draft, error) {
	width, height, err := readSizes(at, parts[1], parts[2])
	if err != nil {
		return nil, err
	}
	if count := strings.Count(parts[3], "/") + 1; count != width+height {
		return nil, puzzle.Errorf(at, "a %dx%d puzzle has %d clues, but this ID has %d", width, height, width+height, count)
	}
	if strings.Contains(parts[3], ",") {
		return nil, puzzle.Errorf(at, "an ID's numbers are separated by full stops; one with cells filled in after a comma cannot be read")
	}
	var clues []typedClue
	for part := range strings.SplitSeq(parts[3], "/") {
		clue, err := readClue(text.Line{Number: at, Text: part})
		if err != nil {
			return nil, err
		}
		clues = append(clues, clue)
	}
	return &draft{columns: clues[:width], rows: clues[width:]}, nil
}
