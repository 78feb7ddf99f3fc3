package quiz

import (
	"cmp"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
)

const (
	// reach is how far from the answer decoys are looked for, in values or in cells.
	reach = 12
	// mostSeen bounds the answers from other steps that are worded as decoys.
	mostSeen = 40
)

// decoys returns answers that may be wrong, the most tempting first, and whether
// the best of them would tempt anyone.
func (a *asker) decoys(c *candidate, answer option, right []option, typeName string) (wrong []option, plausible bool, err error) {
	switch {
	case c.kind.Decoys != "":
		wrong = a.options(a.book.Arg(c.step, c.kind.Decoys))
		a.shuffle(wrong)
	case answer.Slot != trace.None:
		return a.similarPlaces(c.step.N-1, answer, right, typeName)
	case a.book.Header().View.IsCounted(typeName):
		seen := a.seen[c.kind]
		first := a.random.IntN(max(len(seen)-mostSeen, 0) + 1)
		wrong = a.options(seen[first:min(first+mostSeen, len(seen))], typeName)
		a.shuffle(wrong)
	default:
		wrong = a.options(a.nearbyValues(answer.order[0], typeName, a.seen[c.kind]), typeName)
	}
	return wrong, true, nil
}

// nearbyValues lists the values round an answer, which is seldom in their middle.
// Those within the range of other steps' answers come first.
func (a *asker) nearbyValues(answer int, typeName string, seen [][]int) [][]int {
	view := a.book.Header().View
	t := view.Types[typeName]
	unit, low, high := max(t.Scale, 1), min(answer, 0), math.MaxInt
	if len(t.Names) > 0 {
		high = len(t.Names) - 1
	}
	if typeName != "" && answer > 0 && slices.ContainsFunc(view.Layers, func(l trace.Layer) bool { return l.ValueType == typeName }) {
		low = 1 // 0 is an empty place
	}
	least, most := answer, answer
	for _, item := range seen {
		for _, n := range item {
			least, most = min(least, n), max(most, n)
		}
	}
	centre := float64(answer) + (a.random.Float64()-0.5)*maxChoices*float64(unit)
	cost := func(n int) float64 {
		return math.Abs(float64(n)-centre) + reach*float64(max(least-n, n-most, 0))
	}
	var values [][]int
	for i := -reach; i <= reach; i++ {
		if n := answer + i*unit; low <= n && n <= high {
			values = append(values, []int{n})
		}
	}
	slices.SortStableFunc(values, func(x, y []int) int { return cmp.Compare(cost(x[0]), cost(y[0])) })
	return values
}

// similarPlaces lists places near the answer, led by those that look most like it after step n.
func (a *asker) similarPlaces(n int, answer option, right []option, typeName string) (wrong []option, plausible bool, err error) {
	if err := a.cursor.Seek(n); err != nil {
		return nil, false, err
	}
	layer, at := a.layerOf(typeName), answer.order[0]
	centre := layer.Place(at)
	costs := map[int]float64{}
	var places [][]int
	for _, i := range around(layer, at) {
		place := layer.Place(i)
		distance := math.Hypot(place.X-centre.X, place.Y-centre.Y) / max(min(centre.W, centre.H), 1)
		costs[i] = 4*reach*float64(a.unlikeness(layer, at, i)) + distance + reach/2*a.random.Float64()
		places = append(places, []int{i})
	}
	slices.SortStableFunc(places, func(x, y []int) int { return cmp.Compare(costs[x[0]], costs[y[0]]) })
	for i := 0; i < len(places) && len(wrong) < 2*maxChoices; i++ {
		wrong = append(wrong, slices.DeleteFunc(a.options(places[i:i+1], typeName), func(o option) bool { return o.isAmong(right) })...)
	}
	return wrong, len(wrong) > 1 && a.unlikeness(layer, at, wrong[1].order[0]) < quiteUnlike, nil
}

// around lists the places of a layer, or of a large grid those within reach of one.
func around(layer *trace.Layer, at int) (places []int) {
	grid := layer.Grid
	if grid == nil {
		for i := range layer.Places {
			places = append(places, i)
		}
		return places
	}
	row, column := at/grid.Columns, at%grid.Columns
	for y := max(row-reach, 0); y <= min(row+reach, grid.Rows-1); y++ {
		for x := max(column-reach, 0); x <= min(column+reach, grid.Columns-1); x++ {
			places = append(places, y*grid.Columns+x)
		}
	}
	return places
}

// quiteUnlike is how much an empty place differs from a full one.
const quiteUnlike = 4

// unlikeness measures how differently two places of a layer are drawn on the cursor's board.
func (a *asker) unlikeness(layer *trace.Layer, i, j int) (sum int) {
	board := a.cursor.Board()
	for _, l := range a.book.Header().View.Layers {
		if l.Name != layer.Name && l.Of != layer.Name || max(i, j) >= l.Len() {
			continue
		}
		switch x, y := board[l.First+i], board[l.First+j]; {
		case (x == 0) != (y == 0):
			sum += quiteUnlike
		case x != y && !l.Bits && !l.Numbers:
			sum++
		}
	}
	return sum
}
