package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons that the strategies share: parity, the estimate, and playing the solution.

var slideArgs = []trace.Arg{
	{Name: "to", Type: "cell", Role: trace.Subject, Value: "tile"}, {Name: "from", Type: "cell", Role: trace.Because},
	{Name: "tile", Type: "tile"}, {Name: "direction", Type: "direction"},
}

var estimateAfter = trace.Question{Topic: trace.WhichValue, Answer: "h", Prompt: trace.Msg("If tile {tile} slides {direction}, what is the estimate for the new board?")}

var (
	evenParity = declareParity("even-parity", trace.Msg("Read the tiles row by row. {count|No pair is|1 pair is|{count} pairs are} in the opposite order to the goal{count||: {pairs}|: {pairs}}. {evenWidth||The width is even, so add the rows between the gap and its home: {count} + {rows} = {total}. |}That count is even, and so is the goal's (0). So the board can be solved."), trace.Msg("Even parity"))
	oddParity  = declareParity("odd-parity", trace.Msg("Read the tiles row by row. {count|No pair is|1 pair is|{count} pairs are} in the opposite order to the goal{count||: {pairs}|: {pairs}}. {evenWidth||The width is even, so add the rows between the gap and its home: {count} + {rows} = {total}. |}That count is odd, but the goal's (0) is even. No slide turns odd into even, so there is no solution."), trace.Msg("Odd parity"))
)

func declareParity(code string, sentence, name trace.Text) *puzzle.Reason {
	return puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Conclude, Name: name,
		Args:      []trace.Arg{{Name: "count"}, {Name: "pairs", Type: "pairs"}, {Name: "evenWidth"}, {Name: "rows"}, {Name: "total"}},
		Chapter:   trace.Msg("Can it be solved?"),
		Sentence:  sentence,
		Lesson:    trace.Msg("A sideways slide keeps the reading order. Sliding up or down, a tile passes 2 others on a board 3 wide; on one 4 wide it passes 3, and the gap changes row. Either way, an odd count stays odd and an even one even."),
		Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "count", Prompt: trace.Msg("Read the tiles row by row, skipping the gap. How many pairs are in the opposite order to the goal?")}},
	})
}

// declareEstimate completes a reason that works out the first estimate, which is its last argument.
func declareEstimate(r trace.Reason, question trace.Text) *puzzle.Reason {
	r.Kind, r.Weight, r.Args = trace.Conclude, trace.Key, append(r.Args, trace.Arg{Name: "h"})
	if !question.IsZero() {
		r.Questions = []trace.Question{{Topic: trace.WhichValue, Answer: "h", Prompt: question}}
	}
	return puzzle.Declare(r)
}

var explainMisplaced = declareEstimate(trace.Reason{
	Code: "estimate-misplaced", Args: []trace.Arg{{Name: "tiles", Type: "[]stray"}},
	Name:     trace.Msg("Tiles out of place"),
	Sentence: trace.Msg("The estimate counts the tiles that are not at home: {tiles|tile|tiles} {tiles}. So at least {h} {h|move is|moves are} needed."),
	Lesson:   trace.Msg("Each tile that is out of place must move at least once, and a move shifts only one tile."),
}, trace.Msg("How many tiles are not where the goal has them?"))

var explainManhattan = declareEstimate(trace.Reason{
	Code: "estimate-manhattan", Args: []trace.Arg{{Name: "tiles", Type: "distances"}},
	Name:     trace.Msg("Manhattan distance"),
	Sentence: trace.Msg("The estimate adds up how many steps each tile is from home: {tiles}. So at least {h} {h|move is|moves are} needed."),
	Lesson:   trace.Msg("A move takes one tile one step. So the tiles' distances from home, in rows plus columns, can never add up to more than the moves needed."),
}, trace.Msg("Count the rows and columns between each tile and its home. What do they add up to?"))

var explainConflict = declareEstimate(trace.Reason{
	Code: "estimate-conflict", Args: []trace.Arg{{Name: "distance"}, {Name: "inRows"}, {Name: "inColumns"}},
	Name:     trace.Msg("Linear conflicts"),
	Sentence: trace.Msg("The tiles' steps from home add up to {distance}.{inRows|{inColumns| No tile has to step aside to let another pass.||}||}{inRows|| To let others pass, 1 tile must step out of its home row and back, which adds 2 moves.| To let others pass, {inRows} tiles must step out of their home rows and back, which adds 2 moves each.}{inColumns|| {inRows|To let others pass|Likewise|Likewise}, 1 tile must step out of its home column and back, which adds 2 moves.| {inRows|To let others pass|Likewise|Likewise}, {inColumns} tiles must step out of their home columns and back, which adds 2 moves each.} So at least {h} {h|move is|moves are} needed."),
	Lesson:   trace.Msg("Two tiles that are in their home row in the wrong order cannot pass there. One must step out and back in, and distance alone does not count that."),
}, trace.Text{})

var explainPattern = declareEstimate(trace.Reason{
	Code: "estimate-pattern", Args: []trace.Arg{{Name: "first", Type: "groups"}, {Name: "second", Type: "groups"}},
	Name:     trace.Msg("Pattern databases"),
	Sentence: trace.Msg("Tables give the fewest moves that take a group of tiles home, if the other tiles slide for free: {first}. Grouped another way: {second}. The estimate is the larger of the two sums. So at least {h} {h|move is|moves are} needed."),
	Lesson:   trace.Msg("Each table is worked out once, for every way that its tiles and the gap can stand. A move shifts a tile of one group only, so the groups' figures can be added."),
}, trace.Text{})

var alreadySolved = puzzle.Declare(trace.Reason{
	Code: "already-solved", Kind: trace.Conclude, Weight: trace.Key,
	Name:     trace.Msg("Already solved"),
	Sentence: trace.Msg("Every tile is at home already, so no move is needed."),
	Lesson:   trace.Msg("Before it makes a move, a search compares the board with the goal."),
})

var rewind = puzzle.Declare(trace.Reason{
	Code: "rewind", Kind: trace.Conclude, Jumps: true, Weight: trace.Key, Args: []trace.Arg{{Name: "moves"}},
	Name:     trace.Msg("Back to the start"),
	Chapter:  trace.Msg("Playing the solution"),
	Sentence: trace.Msg("The search has reached the goal by a line of {moves} {moves|move|moves}. Put the tiles back as they began, and play it."),
	Lesson:   trace.Msg("The solution is only the line that reached the goal, without any of the dead ends."),
})

var playMove = puzzle.Declare(trace.Reason{
	Code: "play", Kind: trace.Deduce, Weight: trace.Routine, Args: slices.Concat(slideArgs, []trace.Arg{{Name: "move"}, {Name: "moves"}}),
	Name:     trace.Msg("A move of the solution"),
	Sentence: trace.Msg("Move {move} of {moves}: slide {tile} {direction}, from {from} to {to}."),
	Brief:    trace.Msg("tile {tile} {direction}"),
	Lesson:   trace.Msg("A tile next to the gap slides into it."),
})
