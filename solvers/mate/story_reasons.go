package mate

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var (
	theSolution      = trace.Msg("The solution")
	whatAKeyIs       = trace.Msg("The key is the first move of the solution. A well-made problem has exactly one.")
	whatAVariationIs = trace.Msg("A solution is complete only when every defence has an answer. Defences with the same answer are told together.")
	variationArgs    = []trace.Arg{moveArg, sideArg, {Name: "alike", Type: "[]" + namedType}}
)

var allKeys = puzzle.Declare(trace.Reason{
	Code: "all-keys", Kind: trace.Conclude, Chapter: theSolution, Lesson: whatAKeyIs,
	Args:      []trace.Arg{sideArg, lengthArg, {Name: "moves"}, {Name: "keys", Type: "[]" + namedType}, {Name: "movers", Type: squaresType}},
	Name:      trace.Msg("The result"),
	Sentence:  trace.Msg("{side} mates in {length}{length||, and no sooner}. {moves|There is only one legal move: {keys}|Of the {moves} first moves, {keys|only {keys} does it|{#keys} do it, so the key is not unique: {keys}}}."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "movers", Prompt: trace.Msg("{side} is to play and mate in {length}. Where is the piece that moves first?")}},
})

var firstKey = puzzle.Declare(trace.Reason{
	Code: "first-key", Kind: trace.Conclude, Chapter: theSolution, Lesson: whatAKeyIs, Args: []trace.Arg{sideArg, lengthArg},
	Name:     trace.Msg("The result so far"),
	Sentence: trace.Msg("{side} mates in {length}, and no sooner. The search has been long, so the remaining first moves are not recorded."),
})

var tempting = puzzle.Declare(trace.Reason{
	Code: "tempting", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{moveArg, {Name: "reply", Type: hintedType}, lengthArg, {Name: "check"}, {Name: "sole"}, {Name: "threat", Type: "[]" + namedType}},
	Name:     trace.Msg("A tempting try"),
	Sentence: trace.Msg("{move}? is tempting{check|, since it gives check|}{threat|, since it threatens {threat}|}. But {sole|one reply, and only one, escapes an instant mate: |}{reply}! {sole|Then|follows, and then} there is no mate in {length}."),
	Lesson:   trace.Msg("A try is a first move that looks right and fails. It is written with ?, and the reply that refutes it with !."),
})

var temptingStalemate = puzzle.Declare(trace.Reason{
	Code: "tempting-stalemate", Kind: trace.Conclude, Weight: trace.Key, Args: []trace.Arg{moveArg, sideArg}, Lesson: whatStalemateIs,
	Name:     trace.Msg("A stalemate trap"),
	Sentence: trace.Msg("{move}? takes away every move that {side} has, but gives no check. That is stalemate, and a draw."),
})

var key = puzzle.Declare(trace.Reason{
	Code: "key", Kind: trace.Try, Weight: trace.Key, Args: []trace.Arg{moveArg, sideArg, lengthArg}, Lesson: whatAKeyIs,
	Name:     trace.Msg("The key"),
	Chapter:  trace.Msg("The key: {move}!"),
	Sentence: trace.Msg("The key is {move}! With it, {side} {length|mates at once|mates in {length} against any defence}."),
	Brief:    trace.Msg("The key is {move}!"),
})

var threatens = puzzle.Declare(trace.Reason{
	Code: "threatens", Kind: trace.Conclude, Weight: trace.Key, Lesson: whatAThreatIs,
	Args:     []trace.Arg{{Name: "move", Type: hintedType}, sideArg, repliesArg, {Name: "more"}},
	Name:     trace.Msg("The threat"),
	Sentence: trace.Msg("The key threatens {move}{more||, with mate on the move after|, with mate in {more} more}. {side} has {replies|one reply, and it does not help|{replies} replies, and none of them helps}."),
})

var zugzwang = puzzle.Declare(trace.Reason{
	Code: "zugzwang", Kind: trace.Conclude, Args: []trace.Arg{sideArg, repliesArg, lengthArg},
	Name:     trace.Msg("Zugzwang"),
	Sentence: trace.Msg("The key threatens no mate {length|in one|within {length} moves}. But {side} must move, and {replies|the only legal move|each of the {replies} legal moves} allows one. This is zugzwang."),
	Lesson:   trace.Msg("Nobody may pass in chess. Zugzwang, German for “having to move”, is when any move makes things worse."),
})

