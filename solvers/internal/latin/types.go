package latin

import "example.com/glassbox/recorder/trace"

// The types that the arguments of reasons can have. "[]" before one makes a list of it.
const (
	CellType  = "cell"  // r1c3; its marks fall on the cell
	MarkType  = "mark"  // r1c3; its marks fall on the cell's candidates
	DigitType = "digit" // the symbol that the user typed
	UnitType  = "unit"  // "row 3", "3. satır"
	// InUnitType is UnitType with the Turkish for "in" built in: "row 3", "3. satırda".
	InUnitType = "in-unit"
	// EitherDigit and EitherMark are lists joined by "or".
	EitherDigit = "digit-or"
	EitherMark  = "mark-or"

	lineType      = "line"      // the number of a row or a column, to go with a directionType
	directionType = "direction" // "rows", "satırlarda"
)

// The arguments that many reasons have.
var (
	// CellArg is the cell that a step puts "digit" in, or tries it in.
	CellArg = trace.Arg{Name: "cell", Type: CellType, Role: trace.Subject, Value: "digit"}
	// DigitArg is the digit that a step is about.
	DigitArg = trace.Arg{Name: "digit", Type: DigitType}
	// TargetsArg is the cells that lose "digit"; see [Deduction.Targets].
	TargetsArg = trace.Arg{Name: "targets", Type: "[]" + MarkType, Role: trace.Removed, Value: "digit"}
	// RemovedArg is the object of "strike" or "silin": "the 2 from r1c3, and the 5 and 7
	// from r1c4 and r1c5"; see [Deduction.Removed].
	RemovedArg = trace.Arg{Name: "removed", Type: "removals"}
)

func types(s *Shape, symbols []string) map[string]trace.Type {
	digits := []trace.Text{{}}
	for _, symbol := range symbols {
		digits = append(digits, trace.Same(symbol))
	}
	var units, inUnits, lines []trace.Text
	for unit := range s.Units {
		number := unit%s.Size + 1
		name, within := unitNames(unit/s.Size, number)
		units, inUnits, lines = append(units, name), append(inUnits, within), append(lines, trace.Msgf("%d", number))
	}
	cellsOf := func(layer string) trace.Type {
		return trace.Type{Pattern: trace.Same("r{row}c{column}"), Columns: s.Size, Rows: s.Size, Layer: layer}
	}
	comma, or := trace.Same(", "), trace.Msg(" or ")
	return map[string]trace.Type{
		CellType:      cellsOf(cellLayer),
		MarkType:      cellsOf(markLayer),
		DigitType:     {Names: digits},
		UnitType:      {Names: units, Layer: unitLayer},
		InUnitType:    {Names: inUnits, Layer: unitLayer},
		lineType:      {Names: lines[:2*s.Size], Layer: unitLayer},
		directionType: {Names: []trace.Text{trace.Msg("rows"), trace.Msg("columns")}},
		EitherDigit:   {Item: DigitType, Join: comma, Last: or},
		EitherMark:    {Item: MarkType, Join: comma, Last: or},
		"removals":    {Item: "removal", Join: comma, Last: trace.Msg(", and ")},
		"removal": {
			Fields:   []trace.Arg{{Name: "digit", Type: "[]" + DigitType}, TargetsArg},
			Template: trace.Msg("the {digit} from {targets}"),
		},
		"placed": {
			Fields:   []trace.Arg{{Name: "cell", Type: CellType, Role: trace.Because}, DigitArg},
			Template: trace.Msg("{digit} in {cell}"),
		},
	}
}

// unitNames names a row, a column or a box, plainly and in the form that follows "in".
func unitNames(kind, number int) (name, within trace.Text) {
	switch kind {
	case 0:
		return trace.Msgf("row %d", number), trace.Msgf("in a line::row %d", number)
	case 1:
		return trace.Msgf("column %d", number), trace.Msgf("in a line::column %d", number)
	}
	return trace.Msgf("box %d", number), trace.Msgf("in a line::box %d", number)
}
