package latin

// layoutTries bounds the search for layouts, past which it is quicker to run the techniques.
const layoutTries = 300

// layoutSearch looks for layouts of one digit: ways to give it one spot in each unit that lacks it.
type layoutSearch struct {
	*Shape
	spots, used [MaxSize]Set // by row: where the digit may go, and where some layout puts it
	tries       int
}

// allSpotsInLayouts reports whether each spot of a digit is known to be part of
// a layout. Then no reasoning about that digit alone can strike anything out.
func (g *Grid) allSpotsInLayouts(digit int) bool {
	l := layoutSearch{Shape: g.Shape}
	var rows Set
	for row := range g.Size {
		if l.spots[row] = g.Spots(row, digit); l.spots[row] != 0 {
			rows |= SetOf(row)
		}
	}
	for row := range rows.All() {
		for l.used[row] != l.spots[row] {
			if !l.put(row, (l.spots[row] &^ l.used[row]).First(), rows, 0, 0) {
				return false
			}
		}
	}
	return true
}

// put tries the digit in a row and column, and reports whether the rest of rows can then have it too.
func (l *layoutSearch) put(row, column int, rows, columns, boxes Set) bool {
	if l.BoxRows > 0 {
		box := SetOf(l.Box(row*l.Size+column) - 2*l.Size)
		if boxes&box != 0 {
			return false
		}
		boxes |= box
	}
	if l.tries++; l.tries > layoutTries {
		return false
	}
	rows, columns = rows&^SetOf(row), columns|SetOf(column)
	if rows != 0 && !l.complete(rows, columns, boxes) {
		return false
	}
	l.used[row] |= SetOf(column)
	return true
}

// complete fills in the first of the rows, and so on. It prefers spots that no layout has used yet.
func (l *layoutSearch) complete(rows, columns, boxes Set) bool {
	row := rows.First()
	free := l.spots[row] &^ columns
	for _, some := range [...]Set{free &^ l.used[row], free & l.used[row]} {
		for ; some != 0; some &= some - 1 {
			if l.put(row, some.First(), rows, columns, boxes) {
				return true
			}
		}
	}
	return false
}
