package graph

import (
	"fmt"
	"math"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/internal/layout"
)

const (
	nameSize, smallestName, numberSize = 18, 13, 17
	// usualWidth is the widest that nodes get before long names are set smaller.
	usualWidth, padding = 100, 6
	// maxDetailed is the most edges that are drawn with their costs, and lit by the search.
	maxDetailed = 2000
)

// picture is the graph laid out. All its nodes are one size, since they share their looks.
type picture struct {
	*network
	layout.Drawing
	w, h           float64
	showsEstimates bool
}

func (g *network) view(strategy string) *trace.View {
	order := frontier.Orders[strategy]
	p := g.picture(g.hasEstimates() && (order == nil || usesEstimates(order)))
	nodes := trace.Layer{Name: "nodes", PlaceType: "node", ValueType: "state", Looks: p.nodeLooks(), GlyphWidth: 1, Outline: p.outline()}
	for _, at := range p.Nodes {
		nodes.Places = append(nodes.Places, trace.Place{X: at.X, Y: at.Y, W: p.w + 8, H: p.h + 8})
	}
	v := &trace.View{
		Width: p.Width, Height: p.Height, Types: g.types(), Backdrop: p.edgeShapes(), Overlay: p.labels(), Text: p.textBoard(&nodes),
		Legend: []trace.LegendEntry{
			{Layer: "ends", Value: startBadge, Meaning: trace.Msg("the start")},
			{Layer: "ends", Value: goalBadge, Meaning: trace.Msg("a goal")},
			{Layer: "nodes", Value: waiting, Meaning: trace.Msg("on the frontier: found, but not yet expanded")},
			{Layer: "nodes", Value: expanded, Meaning: trace.Msg("expanded; a thick line is the edge that a node was reached by")},
			{Layer: "nodes", Value: onRoute, Meaning: trace.Msg("the route")},
		},
	}
	arcs := trace.Layer{Name: "arcs", First: g.arcSlot(0), Of: "nodes", Places: nodes.Places, Looks: p.arcLooks()}
	v.Layers = []trace.Layer{nodes, arcs, p.ends(nodes.Places)}
	if order != nil {
		v.Table = order.Table("cost", trace.Column{Name: trace.Msg("node"), Type: "node"}, frontier.ParentColumn("node"))
	}
	return v
}

func (g *network) picture(showsEstimates bool) *picture {
	p := &picture{network: g, w: 44, h: 34, showsEstimates: showsEstimates}
	for node, name := range g.names {
		p.w = max(p.w, min(layout.TextWidth(name, nameSize)+2*padding, usualWidth), layout.TextWidth(name, smallestName))
		if showsEstimates {
			p.w, p.h = max(p.w, layout.TextWidth(p.estimateText(node), numberSize-2)+2*padding), 44
		}
	}
	nodes := make([]layout.Node, len(g.names))
	for node := range nodes {
		nodes[node] = layout.Node{W: p.w, H: p.h}
		if g.positions != nil {
			nodes[node].At = &layout.Point{X: g.positions[node].X, Y: -g.positions[node].Y}
		}
	}
	edges := make([]layout.Edge, len(g.edges))
	for i, e := range g.edges {
		if edges[i] = (layout.Edge{From: e.from, To: e.to}); len(edges) <= maxDetailed {
			edges[i].W, edges[i].H = layout.TextWidth(costText(e.cost), numberSize)+2, numberSize
		}
	}
	p.Drawing = layout.Arrange(nodes, edges)
	return p
}

func (p *picture) estimateText(node int) string { return "h " + costText(p.estimates[node]) }

func (p *picture) nodeLooks() []trace.Look {
	look := func(glyph string, fill, stroke trace.Colour, pen, radius float64) trace.Look {
		return trace.Look{Glyph: trace.Same(glyph), Shapes: []trace.Shape{
			{Form: trace.Rect, X: -p.w / 2, Y: -p.h / 2, W: p.w, H: p.h, R: radius, Fill: fill, Stroke: stroke, Pen: pen},
		}}
	}
	// The frontier is rounder, and the route heavier, so that neither is told by colour alone.
	return []trace.Look{
		unseen:   look("·", trace.Paper, trace.Muted, 1, 6),
		waiting:  look("○", trace.AmberTint, trace.Amber, 2.5, 15),
		expanded: look("×", trace.BlueTint, trace.Blue, 2, 6),
		onRoute:  look("●", trace.GreenTint, trace.Green, 4, 6),
		standing: look("@", trace.AmberTint, trace.Green, 4, 6),
	}
}

// outline goes round a node, clear of its rim.
func (p *picture) outline() string {
	return fmt.Sprintf("M%g %gh%gq9 0 9 9v%gq0 9 -9 9h%gq-9 0 -9 -9v%gq0 -9 9 -9z", 5-p.w/2, -p.h/2-4, p.w-10, p.h-10, 10-p.w, 10-p.h)
}

