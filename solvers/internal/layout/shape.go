package layout

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// stressRounds is how often each pair of nodes is moved, from each of at most maxStarts random starts.
	stressRounds, maxStarts = 30, 12
	// pairBudget shares the starts out, so that a larger graph takes no longer.
	pairBudget = 3000
	// maxCompared is the most edges whose crossings are counted.
	maxCompared = 200
)

// byStress places nodes about as far apart as they are by edges, by stochastic
// gradient descent. Of several tries, it keeps the one with the fewest crossings.
func byStress(around [][]int, edges []Edge) (best []Point) {
	pairs := allPairs(around)
	random := rand.New(rand.NewPCG(1, 1))
	least := math.Inf(1)
	for range min(1+pairBudget/(1+len(pairs)), maxStarts) {
		points := descend(len(around), pairs, random)
		if flaws := stress(points, pairs) + float64(crossings(points, edges)); flaws < least-1e-3 {
			best, least = points, flaws
		}
	}
	return levelled(best)
}

// pair is two nodes, and how far apart they belong.
type pair struct {
	a, b  int
	apart float64
}

func allPairs(around [][]int) (pairs []pair) {
	// Separate parts keep about a radius from one another.
	distances, longest := make([][]int, len(around)), 0
	for a := range around {
		distances[a] = hops(around, a)
		longest = max(longest, slices.Max(distances[a]))
	}
	for a := range around {
		for b, n := range distances[a][:a] {
			if n < 0 {
				n = longest/2 + 1
			}
			pairs = append(pairs, pair{a, b, float64(n)})
		}
	}
	return pairs
}

func descend(count int, pairs []pair, random *rand.Rand) []Point {
	points := make([]Point, count)
	for i := range points {
		points[i] = Point{random.Float64(), random.Float64()}
	}
	for round := range stressRounds {
		rate := float64(count) * math.Pow(0.02/float64(count), float64(round)/(stressRounds-1))
		random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for _, p := range pairs {
			a, b := points[p.a], points[p.b]
			share := min(rate/(p.apart*p.apart), 1) * (1 - p.apart/max(distance(a, b), 1e-9)) / 2
			points[p.a], points[p.b] = between(a, b, share), between(b, a, share)
		}
	}
	return points
}

func stress(points []Point, pairs []pair) (sum float64) {
	for _, p := range pairs {
		off := distance(points[p.a], points[p.b])/p.apart - 1
		sum += off * off
	}
	return sum
}

func crossings(points []Point, edges []Edge) (count int) {
	if len(edges) > maxCompared {
		return 0
	}
	side := func(e Edge, node int) float64 {
		a, b, p := points[e.From], points[e.To], points[node]
		return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X)
	}
	for i, e := range edges {
		for _, f := range edges[:i] {
			if side(e, f.From)*side(e, f.To) < -1e-9 && side(f, e.From)*side(f, e.To) < -1e-9 {
				count++
			}
		}
	}
	return count
}

// levelled turns a shape so that it is wider than tall, with its first node on the left.
func levelled(points []Point) []Point {
	var mean Point
	for i, p := range points {
		mean = between(mean, p, 1/float64(i+1))
	}
	var xx, yy, xy float64
	for _, p := range points {
		x, y := p.X-mean.X, p.Y-mean.Y
		xx, yy, xy = xx+x*x, yy+y*y, xy+x*y
	}
	sin, cos := math.Sincos(-math.Atan2(2*xy, xx-yy) / 2)
	for i, p := range points {
		x, y := p.X-mean.X, p.Y-mean.Y
		points[i] = Point{x*cos - y*sin, x*sin + y*cos}
	}
	if points[0].X > 0 {
		return scaled(points, -1)
	}
	return points
}

// byLandmarks gives a rough shape at once: each coordinate compares the distances to two far nodes.
func byLandmarks(around [][]int) []Point {
	nearest := hops(around, 0)
	var from [4][]int
	for i := range from {
		from[i] = hops(around, slices.Index(nearest, slices.Max(nearest)))
		for node, n := range from[i] {
			if i == 0 || n < nearest[node] {
				nearest[node] = n
			}
		}
	}
	points := make([]Point, len(around))
	for node := range points {
		points[node] = Point{float64(from[1][node] - from[0][node]), float64(from[3][node] - from[2][node])}
	}
	return points
}

// onGrid gives each node a cell of its own, keeping their order across and down as far as it can.
func onGrid(shape []Point, nodes []Node) []Point {
	w, h := largest(nodes)
	w, h = w+4*gap, h+4*gap
	order := make([]int, len(shape))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(shape[a].X, shape[b].X), a-b) })
	points, x := make([]Point, len(shape)), 0.0
	for column := range slices.Chunk(order, int(math.Ceil(math.Sqrt(float64(len(shape))*w/h)))) {
		slices.SortFunc(column, func(a, b int) int { return cmp.Or(cmp.Compare(shape[a].Y, shape[b].Y), a-b) })
		for row, node := range column {
			points[node] = Point{x, float64(row) * h}
		}
		x += w
	}
	return points
}

func largest(nodes []Node) (w, h float64) {
	for _, n := range nodes {
		w, h = max(w, n.W), max(h, n.H)
	}
	return w, h
}
