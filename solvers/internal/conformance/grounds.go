package conformance

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/glassbox/recorder/trace"
)

// Another step can now and then do as well as the ground that it replaces.
const oneSwapMayPassIn = 20

// testGrounds drops a ground, or swaps it for another earlier step, and expects the
// checker to call that very step false. So it also shows that no ground is idle.
func (s Suite) testGrounds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	told := map[string]int{}
	var swaps int
	var passed []string
	for _, example := range s.Puzzle.Examples {
		for _, strategy := range s.Puzzle.Strategies {
			if !strategy.Grounds {
				continue
			}
			run := Record(t, s.Puzzle, strategy.ID, example.Text, example.Options, liesWithin)
			steps := allSteps(t, run)
			for _, i := range random.Perm(len(steps)) {
				honest := steps[i]
				key := strategy.ID + "/" + run.Header.Messages.Reasons[honest.Reason].Code
				if len(honest.RestsOn) == 0 || told[key] == liesPerReason {
					continue
				}
				told[key]++
				isCaught := func(forged *trace.Step) (lie string, caught bool) {
					flaw := s.Verify(t, replace(t, run, steps, forged)).Flaw
					lie = fmt.Sprintf("%s, %s, step %d: grounds %v for %v", example.ID, key, forged.N, forged.RestsOn, honest.RestsOn)
					return lie, flaw != nil && flaw.Step == forged.N
				}
				forged, at := honest.Clone(), random.IntN(len(honest.RestsOn))
				forged.RestsOn = slices.Delete(forged.RestsOn, at, at+1)
				if lie, caught := isCaught(forged); !caught {
					t.Error("not caught:", lie)
				}
				if other := 1 + random.IntN(honest.N-1); !slices.Contains(honest.RestsOn, other) {
					swaps++
					forged.RestsOn = slices.Sorted(slices.Values(append(forged.RestsOn, other)))
					if lie, caught := isCaught(forged); !caught {
						passed = append(passed, lie)
					}
				}
			}
		}
	}
	if len(passed) > (swaps+oneSwapMayPassIn-1)/oneSwapMayPassIn {
		t.Errorf("%d of %d swaps were not caught: %q", len(passed), swaps, passed)
	}
}
