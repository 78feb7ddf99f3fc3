package technique

import "example.com/glassbox/recorder/trace"

// longestChain is the most strong links that a reader is asked to follow.
const longestChain = 10

var alternatingChain = chainTechnique(trace.Reason{
	Code: "aic", Rank: 62,
	Name:    trace.Text{EN: "Alternating inference chain", TR: "Dönüşümlü çıkarım zinciri"},
	Chapter: trace.Text{EN: "Alternating inference chain: {one} or {other}", TR: "Dönüşümlü çıkarım zinciri: ya {one} ya da {other}"},
	Lesson: trace.Text{
		EN: "A solid arrow says “not this, so that”, where there are only two choices. A dashed one says “this, so not that”. When they take turns, one end of the chain must be right.",
		TR: "Düz ok, yalnızca iki seçenek varken “bu değilse şu” der. Kesikli ok “buysa şu değil” der. Oklar sırayla geliyorsa zincirin bir ucu mutlaka doğrudur.",
	},
}, chainRules{strong: cellLink | unitLink, longest: longestChain})

var groupedChain = chainTechnique(trace.Reason{
	Code: "grouped-aic", Rank: 63,
	Name:    trace.Text{EN: "Chain with grouped links", TR: "Gruplu zincir"},
	Chapter: trace.Text{EN: "Chain with grouped links: {one} or {other}", TR: "Gruplu zincir: ya {one} ya da {other}"},
	Lesson: trace.Text{
		EN: "Cells where a line crosses a box can act as one link of a chain: it does not matter which of them has the digit. One end of the chain must still be right.",
		TR: "Bir sıranın bir kutuyla kesiştiği hücreler zincirde tek halka sayılabilir: rakamın hangisinde olduğu fark etmez. Zincirin bir ucu yine mutlaka doğrudur.",
	},
}, chainRules{strong: cellLink | unitLink | groupLink, longest: longestChain})
