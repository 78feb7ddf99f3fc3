package maze

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// reading is a maze as its text gives it, before any option.
type reading struct {
	grid
	rows     []text.Line // one for each row of cells
	title    string
	warnings []trace.Text
	// normalForm writes the grid as text that reads back alike.
	normalForm func(*grid) string
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	r, err := readText(src)
	if err != nil {
		return nil, err
	}
	if len(r.goals) > maxGoals && src.Options["to"] == "" {
		return nil, puzzle.Errorf(0, "the maze has %d goals; it may have at most %d", len(r.goals), maxGoals)
	}
	input := r.normalForm(&r.grid)
	m, err := configure(r, src)
	if err != nil {
		return nil, err
	}
	in := &puzzle.Instance{Input: input, Title: r.title, Warnings: r.warnings, Start: m.startingBoard(), View: m.view(src.Strategy), Data: m}
	if m.diagonals {
		in.Rules = diagonalRules
	}
	return in, nil
}

func readText(src puzzle.Source) (r *reading, err error) {
	if strings.Count(src.Text, "\n") > 8*maxSide {
		return nil, tooLarge(src.Line)
	}
	lines := text.Lines(src)
	for _, line := range lines {
		if len(line.Text) > maxLineBytes && !strings.Contains(line.Text[:maxLineBytes], "]") {
			return nil, tooLarge(line.Number)
		}
	}
	var title string
	if header := findMapHeader(lines); header >= 0 {
		_, title = dropProse(lines[:header])
		r, err = readMap(lines[header:])
	} else {
		lines, title = dropProse(lines)
		r, err = readPicture(lines, strings.EqualFold(filepath.Ext(src.File), ".lay"))
	}
	if err != nil {
		return nil, err
	}
	r.title = title
	return r, nil
}

func readPicture(lines []text.Line, isLayout bool) (*reading, error) {
	switch first := firstFilled(lines); {
	case first < 0:
		return nil, noMaze()
	case isPostRow(text.Bare(lines[first].Text)):
		return readMicromouse(lines[first:])
	case strings.Contains(lines[first].Text, "["):
		rows, err := unbracket(lines[first:])
		if err != nil {
			return nil, err
		}
		lines = rows
	}
	return readDrawing(lines, isLayout)
}

// alphabet says what the characters of a format stand for, in upper case.
type alphabet struct {
	walls, open, starts, goals string
	digits                     bool // they are costs
	advice                     trace.Text
}

var (
	plainText = alphabet{walls: wallSymbols, open: " .", starts: "SAP", goals: "GEB", digits: true, advice: trace.Msg("# for a wall, a space or . for open ground, S for the start, G for a goal, or a cost from 2 to 9")}
	pacMan    = alphabet{walls: "%", open: " GO1234", starts: "P", goals: ".", advice: trace.Msg("% for a wall, P for the start and . for a goal")}
	matrix    = alphabet{walls: "1", open: "0", starts: "SAP", goals: "GEB", advice: trace.Msg("only 0 for open ground and 1 for a wall in a matrix")}
)

const plainSymbols = "#.23456789"

func readDrawing(lines []text.Line, isLayout bool) (*reading, error) {
	d, err := tidy(lines)
	if err != nil {
		return nil, err
	}
	r := &reading{warnings: d.warnings, normalForm: func(g *grid) string { return g.written(plainSymbols) }}
	percentWalls := d.count("%") > d.count("#█")
	switch otherWall := d.otherWall(); {
	case otherWall != "" && !isLayout:
		r.warnings = append(r.warnings, trace.Msgf("each %s was read as a wall", otherWall))
		drawn := plainText
		drawn.walls = strings.ToUpper(otherWall)
		err = r.fill(d, drawn)
	case isLayout, percentWalls && d.has("Pp") && !d.has("GEBgeb"):
		err = r.fill(d, pacMan)
	case percentWalls && !d.has("GEBgeb"):
		dotted := plainText
		dotted.open, dotted.goals = " ", "."
		err = r.fill(d, dotted)
	case d.has("1") && !d.has(wallSymbols+".023456789") && d.has("SAPsap") && d.has("GEBgeb"):
		r.warnings = append(r.warnings, trace.Msg("there is no 0, so each 1 was read as open ground that costs 1; write # for a wall"))
		err = r.fill(d, plainText)
	case d.count("0") > d.count(wallSymbols+".23456789"), d.has("01") && !d.has(wallSymbols+".23456789"):
		err = r.fillMatrix(d)
	default:
		err = r.fill(d, plainText)
	}
	return r, err
}

// otherWall returns the symbol that the walls are drawn with, if it is not a usual one.
func (d *drawing) otherWall() string {
	usual := d.count(wallSymbols + "0")
	for symbol := range strings.SplitSeq(otherWalls, "") {
		if usual <= 1 && d.count(symbol) > 2*usual {
			return symbol
		}
	}
	return ""
}

func (r *reading) fillMatrix(d *drawing) error {
	if err := r.fill(d, matrix); err != nil {
		return err
	}
	if err := checkRectangle(d.rows); err != nil {
		return err
	}
	if last := len(r.costs) - 1; len(r.goals) == 0 && r.costs[last] != wall && last > 0 && !slices.Contains(r.starts, last) {
		r.goals = []int{last}
	}
	if len(r.starts) == 0 && r.costs[0] != wall && !slices.Contains(r.goals, 0) {
		r.starts = []int{0}
	}
	return nil
}

// fill reads the cells of a drawing, and pads short rows as open.
func (r *reading) fill(d *drawing, a alphabet) error {
	r.width, r.height, r.rows = d.width, len(d.rows), d.rows
	r.costs = slices.Repeat([]uint8{1}, r.width*r.height)
	var short []int
	for y, row := range d.rows {
		if length(row) < d.width {
			short = append(short, row.Number)
		}
		for x, symbol := range []rune(row.Text) {
			if cell := y*r.width + x; !r.place(cell, symbol, a) {
				return puzzle.Errorf(row.Number, "%q at %s is not part of a maze; use %s", symbol, r.name(cell), a.advice)
			}
		}
	}
	if len(short) > 0 {
		r.warnings = append(r.warnings, trace.Msgf("short rows were padded with open cells: %d, the first on line %d", len(short), short[0]))
	}
	return nil
}

func (g *grid) place(cell int, symbol rune, a alphabet) (known bool) {
	switch symbol = unicode.ToUpper(symbol); {
	case strings.ContainsRune(a.open, symbol):
	case strings.ContainsRune(a.walls, symbol):
		g.costs[cell] = wall
	case strings.ContainsRune(a.starts, symbol):
		g.starts = append(g.starts, cell)
	case strings.ContainsRune(a.goals, symbol):
		g.goals = append(g.goals, cell)
	case a.digits && '1' <= symbol && symbol <= '9':
		g.costs[cell] = uint8(symbol - '0')
	default:
		return false
	}
	return true
}
