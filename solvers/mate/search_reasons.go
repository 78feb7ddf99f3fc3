package mate

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Arguments that several reasons have.
var (
	moveArg    = trace.Arg{Name: "move", Type: playedType}
	sideArg    = trace.Arg{Name: "side", Type: sideType}
	lengthArg  = trace.Arg{Name: "length"}
	repliesArg = trace.Arg{Name: "replies"}
	countsArgs = []trace.Arg{sideArg, lengthArg, {Name: "moves"}, {Name: "checks"}}
)

var (
	countsSentence     = trace.Msg("Can {side} mate in {length}? {moves|There is no legal move.|There is one legal move, and it {checks|gives|does not give} check.|There are {moves} legal moves, and {checks|none gives|one gives|{checks} give} check.}")
	howManyChecks      = []trace.Question{{Topic: trace.WhichValue, Answer: "checks", Prompt: trace.Msg("{side} is to move. How many legal moves give check?")}}
	everyReplyMustLose = trace.Msg("The attacker needs just one move that works, but that move must beat every reply. One reply that holds refutes it.")
	whatMateIs         = trace.Msg("Mate is a check with no way out: the king cannot step aside, and the checking piece cannot be taken or blocked.")
	whatStalemateIs    = trace.Msg("A player who is not in check but has no legal move is stalemated, and the game is a draw.")
	whatAThreatIs      = trace.Msg("A threat is what would happen if the defender did nothing. Passing is against the rules, so it is only imagined.")
)

var newDepth = puzzle.Declare(trace.Reason{
	Code: "new-depth", Kind: trace.Conclude, Args: countsArgs, Sentence: countsSentence, Questions: howManyChecks,
	Name:    trace.Msg("Search deeper"),
	Chapter: trace.Msg("Is there a mate in {length}?"),
	Lesson:  trace.Msg("The search allows one more move only when all quicker mates are ruled out, so the first mate that it finds is the shortest."),
})

var look = puzzle.Declare(trace.Reason{
	Code: "look", Kind: trace.Choose, Weight: trace.Routine, Args: countsArgs, Sentence: countsSentence,
	Name:   trace.Msg("Look for a mate"),
	Brief:  trace.Msg("look for mate in {length}"),
	Lesson: trace.Msg("After each reply the same question is asked again, with fewer moves to spare. On the last move, only a check can be mate."),
})

var seenBefore = puzzle.Declare(trace.Reason{
	Code: "seen-before", Kind: trace.Conclude, Weight: trace.Routine,
	Args:     []trace.Arg{lengthArg, {Name: "step"}},
	Name:     trace.Msg("Seen before"),
	Sentence: trace.Msg("This position has come up before: step {step} showed that it has no mate within {length} moves."),
	Brief:    trace.Msg("as at step {step}"),
	Lesson:   trace.Msg("Moves played in another order often lead to the same position. Remembering it saves searching it twice."),
})

var isMate = puzzle.Declare(trace.Reason{
	Code: "is-mate", Kind: trace.Conclude, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatMateIs,
	Name:     trace.Msg("Mate found"),
	Sentence: trace.Msg("{move} would be mate: {side} has no way out of the check."),
	Brief:    trace.Msg("{move} mates"),
})

var notMate = puzzle.Declare(trace.Reason{
	Code: "not-mate", Kind: trace.Reject, Weight: trace.Routine, Lesson: whatMateIs,
	Args:      []trace.Arg{moveArg, sideArg, {Name: "reply", Type: hintedType}, {Name: "rescuers", Type: squaresType}},
	Name:      trace.Msg("Check, but not mate"),
	Sentence:  trace.Msg("{move} is check but not mate: {side} gets out with {reply}."),
	Brief:     trace.Msg("{move} (met by {reply})"),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "rescuers", Prompt: trace.Msg("{move} would be check, but not mate. Where is a piece that {side} could then move?")}},
})

var noCheck = puzzle.Declare(trace.Reason{
	Code: "no-check", Kind: trace.Reject, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatMateIs,
	Name:     trace.Msg("Not even check"),
	Sentence: trace.Msg("{move} is not mate: it does not even put {side} in check."),
	Brief:    trace.Msg("{move} (no check)"),
})

var stalemate = puzzle.Declare(trace.Reason{
	Code: "stalemate", Kind: trace.Reject, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatStalemateIs,
	Name:     trace.Msg("Stalemate"),
	Sentence: trace.Msg("{move} is stalemate: {side} is not in check, and cannot move."),
	Brief:    trace.Msg("{move} (stalemate)"),
})

