package frontier

import (
	"math"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Weight is what estimates are multiplied by, in hundredths.
type Weight int

// Unweighted leaves estimates as they are.
const Unweighted Weight = 100

// WeightType words a Weight. A view that uses this package's reasons calls it "weight".
var WeightType = trace.Type{Scale: int(Unweighted)}

// WeightOption is the option that [ReadWeight] reads.
var WeightOption = puzzle.Option{
	Key: "weight", Tuning: true, Values: []string{"1", "1.5", "2", "3", "5"}, Free: true,
	Help: trace.Msg("multiplies the estimate; above 1 the search is quicker, but its answer may be longer (default 1)"),
}

// ReadWeight returns the weight that the user asked for.
func ReadWeight(options puzzle.Options) (Weight, error) {
	text, ok := options[WeightOption.Key]
	if !ok {
		return Unweighted, nil
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	hundredths := math.Round(number * 100)
	if valid := err == nil && number >= 1 && number <= 100 && math.Abs(number*100-hundredths) < 1e-6; !valid {
		return 0, puzzle.Errorf(0, "option weight cannot be %.40q; use a number from 1 to 100 with at most two decimals, such as 1.5", text)
	}
	return Weight(hundredths), nil
}

// IsWhole reports whether w keeps whole numbers whole.
func (w Weight) IsWhole() bool { return w%Unweighted == 0 }

// Times returns n multiplied by w, rounded down.
func (w Weight) Times(n int) int { return n * int(w) / int(Unweighted) }

// Announce emits the step that warns of w, unless it is [Unweighted].
func (w Weight) Announce(log *puzzle.Log) {
	if w != Unweighted {
		log.Step(Weighted, int(w)).Emit()
	}
}

// Verdict returns [UnsureByWeight] for a search with this weight.
func (w Weight) Verdict() Verdict {
	return Verdict{Reason: UnsureByWeight.Reason, weight: w, remark: trace.Msgf(
		"It is not sure to be the shortest: the weight can make estimates too high, though the answer is at most %s times as long as the best.", w.text())}
}

func (w Weight) text() trace.Text {
	return trace.Decimal(float64(w)/float64(Unweighted), 2)
}

var weightArg = trace.Arg{Name: "weight", Type: "weight"}

// Weighted is the reason that [Weight.Announce] gives.
var Weighted = puzzle.Declare(trace.Reason{
	Code: "weighted", Kind: trace.Conclude, Args: []trace.Arg{weightArg},
	Name:     trace.Msg("A weighted estimate"),
	Sentence: trace.Msg("From here on, every estimate is multiplied by {weight}. That hurries the search towards the goal, but the estimates may now be too high."),
	Lesson:   trace.Msg("A weight trades certainty for speed. The search looks at less, and may pass the shortest way by."),
})
