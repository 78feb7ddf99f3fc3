package csp

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/layout"
)

const (
	namesLayer       = "names"
	constraintsLayer = "constraints"

	// Past these, a graph would not read, and the names are set out in a table.
	maxGraphNames, maxGraphValues, maxEdgesPerName = 24, 10, 2.5
	// maxListed is how many constraints are written under the names.
	maxListed = 60

	gap, lineHeight, lineSize         = 10, 22, 14
	maxTextStatements, maxTextLetters = 24, 64
	textRows                          = 20
)

func (p *problem) view() *trace.View {
	c := p.newCard()
	view := &trace.View{Types: p.types(), Table: queueTable}
	var centres []layout.Point
	var constraints []trace.Place
	isGraph := p.readsAsGraph()
	if isGraph {
		centres, constraints = p.drawGraph(view, c)
	} else {
		centres = p.drawTable(view, c)
	}
	// A bare line means "must differ", so any other constraint has to be written out.
	if !isGraph || slices.ContainsFunc(p.constraints, func(c *constraint) bool { return c.formula != nil || c.comment != "" }) {
		constraints = p.listConstraints(view)
	}

	names := trace.Layer{Name: namesLayer, PlaceType: nameType, ValueType: valueType, Looks: []trace.Look{{Glyph: trace.Same(".")}}}
	for _, v := range p.values[1:] {
		names.Looks, names.GlyphWidth = append(names.Looks, c.filled(v)), max(names.GlyphWidth, len([]rune(v.text)))
	}
	for x, at := range centres {
		view.Backdrop = append(view.Backdrop, c.frame(at, p.names[x].text)...)
		if !p.sharesPalette() {
			for i, v := range p.names[x].palette[1:] {
				view.Backdrop = append(view.Backdrop, c.printed(at, i, p.values[v]))
			}
		}
		names.Places = append(names.Places, trace.Place{X: at.X, Y: at.Y, W: c.width + cardMargin, H: c.height + cardMargin})
	}
	p.setText(view, &names)
	view.Layers = []trace.Layer{names}
	for page := range p.pages() {
		view.Layers = append(view.Layers, p.remainingLayer(view, c, page))
	}
	if len(constraints) > 0 {
		view.Layers = append(view.Layers, trace.Layer{Name: constraintsLayer, First: p.pageSlot(0, p.pages()), Places: constraints, PlaceType: constraintType})
		view.Types[constraintType] = trace.Type{Names: view.Types[constraintType].Names, Layer: constraintsLayer}
	}
	view.Constraints = p.differingGroups()
	return view
}

func (p *problem) readsAsGraph() bool {
	return len(p.names) <= maxGraphNames && len(p.values)-1 <= maxGraphValues &&
		len(p.constraints) > 0 && float64(len(p.constraints)) <= maxEdgesPerName*float64(len(p.names)) &&
		!slices.ContainsFunc(p.constraints, func(c *constraint) bool { return len(c.scope) > 2 })
}

// drawGraph joins the two names of each constraint. It returns the names' centres, and the lines as places.
func (p *problem) drawGraph(view *trace.View, c card) (centres []layout.Point, lines []trace.Place) {
	var edges []layout.Edge
	for _, constraint := range p.constraints {
		if len(constraint.scope) == 2 {
			edges = append(edges, layout.Edge{From: constraint.scope[0], To: constraint.scope[1]})
		}
	}
	nodes := make([]layout.Node, len(p.names))
	for x, name := range p.names {
		nodes[x] = layout.Node{W: c.width, H: c.height, At: name.at}
	}
	drawing := layout.Arrange(nodes, edges)
	view.Width, view.Height = drawing.Width, drawing.Height
	for _, line := range drawing.Lines {
		dx, dy := line.To.X-line.From.X, line.To.Y-line.From.Y
		view.Backdrop = append(view.Backdrop, trace.Shape{
			Form: trace.Path, D: fmt.Sprintf("M%.1f %.1fl%.1f %.1f", line.From.X, line.From.Y, dx, dy), Stroke: trace.Muted, Pen: 2,
		})
		across := 3 / max(math.Hypot(dx, dy), 1)
		lines = append(lines, trace.Place{
			X: line.From.X + dx/2, Y: line.From.Y + dy/2, W: 48, H: 48,
			Outline: fmt.Sprintf("M%.1f %.1fl%.1f %.1fl%.1f %.1fl%.1f %.1fz", -dx/2+dy*across, -dy/2-dx*across, dx, dy, -2*dy*across, 2*dx*across, -dx, -dy),
		})
	}
	return drawing.Nodes, lines
}

// drawTable sets the names out in rows. Declarations of one length get a row each.
func (p *problem) drawTable(view *trace.View, c card) (centres []layout.Point) {
	n, across, down := len(p.names), c.width+gap, c.height+gap
	columns := min(int(math.Ceil(math.Sqrt(2*float64(n)*down/across))), n)
	first := slices.IndexFunc(p.names, func(name variable) bool { return name.declaration != p.names[0].declaration })
	if first > 2 && n%first == 0 && first <= 2*columns && 2*first >= columns {
		columns = first
	}
	for x := range n {
		centres = append(centres, layout.Point{X: (float64(x%columns) + 0.5) * across, Y: (float64(x/columns) + 0.5) * down})
	}
	view.Width, view.Height = float64(columns)*across, float64((n+columns-1)/columns)*down
	return centres
}

