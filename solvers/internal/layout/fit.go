package layout

import (
	"math"
	"slices"
)

const (
	// A small drawing grows by growth at a time, at most maxGrowths times, to make room for its labels.
	growth, maxGrowths = 1.06, 16
	// lane is the distance between edges that run side by side.
	lane = 24
	// labelGap is the least room round a label, and shortestLine the least of an edge that shows beside it.
	labelGap, shortestLine = 3, 22
)

// labelSpots are the shares of a line's length at which its label is tried.
var labelSpots = []float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8}

// spread enlarges a shape until no nodes overlap. It fails if some are too near for that.
func spread(shape []Point, nodes []Node) (centres []Point, ok bool) {
	low, high := bounds(shape)
	extent := max(high.X-low.X, high.Y-low.Y)
	if extent == 0 {
		return shape, len(shape) == 1
	}
	w, h := largest(nodes)
	tight, by := math.Sqrt(float64(len(nodes))*(w+gap)*(h+gap)), growth
	if len(nodes) > maxSmall {
		by = 1.4
	}
	unit := make([]Point, len(shape))
	for i, p := range shape {
		unit[i] = Point{(p.X - low.X) / extent, (p.Y - low.Y) / extent}
	}
	for size := tight / 2; size <= maxSpread*tight; size *= by {
		centres = scaled(unit, size)
		if _, apart := occupy(centres, nodes); apart {
			return centres, true
		}
	}
	return nil, false
}

// roomiest enlarges a small drawing for as long as that helps its edges and their labels.
func roomiest(centres []Point, nodes []Node, edges []Edge) Drawing {
	isSmall := len(nodes) <= maxSmall && len(edges) <= maxCompared
	best, least := connect(centres, nodes, edges, isSmall)
	for i := 0; isSmall && least > 0 && i < maxGrowths; i++ {
		centres = scaled(centres, growth)
		if d, flaws := connect(centres, nodes, edges, true); flaws < least {
			best, least = d, flaws
		}
	}
	return best
}

// connect draws the edges between nodes that stand apart, and weighs what is wrong with the result.
// With care, it also looks for lines that run through a node or another line's label.
func connect(centres []Point, nodes []Node, edges []Edge, care bool) (d Drawing, flaws int) {
	const missingLabel = 10
	d = Drawing{Nodes: centres, Lines: lines(centres, nodes, edges)}
	taken, _ := occupy(centres, nodes)
	for i, e := range edges {
		line := &d.Lines[i]
		if distance(line.From, line.To) < shortestLine+max(e.W, e.H) {
			flaws++
		}
		for node := 0; care && node < len(nodes); node++ {
			if node != e.From && node != e.To && (box{centres[node], nodes[node].W + gap/2, nodes[node].H + gap/2}).meets(*line) {
				flaws++
			}
		}
		if e.W == 0 {
			continue
		}
		isClear := false
		for _, share := range labelSpots {
			label := box{between(line.From, line.To, share), e.W + labelGap, e.H + labelGap}
			if !taken.isFree(label) {
				continue
			}
			isClear = !care || !slices.ContainsFunc(d.Lines[:i], label.meets) && !slices.ContainsFunc(d.Lines[i+1:], label.meets)
			if isClear || line.Label == nil {
				line.Label = new(label.Point)
			}
			if isClear {
				break
			}
		}
		if line.Label == nil {
			flaws += missingLabel
			continue
		}
		if taken.add(box{*line.Label, e.W + labelGap, e.H + labelGap}); !isClear {
			flaws++
		}
	}
	return d, flaws
}

func lines(centres []Point, nodes []Node, edges []Edge) []Line {
	ends := func(e Edge) [2]int { return [2]int{min(e.From, e.To), max(e.From, e.To)} }
	total, drawn := make(map[[2]int]int, len(edges)), map[[2]int]int{}
	for _, e := range edges {
		total[ends(e)]++
	}
	out := make([]Line, len(edges))
	for i, e := range edges {
		from, to := centres[e.From], centres[e.To]
		if key := ends(e); total[key] > 1 {
			a, b := centres[key[0]], centres[key[1]]
			aside := (float64(drawn[key])/float64(total[key]-1) - 0.5) * lane / distance(a, b)
			x, y := (a.Y-b.Y)*aside, (b.X-a.X)*aside
			from, to = Point{from.X + x, from.Y + y}, Point{to.X + x, to.Y + y}
			drawn[key]++
		}
		whole := Line{From: from, To: to}
		_, leaves := box{centres[e.From], nodes[e.From].W, nodes[e.From].H}.clip(whole)
		enters, _ := box{centres[e.To], nodes[e.To].W, nodes[e.To].H}.clip(whole)
		out[i] = Line{From: between(from, to, min(max(leaves, 0), 1)), To: between(from, to, min(enters, 1))}
	}
	return out
}

// box is a rectangle, by its centre and size.
type box struct {
	Point
	w, h float64
}

// clip returns the shares of a line's length at which it enters and leaves the box.
func (b box) clip(l Line) (enters, leaves float64) {
	enters, leaves = 0, 1
	for _, axis := range [...][3]float64{{b.X - l.From.X, l.To.X - l.From.X, b.w / 2}, {b.Y - l.From.Y, l.To.Y - l.From.Y, b.h / 2}} {
		centre, run, half := axis[0], axis[1], axis[2]
		if run != 0 {
			near, far := (centre-half)/run, (centre+half)/run
			enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
		} else if math.Abs(centre) > half {
			return 1, 0
		}
	}
	return enters, leaves
}

func (b box) meets(l Line) bool {
	enters, leaves := b.clip(l)
	return enters < leaves
}

// boxes finds overlaps in constant time, by keeping each box in the squares that it touches.
type boxes map[[2]int32][]box

const squareSide = 128

// occupy returns the room that nodes take, or false if two overlap.
func occupy(centres []Point, nodes []Node) (taken boxes, apart bool) {
	taken = boxes{}
	for i, centre := range centres {
		if !taken.isFree(box{centre, nodes[i].W + 2*gap, nodes[i].H + 2*gap}) {
			return taken, false
		}
		taken.add(box{centre, nodes[i].W, nodes[i].H})
	}
	return taken, true
}

func (b box) squares(yield func([2]int32) bool) {
	square := func(at float64) int32 { return int32(math.Floor(at / squareSide)) }
	for x := square(b.X - b.w/2); x <= square(b.X+b.w/2); x++ {
		for y := square(b.Y - b.h/2); y <= square(b.Y+b.h/2); y++ {
			if !yield([2]int32{x, y}) {
				return
			}
		}
	}
}

func (all boxes) add(b box) {
	for square := range b.squares {
		all[square] = append(all[square], b)
	}
}

func (all boxes) isFree(b box) bool {
	for square := range b.squares {
		for _, other := range all[square] {
			if 2*math.Abs(b.X-other.X) < b.w+other.w && 2*math.Abs(b.Y-other.Y) < b.h+other.h {
				return false
			}
		}
	}
	return true
}
