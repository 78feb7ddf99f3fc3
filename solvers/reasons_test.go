package solvers

import (
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

var update = flag.Bool("update", false, "add new reasons to reasons.txt")

func TestEveryReasonIsInTheLedger(t *testing.T) {
	all := slices.Sorted(maps.Keys(knownReasons()))
	if *update {
		if err := os.WriteFile("reasons.txt", []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	listed := strings.Split(strings.ReplaceAll(ledger, "\r", ""), "\n")
	for _, line := range all {
		if !slices.Contains(listed, line) {
			t.Errorf("reasons.txt lacks %q. If the code is new, run this test with -update; an old code must keep its meaning", line)
		}
	}
}

func TestTheLedgerOutlivesPseudocode(t *testing.T) {
	p, _ := Find("queens")
	run := tinyRun(t, p, p.Strategies[0], 0)
	defer func(strategies []*puzzle.Strategy, known func() map[string]bool) {
		p.Strategies, knownReasons = strategies, known
	}(p.Strategies, knownReasons)
	p.Strategies, knownReasons = nil, gatherReasons
	if verdict, err := Verify(t.Context(), run, nil); err != nil || verdict.Checked != run.Summary.Steps {
		t.Errorf("got %+v, %v", verdict, err)
	}
}
