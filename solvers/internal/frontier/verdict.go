package frontier

import (
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Verdict ends a solved run. It says whether the path is sure to be shortest, and why.
type Verdict struct {
	Reason *puzzle.Reason
	remark trace.Text
	weight Weight // set by [Weight.Verdict] alone
}

// Give emits the verdict, and returns the remark that repeats it in the ending.
// The result is a tuple of the type that the view calls "result".
func (v Verdict) Give(log *puzzle.Log, result ...int) trace.Text {
	log.Step(v.Reason).List(result...)
	if v.weight != 0 {
		log.Arg("weight", int(v.weight))
	}
	log.Emit()
	return v.remark
}

// Sure declares a verdict that no path is shorter. Its sentence begins with {result}.
func Sure(code string, sentence, lesson trace.Text) Verdict {
	return verdict(code, trace.Msg("Sure to be shortest"), sentence, lesson)
}

// Unsure declares a verdict that a shorter path may exist. Its sentence begins with {result}.
func Unsure(code string, sentence, lesson trace.Text, args ...trace.Arg) Verdict {
	return verdict(code, trace.Msg("Not sure to be shortest"), sentence, lesson, args...)
}

func verdict(code string, name, sentence, lesson trace.Text, args ...trace.Arg) Verdict {
	const result = "{result} "
	remark := trace.InEach(func(lang trace.Lang) string { return strings.TrimPrefix(sentence.In(lang), result) })
	return Verdict{remark: remark, Reason: puzzle.Declare(trace.Reason{
		Code: code, Kind: trace.Conclude, Args: append([]trace.Arg{{Name: "result", Type: "result"}}, args...), Weight: trace.Key,
		Name: name, Sentence: sentence, Lesson: lesson,
	})}
}

// The verdicts that both puzzles give.
var (
	ShortestByTotal = Sure("shortest-by-total", trace.Msg("{result} No way is shorter: the estimate is never too high, and nothing left on the frontier has a lower total."), trace.Msg("Any other way must pass through the frontier. If estimates are never too high, it costs at least the total there."))
	ShortestByMoves = Sure("shortest-by-moves", trace.Msg("{result} No way is shorter: every move costs the same, and everything fewer moves from the start was visited first."), trace.Msg("Breadth-first search finishes each distance before it begins the next, so it cannot arrive too late."))
	// UnsureByWeight is given through [Weight.Verdict].
	UnsureByWeight = Unsure("unsure-by-weight", trace.Msg("{result} It is not sure to be the shortest: the weight can make estimates too high, though the answer is at most {weight} times as long as the best."), trace.Msg("An estimate that is too high can make the best way look bad, so that the search never tries it."), weightArg)
	UnsureByGreed  = Unsure("unsure-by-greed", trace.Msg("{result} It is not sure to be the shortest: greedy search looks only at the estimate, and never at how far it has come."), trace.Msg("What looks nearest to the goal can be the start of a long way round."))
)
