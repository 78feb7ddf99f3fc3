package mate

import (
	"iter"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// isPlacement accepts a damaged one too, so that it is refused and not taken for a title.
func isPlacement(word string) bool {
	if strings.Contains(word, "://") {
		return link.MatchString(word)
	}
	return strings.Count(word, "/") >= 5
}

// hasPosition reports whether a line outside a PGN game gives a position.
func hasPosition(line string) bool {
	return !isComment(line) && slices.ContainsFunc(text.Words(line), func(word string) bool { return isPlacement(word) || word == "startpos" })
}

func isComment(line string) bool { return strings.HasPrefix(text.Bare(line), "#") }

// split cuts a file into PGN games, and positions with the lines round them. A line
// between two positions is the title of the second, unless a blank line follows it.
func split(lines iter.Seq2[int, string]) iter.Seq[puzzle.Source] {
	return func(yield func(puzzle.Source) bool) {
		var held []string
		first, end := 1, 0 // held begins at line first, and held[:end] is a whole puzzle
		inGame, inMoves, hasFEN, closed := false, false, false, false
		flush := func(count int) bool {
			src := puzzle.Source{Text: strings.Join(held[:count], "\n"), Line: first}
			held, first, end = held[count:], first+count, 0
			inGame, inMoves, hasFEN, closed = false, false, false, false
			return len(text.Content(src)) == 0 || yield(src)
		}
		for _, line := range lines {
			bare := text.Bare(line)
			tag, _, isTag := parseTag(bare)
			switch {
			case len(bare) >= 4 && strings.Trim(bare, "=") == "":
				if !flush(len(held)) {
					return
				}
				first++
				continue
			case isTag:
				if inGame && (inMoves || hasFEN && tag == "fen") && !flush(len(held)) || !inGame && end > 0 && !flush(end) {
					return
				}
				inGame, hasFEN = true, hasFEN || tag == "fen"
			case inGame:
				inMoves = inMoves || bare != "" && !isDamagedTag(bare)
			case hasPosition(line) && !isDamagedTag(bare):
				if end > 0 && !flush(end) {
					return
				}
				end = len(held) + 1
			case bare == "" && end > 0 && !closed:
				end, closed = len(held), true
			}
			held = append(held, line)
		}
		flush(len(held))
	}
}
