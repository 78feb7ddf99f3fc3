package backtrack

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// allDifferent gives each place one of its own values, and no two the same. It keeps its story.
type allDifferent struct {
	domains [][]int
	values  []int
	story   []string
}

func (p *allDifferent) Places() int           { return len(p.domains) }
func (p *allDifferent) IsOpen(place int) bool { return p.values[place] == None }
func (p *allDifferent) isUsed(value int) bool { return slices.Contains(p.values, value) }

func (p *allDifferent) Left(place int) int {
	return len(slices.DeleteFunc(slices.Clone(p.domains[place]), p.isUsed))
}

func (p *allDifferent) Next(place, after int) int {
	return slices.Concat(p.domains[place], []int{None})[slices.Index(p.domains[place], after)+1]
}

func (p *allDifferent) tell(format string, args ...any) {
	p.story = append(p.story, fmt.Sprintf(format, args...))
}

func (p *allDifferent) Choose(c Choice) { p.tell("at %d%v", c.Place, c.Ties) }

func (p *allDifferent) Try(place, value int) bool {
	if p.isUsed(value) {
		p.tell("not %d", value)
		return false
	}
	p.values[place] = value
	p.tell("try %d", value)
	return true
}

func (p *allDifferent) Undo(place, value int, why Failure) {
	p.values[place] = None
	p.tell("undo %d%v", value, why)
}

func TestSolveTellsEveryMove(t *testing.T) {
	for name, c := range map[string]struct {
		domains [][]int
		order   Order
		infers  bool
		story   string
	}{
		"first open":  {[][]int{{7, 8}, {7}}, FirstOpen, false, "at 0[], try 7, at 1[], not 7, undo 7{1 0}, try 8, at 1[], try 7, true{0 0}"},
		"fewest left": {[][]int{{7, 8}, {7}, {9}}, FewestLeft, false, "at 1[2], try 7, at 0[2], not 7, try 8, at 2[], try 9, true{0 0}"},
		"inference":   {[][]int{{7, 8}, {7}}, FirstOpen, true, "at 0[], try 7, undo 7{-1 0}, try 8, at 1[], try 7, true{0 0}"},
		"no solution": {[][]int{{7}, {7}}, FirstOpen, false, "at 0[], try 7, at 1[], not 7, undo 7{1 0}, false{0 1}"},
	} {
		p := &allDifferent{domains: c.domains, values: slices.Repeat([]int{None}, len(c.domains))}
		search := Search{Problem: p, Order: c.order}
		if c.infers {
			search.Infer = func() bool { return !p.IsOpen(1) || p.Left(1) > 0 }
		}
		why, solved := search.Solve()
		p.tell("%v%v", solved, why)
		if story := strings.Join(p.story, ", "); story != c.story {
			t.Errorf("%s: %s", name, story)
		}
	}
}
