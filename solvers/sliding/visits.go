package sliding

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons of the frontier searches.

var setOut = puzzle.Declare(trace.Reason{
	Code: "set-out", Kind: trace.Conclude, Args: []trace.Arg{{Name: "added"}},
	Name: trace.Msg("Setting out"), Chapter: trace.Msg("Setting out"),
	Sentence: trace.Msg("From the start, {added} tiles can slide. The boards that they would make are the first frontier."),
	Lesson:   trace.Msg("The frontier is the boards that have been found but not yet visited. The search remembers every board, so it visits none twice."),
})

var goBack = puzzle.Declare(trace.Reason{
	Code: "go-back", Kind: trace.Undo, Flat: true, Jumps: true, Weight: trace.Routine, Args: []trace.Arg{{Name: "step"}, {Name: "g"}},
	Name:     trace.Msg("Another line"),
	Sentence: trace.Msg("The next board on the frontier is on another line: it follows on from {g|the start|a board 1 move from the start|a board {g} moves from the start}."),
	Brief:    trace.Msg("back to step {step}"),
	Lesson:   trace.Msg("This is no move. The search keeps many lines going at once, and takes up whichever is first on the frontier."),
})

var estimateArgs = []trace.Arg{{Name: "h", Type: "total"}, {Name: "source", Type: "source"}}

// declareVisit completes the reason for a visit, whose score is of the given type. Its
// margin is a [frontier.Margin], and arrived is 1 at the goal.
func declareVisit(r trace.Reason, scoreType string) *puzzle.Reason {
	r.Kind, r.Flat = trace.Try, true
	if len(r.Args) > 0 {
		r.Questions = []trace.Question{estimateAfter}
	}
	r.Questions = append(r.Questions, trace.Question{Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{"go-back", "play", "even-parity"}})
	r.Args = slices.Concat(slideArgs, []trace.Arg{{Name: "g"}}, r.Args,
		[]trace.Arg{{Name: "margin"}, {Name: "next", Type: scoreType}, {Name: "arrived"}, {Name: "added"}})
	return puzzle.Declare(r)
}

// declareSummary completes a reason that sums the search up.
func declareSummary(r trace.Reason) *puzzle.Reason {
	r.Kind, r.Args = trace.Conclude, append(r.Args, trace.Arg{Name: "visited"}, trace.Arg{Name: "waiting"})
	return puzzle.Declare(r)
}

var closingIn = declareSummary(trace.Reason{
	Code: "closing-in", Args: []trace.Arg{{Name: "h", Type: "total"}, {Name: "g"}, {Name: "step"}},
	Name:     trace.Msg("How near so far"),
	Chapter:  trace.Msg("After {visited} boards"),
	Sentence: trace.Msg("The lowest estimate yet is {h}, for the board of step {step}, {g} {g|move|moves} from the start. So far {visited} boards are visited, and {waiting} {waiting|waits|wait} on the frontier."),
	Lesson:   trace.Msg("A board can look nearly solved and still need many moves, since tiles at home may have to make way for others."),
})