var tryAttack = puzzle.Declare(trace.Reason{
	Code: "try-attack", Kind: trace.Try, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg, repliesArg}, Lesson: everyReplyMustLose,
	Name:     trace.Msg("Try a move"),
	Sentence: trace.Msg("{side} tries {move}. It works only if {replies|the one legal reply loses|each of the {replies} replies loses}."),
})

var tryDefence = puzzle.Declare(trace.Reason{
	Code: "try-defence", Kind: trace.Try, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg, {Name: "spare"}}, Lesson: everyReplyMustLose,
	Name:     trace.Msg("Try a reply"),
	Sentence: trace.Msg("{side} replies {move}, with {spare|no other reply left|one more reply|{spare} more replies} to fall back on."),
})

var defenceFails = puzzle.Declare(trace.Reason{
	Code: "defence-fails", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, {Name: "reply", Type: namedType}}, Lesson: everyReplyMustLose,
	Name:     trace.Msg("The reply loses"),
	Sentence: trace.Msg("Take back {move}: it loses to {reply}."),
	Brief:    trace.Msg("The reply {move} loses to {reply}"),
})

var defenceHolds = puzzle.Declare(trace.Reason{
	Code: "defence-holds", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, sideArg, lengthArg}, Lesson: everyReplyMustLose,
	Name:     trace.Msg("The reply holds"),
	Sentence: trace.Msg("{move} holds: after it, {side} has no mate {length|in one|within {length} moves}. Take it back."),
	Brief:    trace.Msg("The reply {move} holds: {side} has no mate {length|in one|within {length} moves}"),
})

var attackFails = puzzle.Declare(trace.Reason{
	Code: "attack-fails", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, {Name: "reply", Type: namedType}}, Lesson: everyReplyMustLose,
	Name:     trace.Msg("The move is refuted"),
	Sentence: trace.Msg("Take back {move}: after {reply} there is no mate in time."),
	Brief:    trace.Msg("{move} fails to {reply}"),
})

var attackWorks = puzzle.Declare(trace.Reason{
	Code: "attack-works", Kind: trace.Undo, Weight: trace.Routine, Args: []trace.Arg{moveArg, repliesArg, lengthArg}, Lesson: everyReplyMustLose,
	Name:     trace.Msg("The move works"),
	Sentence: trace.Msg("{move} forces mate in {length}: {replies|the only reply loses|each of the {replies} replies loses}. Note that, and take it back."),
	Brief:    trace.Msg("{move} forces mate in {length}"),
})

var supposePass = puzzle.Declare(trace.Reason{
	Code: "suppose-pass", Kind: trace.Suppose, Weight: trace.Routine, Args: []trace.Arg{sideArg}, Lesson: whatAThreatIs,
	Name:     trace.Msg("Look for a threat"),
	Sentence: trace.Msg("Does this move threaten anything? Suppose that {side} could pass."),
})

var passEnds = puzzle.Declare(trace.Reason{
	Code: "pass-ends", Kind: trace.Deduce, Closes: true, Weight: trace.Routine, Args: []trace.Arg{sideArg, {Name: "threat"}}, Lesson: whatAThreatIs,
	Name:     trace.Msg("Threat or no threat"),
	Sentence: trace.Msg("{threat|{side} would be mated after a pass too, so there is a threat|A pass would save {side}, so there is no threat}."),
	Brief:    trace.Msg("{threat|{side} would be mated after a pass too, so there is a threat|A pass would save {side}, so there is no threat}"),
})

var gameOver = puzzle.Declare(trace.Reason{
	Code: "game-over", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{sideArg, {Name: "other", Type: sideType}, {Name: "check"}},
	Name:     trace.Msg("The game is over"),
	Sentence: trace.Msg("{side} is already {check|checkmated|stalemated}; should it be {other} to move?"),
	Lesson:   trace.Msg("A side with no legal move cannot give mate. In a FEN, the w or b after the pieces says who is to move."),
})

var noMate = puzzle.Declare(trace.Reason{
	Code: "no-mate", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{sideArg, lengthArg, {Name: "moves"}},
	Name:     trace.Msg("No mate"),
	Sentence: trace.Msg("{side} cannot force mate {length|in one|within {length} moves}: {moves|the only first move fails|each of the {moves} first moves fails}."),
	Lesson:   trace.Msg("Every first move has been refuted, which proves that there is no mate this quick. There may still be a longer one."),
})
