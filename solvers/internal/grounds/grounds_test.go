package grounds

import (
	"slices"
	"testing"
)

func TestLedgerKeepsTheFirstStepUntilItsBranchCloses(t *testing.T) {
	l := NewLedger(3)
	want := func(steps ...int) {
		t.Helper()
		if got := []int{l.By(0), l.By(1), l.By(2)}; !slices.Equal(got, steps) {
			t.Errorf("the facts are by steps %v, want %v", got, steps)
		}
	}
	l.Establish(0, 1)
	l.Open()
	l.Establish(0, 2)
	l.Establish(1, 2)
	l.Open()
	l.Establish(2, 3)
	want(1, 2, 3)
	l.Close()
	want(1, 2, Start)
	l.Close()
	want(1, Start, Start)
}

func TestChainLeavesOutWhatNothingRestsOn(t *testing.T) {
	restsOn := map[int][]int{2: {Start}, 3: {1}, 4: {2}, 5: {3}, 6: {2, 4}, 7: {6}}
	if got := Chain(6, func(step int) []int { return restsOn[step] }); !slices.Equal(got, []int{2, 4, 6}) {
		t.Errorf("the chain is %v", got)
	}
}

func TestMinimalPrefersEarlierSteps(t *testing.T) {
	enough := func(steps []int) bool {
		return slices.Contains(steps, 7) && (slices.Contains(steps, 3) || slices.Contains(steps, 9))
	}
	if got := Minimal([]int{9, 7, Start, 3, 7, 1}, enough); !slices.Equal(got, []int{3, 7}) {
		t.Errorf("the steps are %v", got)
	}
}
