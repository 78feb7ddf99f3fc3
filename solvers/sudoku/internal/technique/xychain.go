package technique

import "example.com/glassbox/recorder/trace"

var xyChain = chainTechnique(trace.Reason{
	Code: "xy-chain", Rank: 61,
	Name:    trace.Text{EN: "XY-chain", TR: "XY zinciri"},
	Chapter: trace.Text{EN: "XY-chain: {one} or {other}", TR: "XY zinciri: ya {one} ya da {other}"},
	Lesson: trace.Text{
		EN: "Cells with two pencil marks fall like dominoes: each loses one mark, takes the other, and knocks that out of the next. One end of the chain must be right.",
		TR: "İki adaylı hücreler domino taşı gibi devrilir: her biri bir adayını yitirir, ötekini alır ve onu sıradaki hücreden siler. Zincirin bir ucu mutlaka doğrudur.",
	},
}, chainRules{strong: cellLink, sameDigit: true, longest: 6})
