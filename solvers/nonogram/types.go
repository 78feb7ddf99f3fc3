package nonogram

import (
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Arguments that several reasons share.
var (
	lineArg    = trace.Arg{Name: "line", Type: "line", Role: trace.Because}
	brokenArg  = trace.Arg{Name: "line", Type: "line", Role: trace.Clash}
	clueArg    = trace.Arg{Name: "clue", Type: "clue"} // the number of the line whose clue it is
	blockArg   = trace.Arg{Name: "block", Type: "block", Role: trace.Because}
	runArg     = trace.Arg{Name: "run", Type: "run"}
	slideArg   = trace.Arg{Name: "slide", Type: "slide"}
	choiceArgs = []trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "open"}}
)

func moveArgs(more ...trace.Arg) []trace.Arg {
	return append([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject, Value: "value"}, {Name: "value", Type: "value"}}, more...)
}

// namedBlocks is how many of a clue's numbers a sentence gives.
const namedBlocks = 16

// typesOf says how the arguments of a puzzle's steps are worded.
func typesOf(c *clues) map[string]trace.Type {
	var lines, clueNames, blocks []trace.Text
	for line, clue := range c.lines {
		lines, clueNames = append(lines, c.lineName(line)), append(clueNames, trace.Same(clueName(clue)))
		for block := range clue {
			blocks = append(blocks, blockName(clue, block))
		}
	}
	return map[string]trace.Type{
		"cell":  {Pattern: trace.Same("r{row}c{column}"), Columns: c.width, Rows: c.height, Layer: "cells"},
		"value": {Names: []trace.Text{{EN: "open", TR: "açık"}, {EN: "filled", TR: "dolu"}, {EN: "empty", TR: "boş"}}},
		"line":  {Names: lines, Layer: "lines"},
		"clue":  {Names: clueNames},
		"block": {Names: blocks, Layer: "clues"},
		"sum":   {Item: "count", Join: trace.Same(" + ")},
		"count": {},
		"slide": {Names: []trace.Text{
			{EN: "fully left or fully right", TR: "en sola da itilse en sağa da itilse"},
			{EN: "fully up or fully down", TR: "en yukarı da itilse en aşağı da itilse"},
		}},
		// A stretch is neighbouring cells that a step settles, and a run is ones that were filled before.
		"stretch": cellRange(trace.Subject, "value", trace.Arg{Name: "value", Type: "value"}),
		"run":     cellRange(trace.Because, ""),
		"bad-run": cellRange(trace.Clash, ""),
	}
}

// cellRange is a tuple that is worded by its two ends, and marks each of its cells.
func cellRange(role trace.Role, value string, leading ...trace.Arg) trace.Type {
	return trace.Type{
		Fields: append(leading, trace.Arg{Name: "from", Type: "cell"}, trace.Arg{Name: "to", Type: "cell"},
			trace.Arg{Name: "cells", Type: "[]cell", Role: role, Value: value}),
		Template: trace.Same("{cells|{from}|{from}–{to}}"),
	}
}

func clueName(clue []int) string {
	switch {
	case len(clue) == 0:
		return "0"
	case len(clue) > namedBlocks:
		return joinNumbers(clue[:namedBlocks], " ") + " …"
	}
	return joinNumbers(clue, " ")
}

var ordinals = []trace.Text{
	{EN: "first", TR: "ilk"}, {EN: "second", TR: "ikinci"}, {EN: "third", TR: "üçüncü"}, {EN: "fourth", TR: "dördüncü"},
	{EN: "fifth", TR: "beşinci"}, {EN: "sixth", TR: "altıncı"}, {EN: "seventh", TR: "yedinci"}, {EN: "eighth", TR: "sekizinci"},
}

// blockName tells a block from others of its length. The Turkish is an adjective, so that "blok" can follow with any suffix.
func blockName(clue []int, block int) trace.Text {
	size, earlier := clue[block], 0
	for _, other := range clue[:block] {
		if other == size {
			earlier++
		}
	}
	switch {
	case earlier == 0 && !slices.Contains(clue[block+1:], size):
		return trace.Textf("the block of %d", "%d hücrelik", size)
	case earlier >= len(ordinals):
		return trace.Textf("the marked block of %d", "işaretli %d hücrelik", size)
	}
	return trace.Textf("the %s block of %d", "%[2]d hücrelik %[1]s", ordinals[earlier], size)
}
