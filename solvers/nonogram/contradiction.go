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
	s.explainClash(s.followLinks(p))
	s.closeBranch()

	right := move{p.wrong.cell, opposite(p.wrong.value)}
	s.log.Step(contradiction, right.cell, right.value, s.broken)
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
	Name: trace.Text{EN: "Proof by contradiction", TR: "Çelişkiyle kanıt"},
	Sentence: trace.Text{
		EN: "No line settles another cell by itself. Suppose that {cell} were {value}.",
		TR: "Hiçbir sıra tek başına yeni bir hücre belirlemiyor. {cell} hücresinin {value} olduğunu varsayın.",
	},
	Brief: trace.Text{EN: "{cell} cannot be {value}.", TR: "{cell} hücresi {value} olamaz."},
	Lesson: trace.Text{
		EN: "Pretend that a cell has one value, and follow what that forces. If a line breaks, the cell must have the other value.",
		TR: "Bir hücreye bir değer verilmiş gibi düşünüp bunun zorunlu sonuçlarını izleyin. Bir sıra bozulursa hücre öteki değeri almalıdır.",
	},
})

var contradiction = puzzle.Declare(trace.Reason{
	Code: "contradiction", Kind: trace.Deduce, Closes: true, Args: moveArgs(brokenArg), Brief: lineBreaks,
	Name: trace.Text{EN: "The other value", TR: "Öteki değer"},
	Sentence: trace.Text{
		EN: "{value|So {cell} cannot be empty, because that breaks {line}.|So {cell} cannot be filled, because that breaks {line}.} It must be {value}.",
		TR: "{value|Demek ki {cell} boş olamaz, çünkü o zaman {line} bozuluyor.|Demek ki {cell} dolu olamaz, çünkü o zaman {line} bozuluyor.} Bu hücre {value} olmalı.",
	},
	Lesson: trace.Text{
		EN: "A supposition that breaks a line is false. Rub out all that followed from it, and write the opposite.",
		TR: "Bir sırayı bozan varsayım yanlıştır. Ondan çıkan her şeyi silin ve tersini yazın.",
	},
	Questions: []trace.Question{{Topic: trace.WhichValue, Answer: "value", Prompt: trace.Text{
		EN: "The supposition about {cell} has broken {line}. What must {cell} really be?",
		TR: "{cell} hakkındaki varsayım yüzünden {line} bozuldu. {cell} gerçekte ne olmalı?",
	}}},
})
