package technique

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var xyzWing = latin.NewTechnique(trace.Reason{
	Code: "xyz-wing", Rank: 37, Weight: trace.Key, Args: wingArgs,
	Name:    trace.Text{EN: "XYZ-wing", TR: "XYZ kanadı"},
	Chapter: trace.Text{EN: "An XYZ-wing from {pivot}", TR: "{pivot} hücresinden XYZ kanadı"},
	Sentence: trace.Text{
		EN: "{pivot} is {x}, {y} or {digit}. If it is {x}, then {left} must be {digit}. If it is {y}, then {right} must be {digit}. So one of the three is {digit}, and whatever sees them all is not: strike the {digit} from {targets}.",
		TR: "{pivot} hücresi {x}, {y} ya da {digit}. {x} ise {left} hücresi {digit} olur; {y} ise {right} hücresi {digit} olur. Demek ki üçünden biri {digit} olmalı; öyleyse üçünü de gören hücre {digit} olamaz: {targets} {targets|hücresinden|hücrelerinden} {digit} adayını silin.",
	},
	Lesson: trace.Text{
		EN: "Take a cell with three pencil marks. If two of them each force the third digit into a two-mark cell nearby, that digit is in one of the three cells. Cells “see” each other if they share a row, a column or a box.",
		TR: "Üç adaylı bir hücre alın. Adaylardan ikisi yakındaki iki adaylı birer hücreyi üçüncü rakama zorluyorsa o rakam bu üç hücreden birindedir. Aynı satırdaki, sütundaki ya da kutudaki hücreler birbirini “görür”.",
	},
	Questions: []trace.Question{
		whoLoses(trace.Text{
			EN: "At least one of {pivot}, {left} and {right} must be {digit}. Pick a cell that loses its pencil mark {digit} because of that.",
			TR: "{pivot}, {left} ve {right} hücrelerinden en az biri {digit} olmak zorunda. Bu yüzden {digit} adayını yitiren bir hücre seçin.",
		}),
		latin.NameTheRule("xy-wing"),
	},
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction { return findWing(g, r, 3) })
