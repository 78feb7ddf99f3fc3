package latin

import "example.com/glassbox/recorder/trace"

// subsetSize is how many cells a subset has, and the words for that.
type subsetSize struct {
	n            int
	noun, number trace.Text
}

var (
	pair   = subsetSize{2, trace.Text{EN: "pair", TR: "ikili"}, trace.Text{EN: "two", TR: "iki"}}
	triple = subsetSize{3, trace.Text{EN: "triple", TR: "üçlü"}, trace.Text{EN: "three", TR: "üç"}}
	quad   = subsetSize{4, trace.Text{EN: "quad", TR: "dörtlü"}, trace.Text{EN: "four", TR: "dört"}}
)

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
