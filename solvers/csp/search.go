package csp

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/backtrack"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/puzzle"
)

// quietEffort bounds a search that records nothing.
const quietEffort = 20_000_000

// search is the problem as the shared backtracker sees it: places are names.
type search struct {
	*state
	log    *puzzle.Log     // nil if the search records nothing
	ledger *grounds.Ledger // see fact
	queue  arcQueue

	assigned      []int   // the names with values, in the order of their getting them
	saved         []set   // the domains before each open try
	toTry         [][]int // by chosen name: its values, in the order of their trying
	culprits      []int   // of the latest rejection
	wipedOut      int     // the name that inference last left with no value
	others, table []int   // scratch
	grounded      []set   // scratch, by name
}

func newSearch(in *puzzle.Instance, log *puzzle.Log) *search {
	s := newQuietSearch(in.Data.(*problem), log.Poll)
	s.log = log
	return s
}

func newQuietSearch(p *problem, poll func()) *search {
	n := len(p.names)
	return &search{
		state: newState(p, poll), ledger: grounds.NewLedger(n * (maxValues + 1)), queue: arcQueue{holds: make([]bool, len(p.arcs))},
		toTry: make([][]int, n), grounded: make([]set, n),
	}
}

// run searches with some inference, or with none, and states the result.
func (s *search) run(infer func() bool) trace.Ending {
	return s.conclude((&backtrack.Search{Problem: s, Order: s.pick, Infer: infer}).Solve())
}

func (s *search) conclude(why backtrack.Failure, found bool) trace.Ending {
	if !found {
		s.log.Step(impossible, s.stuck(why), why.Tried).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	}
	ending := s.finish()
	s.log.Keep(ending)
	if other, settled := newQuietSearch(s.problem, s.poll).complete(s.value); settled {
		ending.Unique = new(!other)
	}
	return ending
}

// finish states that the values are a solution.
func (s *search) finish() trace.Ending {
	pairs := make([]string, len(s.names))
	s.log.Step(solved).Open()
	for x, v := range s.value {
		pairs[x] = s.names[x].text + "=" + s.values[v].text
		s.log.Int(x, v)
	}
	s.log.Close().Emit()
	return trace.Ending{Outcome: trace.Solved, Answer: strings.Join(pairs, " ")}
}

// complete has a quiet search look for any solution but the given one, and leaves it in s.value.
func (s *search) complete(except []int) (found, settled bool) {
	settled = true
	infer := func() bool {
		settled = settled && s.effort < quietEffort
		return settled && s.makeConsistent() && !slices.Equal(s.value, except)
	}
	_, found = (&backtrack.Search{Problem: s, Order: s.pickFewest, Infer: infer}).Solve()
	return found, settled
}

func (s *search) stuck(why backtrack.Failure) int {
	if why.Place == backtrack.None {
		return s.wipedOut
	}
	return why.Place
}

func (s *search) Places() int { return len(s.names) }

func (s *search) IsOpen(x int) bool { return s.value[x] == 0 }

func (s *search) Left(x int) int { return s.legal(x).size() }

func (s *search) Next(x, after int) int {
	if next := slices.Index(s.toTry[x], after) + 1; next < len(s.toTry[x]) {
		return s.toTry[x][next]
	}
	return backtrack.None
}

func (s *search) Try(x, v int) bool {
	if s.reject(x, v) {
		return false
	}
	s.saved = append(s.saved, s.domain...)
	s.ledger.Open()
	if s.log != nil {
		s.log.Step(tryValue, x, v).Arg("spare", len(s.toTry[x])-1-slices.Index(s.toTry[x], v))
		s.ledger.Establish(s.fact(x, 0), s.emitAssignment(x, v))
	}
	s.assign(x, v)
	return true
}

// reject reports whether a value breaks a constraint, and says which.
func (s *search) reject(x, v int) bool {
	c, culprits := s.clash(x, v)
	if s.culprits = culprits; c != trace.None && s.log != nil {
		reason := breaks
		if s.constraints[c].formula == nil {
			reason = mustDiffer
		}
		s.log.Step(reason, x, v)
		s.cite(c, culprits).Emit()
	}
	return c != trace.None
}

// cite adds a constraint, its comment, and what some of its names can still be.
func (s *search) cite(c int, others []int) *puzzle.Log {
	comment := c
	if s.constraints[c].comment == "" {
		comment = trace.None
	}
	s.log.Arg("constraint", c).Arg("comment", comment).Open()
	for _, y := range others {
		s.log.Int(y)
		s.list(y, s.domain[y])
	}
	return s.log.Close()
}

func (s *search) list(x int, values set) *puzzle.Log {
	s.log.Open()
	for v := range s.each(x, values) {
		s.log.Int(v)
	}
	return s.log.Close()
}

func (s *search) assign(x, v int) {
	s.assigned = append(s.assigned, x)
	s.value[x], s.domain[x], s.depth[x] = v, s.only(x, v), len(s.assigned)
}

// emitAssignment ends the step that is being written by giving a name its value.
func (s *search) emitAssignment(x, v int) int {
	s.log.Set(x, v)
	for page := range s.pages() {
		s.log.Set(s.pageSlot(x, page), 0)
	}
	return s.log.Emit()
}

func (s *search) Undo(x, v int, why backtrack.Failure) {
	if s.unassign(x); s.log != nil {
		s.log.Step(takeBack, x, v).Arg("stuck", s.stuck(why)).Arg("tried", why.Tried).Emit()
	}
}

func (s *search) unassign(x int) {
	kept := len(s.saved) - len(s.domain)
	copy(s.domain, s.saved[kept:])
	s.saved, s.assigned, s.value[x] = s.saved[:kept], s.assigned[:len(s.assigned)-1], 0
	s.ledger.Close()
}
