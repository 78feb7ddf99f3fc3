package check

import (
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/departure"
	"example.com/glassbox/solvers/internal/verify"
)

// operationEffort is what a search is charged for one operation of a formula.
const operationEffort = 10

func (c *checker) wantDeclared(x, v int) error {
	if c.declared[x]&c.setOf(x, v) == 0 {
		return verify.False("that is not one of the values of %s", c.names[x])
	}
	return nil
}

func (c *checker) isMove(slot, value int) bool {
	return 0 <= slot && slot < len(c.names) && 0 < value && value < len(c.words)
}

func (c *checker) Move(board []int, slot, value int) ([]trace.Change, error) {
	if !c.isMove(slot, value) {
		return nil, verify.False("the only move is to give a name a value")
	}
	err := c.wantDeclared(slot, value)
	if board[slot] != 0 {
		err = verify.False("%s already has a value", c.names[slot])
	} else if err == nil {
		err = c.wantLegal(board, slot, value)
	}
	return c.assignment(slot, value), err
}

func (c *checker) Completes(board []int, slot, value int, with bool) (possible, settled bool) {
	if !c.isMove(slot, value) {
		return false, false
	}
	domains := c.domains(board)
	if with {
		domains[slot] &= c.setOf(slot, value)
	} else {
		domains[slot] &^= c.setOf(slot, value)
	}
	return c.settle(domains)
}

func (c *checker) Solvable([]int) (solvable, settled bool) { return c.settle(slices.Clone(c.declared)) }

func (c *checker) settle(domains []uint64) (possible, settled bool) {
	c.BeginSearch()
	possible = !slices.Contains(domains, 0) && c.completes(domains, trace.None, nil)
	return possible, possible || !c.GaveUp()
}

// completes looks within some domains, which it narrows, for any solution but the given one.
// Changed is the one name that was narrowed since they were last consistent, or [trace.None].
func (c *checker) completes(domains []uint64, changed int, except []uint64) bool {
	if !c.narrow(domains, changed) {
		return false
	}
	x := trace.None
	for y, domain := range domains {
		if n := bits.OnesCount64(domain); n > 1 && (x == trace.None || n < bits.OnesCount64(domains[x])) {
			x = y
		}
	}
	if x == trace.None {
		return !slices.Equal(domains, except)
	}
	return slices.ContainsFunc(c.listOf(x, domains[x]), func(v int) bool {
		guess := slices.Clone(domains)
		guess[x] = c.setOf(x, v)
		return c.completes(guess, x, except)
	})
}

// narrow drops values with no support until none is left to drop. It fails at an empty domain, or out of effort.
func (c *checker) narrow(domains []uint64, changed int) bool {
	dirty := make([]bool, len(c.constraints))
	touch := func(x int) {
		for _, a := range c.arcsOf[x] {
			dirty[c.arcs[a].constraint] = true
		}
	}
	for x := range domains {
		if changed == trace.None || changed == x {
			touch(x)
		}
	}
	for again := c.Spend(len(dirty)); again; again = slices.Contains(dirty, true) {
		for i := range dirty {
			if !dirty[i] {
				continue
			}
			dirty[i] = false
			for _, x := range c.constraints[i].scope {
				kept := c.supported(domains, arc{x, i})
				if kept == 0 || c.GaveUp() {
					return false
				}
				if kept != domains[x] {
					domains[x] = kept
					touch(x)
				}
			}
		}
	}
	return !c.GaveUp()
}

func (c *checker) supported(domains []uint64, a arc) uint64 {
	kept, k := domains[a.name], &c.constraints[a.constraint]
	if c.Spend(len(k.scope)); k.differ {
		for _, y := range k.scope {
			if y != a.name && bits.OnesCount64(domains[y]) == 1 {
				kept &^= c.setOf(a.name, c.first(y, domains[y]))
			}
		}
		return kept
	}
	for _, v := range c.listOf(a.name, kept) {
		if found, _ := c.support(domains, a, v); !found {
			kept &^= c.setOf(a.name, v)
		}
		c.Spend(operationEffort * (supportEffort - c.supportLeft))
	}
	return kept
}

// Models implements [departure.Fillable]. The places to fill are the names.
func (c *checker) Models() []departure.Model {
	return []departure.Model{{
		Places: len(c.names),
		Name:   func(x int) trace.Text { return trace.Same(c.names[x]) },
		Filled: func(board []int, x int) bool { return board[x] != 0 },
		Options: func(board []int, x int) (options []trace.Change) {
			for _, v := range c.legal(board, x) {
				options = append(options, trace.Change{Slot: x, Value: v})
			}
			return options
		},
	}}
}
