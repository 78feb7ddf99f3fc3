package technique

import "example.com/glassbox/recorder/trace"

var xChain = chainTechnique(trace.Reason{
	Code: "x-chain", Rank: 60,
	Name:    trace.Text{EN: "X-chain", TR: "X zinciri"},
	Chapter: trace.Text{EN: "X-chain: {one} or {other}", TR: "X zinciri: ya {one} ya da {other}"},
	Lesson: trace.Text{
		EN: "Follow one digit. A solid arrow says “not here, so there”, where it has only two places. A dashed one says “here, so not there”. One end of the chain must be right.",
		TR: "Tek bir rakamı izleyin. Düz ok, yalnızca iki yer varken “burada değilse orada” der. Kesikli ok “buradaysa orada değil” der. Zincirin bir ucu mutlaka doğrudur.",
	},
}, chainRules{strong: unitLink, sameDigit: true, longest: 5})
