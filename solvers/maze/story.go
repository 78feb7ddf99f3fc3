package maze

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The reasons that every strategy shares: how a search begins, sums itself up and ends.

var countArgs = []trace.Arg{{Name: "visited"}, {Name: "waiting"}}

var setOut = puzzle.Declare(trace.Reason{
	Code: "set-out", Kind: trace.Try, Flat: true, Weight: trace.Key,
	Args:     slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}}, expansionArgs),
	Name:     trace.Msg("Setting out"),
	Chapter:  trace.Msg("Setting out"),
	Sentence: trace.Msg("Begin by visiting the start. {arrived|{added|{cell} has no new neighbours.|From {cell}, the neighbour {added} joins the frontier.|From {cell}, the neighbours {added} join the frontier.}{rerouted|| The arrow of {rerouted} turns to point at {cell}.| The arrows of {rerouted} turn to point at {cell}.}|{cell} is the goal.|}"),
	Brief:    trace.Msg("the start, {cell}"),
	Lesson:   trace.Msg("Visiting a cell puts its new neighbours on the frontier, where they wait their turn. Each gets an arrow back to the cell that it was reached from."),
})

var firstEstimate = puzzle.Declare(trace.Reason{
	Code: "first-estimate", Kind: trace.Conclude,
	Args: []trace.Arg{
		{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "goal", Type: "cell", Role: trace.Because},
		{Name: "across"}, {Name: "down"}, {Name: "heuristic", Type: "heuristic"}, {Name: "h", Type: "cost"},
	},
	Name:     trace.Msg("The estimate"),
	Sentence: trace.Msg("From {cell}, the goal at {goal} is {across} across and {down} up or down. Ignoring walls, {heuristic} gives an estimate of {h}. Every cell is estimated in this way."),
	Lesson:   trace.Msg("An estimate is a quick guess at what is left to walk. It is made to the nearest goal, and knows nothing of walls or rough ground."),
})

// declareWave completes the reason for the end of a wave, whose bound is of the given type.
func declareWave(boundType string, r trace.Reason) *puzzle.Reason {
	r.Kind, r.Weight = trace.Conclude, trace.Key
	r.Args = slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "bound", Type: boundType}}, countArgs)
	r.Name = trace.Msg("A new wave")
	return puzzle.Declare(r)
}

var detour = puzzle.Declare(trace.Reason{
	Code: "detour", Kind: trace.Conclude, Weight: trace.Key,
	Args: slices.Concat([]trace.Arg{
		{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "last", Type: "cell", Role: trace.Clash},
		{Name: "fork", Type: "cell", Role: trace.Because}, {Name: "moves"},
	}, countArgs),
	Name:      trace.Msg("A detour"),
	Chapter:   trace.Msg("Turning back from {last}"),
	Sentence:  trace.Msg("The search has followed one line for {moves} moves, from {fork} to {last}. Nothing new next to {last} comes first on the frontier, so it leaves that line for {cell}. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier."),
	Lesson:    trace.Msg("The frontier remembers every turning that was not taken. When one line stops looking best, the search takes up another without walking back."),
	Questions: []trace.Question{{Topic: trace.WhyFailed, Answer: "fork", Prompt: trace.Msg("Follow the arrows back from {last} and from {cell}. At which cell do the two ways meet?")}},
})

var progress = puzzle.Declare(trace.Reason{
	Code: "progress", Kind: trace.Conclude, Weight: trace.Key,
	Args:     slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}, {Name: "moves"}}, countArgs),
	Name:     trace.Msg("Pressing on"),
	Chapter:  trace.Msg("On from {cell}"),
	Sentence: trace.Msg("The search has come as far as {cell}, {moves} {moves|move|moves} from the start by its arrows. So far {visited} {visited|cell is|cells are} visited, and {waiting} {waiting|waits|wait} on the frontier."),
	Lesson:   trace.Msg("The search goes on until it visits a goal, or the frontier is empty."),
})

var traceBack = puzzle.Declare(trace.Reason{
	Code: "trace-back", Kind: trace.Conclude, Weight: trace.Key,
	Args: []trace.Arg{
		{Name: "goal", Type: "cell", Role: trace.Subject}, {Name: "start", Type: "cell", Role: trace.Because}, {Name: "visited"}, {Name: "moves"},
	},
	Name:      trace.Msg("Following the arrows"),
	Chapter:   trace.Msg("Walking the path"),
	Sentence:  trace.Msg("The search reached the goal at {goal} after visiting {visited} {visited|cell|cells}. From there the arrows lead back to the start at {start} in {moves} {moves|move|moves}. Now walk them the other way."),
	Lesson:    trace.Msg("Each cell remembers only where it was reached from. That is enough to recover the whole path."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "moves", Prompt: trace.Msg("Follow the arrows from the goal at {goal} back to the start. How many moves is that?")}},
})

var leg = puzzle.Declare(trace.Reason{
	Code: "walk", Kind: trace.Deduce, Weight: trace.Routine,
	Args: []trace.Arg{
		{Name: "to", Type: "cell", Role: trace.Subject}, {Name: "from", Type: "cell", Role: trace.Because},
		{Name: "direction", Type: "direction"}, {Name: "moves"}, {Name: "g", Type: "cost"},
	},
	Name:     trace.Msg("Along the path"),
	Sentence: trace.Msg("From {from}, walk {moves} {moves|cell|cells} {direction} to {to}. The cost so far is {g}."),
	Brief:    trace.Msg("{moves} {direction} to {to}"),
	Lesson:   trace.Msg("A move costs as much as the cell that it enters: 1 on plain ground. A diagonal move costs √2 times that, about 1.41."),
})

var sealedOff = puzzle.Declare(trace.Reason{
	Code: "sealed-off", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{{Name: "goal", Type: "cell", Role: trace.Clash}, {Name: "visited"}, {Name: "region"}},
	Name:     trace.Msg("Sealed off"),
	Chapter:  trace.Msg("No way through"),
	Sentence: trace.Msg("There is no path. The frontier is empty, so the start is joined to just {visited} {visited|cell|cells}, itself included, and no goal is among them. Walls seal off {region} {region|cell|cells}, with the goal at {goal}."),
	Lesson:   trace.Msg("Every neighbour of a visited cell joins the frontier. So once the frontier is empty, everything that can be reached has been visited."),
})
