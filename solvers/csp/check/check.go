// Package check judges recordings of constraint problems by their constraints alone.
package check

import (
	"cmp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

type checker struct {
	verify.Base
	*problem
	box         []interval // scratch, by name
	supportLeft int        // the effort left for the value in hand

	order   string // of names
	levels  verify.Levels[notes]
	struck  bool // a step has struck a value, which no conflict set accounts for
	refuted bool
	queue   []int
	queued  []bool // by arc
	changed arc    // the name that the last step changed, and the constraint that struck from it

	picked         int // the name that min-conflicts is to repair
	repairs, round int
}

// New returns a checker for one run.
func New(h *trace.Header) (verify.Checker, error) {
	p, err := readProblem(h.Input)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(h.Start, p.start()) {
		return nil, verify.False("the run does not start from an empty board")
	}
	c := &checker{
		problem: p, box: make([]interval, len(p.names)), order: cmp.Or(h.Options["order"], "mrv"),
		queued: make([]bool, len(p.arcs)), changed: arc{trace.None, trace.None}, picked: trace.None,
	}
	c.levels.Open(notes{})
	return c, nil
}

func (c *checker) Rules() map[string]verify.Rule {
	return map[string]verify.Rule{
		"next-name": c.nextName, "fewest-values": c.fewestValues, "fewest-then-degree": c.fewestThenDegree,
		"highest-degree": c.highestDegree, "least-constraining": c.leastConstraining,
		"try-value": c.tryValue, "must-differ": c.rejection(true), "breaks-constraint": c.rejection(false),
		"take-back": c.takeBack, "conflict-set": c.conflictSet, "jump-over": c.jumpOver,
		"strike-taken": c.strike(true), "strike-unsupported": c.strike(false), "dead-end": c.deadEnd,
		"queue-all": c.queueAll, "queue-arcs": c.queueArcs, "arcs-hold": c.arcsHold, "arc-too-large": c.arcTooLarge,
		"random-value": c.randomValue, "pick-conflicted": c.pickConflicted, "repair": c.repair, "restart": c.restart, "give-up": c.giveUp,
		"solved": c.solved, "impossible": c.impossible,
	}
}

func (c *checker) End(board []int, ending trace.Ending) error {
	if ending.Outcome == trace.Unsolvable {
		if !c.refuted {
			return verify.False("the steps do not rule out every option")
		}
		return nil
	}
	if err := c.wantSolution(board); err != nil {
		return err
	}
	var pairs []string
	for x, name := range c.names {
		pairs = append(pairs, name+"="+c.words[board[x]])
	}
	slices.Sort(pairs)
	if ending.Answer != "" && !slices.Equal(pairs, slices.Sorted(strings.FieldsSeq(ending.Answer))) {
		return verify.False("the answer is not what the board shows")
	}
	if ending.Unique == nil {
		return nil
	}
	c.BeginThoroughSearch()
	other := c.completes(slices.Clone(c.declared), trace.None, c.domains(board))
	return verify.Settle(ending, !other, other || !c.GaveUp())
}

func (c *checker) solved(s *verify.Step) error {
	var pairs []int
	for x := range c.names {
		pairs = append(pairs, x, s.Board[x])
	}
	s.WantList("solution", pairs)
	return c.wantSolution(s.Board)
}

func (c *checker) wantSolution(board []int) error {
	for x, name := range c.names {
		if board[x] == 0 || c.domain(board, x) == 0 {
			return verify.False("%s has none of its values", name)
		}
	}
	for x := range c.names {
		if err := c.wantLegal(board, x, board[x]); err != nil {
			return err
		}
	}
	return nil
}

// wantLegal names a constraint that a value breaks, if there is one.
func (c *checker) wantLegal(board []int, x, v int) error {
	for _, a := range c.arcsOf[x] {
		if c.conflicts(board, c.arcs[a], v) > 0 {
			return verify.False("%s = %s breaks %s", c.names[x], c.words[v], c.constraints[c.arcs[a].constraint].text)
		}
	}
	return nil
}

// conflicts counts how often a value for an arc's name breaks its constraint, by the names that have values.
func (c *checker) conflicts(board []int, a arc, v int) (count int) {
	k := &c.constraints[a.constraint]
	for _, y := range k.scope {
		switch {
		case y == a.name:
			c.box[y] = interval{c.numbers[v], c.numbers[v]}
		case k.differ && board[y] == v:
			count++
		case !k.differ && board[y] == 0:
			return 0
		default:
			c.box[y] = interval{c.numbers[board[y]], c.numbers[board[y]]}
		}
	}
	if !k.differ && k.formula.within(c.box).max == 0 {
		return 1
	}
	return count
}

// legal returns the remaining values of an open name that break no constraint.
func (c *checker) legal(board []int, x int) (values []int) {
	c.Poll()
	return slices.DeleteFunc(c.listOf(x, c.domain(board, x)), func(v int) bool {
		return slices.ContainsFunc(c.arcsOf[x], func(a int) bool { return c.conflicts(board, c.arcs[a], v) > 0 })
	})
}

func (c *checker) assignment(x, v int) []trace.Change {
	changes := []trace.Change{{Slot: x, Value: v}}
	for page := range c.pages {
		changes = append(changes, trace.Change{Slot: c.pageSlot(x, page)})
	}
	return changes
}

func (c *checker) allowAssignment(s *verify.Step, x, v int) {
	s.Want("name", x)
	s.Want("value", v)
	for _, change := range c.assignment(x, v) {
		s.Allow(change.Slot, change.Value)
	}
}
