package nonogram

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// prove records a proof: the supposition, the deductions that it needs, the clash, and what follows.
func (s *solver) prove(p *proof) {
	s.openBranch()
	s.log.Step(suppose, p.wrong.cell, p.wrong.value)
	s.play(p.wrong)
	supposition := s.log.Steps()
	s.explainClash(s.followLinks(p))
	s.closeBranch()

	right := move{p.wrong.cell, opposite(p.wrong.value)}
	s.log.Step(contradiction, right.cell, right.value, s.broken).RestsOn(supposition, s.clash)
	s.play(right)
}

// followLinks tells each link by the easiest technique that gives it, and returns the broken line.
// A technique may settle more than the link asks, so a line can break sooner than planned.
func (s *solver) followLinks(p *proof) *line {
	l := new(line)
	for _, link := range p.links {
		if s.study(link.line, l); !l.fits {
			return l
		}
		if wanted := link.settles.without(l.settled()); !wanted.settled().isEmpty() {
			s.deduce(l, easiest(techniques, l, wanted))
		}
	}
	s.study(p.broken, l)
	return l
}

var suppose = puzzle.Declare(trace.Reason{
	Code: "suppose", Kind: trace.Suppose, Rank: rankProof, Weight: trace.Key, Unfold: true, Args: moveArgs(),
	Name:     trace.Msg("Proof by contradiction"),
	Sentence: trace.Msg("No line settles another cell by itself. Suppose that {cell} were {value}."),
	Brief:    trace.Msg("{cell} cannot be {value}."),
	Lesson:   trace.Msg("Pretend that a cell has one value, and follow what that forces. If a line breaks, the cell must have the other value."),
})

var contradiction = puzzle.Declare(trace.Reason{
	Code: "contradiction", Kind: trace.Deduce, Closes: true, Args: moveArgs(brokenArg), Brief: lineBreaks,
	Name:      trace.Msg("The other value"),
	Sentence:  trace.Msg("{value|So {cell} cannot be empty, because that breaks {line}.|So {cell} cannot be filled, because that breaks {line}.} It must be {value}."),
	Lesson:    trace.Msg("A supposition that breaks a line is false. Rub out all that followed from it, and write the opposite."),
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "value", Prompt: trace.Msg("The supposition about {cell} has broken {line}. What must {cell} really be?")}},
})
