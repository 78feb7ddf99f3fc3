package nonogram

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// The ranks of the ways to make progress, from the easiest.
const (
	rankFinished = iota + 1
	rankCounting
	rankEdge
	rankOverlap
	rankStretch
	rankComplete
	rankGap
	rankReach
	rankJoin
	rankSplit
	rankArrangements
	rankProof
	rankGuess
)

// techniques lists what can be done with one line, in order of rank. The last finds all there is to find.
var techniques = []*technique{
	blankLine, finishedLine, exactFit, lastCells, edgeAnchor, overlap, stretch,
	completeBlock, smallGap, smallGapInReach, outOfReach, joining, splitting, arrangements,
}

// technique is a named way to settle cells of one line.
type technique struct {
	reason *puzzle.Reason
	rank   int
	runs   int // how many runs of filled cells its own arguments begin with
	// find returns the open cells that it settles, if any, and the arguments that
	// are its own. It is given only lines that fit their clue.
	find func(l *line) (settles known, args []int)
}

// newTechnique declares a reason whose steps all begin with the same four
// arguments: the line, its clue, and the cells to fill and to cross out.
func newTechnique(r trace.Reason, find func(*line) (known, []int)) *technique {
	runs := 0
	for runs < len(r.Args) && r.Args[runs].Type == runArg.Type {
		runs++
	}
	r.Kind = trace.Deduce
	r.Args = slices.Concat([]trace.Arg{
		lineArg, clueArg, {Name: "fill", Type: "[]stretch"}, {Name: "cross", Type: "[]stretch"},
	}, r.Args)
	return &technique{reason: puzzle.Declare(r), rank: r.Rank, runs: runs, find: find}
}

// finding is what a technique settles in one line.
type finding struct {
	*technique
	settles known
	args    []int
}

// easiest returns the easiest technique that settles some of a line, and all of wanted.
// There is none if the line does not fit or has nothing to give.
func easiest(among []*technique, l *line, wanted known) finding {
	if !l.sure.settled().isEmpty() {
		for _, t := range among {
			if settles, args := t.find(l); !settles.settled().isEmpty() && settles.includes(wanted) {
				return finding{t, settles, args}
			}
		}
	}
	return finding{}
}

func reasonsOf(techniques ...*technique) []*puzzle.Reason {
	reasons := make([]*puzzle.Reason, len(techniques))
	for i, t := range techniques {
		reasons[i] = t.reason
	}
	return reasons
}

// whichRule asks for a technique's name, among others that cannot be mistaken for it.
func whichRule(unlike ...string) trace.Question {
	prompt := trace.Msg("Which rule is at work in {line}?")
	return trace.Question{Topic: trace.WhichRule, Prompt: prompt, Unlike: unlike}
}
