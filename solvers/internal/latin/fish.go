package latin

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The fish: in some parallel lines, the bases, a digit keeps to as many crossing lines, the covers.
var (
	XWing = fish(2, trace.Reason{
		Code: "x-wing", Rank: 30,
		Name:     trace.Msg("X-wing"),
		Chapter:  trace.Msg("X-wing on the {digit}s"),
		Sentence: trace.Msg("In {along} {bases}, the {digit} can only be in {across} {covers}. Those two {along} use up the {digit}s of these two {across}, so strike the {digit} from {targets}."),
		Lesson:   trace.Msg("If two rows can have a digit only in the same two columns, each of those columns gets its digit from one of those rows, and nowhere else. Rows and columns can swap parts."),
	})
	Swordfish = fish(3, trace.Reason{
		Code: "swordfish", Rank: 40,
		Name:     trace.Msg("Swordfish"),
		Chapter:  trace.Msg("Swordfish on the {digit}s"),
		Sentence: trace.Msg("In {along} {bases}, the {digit} can only be in {across} {covers}. Those three {along} use up the {digit}s of these three {across}, so strike the {digit} from {targets}."),
		Lesson:   trace.Msg("If three rows can have a digit only in the same three columns, each of those columns gets its digit from one of those rows, and nowhere else. Rows and columns can swap parts."),
	})
	Jellyfish = fish(4, trace.Reason{
		Code: "jellyfish", Rank: 51,
		Name:     trace.Msg("Jellyfish"),
		Chapter:  trace.Msg("Jellyfish on the {digit}s"),
		Sentence: trace.Msg("In {along} {bases}, the {digit} can only be in {across} {covers}. Those four {along} use up the {digit}s of these four {across}, so strike the {digit} from {targets}."),
		Lesson:   trace.Msg("If four rows can have a digit only in the same four columns, each of those columns gets its digit from one of those rows, and nowhere else. Rows and columns can swap parts."),
	})
)

// FishArgs are the arguments that [Fish.Deduce] adds.
var FishArgs = []trace.Arg{
	DigitArg,
	{Name: "along", Type: directionType}, {Name: "across", Type: directionType},
	{Name: "bases", Type: "[]" + lineType, Role: trace.Because},
	{Name: "covers", Type: "[]" + lineType},
	{Name: "body", Type: "[]" + MarkType, Role: trace.Because, Value: "digit"},
}

func fish(n int, r trace.Reason) Technique {
	r.Weight, r.Args = trace.Key, slices.Concat(FishArgs, []trace.Arg{TargetsArg})
	r.Questions = []trace.Question{
		{Topic: trace.WhichPlace, Answer: "targets", Prompt: trace.Msg("In {along} {bases}, the {digit} can only be in {across} {covers}. Pick a cell that loses its pencil mark {digit} because of that.")},
		NameTheRule("x-wing"),
	}
	return NewTechnique(r, func(g *Grid, r *puzzle.Reason) *Deduction {
		return EachFish(g, r, n, n, func(f Fish) *Deduction {
			if targets := f.Outside(g); len(targets) > 0 && f.Covers.Len() == n {
				return f.Deduce(g, r).Targets(f.Digit, targets)
			}
			return nil
		})
	})
}

// Fish is some parallel lines, and some lines that cross them.
type Fish struct {
	Digit         int
	First         int // the unit of the first row, or of the first column, whichever the bases are
	Bases, Covers Set // counted from the first row or column
}

// EachFish offers found each choice of n bases whose spots for a digit lie in at
// most limit covers, and returns its first deduction.
func EachFish(g *Grid, r *puzzle.Reason, n, limit int, found func(Fish) *Deduction) *Deduction {
	return g.EachDigit(r, func(digit int) *Deduction {
		var spots [MaxSize]Set
		for _, first := range [...]int{0, g.Size} {
			for i := range g.Size {
				spots[i] = g.Spots(first+i, digit)
			}
			if d := Choose(spots[:g.Size], n, limit, func(bases, covers Set) *Deduction { return found(Fish{digit, first, bases, covers}) }); d != nil {
				return d
			}
		}
		return nil
	})
}

// Outside returns the cells of the covers, outside the bases, that have the digit as a candidate.
func (f Fish) Outside(g *Grid) (cells []int) {
	for i := range f.Covers.All() {
		cover := g.Across(f.First, i)
		for j := range (g.Spots(cover, f.Digit) &^ f.Bases).All() {
			cells = append(cells, g.Units[cover][j])
		}
	}
	slices.Sort(cells)
	return cells
}

// Deduce begins a deduction with [FishArgs].
func (f Fish) Deduce(g *Grid, r *puzzle.Reason) *Deduction {
	var bases, covers, body, cells []int
	for i := range f.Bases.All() {
		bases, cells = append(bases, f.First+i), append(cells, g.Units[f.First+i]...)
		body = append(body, g.CellsAt(f.First+i, g.Spots(f.First+i, f.Digit)&f.Covers)...)
	}
	for i := range f.Covers.All() {
		covers = append(covers, g.Across(f.First, i))
	}
	return Deduce(r, f.Digit, f.First/g.Size, 1-f.First/g.Size).List(bases...).List(covers...).List(body...).Reading(cells, SetOf(f.Digit))
}
