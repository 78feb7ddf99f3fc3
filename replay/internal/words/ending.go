package words

import (
	"strings"

	"example.com/glassbox/recorder/trace"
)

// Result says in a few words how a run ended, for a list or a table. The
// outcome of a run with a false step is only a claim, so it is not given.
func Result(sum *trace.Summary) trace.Text {
	if sum.Flaw != nil {
		return trace.Textf("false at step %s", "%s. adımda yanlış", trace.Count(sum.Flaw.Step))
	}
	return Outcome(sum.Outcome)
}

// Outcome names an outcome. To describe a run, use [Result].
func Outcome(outcome trace.Outcome) trace.Text {
	switch outcome {
	case trace.Solved:
		return trace.Text{EN: "solved", TR: "çözüldü"}
	case trace.Unsolvable:
		return trace.Text{EN: "unsolvable", TR: "çözümsüz"}
	case trace.Stopped:
		return trace.Text{EN: "stopped", TR: "durduruldu"}
	}
	return trace.Text{EN: "unfinished", TR: "bitmedi"}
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
		return trace.Textf("This excerpt ends at step %s.", "Bu kesit %s. adımda bitiyor.", trace.Count(sum.Steps)).In(lang)
	case sum.Flaw != nil:
		return falseEnding(sum).In(lang)
	}
	sentences := []string{ending(sum).In(lang)}
	if sum.Unique != nil && sum.Outcome == trace.Solved {
		unique := trace.Text{EN: "There is more than one solution.", TR: "Birden fazla çözüm var."}
		if *sum.Unique {
			unique = trace.Text{EN: "The solution is unique.", TR: "Çözüm tektir."}
		}
		sentences = append(sentences, unique.In(lang))
	}
	if !sum.Remark.IsZero() {
		sentences = append(sentences, sum.Remark.In(lang))
	}
	return strings.Join(sentences, " ")
}

func ending(sum *trace.Summary) trace.Text {
	switch sum.Outcome {
	case trace.Solved:
		return Plural(sum.Steps,
			trace.Text{EN: "Solved in %s step.", TR: "%s adımda çözüldü."},
			trace.Text{EN: "Solved in %s steps.", TR: "%s adımda çözüldü."})
	case trace.Unsolvable:
		return Plural(sum.Steps,
			trace.Text{EN: "There is no solution, as shown in %s step.", TR: "Çözüm olmadığı %s adımda gösterildi."},
			trace.Text{EN: "There is no solution, as shown in %s steps.", TR: "Çözüm olmadığı %s adımda gösterildi."})
	case trace.Stopped:
		return Plural(sum.Steps,
			trace.Text{EN: "Stopped after %s step, with no result.", TR: "%s adımdan sonra, sonuca varmadan durdu."},
			trace.Text{EN: "Stopped after %s steps, with no result.", TR: "%s adımdan sonra, sonuca varmadan durdu."})
	}
	return Plural(sum.Steps,
		trace.Text{
			EN: "The recording is unfinished: its recorder died, or is still running. It has %s step so far.",
			TR: "Kayıt bitmedi: kaydedici kapandı ya da hâlâ çalışıyor. Şimdilik %s adım var.",
		}, trace.Text{
			EN: "The recording is unfinished: its recorder died, or is still running. It has %s steps so far.",
			TR: "Kayıt bitmedi: kaydedici kapandı ya da hâlâ çalışıyor. Şimdilik %s adım var.",
		})
}

func falseEnding(sum *trace.Summary) trace.Text {
	step, steps := trace.Count(sum.Flaw.Step), trace.Count(sum.Steps)
	switch sum.Outcome {
	case trace.Solved:
		return trace.Textf("It claims a solution, but step %s of %s is false.",
			"Bir çözüm bulduğunu öne sürüyor, ancak %[2]s adımdan %[1]s. adım yanlış.", step, steps)
	case trace.Unsolvable:
		return trace.Textf("It claims that there is no solution, but step %s of %s is false.",
			"Çözüm olmadığını öne sürüyor, ancak %[2]s adımdan %[1]s. adım yanlış.", step, steps)
	}
	return trace.Textf("It reaches no result, and step %s of %s is false.",
		"Bir sonuca varmıyor; üstelik %[2]s adımdan %[1]s. adım yanlış.", step, steps)
}
