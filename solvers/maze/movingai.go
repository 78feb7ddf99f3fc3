package maze

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var movingAI = alphabet{walls: "@OTW", open: ".GS", advice: trace.Msg(". G or S for open ground, and @ O T or W for the rest")}

var mapHeader = regexp.MustCompile(`(?i)^(?:type octile|map|(width|height) (\d+))$`)

func matchHeader(line text.Line) []string {
	return mapHeader.FindStringSubmatch(strings.Join(text.Words(line.Text), " "))
}

// findMapHeader returns the index of a map's first line, or -1. Any three of the header's four lines show a map.
func findMapHeader(lines []text.Line) int {
	var found []int
	for i, line := range lines {
		if len(line.Text) < maxSide && matchHeader(line) != nil {
			found = append(found, i)
		}
	}
	if len(found) < 3 {
		return -1
	}
	return found[0]
}

// readMap reads a Moving AI map, from its header on.
func readMap(lines []text.Line) (*reading, error) {
	d := &drawing{}
	var width, height struct{ cells, line int }
	for _, line := range lines {
		bare := text.Bare(line.Text)
		switch header := matchHeader(line); {
		case header != nil && header[1] != "":
			size := &width
			if strings.EqualFold(header[1], "height") {
				size = &height
			}
			cells, err := strconv.Atoi(header[2])
			if err != nil || cells > maxSide {
				return nil, tooLarge(line.Number)
			}
			size.cells, size.line = cells, line.Number
		case header != nil, bare == "", bare[0] == '#' && isProse(bare):
		case width.line == 0 || height.line == 0:
			return nil, puzzle.Errorf(line.Number, "%.40q comes before the map's size, which is two lines such as “height 32” and “width 32”", bare)
		default:
			row := text.Line{Number: line.Number, Text: strings.Join(text.Words(line.Text), "")}
			if length(row) != width.cells {
				return nil, puzzle.Errorf(row.Number, "the map's width is given as %d on line %d, but this row has %d cells", width.cells, width.line, length(row))
			}
			d.rows = append(d.rows, row)
		}
	}
	if d.width = width.cells; len(d.rows) == 0 || len(d.rows) != height.cells {
		return nil, puzzle.Errorf(height.line, "the map's height is given as %d, but it has %d rows", height.cells, len(d.rows))
	}
	r := &reading{grid: grid{diagonals: true}, normalForm: func(g *grid) string {
		return fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n%s", g.height, g.width, g.written("@."))
	}}
	return r, r.fill(d, movingAI)
}