// arrow returns path data for a line and for a head of the given length, which the line stops short of.
func arrow(from, to layout.Point, head float64) (line, tip string) {
	length := max(math.Hypot(to.X-from.X, to.Y-from.Y), 1)
	x, y := (to.X-from.X)/length*head, (to.Y-from.Y)/length*head
	line = fmt.Sprintf("M%.0f %.0fL%.0f %.0f", from.X, from.Y, to.X-x, to.Y-y)
	if head > 0 {
		tip = fmt.Sprintf("M%.0f %.0fl%.1f %.1fl%.1f %.1fz", to.X, to.Y, -x-y/2, x/2-y, y, -x)
	}
	return line, tip
}

func (e edge) head(length float64) float64 {
	if e.oneWay {
		return length
	}
	return 0
}

func (p *picture) edgeShapes() []trace.Shape {
	var lines, tips strings.Builder
	for i, e := range p.edges {
		line, tip := arrow(p.Lines[i].From, p.Lines[i].To, e.head(10))
		lines.WriteString(line)
		tips.WriteString(tip)
	}
	return []trace.Shape{{Form: trace.Path, D: lines.String(), Stroke: trace.Muted, Pen: 1.5}, {Form: trace.Path, D: tips.String(), Fill: trace.Muted}}
}

// arcLooks draws each arc round the node that it enters.
func (p *picture) arcLooks() []trace.Look {
	if len(p.edges) > maxDetailed {
		return nil
	}
	looks := make([]trace.Look, 1+4*len(p.edges))
	for _, arcs := range p.out {
		for _, a := range arcs {
			from, to, centre := p.Lines[a.id/2].From, p.Lines[a.id/2].To, p.Nodes[a.To]
			line, tip := arrow(layout.Point{X: from.X - centre.X, Y: from.Y - centre.Y}, layout.Point{X: to.X - centre.X, Y: to.Y - centre.Y}, p.edges[a.id/2].head(13))
			look := func(colour trace.Colour, pen float64) trace.Look {
				return trace.Look{Shapes: []trace.Shape{{Form: trace.Path, D: line, Stroke: colour, Pen: pen}, {Form: trace.Path, D: tip, Fill: colour}}}
			}
			looks[searchLook(a.id)], looks[routeLook(a.id)] = look(trace.Blue, 4), look(trace.Green, 7)
		}
	}
	return looks
}

func (p *picture) labels() (shapes []trace.Shape) {
	for i, line := range p.Lines {
		if at, cost := line.Label, costText(p.edges[i].cost); at != nil {
			w := layout.TextWidth(cost, numberSize) + 2
			shapes = append(shapes,
				trace.Shape{Form: trace.Rect, X: at.X - w/2, Y: at.Y - numberSize/2, W: w, H: numberSize, R: 4, Fill: trace.Paper},
				trace.Shape{Form: trace.Label, X: at.X, Y: at.Y, Text: cost, Size: numberSize, Fill: trace.Ink})
		}
	}
	for node, at := range p.Nodes {
		size := min(nameSize, math.Floor(nameSize*p.w/layout.TextWidth(p.names[node], nameSize)))
		name := trace.Shape{Form: trace.Label, X: at.X, Y: at.Y, Text: p.names[node], Size: size, Bold: true, Fill: trace.Ink}
		if p.showsEstimates {
			name.Y -= 8
			shapes = append(shapes, trace.Shape{Form: trace.Label, X: at.X, Y: at.Y + 11, Text: p.estimateText(node), Size: numberSize - 2, Fill: trace.Ink})
		}
		shapes = append(shapes, name)
	}
	return shapes
}

// ends is the layer of badges: the start's on a node's top left corner, and a goal's on its top right.
func (p *picture) ends(nodes []trace.Place) trace.Layer {
	badge := func(letter string, fill, ink trace.Colour) trace.Look {
		return trace.Look{Glyph: trace.Same(letter), Shapes: []trace.Shape{
			{Form: trace.Circle, R: 10, Fill: fill, Stroke: trace.Ink, Pen: 1.5}, {Form: trace.Label, Text: letter, Size: 14, Bold: true, Fill: ink},
		}}
	}
	layer := trace.Layer{Name: "ends", First: 2 * len(nodes), GlyphWidth: 1, Looks: []trace.Look{
		startBadge: badge("S", trace.Paper, trace.Ink), goalBadge: badge("G", trace.Ink, trace.Paper),
	}}
	add := func(node int, side float64) {
		at := nodes[node]
		layer.Places = append(layer.Places, trace.Place{X: at.X + side*(p.w/2+8), Y: at.Y - p.h/2 - 8, W: 22, H: 22, TextX: at.TextX - 2, TextY: at.TextY})
	}
	add(p.start, -1)
	for _, goal := range p.goals {
		add(goal, 1)
	}
	return layer
}
