// Package attempt holds the wording of a person's attempt, which is the same for every puzzle.
package attempt

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var (
	// actionsArg holds what the person did, so that the attempt can be played again. It is never worded.
	actionsArg = trace.Arg{Name: "actions", Type: "[]"}
	noteArg    = trace.Arg{Name: "note", Type: "[]" + noteType}
	timeArg    = trace.Arg{Name: "time", Type: "[]" + timeType}
	placesArg  = trace.Arg{Name: "place", Type: "[]" + placeType, Role: trace.Subject}

	moveArgs   = []trace.Arg{actionsArg, {Name: "move", Type: moveType}, noteArg}
	pencilArgs = []trace.Arg{actionsArg, placesArg, {Name: "value", Type: valueType}}
	travelArgs = []trace.Arg{actionsArg, placesArg, {Name: "step"}}
	spellArgs  = []trace.Arg{{Name: "since"}, {Name: "moves"}, timeArg}
)

// The reasons of moves. A note is the puzzle's own explanation, or its news, such as a reply.
var (
	forced = &trace.Reason{
		Code: "attempt-forced", Kind: trace.Deduce, Weight: trace.Routine,
		Args:     append(slices.Clip(moveArgs), trace.Arg{Name: "rule", Type: noteType}),
		Sentence: trace.Msg("{move}. That was forced, by the rule “{rule}”.{note|| {note}|}"),
		Brief:    trace.Same("{move} ({rule})"),
	}
	Lucky = &trace.Reason{
		Code: "attempt-lucky", Kind: trace.Try, Flat: true, Args: moveArgs,
		Name:     trace.Msg("Lucky guess"),
		Sentence: trace.Msg("{move}. It works, though no rule forced it yet: a lucky guess, unless you saw further ahead.{note|| {note}|}"),
		Lesson:   trace.Msg("A guess is fine when nothing is forced. Remember where you made it, in case you must come back."),
	}
	Sound = &trace.Reason{
		Code: "attempt-sound", Kind: trace.Try, Flat: true, Args: moveArgs, Weight: trace.Routine,
		Name:     trace.Msg("Still on course"),
		Sentence: trace.Msg("{move}. The puzzle can still be finished from there.{note|| {note}|}"),
		Brief:    trace.Same("{move}"),
		Lesson:   trace.Msg("Often more than one move is right. Any move that leaves a solution will do."),
	}
	Shortest = &trace.Reason{
		Code: "attempt-shortest", Kind: trace.Try, Flat: true, Args: moveArgs, Weight: trace.Routine,
		Name:     trace.Msg("On a shortest way"),
		Sentence: trace.Msg("{move}. That is on a shortest way to the goal.{note|| {note}|}"),
		Brief:    trace.Same("{move}"),
		Lesson:   trace.Msg("No move is forced here, and none spoils the puzzle. Some only make the way longer."),
	}
	Detour = &trace.Reason{
		Code: "attempt-detour", Kind: trace.Suppose, Flat: true, Args: moveArgs, Weight: trace.Routine,
		Name:     trace.Msg("attempt::Detour"),
		Sentence: trace.Msg("{move}. That is a detour: another move led to the goal sooner.{note|| {note}|}"),
		Brief:    trace.Same("{move}"),
		Lesson:   trace.Msg("A detour is no mistake. The goal can still be reached, by a longer way."),
	}
	Broken = &trace.Reason{
		Code: "attempt-broken", Kind: trace.Reject, Args: moveArgs, Weight: trace.Key,
		Name:     trace.Msg("A broken rule"),
		Sentence: trace.Msg("{move}, which breaks a rule.{note|| {note}|}"),
		Lesson:   trace.Msg("A slip like this can be seen on the board, so it is quick to mend."),
	}
	DeadEnd = &trace.Reason{
		Code: "attempt-dead-end", Kind: trace.Reject, Args: moveArgs, Weight: trace.Key,
		Name:     trace.Msg("A hidden mistake"),
		Sentence: trace.Msg("{move}. It breaks no rule yet, but it leaves no solution. {note|Only a search shows that, so it was hard to see.|{note}|}"),
		Chapter:  trace.Msg("The puzzle becomes impossible"),
		Lesson:   trace.Msg("A move can obey every rule and still be wrong. Before you make one, ask what forces it."),
	}
	Moot = &trace.Reason{
		Code: "attempt-moot", Kind: trace.Suppose, Flat: true, Args: moveArgs, Weight: trace.Routine,
		Name:     trace.Msg("While it was impossible"),
		Sentence: trace.Msg("{move}. The puzzle was already impossible, so this move is not judged.{note|| {note}|}"),
		Brief:    trace.Same("{move}"),
		Lesson:   trace.Msg("Once no solution is left, even good reasoning cannot finish the puzzle."),
	}
	Turning = &trace.Reason{
		Code: "attempt-turning", Kind: trace.Suppose, Flat: true, Args: moveArgs, Weight: trace.Routine,
		Name:     trace.Msg("Trying the turns"),
		Sentence: trace.Same("{move}."),
		Brief:    trace.Same("{move}"),
		Lesson:   trace.Msg("Turning a piece to see how it fits is no mistake. Only the way that you leave it is judged."),
	}
	Unsettled = &trace.Reason{
		Code: "attempt-unsettled", Kind: trace.Suppose, Flat: true, Args: moveArgs, Weight: trace.Routine,
		Name:     trace.Msg("attempt::Not known"),
		Sentence: trace.Msg("{move}. A short search could not tell how good that was.{note|| {note}|}"),
		Brief:    trace.Same("{move}"),
		Lesson:   trace.Msg("Some positions take too long to search. A review does not guess at them."),
	}
)

