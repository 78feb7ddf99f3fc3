package latin

import (
	"slices"

	"example.com/glassbox/solvers/internal/grounds"
)

// witnesses are the steps that each show one fact by themselves, padded with
// [grounds.Start]. The first is the one to cite.
type witnesses [6]int

// citations collects the facts that a step needs, and picks steps to show them. It reuses its memory.
type citations struct {
	facts         []witnesses
	steps, needed []int
}

func (c *citations) reset() { c.facts, c.steps, c.needed = c.facts[:0], c.steps[:0], c.needed[:0] }

func (c *citations) add(w *witnesses) {
	if w[0] != grounds.Start {
		c.facts, c.steps = append(c.facts, *w), append(c.steps, w[0])
	}
}

// minimal returns cited steps that show every fact, of which none can be spared.
func (c *citations) minimal() []int {
	// Most steps are some fact's only witness, which leaves little to search through.
	open := c.facts[:0]
	for i := range c.facts {
		if w := &c.facts[i]; w.hasOtherIn(c.steps) {
			open = append(open, *w)
		} else {
			c.needed = append(c.needed, w[0])
		}
	}
	c.facts, c.steps = open[:0], c.steps[:0]
	for i := range open {
		if w := &open[i]; !w.hasAnyIn(c.needed) {
			c.add(w)
		}
	}
	if len(c.steps) > 0 {
		c.needed = append(c.needed, grounds.Minimal(c.steps, c.areShownBy)...)
	}
	return c.needed
}

func (c *citations) areShownBy(steps []int) bool {
	return !slices.ContainsFunc(c.facts, func(w witnesses) bool { return !w.hasAnyIn(steps) })
}

func (w *witnesses) hasAnyIn(steps []int) bool {
	return slices.Contains(steps, w[0]) || w.hasOtherIn(steps)
}

func (w *witnesses) hasOtherIn(steps []int) bool {
	for _, step := range w[1:] {
		if step != grounds.Start && step != w[0] && slices.Contains(steps, step) {
			return true
		}
	}
	return false
}
