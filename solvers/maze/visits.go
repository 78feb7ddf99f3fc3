package maze

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

// visitReasons holds a strategy's reason for each margin by which a cell can be chosen.
type visitReasons map[frontier.Margin]*puzzle.Reason

func (v visitReasons) all() (reasons []*puzzle.Reason) {
	for margin := range frontier.Older + 1 {
		if reason, ok := v[margin]; ok {
			reasons = append(reasons, reason)
		}
	}
	return reasons
}

// visitWording is how a strategy speaks of its visits. Their reasons are made from it.
type visitWording struct {
	code      string      // begins each reason's code
	scores    []trace.Arg // the last is the one that cells are compared by
	name      trace.Text  // of the rule
	lesson    trace.Text
	brief     trace.Text
	whichCell trace.Text // questions for the cell with the best score
	questions []trace.Question
	sentences map[frontier.Margin]trace.Text
}

// expansionArgs end the arguments of every visit. Arrived is 1 at a goal, and otherwise 0.
var expansionArgs = []trace.Arg{{Name: "arrived"}, {Name: "added", Type: "[]cell"}, {Name: "rerouted", Type: "[]cell"}}

var whichRule = trace.Msg("What decided that this cell comes next?")

func (w visitWording) declare() visitReasons {
	score := w.scores[len(w.scores)-1]
	reasons := visitReasons{
		frontier.Alone: w.visit("alone", frontier.Alone, trace.Reason{
			Name:   trace.Msg("The only way on"),
			Lesson: trace.Msg("The frontier is the cells that have been found but not yet visited. With only one there, there is nothing to choose."),
		}),
		frontier.Better: w.visit("best", frontier.Better, trace.Reason{
			Args: []trace.Arg{{Name: "rival", Type: "cell", Role: trace.Because}, {Name: "next", Type: score.Type}},
			Name: w.name, Lesson: w.lesson,
			Questions: []trace.Question{{Topic: trace.WhichPlace, Prompt: w.whichCell, Answer: "cell", Decoys: "rival"}},
		}),
		frontier.Older: w.visit("older", frontier.Older, trace.Reason{
			Args:      []trace.Arg{{Name: "rival", Type: "cell", Role: trace.Tie}},
			Name:      trace.Msg("A tie: first come, first served"),
			Lesson:    trace.Msg("When cells tie, any would do. The search takes the one that has waited longest on the frontier."),
			Questions: []trace.Question{{Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{w.code + "-alone", w.code + "-nearer"}}},
		}),
	}
	if _, ok := w.sentences[frontier.Nearer]; ok {
		reasons[frontier.Nearer] = w.nearer()
	}
	return reasons
}

func (w visitWording) nearer() *puzzle.Reason {
	return w.visit("nearer", frontier.Nearer, trace.Reason{
		Args:   []trace.Arg{{Name: "rival", Type: "cell", Role: trace.Tie}, {Name: "next", Type: "cost"}},
		Name:   trace.Msg("A tie: the smaller estimate"),
		Lesson: trace.Msg("Of two equal totals, the one with the smaller estimate has less guesswork in it, and is likely to reach the goal sooner."),
		Questions: []trace.Question{
			{Topic: trace.WhichPlace, Answer: "cell", Decoys: "rival", Prompt: trace.Msg("These cells tie on their totals, so the smaller estimate wins. Which is visited next?")},
			{Topic: trace.WhichRule, Prompt: whichRule, Unlike: []string{w.code + "-alone", w.code + "-older"}},
		},
	})
}

// visit completes a reason that has only what is particular to its margin.
func (w visitWording) visit(suffix string, margin frontier.Margin, r trace.Reason) *puzzle.Reason {
	r.Code, r.Kind, r.Flat, r.Weight = w.code+"-"+suffix, trace.Try, true, trace.Routine
	r.Args = slices.Concat([]trace.Arg{{Name: "cell", Type: "cell", Role: trace.Subject}}, w.scores, r.Args, expansionArgs)
	r.Sentence, r.Brief = w.sentences[margin], w.brief
	r.Questions = append(r.Questions, w.questions...)
	return puzzle.Declare(r)
}
