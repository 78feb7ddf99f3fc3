package check

import (
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

var techniques = map[string]technique{
	"blank-line": blankLine, "finished-line": finishedLine, "exact-fit": exactFit, "last-cells": lastCells,
	"edge-anchor": edgeAnchor, "overlap": overlap, "stretch": stretch, "complete-block": completeBlock,
	"small-gap": smallGap, "small-gap-in-reach": smallGap, "out-of-reach": outOfReach,
	"joining": joining, "splitting": splitting, "arrangements": arrangements,
}

func (l *line) allOpen() []int { return l.openIn(run{0, len(l.cells)}) }

// blockOf returns the block that a step names, counted within the line.
func (l *line) blockOf(s *verify.Step) int {
	block := s.Int("block") - l.firstBlock
	if block >= len(l.clue) {
		block = trace.None
	}
	return l.found(s, block)
}

// found returns the index of something that a step names, and ends the step as false if the line lacks it.
func (l *line) found(s *verify.Step, index int) int {
	if index < 0 {
		s.Abort(verify.False("it names a block, a run or a cell that %s does not have", l.name()))
	}
	return index
}

// runOf returns the run of filled cells that an argument names.
func (l *line) runOf(s *verify.Step, name string) run {
	runs, p := l.runs(), l.position(s.List(name)[0])
	r := runs[l.found(s, slices.IndexFunc(runs, func(r run) bool { return r.start <= p && p < r.end }))]
	s.WantList(name, l.spelt(r))
	return r
}

func (r run) within(outer run) bool { return outer.start <= r.start && r.end <= outer.end }

// longestOver returns the length of the longest block that could hold all of r, going by reach.
func (l *line) longestOver(r run) (longest int) {
	for block, size := range l.clue {
		if r.within(l.reach(block)) {
			longest = max(longest, size)
		}
	}
	return longest
}

func (l *line) openBeside(r run) []int {
	return l.openWhere(func(p int) bool { return p == r.start-1 || p == r.end })
}

// wantCells expects the cells that a step settles, and the others that could take the same value.
func (l *line) wantCells(s *verify.Step, positions []int, value int) {
	s.Want("slide", l.axis())
	s.WantList("cells", l.cellsAt(positions))
	others := slices.DeleteFunc(l.forcedTo(value), func(p int) bool { return slices.Contains(positions, p) })
	s.WantList("others", l.cellsAt(others))
}

func blankLine(_ *verify.Step, l *line) (fill, cross []int) {
	if len(l.clue) == 0 {
		cross = l.allOpen()
	}
	return nil, cross
}

func finishedLine(_ *verify.Step, l *line) (fill, cross []int) {
	if l.showsClue() {
		cross = l.allOpen()
	}
	return nil, cross
}

func exactFit(s *verify.Step, l *line) (fill, cross []int) {
	var terms []int
	for _, size := range l.clue {
		terms = append(terms, 1, size)
	}
	if terms = terms[min(1, len(terms)):]; sum(terms) != len(l.cells) {
		return nil, nil
	}
	s.WantList("sum", terms)
	s.Want("length", len(l.cells))
	return l.forcedTo(filled), l.forcedTo(empty)
}

func lastCells(s *verify.Step, l *line) (fill, cross []int) {
	missing := sum(l.clue) - l.count(filled)
	s.Want("missing", missing)
	if l.count(open) == missing {
		fill = l.allOpen()
	}
	return fill, nil
}

func edgeAnchor(s *verify.Step, l *line) (fill, cross []int) {
	block, anchor, behind := l.blockOf(s), l.found(s, l.position(s.Int("anchor"))), s.Int("behind")
	at := l.reach(block)
	fromStart := anchor == at.start && behind == anchor && !slices.Contains(l.cells[:anchor], open)
	fromEnd := anchor == at.end-1 && behind == len(l.cells)-at.end && !slices.Contains(l.cells[anchor:], open)
	if l.cells[anchor] != filled || at.size() != l.clue[block] || !fromStart && !fromEnd {
		return nil, nil
	}
	return l.openIn(at), l.openBeside(at)
}

func overlap(s *verify.Step, l *line) (fill, cross []int) {
	var blocks []int
	for block := range l.clue {
		if core := l.core(block); core.size() > 0 && len(l.openIn(core)) == core.size() {
			blocks, fill = append(blocks, l.firstBlock+block), append(fill, l.openIn(core)...)
		}
	}
	s.WantList("blocks", blocks)
	l.wantCells(s, fill, filled)
	return fill, nil
}

func stretch(s *verify.Step, l *line) (fill, cross []int) {
	s.Want("slide", l.axis())
	if core := l.core(l.blockOf(s)); l.runOf(s, "run").within(core) {
		fill = l.openIn(core)
	}
	return fill, nil
}

func completeBlock(s *verify.Step, l *line) (fill, cross []int) {
	r := l.runOf(s, "run")
	s.Want("size", r.size())
	if l.longestOver(r) == r.size() {
		cross = l.openBeside(r)
	}
	return nil, cross
}

func smallGap(s *verify.Step, l *line) (fill, cross []int) {
	if len(s.List("cross")) == 0 {
		return nil, nil
	}
	inside := l.found(s, l.position(s.List("cross")[1]))
	gap := run{inside, inside + l.uncrossed[inside]}
	for gap.start > 0 && l.cells[gap.start-1] != empty {
		gap.start--
	}
	shortest := trace.None
	for block, size := range l.clue {
		matters := !l.isPlaced(block)
		if reach := l.reach(block); s.Code() == "small-gap-in-reach" {
			matters = reach.start < gap.end && gap.start < reach.end
		}
		if matters && (shortest == trace.None || size < l.clue[shortest]) {
			shortest = block
		}
	}
	if shortest == trace.None || l.clue[shortest] <= gap.size() || len(l.openIn(gap)) != gap.size() {
		return nil, nil
	}
	s.Want("size", gap.size())
	s.Want("block", l.firstBlock+shortest)
	return nil, l.openIn(gap)
}

func outOfReach(s *verify.Step, l *line) (fill, cross []int) {
	cross = l.openWhere(func(p int) bool { return l.longestOver(run{p, p + 1}) == 0 })
	l.wantCells(s, cross, empty)
	return nil, cross
}

func joining(s *verify.Step, l *line) (fill, cross []int) {
	first, second, core := l.runOf(s, "first"), l.runOf(s, "second"), l.core(l.blockOf(s))
	if first.within(core) && second.within(core) {
		fill = l.openIn(run{first.end, second.start})
	}
	return fill, nil
}

func splitting(s *verify.Step, l *line) (fill, cross []int) {
	first, second := l.runOf(s, "first"), l.runOf(s, "second")
	joined := run{first.start, second.end}
	s.Want("size", joined.size())
	if second.start == first.end+1 && l.longestOver(joined) < joined.size() {
		cross = l.openIn(joined)
	}
	return nil, cross
}

func arrangements(s *verify.Step, l *line) (fill, cross []int) {
	s.Want("ways", l.ways%manyWays)
	s.WantList("cells", l.cellsAt(l.openWhere(func(p int) bool { return l.forced[p] != open })))
	return l.forcedTo(filled), l.forcedTo(empty)
}
