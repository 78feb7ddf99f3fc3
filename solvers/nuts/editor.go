package nuts

import (
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// unread stands for a symbol that has not been entered yet.
const unread = "?"

var editor = &puzzle.Editor{
	Blanks: []puzzle.Blank{{
		Name: trace.Msg("Seven nuts"), Text: puzzle.Spelling{Symbols: []string{unread}, Columns: sides}.Blank(count).Text,
	}},
	Open: openDraft,
}

// openDraft has a slot for each symbol of each nut, in the order in which they are typed.
func openDraft(src puzzle.Source) *puzzle.Draft {
	title, groups := draftGroups(src)
	if groups == nil {
		return nil
	}
	symbols := draftSymbols(strings.Join(groups, ""))
	d := &puzzle.Draft{
		View: draftView(symbols, src.Options["direction"] == "counterclockwise"), Board: make([]int, count*sides),
		Spelling: puzzle.Spelling{Title: title, Symbols: symbols, Columns: sides},
	}
	missing := len(d.Board)
	for nut, group := range groups {
		for i, symbol := range strings.Split(group, "") {
			if symbol != unread {
				d.Board[edgeAt(nut, i)] = slices.Index(symbols, symbol)
				missing--
			}
		}
	}
	if missing > 0 {
		d.Missing = trace.Msgf("Symbols still to enter: %d.", missing)
	}
	return d
}

var partOfNut = regexp.MustCompile(`^[\pL\d?]{1,6}$`)

// draftGroups returns the nuts of a whole set or, failing that, as much of them as has been typed.
func draftGroups(src puzzle.Source) (title string, groups []string) {
	if in, err := read(src); err == nil {
		return in.Title, strings.Fields(in.Input)
	}
	groups = strings.Fields(src.Text)
	if first, rest, _ := strings.Cut(strings.TrimSpace(src.Text), "\n"); len(strings.Fields(rest)) == count && text.HasWord(first) {
		title, groups = text.Bare(first), strings.Fields(rest)
	}
	if len(groups) > count || slices.ContainsFunc(groups, func(group string) bool { return !partOfNut.MatchString(group) }) {
		return "", nil
	}
	return title, groups
}

// draftSymbols returns the blank, and then the keys: the symbols in use and, unless any is a letter, the other digits.
func draftSymbols(used string) []string {
	if used = strings.ReplaceAll(used, unread, ""); strings.Trim(used, "0123456789") == "" {
		used += "123456789"
	}
	return append([]string{unread}, slices.Compact(slices.Sorted(strings.SplitSeq(used, "")))...)
}

func draftView(symbols []string, counterclockwise bool) *trace.View {
	const top = 22 // there are no numbers round the ring to leave room for
	layer := trace.Layer{
		Name: "symbols", PlaceType: "edge", ValueType: "symbol",
		Looks: []trace.Look{{Shapes: []trace.Shape{{Form: trace.Circle, R: 9, Fill: trace.Paper, Stroke: trace.Rule, Pen: 1}}}},
	}
	v := &trace.View{Width: 2 * ringX, Height: 2 * (ringY - top), Controls: &trace.Controls{
		Gesture: trace.Keypad, Layer: layer.Name,
		Help: trace.Msg("Copy each nut of your toy, in any order, starting at any edge. For colours or pictures, give each a digit."),
	}}
	names, edges := []trace.Text{{}}, []trace.Text{}
	for _, symbol := range symbols[1:] {
		v.Controls.Values = append(v.Controls.Values, len(names))
		names = append(names, trace.Same(symbol))
		layer.Looks = append(layer.Looks, trace.Look{Shapes: []trace.Shape{{Form: trace.Label, Text: symbol, Size: radius * 0.4, Fill: trace.Ink, Bold: true}}})
	}
	for nut := range count {
		x, y := middleOf(nut)
		y -= top
		for _, shape := range bareNut(nut, radius) {
			if shape.X, shape.Y = x, y; shape.Form == trace.Path {
				shape.X, shape.Y, shape.D = 0, 0, polygon(corners(radius, x, y))
			}
			v.Backdrop = append(v.Backdrop, shape)
		}
		for i := range sides {
			side := i
			if counterclockwise {
				side = (sides - i) % sides
			}
			dx, dy := towards(float64(side), symbolReach*radius)
			layer.Places = append(layer.Places, trace.Place{X: round(x + dx), Y: round(y + dy), W: 44, H: 44, Outline: wedge(side, dx, dy)})
			edges = append(edges, trace.Msgf("nut %[1]s, edge %[2]d", nutName(nut), i+1))
		}
	}
	v.Layers, v.Types = []trace.Layer{layer}, map[string]trace.Type{"edge": {Names: edges, Layer: layer.Name}, "symbol": {Names: names}}
	return v
}
