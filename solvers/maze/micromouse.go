package maze

import (
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var postRow = regexp.MustCompile(`^[oO+]((-+| +)[oO+])+$`)

func isPostRow(line string) bool { return postRow.MatchString(line) && strings.Contains(line, "-") }

var micromouse = alphabet{open: " .", starts: "SAP", goals: "GEB", advice: trace.Msg("o or + for a post, --- and | for walls, S for the start and G for a goal")}

// readMicromouse reads a drawing whose walls stand between the cells. The first line is a row of posts.
func readMicromouse(lines []text.Line) (*reading, error) {
	rows := micromouseRows(lines)
	top := rows[0].Text
	pitch := 1 + strings.IndexAny(top[1:], "oO+")
	r := &reading{normalForm: func(g *grid) string { return strings.Join(g.fenced("o", g.symbols("  ")), "\n") + "\n" }}
	r.width, r.height = (len(top)-1)/pitch, len(rows)/2
	switch {
	case r.width > maxSide || r.height > maxSide:
		return nil, tooLarge(rows[0].Number)
	case len(rows) < 3 || len(rows)%2 == 0:
		return nil, puzzle.Errorf(rows[len(rows)-1].Number, "the drawing must end with a row of posts, below a row of cells")
	}
	r.costs, r.fences = slices.Repeat([]uint8{1}, r.width*r.height), make([]uint8, r.width*r.height)
	for i, row := range rows {
		if i%2 == 1 {
			r.rows = append(r.rows, row)
		}
		symbols := []rune(row.Text)
		for column := range max(len(symbols), r.width*pitch+1) {
			symbol := ' '
			if column < len(symbols) {
				symbol = symbols[column]
			}
			if column > r.width*pitch || !r.placeBetween(column/pitch, i/2, column%pitch == 0, i%2 == 0, symbol) {
				return nil, puzzle.Errorf(row.Number, "%q does not belong at character %d, going by the posts of line %d; use %s", symbol, column+1, rows[0].Number, micromouse.advice)
			}
		}
	}
	return r, nil
}

// micromouseRows strips the margin and the blank lines. A blank between two rows of posts is a row of cells.
func micromouseRows(lines []text.Line) (rows []text.Line) {
	margin := lines[0].Text[:strings.IndexAny(lines[0].Text, "oO+")]
	for _, line := range lines {
		if isBlank(line) {
			continue
		}
		line.Text = strings.TrimRight(strings.TrimPrefix(strings.TrimPrefix(line.Text, strings.Trim(margin, `"`)), `"`), " \t,;\"")
		if len(rows)%2 == 1 && postRow.MatchString(line.Text) && line.Number > rows[len(rows)-1].Number+1 {
			rows = append(rows, text.Line{Number: line.Number - 1})
		}
		rows = append(rows, line)
	}
	rows[0].Text = text.Bare(lines[0].Text)
	return rows
}

// placeBetween reads a character that lies in cell x,y, or on its left or its upper edge.
func (g *grid) placeBetween(x, y int, onLeft, onTop bool, symbol rune) (known bool) {
	switch {
	case onLeft && onTop:
		return strings.ContainsRune("oO+ .", symbol)
	case onLeft && symbol == '|':
		g.fence(x, y, left)
		g.fence(x-1, y, right)
	case onTop && symbol == '-':
		g.fence(x, y, up)
		g.fence(x, y-1, down)
	case onLeft || onTop:
		return symbol == ' '
	default:
		cell := y*g.width + x
		isEnd := func(ends []int) bool { return len(ends) > 0 && ends[len(ends)-1] == cell }
		return symbol == ' ' || !isEnd(g.starts) && !isEnd(g.goals) && g.place(cell, symbol, micromouse)
	}
	return true
}

func (g *grid) fence(x, y int, side direction) {
	if g.holds(x, y) {
		g.fences[y*g.width+x] |= 1 << side
	}
}

// isFenced reports whether the left or upper side of x,y has a wall. The outer edge always has.
func (g *grid) isFenced(x, y int, side direction) bool {
	return !g.holds(x, y) || !g.holds(x+offsets[side].x, y+offsets[side].y) || g.fences[y*g.width+x]>>side&1 == 1
}

// fenced draws the walls between the cells, with a symbol in each cell.
func (g *grid) fenced(post string, symbols []byte) (lines []string) {
	pick := func(fenced bool, fence string) string {
		if fenced {
			return fence
		}
		return "   "[:len(fence)]
	}
	for y := range g.height + 1 {
		var posts, cells strings.Builder
		for x := range g.width {
			posts.WriteString(post + pick(g.isFenced(x, y, up), "---"))
			if y < g.height {
				cells.WriteString(pick(g.isFenced(x, y, left), "|") + " " + string(symbols[y*g.width+x]) + " ")
			}
		}
		lines = append(lines, posts.String()+post, cells.String()+"|")
	}
	return lines[:len(lines)-1]
}
