package latin

import "example.com/glassbox/recorder/trace"

var subsetArgs = []trace.Arg{
	{Name: "unit", Type: InUnitType, Role: trace.Because},
	{Name: "cells", Type: "[]" + CellType, Role: trace.Because},
	{Name: "digits", Type: "[]" + DigitType},
	RemovedArg,
}

// eachUnit returns the first deduction that find makes about a unit.
func eachUnit(g *Grid, find func(unit int) *Deduction) *Deduction {
	for unit := range g.Units {
		if d := find(unit); d != nil {
			return d
		}
	}
	return nil
}
