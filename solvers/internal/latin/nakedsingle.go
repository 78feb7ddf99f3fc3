package latin

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

var nakedSingle = puzzle.Declare(trace.Reason{
	Code: "naked-single", Kind: trace.Deduce, Rank: 3, Weight: trace.Routine,
	Args: []trace.Arg{CellArg, DigitArg, {Name: "seen", Type: "[]" + CellType, Role: trace.Because}},
	Name: trace.Text{EN: "Naked single", TR: "Açık tekli"},
	Sentence: trace.Text{
		EN: "{cell} can only be {digit}: {seen|that is its last pencil mark|the other digit is in line with it, at {seen}|every other digit would clash, with one of {seen}}.",
		TR: "{cell} hücresi yalnızca {digit} olabilir: {seen|kalan son adayı bu|öteki rakam {seen} hücresiyle çakışır|öteki rakamların her biri {seen} hücrelerinden biriyle çakışır}.",
	},
	Brief: trace.Text{EN: "{cell} = {digit} (only digit left)", TR: "{cell} = {digit} (kalan tek rakam)"},
	Lesson: trace.Text{
		EN: "Every cell needs a digit. If all but one are ruled out for a cell, it takes the one that is left.",
		TR: "Her hücreye bir rakam gelmelidir. Bir hücrede biri dışında bütün rakamlar elendiyse oraya kalan rakam gelir.",
	},
	Questions: []trace.Question{
		{Topic: trace.WhichValue, Answer: "digit", Prompt: trace.Text{
			EN: "Only one digit is left for {cell}. Which?", TR: "{cell} hücresi için tek bir rakam kaldı. Hangisi?",
		}},
		NameTheRule("hidden-single", "naked-single"),
	},
})

// putFirstNakedSingle fills a cell that has one candidate, and reports whether there was one.
func (s *solver) putFirstNakedSingle() bool {
	for cell := range s.Cells {
		if s.isSingle(cell) {
			s.putNakedSingle(cell)
			return true
		}
	}
	return false
}

func (s *solver) putNakedSingle(cell int) {
	c := s.only(cell)
	s.log.Step(nakedSingle, cell, c.Digit).Open()
	if !s.showsMarks {
		for other := range (s.Digits() &^ SetOf(c.Digit)).All() {
			s.log.Int(s.Holder(s.log.Board(), cell, other))
		}
	}
	s.log.Close()
	s.put(c)
}