// Forced returns the reason of a move that a rule forces, which has the rule's name and lesson.
func Forced(rule puzzle.Rule) *trace.Reason {
	r := *forced
	r.Code, r.Name, r.Lesson, r.Rank = r.Code+":"+rule.Code, rule.Name, rule.Lesson, rule.Rank
	return &r
}

// The reasons of the other things that a person does.
var (
	Begin = &trace.Reason{
		Code: "attempt-begin", Kind: trace.Conclude, Weight: trace.Key,
		Name:     trace.Msg("Where you began"),
		Sentence: trace.Msg("You began from this board, part of the way through."),
		Lesson:   trace.Msg("Only the moves from here on are reviewed."),
	}
	Erase = &trace.Reason{
		Code: "attempt-erase", Kind: trace.Undo, Flat: true, Args: []trace.Arg{actionsArg, placesArg}, Weight: trace.Routine,
		Name:     trace.Msg("attempt::Erasing"),
		Sentence: trace.Msg("You cleared {place}."),
		Brief:    trace.Same("{place}"),
		Lesson:   trace.Msg("Taking moves back is part of solving."),
	}
	Retreat = &trace.Reason{
		Code: "attempt-retreat", Kind: trace.Undo, Flat: true, Args: Erase.Args,
		Name:     trace.Msg("attempt::Going back"),
		Sentence: trace.Msg("You took back your move at {place}, and any after it."),
		Lesson:   Erase.Lesson,
	}
	Undo = &trace.Reason{
		Code: "attempt-undo", Kind: trace.Undo, Flat: true, Args: travelArgs, Weight: trace.Routine,
		Name:     trace.Msg("noun::Undo"),
		Sentence: trace.Msg("You undid step {step}, at {place}."),
		Brief:    trace.Msg("step {step} ({place})"),
		Lesson:   Erase.Lesson,
	}
	Redo = &trace.Reason{
		Code: "attempt-redo", Kind: trace.Suppose, Flat: true, Args: travelArgs, Weight: trace.Routine,
		Name:     trace.Msg("noun::Redo"),
		Sentence: trace.Msg("You redid step {step}, at {place}."),
		Brief:    Undo.Brief,
		Lesson:   trace.Msg("A move that is redone is judged where it was first made."),
	}
	Mark = &trace.Reason{
		Code: "attempt-mark", Kind: trace.Choose, Args: []trace.Arg{actionsArg, placesArg},
		Name:     trace.Msg("attempt::Pencil marks"),
		Sentence: trace.Msg("You worked on the pencil marks in {place}."),
		Lesson:   trace.Msg("Pencil marks are your notes of what a place may still hold."),
	}
	LostMark = &trace.Reason{
		Code: "attempt-lost-mark", Kind: trace.Choose, Args: pencilArgs, Weight: trace.Key,
		Name:     trace.Msg("A pencil mark that was needed"),
		Sentence: trace.Msg("You erased the pencil mark {value} in {place}, but there is no solution without it."),
		Lesson:   trace.Msg("Erase a pencil mark only when you can say what rules it out."),
	}
	Hint = &trace.Reason{
		Code: "attempt-hint", Kind: trace.Choose, Args: []trace.Arg{actionsArg, {Name: "level"}, noteArg}, Weight: trace.Key,
		Name:     trace.Msg("Hint"),
		Sentence: trace.Msg("You asked for a hint, at level {level} of 4. It said: “{note}”"),
		Lesson:   trace.Msg("Hints go from where to look, to the rule, the evidence and the move. Asking is a good way to learn."),
	}
	Check = &trace.Reason{
		Code: "attempt-check", Kind: trace.Choose, Args: []trace.Arg{actionsArg, noteArg},
		Name:     trace.Msg("attempt::Check"),
		Sentence: trace.Msg("You checked your work, and were told: “{note}”"),
		Lesson:   trace.Msg("A check says whether the puzzle can still be finished, and no more."),
	}
)

