package technique

import "example.com/glassbox/recorder/trace"

var xChain = chainTechnique(trace.Reason{
	Code: "x-chain", Rank: 60,
	Name:    trace.Msg("X-chain"),
	Chapter: trace.Msg("X-chain: {one} or {other}"),
	Lesson:  trace.Msg("Follow one digit. A solid arrow says “not here, so there”, where it has only two places. A dashed one says “here, so not there”. One end of the chain must be right."),
}, chainRules{strong: unitLink, sameDigit: true, longest: 5})
