package nonogram

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// clashes are the ways to say that a line no longer fits its clue, the plainest first.
var clashes = []*puzzle.Reason{runTooLong, tooManyFilled, tooFewLeft, noWideGap, noArrangement}

// explainClash records why a line has no arrangement left.
func (s *solver) explainClash(l *line) {
	s.broken = l.number
	longest, wanted := longestOf(l.clue), total(l.clue)
	runs := l.filled.spans()
	tooLong := slices.IndexFunc(runs, func(run span) bool { return run.size() > longest })
	widest := l.widestGap(l.empty)
	var premises bitset
	breaks := func(k known) bool {
		_, fits := s.solver.solve(l.clue, l.length, k)
		return !fits
	}
	switch left := l.length - l.empty.count(); {
	case tooLong >= 0 && longest > 0:
		premises = runs[tooLong].cells()
		s.log.Step(runTooLong, l.number, l.number).Int(l.appendRun(nil, runs[tooLong])...).Arg("size", runs[tooLong].size()).Arg("longest", longest)
	case l.filled.count() > wanted:
		premises = l.filled
		s.log.Step(tooManyFilled, l.number, l.number).Arg("count", l.filled.count()).Arg("total", wanted)
	case left < wanted:
		premises = l.empty
		s.log.Step(tooFewLeft, l.number, l.number).Arg("count", left).Arg("total", wanted)
	case widest < longest:
		breaks = func(k known) bool { return l.widestGap(k.empty) < longest }
		s.log.Step(noWideGap, l.number, l.number).Arg("widest", widest).Arg("longest", longest)
	default:
		s.log.Step(noArrangement, l.number, l.number)
	}
	s.clash = s.log.RestsOn(s.groundsIn(l, premises, breaks)...).Emit()
}

func declareClash(r trace.Reason) *puzzle.Reason {
	r.Kind, r.Weight, r.Args = trace.Conclude, trace.Key, slices.Concat([]trace.Arg{brokenArg, clueArg}, r.Args)
	return puzzle.Declare(r)
}

var runTooLong = declareClash(trace.Reason{
	Code:     "run-too-long",
	Args:     []trace.Arg{{Name: "run", Type: "bad-run"}, {Name: "size"}, {Name: "longest"}},
	Name:     trace.Msg("Run too long"),
	Sentence: trace.Msg("That breaks {line}: {run} is a run of {size}, but its longest block is {longest}."),
	Lesson:   trace.Msg("Filled cells that touch belong to one block, so no run can be longer than the largest number in the clue."),
})

var tooManyFilled = declareClash(trace.Reason{
	Code:     "too-many-filled",
	Args:     []trace.Arg{{Name: "count"}, {Name: "total"}},
	Name:     trace.Msg("Too many filled cells"),
	Sentence: trace.Msg("That breaks {line}: it has {count} filled {count|cell|cells}, but its clue {clue} allows {total|none|only 1|only {total}}."),
	Lesson:   trace.Msg("The numbers of a clue add up to the number of filled cells in its line. There can be no more."),
})

var tooFewLeft = declareClash(trace.Reason{
	Code:     "too-few-left",
	Args:     []trace.Arg{{Name: "count"}, {Name: "total"}},
	Name:     trace.Msg("Too few cells left"),
	Sentence: trace.Msg("That breaks {line}: its clue {clue} needs {total} filled {total|cell|cells}, but {count|every cell is|all but 1 are|all but {count} are} crossed out."),
	Lesson:   trace.Msg("A line must keep at least as many cells free of crosses as the numbers of its clue add up to."),
})

var noWideGap = declareClash(trace.Reason{
	Code:     "no-wide-gap",
	Args:     []trace.Arg{{Name: "widest"}, {Name: "longest"}},
	Name:     trace.Msg("No gap wide enough"),
	Sentence: trace.Msg("That breaks {line}: it needs a block of {longest}, but the widest gap that its crosses leave has only {widest} {widest|cell|cells}."),
	Lesson:   trace.Msg("A block cannot lie over a cross, so some gap in the line must be as wide as its longest block."),
})

var noArrangement = declareClash(trace.Reason{
	Code:     "no-arrangement",
	Name:     trace.Msg("No arrangement fits"),
	Sentence: trace.Msg("That breaks {line}: there is no way to lay out the clue {clue} so that it covers every filled cell and no cross."),
	Lesson:   trace.Msg("A line's blocks must stand in order, apart from one another, over all its filled cells and none of its crosses."),
})