// The reasons of the review's own remarks. They do not change the board.
var (
	Impossible = &trace.Reason{
		Code: "attempt-impossible", Kind: trace.Conclude, Weight: trace.Key,
		Name:     trace.Msg("No solution from here"),
		Sentence: trace.Msg("The puzzle cannot be finished from this board."),
		Chapter:  DeadEnd.Chapter,
		Lesson:   Moot.Lesson,
	}
	Mended = &trace.Reason{
		Code: "attempt-mended", Kind: trace.Conclude, Args: spellArgs,
		Name:     trace.Msg("Put right at once"),
		Sentence: trace.Msg("You saw the slip in step {since}, and mended it before going on."),
		Lesson:   trace.Msg("The sooner a mistake is found, the less there is to take back."),
	}
	Recovered = &trace.Reason{
		Code: "attempt-recovered", Kind: trace.Conclude, Args: spellArgs, Weight: trace.Key,
		Name:     trace.Msg("Possible again"),
		Sentence: trace.Msg("Now the puzzle can be finished again. It had been impossible since step {since}{time||, for {time}|}, and you made {moves|no other move|one more move|{moves} more moves} in that time."),
		Chapter:  trace.Msg("Back on track"),
		Lesson:   Mended.Lesson,
	}
	Stuck = &trace.Reason{
		Code: "attempt-stuck", Kind: trace.Conclude, Args: spellArgs, Weight: trace.Key,
		Name:     trace.Msg("Where to go back to"),
		Sentence: trace.Msg("The puzzle has been impossible since step {since}{time||, for {time}|}, and you have made {moves|no other move|one more move|{moves} more moves} in that time. Go back to before that step, and it can be finished."),
		Lesson:   Mended.Lesson,
	}
	Pause = &trace.Reason{
		Code: "attempt-pause", Kind: trace.Conclude, Args: []trace.Arg{timeArg, noteArg}, Weight: trace.Key,
		Name:     trace.Msg("Your longest pause"),
		Sentence: trace.Msg("You thought longest here: {time}.{note|| A hint would have said: “{note}”|}"),
		Lesson:   trace.Msg("The place where you stopped to think is the one with most to teach."),
	}
	Tally = &trace.Reason{
		Code: "attempt-tally", Kind: trace.Conclude, Weight: trace.Key,
		Args: []trace.Arg{
			actionsArg, timeArg, {Name: "moves"}, {Name: "forced"}, {Name: "lucky"}, {Name: "sound"}, {Name: "shortest"}, {Name: "detours"},
			{Name: "mistakes"}, {Name: "moot"}, {Name: "unsettled"}, {Name: "hints"}, {Name: "checks"},
		},
		Name:     trace.Msg("Your attempt in figures"),
		Sentence: trace.Msg("You made {moves|no move|one move|{moves} moves}{time|| in {time}|}.{forced|| One was forced.| {forced} were forced.}{lucky|| One was a lucky guess.| {lucky} were lucky guesses.}{sound|| One kept you on course.| {sound} kept you on course.}{shortest|| One was on a shortest way.| {shortest} were on a shortest way.}{detours|| One was a detour.| {detours} were detours.}{mistakes|| One was a mistake.| {mistakes} were mistakes.}{moot|| One came while the puzzle was impossible.| {moot} came while the puzzle was impossible.}{unsettled|| One could not be judged.| {unsettled} could not be judged.} You used {hints|no hint|one hint|{hints} hints}{checks||, and checked your work once|, and checked your work {checks} times}."),
		Chapter:  trace.Msg("Looking back"),
		Lesson:   trace.Msg("What counts is knowing why each move is right, more than speed."),
	}
)

// Reasons lists every reason. Those of [Forced] add a colon and their rule's code to the first.
var Reasons = []*trace.Reason{
	forced, Lucky, Sound, Shortest, Detour, Broken, DeadEnd, Moot, Turning, Unsettled,
	Begin, Erase, Retreat, Undo, Redo, Mark, LostMark, Hint, Check,
	Impossible, Mended, Recovered, Stuck, Pause, Tally,
}