// listConstraints writes the constraints under the names, if there are few enough, and returns their places.
func (p *problem) listConstraints(view *trace.View) (places []trace.Place) {
	if len(p.constraints) == 0 || len(p.constraints) > maxListed {
		return nil
	}
	const indent, mostLetters = 40, 100
	texts, widths := make([]string, len(p.constraints)), make([]float64, len(p.constraints))
	for i, c := range p.constraints {
		if texts[i] = shortened(c.text, mostLetters); len(texts[i]) > 2*mostLetters {
			texts[i] = shortened(c.text, mostLetters/2) // a label's limit is in bytes
		}
		widths[i] = indent + layout.TextWidth(texts[i], lineSize) + gap
	}
	columns := max(int(view.Width/slices.Max(widths)+0.4), 1+len(texts)/16)
	rows, top := (len(texts)+columns-1)/columns, view.Height+gap
	var x, width float64
	for i, text := range texts {
		if i%rows == 0 {
			x, width = x+width, slices.Max(widths[i:min(i+rows, len(widths))])
		}
		y := top + (float64(i%rows)+0.5)*lineHeight
		view.Backdrop = append(view.Backdrop,
			trace.Shape{Form: trace.Label, Text: numbered(i), X: x + 6, Y: y, Size: lineSize - 2, Left: true, Fill: trace.Muted},
			trace.Shape{Form: trace.Label, Text: text, X: x + indent, Y: y, Size: lineSize, Left: true, Fill: trace.Ink})
		places = append(places, trace.Place{X: x + width/2, Y: y, W: width, H: lineHeight})
		view.Width = max(view.Width, x+width)
	}
	view.Height = top + float64(rows)*lineHeight
	return places
}

// remainingLayer shows one page of the values that each name has left.
func (p *problem) remainingLayer(view *trace.View, c card, page int) trace.Layer {
	layer := trace.Layer{
		Name: "remaining", First: p.pageSlot(0, page), Places: view.Layers[0].Places, Of: namesLayer,
		PlaceType: nameType, ValueType: valueType, Bits: true, Looks: make([]trace.Look, 1),
	}
	if page > 0 {
		layer.Name = fmt.Sprint(layer.Name, page)
	}
	first := 1 + page*pageSize
	if !p.sharesPalette() {
		for i := first; i < min(first+pageSize, p.paletteSize+1); i++ {
			layer.Looks = append(layer.Looks, c.ringed(i-1))
		}
		for _, name := range p.names {
			n := len(name.palette)
			layer.Palettes = append(layer.Palettes, append([]int{0}, name.palette[min(first, n):min(first+pageSize, n)]...))
		}
		return layer
	}
	for v := first; v < min(first+pageSize, len(p.values)); v++ {
		layer.Looks = append(layer.Looks, c.remaining(v-1, p.values[v]))
	}
	if page > 0 {
		layer.ValueType = fmt.Sprint(valueType, page)
		view.Types[layer.ValueType] = trace.Type{Names: append(make([]trace.Text, 1), view.Types[valueType].Names[first:]...)}
	}
	return layer
}

// setText lays the text board out as columns of names, each with its value beside it,
// and then the problem itself if it is short.
func (p *problem) setText(view *trace.View, names *trace.Layer) {
	longest := 0
	for _, name := range p.names {
		longest = max(longest, len([]rune(name.text)))
	}
	columns := (len(p.names) + textRows - 1) / textRows
	rows, width := (len(p.names)+columns-1)/columns, longest+names.GlyphWidth+5
	view.Text = make([]string, rows)
	for x, name := range p.names {
		view.Text[x%rows] += fmt.Sprintf("%-*s", width, name.text)
		names.Places[x].TextX, names.Places[x].TextY = x/rows*width+longest+2, x%rows
	}
	statements := p.declarations()
	for _, c := range p.constraints {
		statements = append(statements, c.text)
	}
	if len(statements) <= maxTextStatements {
		for i, statement := range statements {
			if i == len(view.Text) {
				view.Text = append(view.Text, "")
			}
			view.Text[i] = fmt.Sprintf("%-*s| %s", columns*width, view.Text[i], shortened(statement, maxTextLetters))
		}
	}
	for i, row := range view.Text {
		view.Text[i] = strings.TrimRight(row, " ")
	}
}

// differingGroups lets a reader who runs no solver say which name keeps a value out of another.
func (p *problem) differingGroups() []trace.Constraint {
	var groups [][]int
	for _, c := range p.constraints {
		if c.formula == nil {
			groups = append(groups, c.scope)
		}
	}
	if groups == nil {
		return nil
	}
	return []trace.Constraint{{Groups: groups, Sentence: trace.Msg("{place} cannot be {value}: {other} has that value, and they must differ.")}}
}
