package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

// largestSet is the most cells in an almost locked set.
const largestSet = 5

var alsXZ = latin.NewTechnique(trace.Reason{
	Code: "als-xz", Rank: 70, Weight: trace.Key,
	Args: []trace.Arg{
		latin.DigitArg, digitArg("x"), cellsArg("first"), digitsArg("firstDigits"),
		{Name: "second", Type: "[]" + latin.CellType, Role: trace.Tie}, digitsArg("secondDigits"), latin.TargetsArg,
	},
	Name:    trace.Text{EN: "Almost locked sets (ALS-XZ)", TR: "Neredeyse kilitli kümeler (ALS-XZ)"},
	Chapter: trace.Text{EN: "Two almost locked sets share the {x}", TR: "Neredeyse kilitli iki küme {x} rakamını paylaşıyor"},
	Sentence: striking(
		"{first} {first|has|have} the marks {firstDigits}; {second} {second|has|have} {secondDigits}. Each set has just one digit to spare. "+
			"Their {x}s all see each other, so one set goes without the {x} and must use its {digit}. Whatever sees every {digit} in both is ruled out:",
		"{first} {first|hücresinin|hücrelerinin} adayları {firstDigits}; {second} {second|hücresininkiler|hücrelerininkiler} {secondDigits}. Her kümede yalnızca bir rakam fazla. "+
			"İki kümenin {x} adayları birbirini görüyor; demek ki kümelerden biri {x} rakamını alamaz ve {digit} rakamını kullanmak zorunda kalır. İki kümedeki bütün {digit} adaylarını gören hücre elenir:"),
	Lesson: trace.Text{
		EN: "Cells of one row, column or box are almost locked if they have one more digit than there are cells. Take any one digit away, and they must use all the others.",
		TR: "Bir satır, sütun ya da kutudaki hücrelerin aday sayısı hücre sayısından bir fazlaysa bunlar neredeyse kilitlidir. Bir rakam elenince kalanların hepsini kullanmak zorundadırlar.",
	},
	Questions: []trace.Question{latin.NameTheRule("xy-wing", "naked-pair")},
}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
	gr := graphOf(g)
	if gr == nil {
		return nil
	}
	s := &gr.sets
	s.collect(gr)
	// The sets are in order of size, so the first pair found has a small total.
	for j := range s.found {
		for i := range j {
			if d := s.pairUp(r, i, j); d != nil {
				return d
			}
		}
	}
	return nil
})

// almostLocked is some cells of a unit, with one more digit than there are cells.
type almostLocked struct {
	unit              int
	positions, digits latin.Set
}

// setSearch holds the almost locked sets of a grid. It keeps its memory between searches.
type setSearch struct {
	*graph
	found   []almostLocked
	members table // by set: its candidates
	victims table // by set: the candidates that see every member with their digit
}

func (s *setSearch) collect(gr *graph) {
	s.graph, s.found = gr, s.found[:0]
	var marks [latin.MaxSize]latin.Set
	for size := 1; size <= largestSet; size++ {
		for unit, cells := range s.Units {
			for i, cell := range cells {
				marks[i] = s.Marks(cell)
			}
			latin.Choose(marks[:s.Size], size, size+1, func(positions, digits latin.Set) *latin.Deduction {
				// A set that lies in a box as well as in a line is taken with the box.
				if digits.Len() > size && (unit >= 2*s.Size || boxThrough(s.Grid, unit, positions) < 0) {
					s.found = append(s.found, almostLocked{unit, positions, digits})
				}
				return nil
			})
		}
	}
	s.members.reset(len(s.found), s.candidates)
	s.victims.reset(len(s.found)+1, s.candidates)
	for i := range s.found {
		s.measure(i)
	}
}

func (s *setSearch) measure(i int) {
	set, seeingAll := s.found[i], s.victims.at(len(s.found))
	for digit := range set.digits.All() {
		spots := s.Spots(set.unit, digit) & set.positions
		for p := range spots.All() {
			n := s.candidate(s.Units[set.unit][p], digit)
			s.members.at(i).add(n)
			if p == spots.First() {
				copy(seeingAll, s.sameDigit.at(n))
			}
			seeingAll.keepOnly(s.sameDigit.at(n))
		}
		s.victims.at(i).addAll(seeingAll)
	}
}

// pairUp looks for a digit x that only one of two sets can hold, and another that they both rule out somewhere.
func (s *setSearch) pairUp(r *puzzle.Reason, i, j int) *latin.Deduction {
	a, b := &s.found[i], &s.found[j]
	if (a.digits&b.digits).Len() < 2 || !s.victims.at(i).meets(s.members.at(j)) || s.members.at(i).meets(s.members.at(j)) {
		return nil
	}
	var ruledOut latin.Set
	for n := range s.victims.at(i).common(s.victims.at(j)) {
		if n < s.candidates {
			ruledOut |= latin.SetOf(s.nodes[n].digit)
		}
	}
	if ruledOut == 0 {
		return nil
	}
	exclusive := a.digits & b.digits
	for n := range s.members.at(j).common(s.members.at(j)) {
		if !s.victims.at(i).has(n) {
			exclusive &^= latin.SetOf(s.nodes[n].digit)
		}
	}
	for x := range exclusive.All() {
		if rest := ruledOut &^ latin.SetOf(x); rest != 0 {
			z := rest.First()
			holders := slices.Concat(s.CellsAt(a.unit, a.positions&s.Spots(a.unit, z)), s.CellsAt(b.unit, b.positions&s.Spots(b.unit, z)))
			return latin.Deduce(r, z, x).List(s.CellsAt(a.unit, a.positions)...).List(a.digits.List()...).
				List(s.CellsAt(b.unit, b.positions)...).List(b.digits.List()...).Targets(z, s.Seeing(z, holders...))
		}
	}
	return nil
}
