package nonogram

import "example.com/glassbox/recorder/trace"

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
		"value": {Names: []trace.Text{trace.Msg("undecided"), trace.Msg("filled"), trace.Msg("empty")}},
		"line":  {Names: lines, Layer: "lines"},
		"clue":  {Names: clueNames},
		"block": {Names: blocks, Layer: "clues"},
		"sum":   {Item: "count", Join: trace.Same(" + ")},
		"count": {},
		"slide": {Names: []trace.Text{
			trace.Msg("fully left or fully right"),
			trace.Msg("fully up or fully down"),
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

// blockName names a block by its position in the clue. The English follows "the clue’s"
// or "the", and the Turkish takes no suffix.
func blockName(clue []int, block int) trace.Text {
	switch size := clue[block]; {
	case len(clue) == 1 && size == 1:
		return trace.Msg("only block (1 cell)")
	case len(clue) == 1:
		return trace.Msgf("only block (%d cells)", size)
	case size == 1:
		return trace.Msgf("%s block (1 cell)", ordinal(block+1))
	default:
		return trace.Msgf("%s block (%d cells)", ordinal(block+1), size)
	}
}

func ordinal(n int) trace.Text {
	switch last := n % 10; {
	case n%100/10 == 1 || last == 0 || last > 3:
		return trace.Msgf("%dth", n)
	case last == 1:
		return trace.Msgf("%dst", n)
	case last == 2:
		return trace.Msgf("%dnd", n)
	}
	return trace.Msgf("%drd", n)
}
