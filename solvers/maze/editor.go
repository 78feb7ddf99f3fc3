package maze

import (
	"fmt"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// A draft's cells hold the ground as a board's do, or one of these.
const (
	draftStart = sealed + iota
	draftGoal
)

// draftRough is the rough ground that can be painted. Any other can be typed.
const draftRough = 5

var (
	editor       = &puzzle.Editor{Blanks: []puzzle.Blank{blank(11, 9), blank(7, 5), blank(15, 15), blank(25, 19)}, Open: openDraft}
	draftSymbols = strings.Split(".#23456789SG", "")
)

func blank(width, height int) puzzle.Blank {
	board := make([]int, width*height)
	board[0], board[len(board)-1] = draftStart, draftGoal
	return puzzle.Blank{Name: trace.Same(fmt.Sprintf("%d×%d", width, height)), Text: puzzle.Spelling{Symbols: draftSymbols, Columns: width}.Text(board)}
}

func openDraft(src puzzle.Source) *puzzle.Draft {
	r, err := readText(src)
	if err != nil || !r.isDetailed() || r.fences != nil || r.diagonals {
		return nil
	}
	d := &puzzle.Draft{
		View: r.draftView(), Single: []int{draftStart},
		Spelling: puzzle.Spelling{Title: r.title, Symbols: draftSymbols, Columns: r.width},
	}
	for _, symbol := range r.symbols(plainSymbols) {
		d.Board = append(d.Board, slices.Index(draftSymbols, string(symbol)))
	}
	return d
}

func (g *grid) draftView() *trace.View {
	v := (&maze{grid: *g}).view("")
	v.Layers, v.Legend, v.Constraints = v.Layers[:1], nil, nil
	cells, badges := &v.Layers[0], badgeLooks(1)
	cells.Looks = append(cells.Looks[:sealed], badges[startBadge], badges[goalBadge])
	names := stateNames()[:sealed]
	names = append(names, trace.Msg("in a maze::start"), trace.Msg("in a maze::goal"))
	names[draftRough] = trace.Msgf("on a button::cost %d", draftRough)
	v.Types["state"] = trace.Type{Names: names}
	v.Controls = &trace.Controls{
		Gesture: trace.Paint, Layer: cells.Name, Values: []int{solid, draftStart, draftGoal, draftRough},
		Help: trace.Msg("Drag to draw walls, and drag along one to rub it out. Then put the start and the goal where you want them."),
	}
	return v
}
