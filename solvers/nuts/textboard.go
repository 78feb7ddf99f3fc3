package nuts

import "strings"

const (
	glyphWidth = 7
	textTrayX  = 37
)

// glyphSides says where in a nut's glyph each side's symbol stands.
var glyphSides = [sides]struct{ column, row int }{{3, 0}, {6, 1}, {6, 3}, {3, 4}, {0, 3}, {0, 1}}

// textCorner returns the top left of the glyph in a place of the honeycomb.
func textCorner(place int) (column, row int) {
	return [count]int{13, 13, 23, 23, 13, 3, 3}[place], [count]int{7, 1, 4, 10, 13, 10, 4}[place]
}

func textBackdrop() []string {
	return strings.Split(`             _______
            /       \
           /         \
   _______/    .1.    \_______
  /       \           /       \
 /         \         /         \
/    .6.    \_______/    .2.    \
\           /       \           /
 \         /         \         /
  \_______/     .     \_______/
  /       \           /       \
 /         \         /         \
/    .5.    \_______/    .3.    \
\           /       \           /
 \         /         \         /
  \_______/    .4.    \_______/
          \           /
           \         /
            \_______/`, "\n")
}

func glyph(s *set, pose int) string {
	rows := make([][]string, 5)
	for i := range rows {
		rows[i] = strings.Split(strings.Repeat(" ", glyphWidth), "")
	}
	rows[2][3] = nutName(nutOf(pose))
	for side, at := range glyphSides {
		rows[at.row][at.column] = s.symbols[s.shows[pose][side]]
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Join(row, "")
	}
	return strings.Join(lines, "\n")
}
