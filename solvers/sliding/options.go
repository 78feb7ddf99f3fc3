package sliding

import (
	"cmp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

var options = []puzzle.Option{
	{Key: "goal", Values: []string{"blank-last", "blank-first", "spiral"}, Free: true, Help: trace.Msg("the arrangement to reach, by name or as its tiles in reading order (default blank-last)")},
	{Key: "heuristic", Tuning: true, Values: []string{"misplaced", "manhattan", "conflict", "pattern"}, Help: trace.Msg("how the moves still needed are estimated (default manhattan up to 9 cells or near the goal, pattern up to 16, then conflict)")},
	frontier.WeightOption,
}

// game is a board, its goal, and the settings that it is solved under.
type game struct {
	frame
	start, goal []byte
	home        []int // by tile, its cell in the goal
	heuristic   *heuristic
	weight      frontier.Weight
	unit        int // what a move counts in a total: 100 if the weight has decimals
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	r, err := readText(src)
	if err != nil {
		return nil, err
	}
	g := &game{frame: r.frame, start: r.start, home: make([]int, r.size()), unit: 1}
	in := &puzzle.Instance{Input: r.written(r.start), Title: r.title, Warnings: r.warnings, Options: puzzle.Options{}, Data: g}
	if r.goal != nil {
		in.Options["goal"] = strings.Join(strings.Fields(r.written(r.goal)), " ")
	}
	if err := g.configure(src, in); err != nil {
		return nil, err
	}
	if r.goal != nil && !slices.Equal(r.goal, g.goal) {
		in.Warnings = append(in.Warnings, trace.Msg("the option goal was used in place of the text's goal"))
	}
	for _, tile := range g.start {
		in.Start = append(in.Start, int(tile))
	}
	in.View = g.view()
	in.View.Table = frontierTable(src.Strategy)
	in.SureToEnd = src.Strategy == "ida" && g.heuristic == patternDatabases && max(g.rows, g.columns) <= 4
	return in, nil
}

// configure applies the user's options, and adds its warnings and its own choices to in.
func (g *game) configure(src puzzle.Source, in *puzzle.Instance) (err error) {
	if g.goal, err = g.readGoal(cmp.Or(src.Options["goal"], in.Options["goal"], "blank-last")); err != nil {
		return err
	}
	for cell, tile := range g.goal {
		g.home[tile] = cell
	}
	if g.weight, err = frontier.ReadWeight(src.Options); err != nil {
		return err
	}
	takesWeight := src.Strategy == "ida" || src.Strategy == "astar"
	switch {
	case g.weight != frontier.Unweighted && !takesWeight:
		g.weight = frontier.Unweighted
		in.Warnings = append(in.Warnings, trace.Msg("only ida and astar use the weight"))
	case g.weight == frontier.Unweighted && takesWeight && g.size() > 16:
		in.Warnings = append(in.Warnings, trace.Msg("a well-shuffled board of this size needs a weight to finish: try the strategy astar with the option weight=3"))
	case !g.weight.IsWhole():
		g.unit = int(frontier.Unweighted)
	}
	name := cmp.Or(src.Options["heuristic"], g.usualHeuristic())
	if estimates := takesWeight || src.Strategy == "greedy"; estimates && name == "pattern" && src.Options["heuristic"] == "" && g.isNearGoal() {
		name, in.Options["heuristic"] = "manhattan", "manhattan"
	}
	g.heuristic = heuristics[name]
	return nil
}

func (f *frame) usualHeuristic() string {
	switch {
	case f.size() <= 9:
		return "manhattan"
	case f.size() <= 16:
		return "pattern"
	}
	return "conflict"
}

func (f *frame) readGoal(name string) ([]byte, error) {
	goal := make([]byte, f.size())
	switch name {
	case "blank-last":
		return f.inOrder(), nil
	case "blank-first":
		copy(goal[1:], f.inOrder())
		return goal, nil
	case "spiral":
		for i, cell := range f.spiral()[:f.size()-1] {
			goal[cell] = byte(i + 1)
		}
		return goal, nil
	}
	cells := words(strings.NewReplacer("/", " ", "\n", " ", "\r", " ").Replace(name[strings.Index(name, ":")+1:]))
	if len(cells) < f.size() {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	rows, err := fold(row{cells: cells}, f.rows, f.columns)
	if err == nil {
		_, goal, err = numbered(rows)
	}
	if err != nil {
		return nil, puzzle.Errorf(0, "option goal cannot be %.40q; use blank-last, blank-first, spiral, or each number from 0 to %d once", name, f.size()-1)
	}
	return goal, nil
}

// spiral returns the cells clockwise from the top left, going inwards.
func (f *frame) spiral() []int {
	cells := []int{0}
	for heading := right; len(cells) < f.size(); {
		slides := f.into[cells[len(cells)-1]]
		// The cell ahead is the one whose tile would slide the opposite way.
		if i := slices.IndexFunc(slides, func(s slide) bool { return s.direction == (heading+2)%4 && !slices.Contains(cells, s.from) }); i >= 0 {
			cells = append(cells, slides[i].from)
		} else {
			heading = (heading + 1) % 4
		}
	}
	return cells
}

// inOrder returns the tiles in reading order, with the gap last.
func (f *frame) inOrder() []byte {
	tiles := make([]byte, f.size())
	for cell := range f.size() - 1 {
		tiles[cell] = byte(cell + 1)
	}
	return tiles
}
