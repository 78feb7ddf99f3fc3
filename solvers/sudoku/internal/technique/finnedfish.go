package technique

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/latin"
	"example.com/glassbox/solvers/puzzle"
)

var (
	finnedXWing = finnedFish("finned-x-wing", trace.Msg("Finned X-wing"),
		trace.Msg("Finned X-wing on the {digit}s"), 2, 43)
	finnedSwordfish = finnedFish("finned-swordfish", trace.Msg("Finned swordfish"),
		trace.Msg("Finned swordfish on the {digit}s"), 3, 50)
	finnedJellyfish = finnedFish("finned-jellyfish", trace.Msg("Finned jellyfish"),
		trace.Msg("Finned jellyfish on the {digit}s"), 4, 52)
)

// maxFinLines is how many crossing lines the fins may lie on. A 9×9 grid has room for no more.
const maxFinLines = 2

func finnedFish(code string, name, chapter trace.Text, n, rank int) latin.Technique {
	return latin.NewTechnique(trace.Reason{
		Code: code, Name: name, Rank: rank, Weight: trace.Key, Chapter: chapter,
		Args: slices.Concat(latin.FishArgs, []trace.Arg{cellsArg("fins"), unitArg("box", 0), latin.TargetsArg}),
		Sentence: trace.Msg("In {along} {bases}, the {digit} can only be in {across} {covers}, or at the {fins|fin|fins} {fins}. Either a fin has it, and uses up the {digit} of {box}, " +
			"or those {along} use up the {digit}s of these {across}. Either way, strike the {digit} from {targets}."),
		Lesson:    trace.Msg("In some parallel lines a digit keeps to as many crossing lines, but for some extra places in one box: the fins. A cell of that box on one of the crossing lines is ruled out whether a fin has the digit or not."),
		Questions: []trace.Question{latin.NameTheRule("x-wing")},
	}, func(g *latin.Grid, r *puzzle.Reason) *latin.Deduction {
		return latin.EachFish(g, r, n, n+maxFinLines, func(f latin.Fish) *latin.Deduction { return findFins(g, r, f) })
	})
}

// findFins tries each way to turn the surplus covers of f into fins, all within one band.
func findFins(g *latin.Grid, r *puzzle.Reason, f latin.Fish) *latin.Deduction {
	surplus := f.Covers.Len() - f.Bases.Len()
	for rest := f.Covers; rest != 0 && surplus > 0; {
		inBand := rest & g.Band(f.First, rest.First())
		rest &^= inBand
		if inBand.Len() <= surplus { // no cover would be left to cross the fins' box
			continue
		}
		for fins := inBand; fins != 0; fins = (fins - 1) & inBand { // each subset
			if fins.Len() != surplus {
				continue
			}
			if d := withFins(g, r, f, fins); d != nil {
				return d
			}
		}
	}
	return nil
}

func withFins(g *latin.Grid, r *puzzle.Reason, f latin.Fish, finLines latin.Set) *latin.Deduction {
	f.Covers &^= finLines
	var finned latin.Set // the bases that have a fin
	for i := range f.Bases.All() {
		spots := g.Spots(f.First+i, f.Digit)
		if spots&f.Covers == 0 {
			return nil
		}
		if spots&finLines != 0 {
			finned |= latin.SetOf(i)
		}
	}
	lines := g.Band(g.Across(f.First, 0), finned.First())
	if finned&^lines != 0 {
		return nil
	}
	var targets, fins []int
	reach := f.Covers & g.Band(f.First, finLines.First())
	for i := range (lines &^ f.Bases).All() {
		targets = append(targets, g.CellsAt(f.First+i, g.Spots(f.First+i, f.Digit)&reach)...)
	}
	if len(targets) == 0 {
		return nil
	}
	for i := range finned.All() {
		fins = append(fins, g.CellsAt(f.First+i, g.Spots(f.First+i, f.Digit)&finLines)...)
	}
	slices.Sort(targets)
	return f.Deduce(g, r).List(fins...).Int(g.Box(fins[0])).Targets(f.Digit, targets)
}
