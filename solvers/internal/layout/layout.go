// Package layout places the nodes of a graph and the labels of its edges, so that
// none overlaps another. The same graph always gets the same drawing.
package layout

import (
	"math"
	"slices"
	"unicode"
)

const (
	// maxSmall is the most nodes that are placed with care. More go on a grid, in about linear time.
	maxSmall = 80
	// gap is the least room between two nodes, and margin the room round the drawing.
	gap, margin = 14, 19
	// maxSpread is how many times wider than a tight grid a drawing may grow to part its nodes.
	maxSpread = 8
)

// Point is a position. Y counts down.
type Point struct{ X, Y float64 }

// Node is a box to place.
type Node struct {
	W, H float64
	// At is where the node belongs, in any unit. It counts only if every node has one.
	At *Point
}

// Edge joins two different nodes, by their indexes. W and H are the size of its label, or 0.
type Edge struct {
	From, To int
	W, H     float64
}

// Line is an edge as drawn, from the rim of one node to the rim of the other.
// Edges between the same two nodes run side by side.
type Line struct {
	From, To Point
	Label    *Point // its centre; nil if the edge has none, or a crowded drawing has no room for it
}

// Drawing is a graph laid out, with its top left corner at the origin.
type Drawing struct {
	Width, Height float64
	Nodes         []Point // their centres
	Lines         []Line  // by edge
}

// Arrange lays a graph out.
func Arrange(nodes []Node, edges []Edge) Drawing {
	var shape []Point
	switch {
	case len(nodes) == 0:
		return Drawing{Width: 2 * margin, Height: 2 * margin}
	case !slices.ContainsFunc(nodes, func(n Node) bool { return n.At == nil }):
		for _, n := range nodes {
			shape = append(shape, *n.At)
		}
	case len(nodes) <= maxSmall:
		shape = byStress(neighbours(len(nodes), edges), edges)
	default:
		shape = onGrid(byLandmarks(neighbours(len(nodes), edges)), nodes)
	}
	centres, ok := spread(shape, nodes)
	if !ok {
		centres = onGrid(shape, nodes)
	}
	return framed(nodes, edges, roomiest(centres, nodes, edges))
}

// TextWidth returns a width that a label of the given height does not pass, in the usual sans-serif fonts.
func TextWidth(text string, size float64) (width float64) {
	for _, r := range text {
		switch {
		case unicode.Is(unicode.Mn, r):
		case slices.Contains([]rune(" iıjlI.,:;'’!|ftr()-"), r):
			width += 0.42
		case r >= 0x2e80, slices.Contains([]rune("mwMW@%"), r):
			width += 1.05
		case unicode.IsUpper(r), r > unicode.MaxLatin1 && !unicode.Is(unicode.Latin, r):
			width += 0.78
		default:
			width += 0.66
		}
	}
	return math.Ceil(width * size)
}

func neighbours(count int, edges []Edge) [][]int {
	around := make([][]int, count)
	for _, e := range edges {
		around[e.From], around[e.To] = append(around[e.From], e.To), append(around[e.To], e.From)
	}
	return around
}

// hops returns how many edges each node is from one, or -1 if no way joins them.
func hops(around [][]int, from int) []int {
	distances := slices.Repeat([]int{-1}, len(around))
	distances[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range around[queue[0]] {
			if distances[next] < 0 {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}

func scaled(points []Point, factor float64) []Point {
	out := make([]Point, len(points))
	for i, p := range points {
		out[i] = Point{p.X * factor, p.Y * factor}
	}
	return out
}

func between(a, b Point, share float64) Point {
	return Point{a.X + (b.X-a.X)*share, a.Y + (b.Y-a.Y)*share}
}

func distance(a, b Point) float64 { return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y)) }

func bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// framed moves a drawing to the origin, in whole units, and measures it.
func framed(nodes []Node, edges []Edge, d Drawing) Drawing {
	var corners []Point
	include := func(p Point, w, h float64) {
		corners = append(corners, Point{p.X - w/2 - margin, p.Y - h/2 - margin}, Point{p.X + w/2 + margin, p.Y + h/2 + margin})
	}
	for i, p := range d.Nodes {
		include(p, nodes[i].W, nodes[i].H)
	}
	for i, line := range d.Lines {
		if line.Label != nil {
			include(*line.Label, edges[i].W, edges[i].H)
		}
	}
	low, high := bounds(corners)
	move := func(p *Point) { p.X, p.Y = math.Round(p.X-low.X), math.Round(p.Y-low.Y) }
	for i := range d.Nodes {
		move(&d.Nodes[i])
	}
	for i := range d.Lines {
		line := &d.Lines[i]
		move(&line.From)
		move(&line.To)
		if line.Label != nil {
			move(line.Label)
		}
	}
	d.Width, d.Height = math.Ceil(high.X-low.X), math.Ceil(high.Y-low.Y)
	return d
}
