package conformance

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

const (
	nonsenseWithin    = 300
	nonsensePerReason = 12
)

// testNonsense gives the checker wild arguments, and steps out of their turn. It may not crash.
func (s Suite) testNonsense(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	told := map[string]int{}
	for _, example := range s.Puzzle.Examples {
		for _, strategy := range s.Puzzle.Strategies {
			run := Record(t, s.Puzzle, strategy.ID, example.Text, example.Options, nonsenseWithin)
			steps := allSteps(t, run)
			for _, step := range slices.Repeat(steps, nonsensePerReason) {
				key := strategy.ID + "/" + run.Header.Messages.Reasons[step.Reason].Code
				if told[key]++; told[key] > nonsensePerReason {
					continue
				}
				forged := garble(run.Header, step, random)
				if random.IntN(3) == 0 {
					forged = step.Clone()
					forged.N, forged.Parent = []int{1, 2, len(steps), 1 + random.IntN(len(steps))}[random.IntN(4)], 0
					forged.RestsOn = slices.DeleteFunc(forged.RestsOn, func(ground int) bool { return ground >= forged.N })
				}
				if forged.N > len(steps) {
					continue
				}
				if _, err := verify.Run(t.Context(), replace(t, run, steps, forged), s.Checker, knowsAll, nil); err != nil {
					t.Errorf("%s, %s, arguments %v for %v: %v", example.ID, key, forged.Args, step.Args, err)
				}
			}
		}
	}
}

// garble returns the step with one number far from the truth, or one list cut short.
func garble(h *trace.Header, honest *trace.Step, random *rand.Rand) *trace.Step {
	s := honest.Clone()
	if len(s.Args) == 0 {
		return s
	}
	if i := random.IntN(len(s.Args)); slices.Contains(argNumbers(h, s), i) {
		s.Args[i] = []int{trace.None, -7, 0, 1 << 40, random.IntN(10), random.IntN(len(h.Start))}[random.IntN(6)]
	} else {
		kept := random.IntN(2) * random.IntN(s.Args[i]+1)
		s.Args = slices.Delete(s.Args, i+1+kept, i+1+s.Args[i])
		s.Args[i] = kept
	}
	return s
}
