package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

func declareRejection(r trace.Reason, unlike ...string) *puzzle.Reason {
	r.Kind, r.Args = trace.Reject, append(moveArgs(brokenArg), r.Args...)
	r.Questions = append(r.Questions, whichRule(unlike...))
	return puzzle.Declare(r)
}

var blockOverruns = declareRejection(trace.Reason{
	Code: "block-overruns", Args: []trace.Arg{blockArg},
	Name:     trace.Msg("Block too long"),
	Sentence: trace.Msg("{cell} cannot be filled: in {line}, the clue’s {block} is already complete just before it."),
	Brief:    trace.Msg("filled (a block in {line} would grow too long)"),
	Lesson:   trace.Msg("A block has exactly the length in its clue, so the cell after a complete block is empty."),
}, "block-cut-short", "no-room")

var noBlockLeft = declareRejection(trace.Reason{
	Code: "no-block-left", Args: []trace.Arg{clueArg},
	Name:     trace.Msg("No block left"),
	Sentence: trace.Msg("{cell} cannot be filled: in {line}, the clue {clue} has no block left to start."),
	Brief:    trace.Msg("filled ({line} has no block left)"),
	Lesson:   trace.Msg("A line has only the blocks of its clue. After the last of them, every cell is empty."),
}, "block-cut-short", "no-room")

var blockCutShort = declareRejection(trace.Reason{
	Code: "block-cut-short", Args: []trace.Arg{blockArg, {Name: "size"}},
	Name:     trace.Msg("Block cut short"),
	Sentence: trace.Msg("{cell} cannot be empty: in {line}, the clue’s {block} has begun just before it, and has only {size} so far."),
	Brief:    trace.Msg("empty (a block in {line} would be cut short)"),
	Lesson:   trace.Msg("Once a block has begun, it must go on until it has the length in its clue."),
}, "block-overruns", "no-block-left")

var noRoom = declareRejection(trace.Reason{
	Code: "no-room", Args: []trace.Arg{{Name: "needed"}, {Name: "after"}},
	Name:     trace.Msg("No room"),
	Sentence: trace.Msg("{cell} cannot be empty: the rest of the clue of {line} needs {needed} {needed|cell|cells}, and {after|none comes|only 1 comes|only {after} come} after it."),
	Brief:    trace.Msg("empty ({line} would run out of room)"),
	Lesson:   trace.Msg("The blocks that have not begun need their own lengths, and one empty cell between neighbours. That much of the line must be left."),
}, "block-overruns", "no-block-left")
