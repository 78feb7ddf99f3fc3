package words

import (
	"strings"

	"example.com/glassbox/recorder/trace"
)

// Result says in a few words how a run ended, for a list or a table. The
// outcome of a run with a false step is only a claim, so it is not given.
func Result(sum *trace.Summary) trace.Text {
	if sum.Flaw != nil {
		return trace.Msgf("false at step %s", trace.Count(sum.Flaw.Step))
	}
	return Outcome(sum.Outcome)
}

// Outcome names an outcome. To describe a run, use [Result].
func Outcome(outcome trace.Outcome) trace.Text {
	switch outcome {
	case trace.Solved:
		return trace.Msg("solved")
	case trace.Unsolvable:
		return trace.Msg("unsolvable")
	case trace.Stopped:
		return trace.Msg("stopped")
	}
	return trace.Msg("unfinished")
}

// Verdict tells how a run ended, in a sentence or three.
func Verdict(sum *trace.Summary, lang trace.Lang) string {
	sentences := []string{result(sum, lang)}
	for _, caveat := range sum.Caveats() {
		sentences = append(sentences, caveat.In(lang))
	}
	return strings.Join(sentences, " ")
}

func result(sum *trace.Summary, lang trace.Lang) string {
	switch {
	case sum.Outcome == trace.Excerpt:
		return trace.Msgf("This excerpt ends at step %s.", trace.Count(sum.Steps)).In(lang)
	case sum.Flaw != nil:
		return falseEnding(sum).In(lang)
	}
	sentences := []string{ending(sum).In(lang)}
	if sum.Unique != nil && sum.Outcome == trace.Solved {
		unique := trace.Msg("There is more than one solution.")
		if *sum.Unique {
			unique = trace.Msg("The solution is unique.")
		}
		sentences = append(sentences, unique.In(lang))
	}
	if !sum.Remark.IsZero() {
		sentences = append(sentences, sum.Remark.In(lang))
	}
	return strings.Join(sentences, " ")
}

func ending(sum *trace.Summary) trace.Text {
	if sum.Strategy == trace.Attempt {
		return attemptEnding(sum)
	}
	switch sum.Outcome {
	case trace.Solved:
		return Plural(sum.Steps,
			trace.Msg("Solved in %s step."),
			trace.Msg("Solved in %s steps."))
	case trace.Unsolvable:
		return Plural(sum.Steps,
			trace.Msg("There is no solution, as shown in %s step."),
			trace.Msg("There is no solution, as shown in %s steps."))
	case trace.Stopped:
		return Plural(sum.Steps,
			trace.Msg("Stopped after %s step, with no result."),
			trace.Msg("Stopped after %s steps, with no result."))
	}
	return Plural(sum.Steps,
		trace.Msg("The recording is unfinished: its recorder died, or is still running. It has %s step so far."), trace.Msg("The recording is unfinished: its recorder died, or is still running. It has %s steps so far."))
}

func falseEnding(sum *trace.Summary) trace.Text {
	step, steps := trace.Count(sum.Flaw.Step), trace.Count(sum.Steps)
	switch sum.Outcome {
	case trace.Solved:
		return trace.Msgf("It claims a solution, but step %s of %s is false.", step, steps)
	case trace.Unsolvable:
		return trace.Msgf("It claims that there is no solution, but step %s of %s is false.", step, steps)
	}
	return trace.Msgf("It reaches no result, and step %s of %s is false.", step, steps)
}
