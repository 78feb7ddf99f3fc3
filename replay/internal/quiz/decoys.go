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
func (a *questionBuilder) decoys(q *Question, c *candidate, answer option, right []option, typeName string) (wrong []option, plausible bool, err error) {
	switch listed := a.listed(q, answer, typeName); {
	case c.kind.Decoys != "":
		wrong = a.options(a.book.Arg(c.step, c.kind.Decoys))
		a.shuffle(wrong)
	case len(listed) > 0:
		wrong = a.options(listed, typeName)
		a.shuffle(wrong)
	case answer.Slot != trace.None:
		return a.similarPlaces(q, answer, right, typeName)
	case a.book.Header().View.IsCounted(typeName):
		seen := a.seen[c.kind]
		first := a.random.IntN(max(len(seen)-mostSeen, 0) + 1)
		wrong = a.options(seen[first:min(first+mostSeen, len(seen))], typeName)
		a.shuffle(wrong)
	default:
		values, suits := a.farValues(answer.order[0], a.seen[c.kind])
		if !suits || typeName != "" {
			values = a.nearbyValues(answer.order[0], typeName, a.seen[c.kind])
		}
		wrong = a.options(values, typeName)
	}
	return wrong, true, nil
}

// nearbyValues lists the values round an answer, which is seldom in their middle.
// Those within the range of other steps' answers come first.
func (a *questionBuilder) nearbyValues(answer int, typeName string, seen [][]int) [][]int {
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

// farValues suits a large count that no other step's comes near, such as one of
// arrangements. Being one out is no mistake that anyone would make.
func (a *questionBuilder) farValues(answer int, seen [][]int) (values [][]int, suits bool) {
	const large = 1000
	isNear := func(item []int) bool {
		return len(item) == 1 && item[0] != answer && max(item[0]-answer, answer-item[0]) <= reach
	}
	if answer < large || slices.ContainsFunc(seen, isNear) {
		return nil, false
	}
	values = slices.Clone(seen[:min(len(seen), mostSeen)])
	scaled := [][]int{{answer / 10}, {answer / 2}, {answer * 2}, {answer * 10}}
	a.random.Shuffle(len(scaled), func(i, j int) { scaled[i], scaled[j] = scaled[j], scaled[i] })
	return append(values, scaled...), true
}

// similarPlaces lists places near the answer, led by those that look most like it
// before the step, and that lie with it inside or outside what the prompt names.
func (a *questionBuilder) similarPlaces(q *Question, answer option, right []option, typeName string) (wrong []option, plausible bool, err error) {
	if err := a.cursor.Seek(q.Step - 1); err != nil {
		return nil, false, err
	}
	layer, at := a.layerOf(typeName), answer.order[0]
	centre := layer.Place(at)
	isNamed := func(place trace.Place) bool {
		return slices.ContainsFunc(q.Marks, func(m trace.Mark) bool { return overlap(a.place(m.Slot), place) })
	}
	costs := map[int]float64{}
	places := around(layer, at)
	for _, i := range places {
		place, unlikeness := layer.Place(i), a.unlikeness(layer, at, i)
		if isNamed(place) != isNamed(centre) {
			unlikeness += quiteUnlike + 1
		}
		distance := math.Hypot(place.X-centre.X, place.Y-centre.Y) / max(min(centre.W, centre.H), 1)
		costs[i] = 4*reach*float64(unlikeness) + distance + reach/2*a.random.Float64()
	}
	slices.SortStableFunc(places, func(i, j int) int { return cmp.Compare(costs[i], costs[j]) })
	for i := 0; i < len(places) && len(wrong) < 2*maxChoices; i++ {
		wrong = append(wrong, slices.DeleteFunc(a.options([][]int{places[i : i+1]}, typeName), func(o option) bool { return o.isAmong(right) })...)
	}
	return wrong, len(wrong) > 1 && costs[wrong[1].order[0]] < 4*reach*quiteUnlike, nil
}

// listed returns the places that a prompt names on the answer's layer, if the answer
// is one of them. The prompt then asks for a choice among those.
func (a *questionBuilder) listed(q *Question, answer option, typeName string) (places [][]int) {
	if !slices.ContainsFunc(q.Marks, func(m trace.Mark) bool { return m.Slot == answer.Slot }) {
		return nil
	}
	layer := a.layerOf(typeName)
	for _, m := range q.Marks {
		if a.book.LayerAt(m.Slot) == layer && m.Slot != answer.Slot {
			places = append(places, []int{m.Slot - layer.First})
		}
	}
	return places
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
func (a *questionBuilder) unlikeness(layer *trace.Layer, i, j int) (sum int) {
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
