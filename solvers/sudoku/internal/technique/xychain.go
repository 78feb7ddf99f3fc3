package technique

import "example.com/glassbox/recorder/trace"

var xyChain = chainTechnique(trace.Reason{
	Code: "xy-chain", Rank: 61,
	Name:    trace.Msg("XY-chain"),
	Chapter: trace.Msg("XY-chain: {one} or {other}"),
	Lesson:  trace.Msg("Cells with two pencil marks fall like dominoes: each loses one mark, takes the other, and knocks that out of the next. One end of the chain must be right."),
}, chainRules{strong: cellLink, sameDigit: true, longest: 6})