var keyChecks = puzzle.Declare(trace.Reason{
	Code: "key-checks", Kind: trace.Conclude, Args: []trace.Arg{sideArg, repliesArg},
	Name:      trace.Msg("A checking key"),
	Sentence:  trace.Msg("The key gives check, and {side} has {replies|only one way|{replies} ways} out of it."),
	Lesson:    trace.Msg("A check must be met at once: by moving the king, taking the piece, or blocking its line."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "replies", Prompt: trace.Msg("{side} is in check. How many legal moves are there?")}},
})

var variation = puzzle.Declare(trace.Reason{
	Code: "variation", Kind: trace.Try, Unfold: true, Args: variationArgs, Lesson: whatAVariationIs,
	Name:     trace.Msg("A defence"),
	Chapter:  trace.Msg("The defence {move}"),
	Sentence: trace.Msg("Say that {side} defends with {move}.{alike|| The answer to {alike} is the same.| The same answer meets {alike}.}"),
	Brief:    trace.Msg("The defence {move} does not help."),
})

var mainLine = puzzle.Declare(trace.Reason{
	Code: "main-line", Kind: trace.Try, Weight: trace.Key, Args: variationArgs, Lesson: whatAVariationIs,
	Name:     trace.Msg("The main line"),
	Chapter:  trace.Msg("The main line: {move}"),
	Sentence: trace.Msg("{side} plays {move}; no defence lasts longer.{alike|| The answer to {alike} is the same.| The same answer meets {alike}.}"),
	Brief:    trace.Msg("The main line is {move}."),
})

var answer = puzzle.Declare(trace.Reason{
	Code: "answer", Kind: trace.Deduce, Args: []trace.Arg{moveArg, sideArg, lengthArg},
	Name:     trace.Msg("The answer"),
	Sentence: trace.Msg("{side} answers {move}, and will mate {length|on the next move|within {length} more moves}."),
	Lesson:   trace.Msg("The search has already proved that this move wins against every reply, and that no move wins sooner."),
})

var resist = puzzle.Declare(trace.Reason{
	Code: "resist", Kind: trace.Try, Flat: true, Args: []trace.Arg{moveArg, sideArg, {Name: "others", Type: pairsType}}, Lesson: whatAVariationIs,
	Name:     trace.Msg("The toughest reply"),
	Sentence: trace.Msg("{side} plays {move}{others|, the only legal move|. The other reply lasts no longer: {others}|. The other replies last no longer: {others}}."),
	Brief:    trace.Msg("{side} plays {move}"),
})

var finish = puzzle.Declare(trace.Reason{
	Code: "finish", Kind: trace.Deduce, Args: []trace.Arg{moveArg, sideArg, {Name: "landings", Type: squaresType}}, Lesson: whatMateIs,
	Name:      trace.Msg("The mating move"),
	Sentence:  trace.Msg("{side} mates with {move}."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "landings", Prompt: trace.Msg("{side} can mate in one. To which square does the piece move?")}},
})

var checkmate = puzzle.Declare(trace.Reason{
	Code: "checkmate", Kind: trace.Conclude, Weight: trace.Key, Lesson: whatMateIs,
	Args: []trace.Arg{
		{Name: "king", Type: squareType, Role: trace.Clash}, {Name: "checkers", Type: squaresType, Role: trace.Subject},
		{Name: "men", Type: "[]" + manType}, {Name: "guards", Type: guardsType}, {Name: "blocked", Type: squaresType, Role: trace.Because},
	},
	Name:      trace.Msg("Checkmate"),
	Sentence:  trace.Msg("Checkmate: {men} {men|checks|both check} the king on {king}, and {men|no legal move takes or blocks it|no one move stops both}. He has nowhere to go: {guards}{blocked||{guards||; |; }his own piece is on {blocked}|{guards||; |; }his own pieces are on {blocked}}."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "checkers", Prompt: trace.Msg("The king on {king} is mated. Where is a piece that gives check?")}},
})

var variationEnds = puzzle.Declare(trace.Reason{
	Code: "variation-ends", Kind: trace.Undo, Args: []trace.Arg{{Name: "move", Type: namedType}}, Lesson: whatAVariationIs,
	Name:     trace.Msg("Back to the key"),
	Sentence: trace.Msg("So {move} loses. Go back to the position after the key."),
	Brief:    trace.Msg("{move} ends in mate"),
})
