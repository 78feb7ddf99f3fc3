package maze

import (
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var movingAI = alphabet{walls: "@OTW", open: ".GS", advice: trace.Text{
	EN: ". G or S for open ground, and @ O T or W for the rest", TR: "açık hücre için . G ya da S, kapalı hücre için @ O T ya da W",
}}

func isMapHeader(line text.Line) bool {
	return len(line.Text) < maxSide && strings.EqualFold(strings.Join(text.Words(line.Text), " "), "type octile")
}

// readMap reads a Moving AI map, from its line "type octile" on.
func readMap(lines []text.Line) (*reading, error) {
	d := &drawing{}
	sizes := map[string]int{}
	for _, line := range lines[1:] {
		words := text.Words(strings.ToLower(line.Text))
		switch {
		case len(words) == 0 || words[0][0] == '#' || words[0] == "map":
		case len(words) == 2 && (words[0] == "width" || words[0] == "height"):
			size := 0
			if _, err := fmt.Sscan(words[1], &size); err != nil || size > maxSide {
				return nil, tooLarge(line.Number)
			}
			sizes[words[0]] = size
		default:
			d.rows = append(d.rows, text.Line{Number: line.Number, Text: strings.Join(text.Words(line.Text), "")})
		}
	}
	if d.width = sizes["width"]; len(d.rows) == 0 || len(d.rows) != sizes["height"] {
		return nil, puzzle.Refuse(lines[0].Number, "the map's height is given as %d, but it has %d rows",
			"haritanın yüksekliği %d olarak verilmiş, ama %d satırı var", sizes["height"], len(d.rows))
	}
	if i := slices.IndexFunc(d.rows, func(row text.Line) bool { return length(row) != d.width }); i >= 0 {
		return nil, puzzle.Refuse(d.rows[i].Number, "the map's width is given as %d, but this row has %d cells",
			"haritanın genişliği %d olarak verilmiş, ama bu satırda %d hücre var", d.width, length(d.rows[i]))
	}
	r := &reading{grid: grid{diagonals: true}, normalForm: func(g *grid) string {
		return fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n%s", g.height, g.width, g.written("@."))
	}}
	return r, r.fill(d, movingAI)
}
