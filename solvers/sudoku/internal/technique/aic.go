package technique

import "example.com/glassbox/recorder/trace"

// longestChain is the most strong links that a reader is asked to follow.
const longestChain = 10

var alternatingChain = chainTechnique(trace.Reason{
	Code: "aic", Rank: 62,
	Name:    trace.Msg("Alternating inference chain"),
	Chapter: trace.Msg("Alternating inference chain: {one} or {other}"),
	Lesson:  trace.Msg("A solid arrow says “not this, so that”, where there are only two choices. A dashed one says “this, so not that”. When they take turns, one end of the chain must be right."),
}, chainRules{strong: cellLink | unitLink, longest: longestChain})

var groupedChain = chainTechnique(trace.Reason{
	Code: "grouped-aic", Rank: 63,
	Name:    trace.Msg("Chain with grouped links"),
	Chapter: trace.Msg("Chain with grouped links: {one} or {other}"),
	Lesson:  trace.Msg("Cells where a line crosses a box can act as one link of a chain: it does not matter which of them has the digit. One end of the chain must still be right."),
}, chainRules{strong: cellLink | unitLink | groupLink, longest: longestChain})
