package nuts

import (
	"cmp"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// proofreadingEffort bounds the poses that are tested, for nuts so alike that nearly every arrangement fits.
	proofreadingEffort = 10_000_000
	correctionsNamed   = 3
	// wholeNut is the position of a correction that reads its nut the other way round.
	wholeNut = -1
)

// correction is one change to the nuts as they were typed, after which they have a solution.
type correction struct {
	nut, position int
	symbols       string // of the nut, once it is changed
}

// proofread says which slips in typing would explain why the nuts have no solution.
func proofread(in *puzzle.Instance) trace.Text {
	// The mirror image of a set is as solvable as the set, so the direction of typing does not matter.
	typed := strings.Fields(in.Input)
	corrections, solvable, complete := findCorrections(typed)
	switch {
	case solvable, len(corrections) == 0 && !complete:
		return trace.Text{}
	case len(corrections) == 0:
		return trace.Msg("These nuts have no solution, even with one of them read the other way round, or with one symbol changed.")
	}
	slices.SortFunc(corrections, func(a, b correction) int {
		return cmp.Or(a.rank(typed)-b.rank(typed), a.nut-b.nut, a.position-b.position, strings.Compare(a.symbols, b.symbols))
	})
	said := trace.Msg("As typed, these nuts have no solution. Check them against your toy.")
	named := 0
	for ; named < min(len(corrections), correctionsNamed) && corrections[named].rank(typed) == corrections[0].rank(typed); named++ {
		said = trace.Msgf("%s %s", said, corrections[named].text(typed))
	}
	if named < len(corrections) {
		said = trace.Msgf("%s %s", said, trace.Msgf("There are several candidates: at least %d single changes give a solution.", len(corrections)))
	}
	return said
}

// rank is lower for a likelier slip. In most toys all nuts have the same symbols, so an odd one out is the first suspect.
func (m correction) rank(typed []string) int {
	if m.position == wholeNut {
		return 1
	}
	alike, own := 0, slices.Sorted(strings.SplitSeq(m.symbols, ""))
	for _, other := range typed {
		if slices.Equal(own, slices.Sorted(strings.SplitSeq(other, ""))) {
			alike++
		}
	}
	if alike > count/2 {
		return 0
	}
	return 2
}

func (m correction) text(typed []string) trace.Text {
	was := typed[m.nut]
	if m.position == wholeNut {
		return trace.Msgf("There is a solution if nut %[1]s, %[2]s, is read the other way round: %[3]s.", nutName(m.nut), was, m.symbols)
	}
	return trace.Msgf("There is a solution if nut %[1]s, %[2]s, has %[3]s in place of %[4]s at edge %[5]d: %[6]s.",
		nutName(m.nut), was, string([]rune(m.symbols)[m.position]), string([]rune(was)[m.position]), m.position+1, m.symbols)
}

// findCorrections needs one search for all changes of a symbol: each is one side of the only clash in an arrangement.
func findCorrections(typed []string) (corrections []correction, solvable, complete bool) {
	effort := proofreadingEffort
	if newFitter(typed, &effort).fill(centre, false) || effort < 0 {
		return nil, effort >= 0, effort >= 0
	}
	for nut, symbols := range typed {
		turned := []rune(symbols)
		slices.Reverse(turned[1:])
		changed := slices.Clone(typed)
		if changed[nut] = string(turned); newFitter(changed, &effort).fill(centre, false) {
			corrections = append(corrections, correction{nut, wholeNut, changed[nut]})
		}
	}
	f := newFitter(typed, &effort)
	f.nearMiss = func(place int, c contact) {
		for _, end := range [][3]int{{place, c.side, c.other}, {c.other, opposite(c.side), place}} {
			pose, side, facing := f.placed[end[0]], end[1], f.placed[end[2]]
			nut := nutOf(pose)
			position, symbols := (side-(pose-poseOf(nut, 0))+sides)%sides, strings.Split(typed[nut], "")
			symbols[position] = f.symbols[f.shows[facing][opposite(side)]]
			if m := (correction{nut, position, strings.Join(symbols, "")}); !slices.Contains(corrections, m) {
				corrections = append(corrections, m)
			}
		}
		effort -= len(corrections)
	}
	f.fill(centre, true)
	return corrections, false, effort >= 0
}

// fitter is a plain search that may let one clash stand.
type fitter struct {
	table
	turns  [count][]int // each nut's poses
	used   [count]bool
	effort *int
	// nearMiss is told of the one clash, each time that the table is full.
	nearMiss   func(place int, c contact)
	clashPlace int
	clashAt    contact
}

func newFitter(typed []string, effort *int) *fitter {
	var nuts [][]rune
	for _, symbols := range typed {
		nuts = append(nuts, []rune(symbols))
	}
	f := &fitter{table: table{newSet(nuts), make([]int, count)}, effort: effort}
	for nut := range count {
		f.turns[nut] = f.poses(nut)
	}
	return f
}

// fill fills the places from one on, and reports whether it found a solution. With nearMiss set, it finds none.
func (f *fitter) fill(place int, mayClash bool) bool {
	if place == count {
		if f.nearMiss != nil {
			f.nearMiss(f.clashPlace, f.clashAt)
		}
		return f.nearMiss == nil
	}
	for nut, poses := range f.turns {
		if f.used[nut] || *f.effort < 0 {
			continue
		}
		if place == centre {
			poses = poses[:1]
		}
		*f.effort -= len(poses)
		for _, pose := range poses {
			clashes, at := f.clashes(place, pose)
			if clashes > 1 || clashes == 1 && !mayClash {
				continue
			}
			if clashes == 1 {
				f.clashPlace, f.clashAt = place, at
			}
			f.placed[place], f.used[nut] = pose, true
			if f.fill(place+1, mayClash && clashes == 0) {
				return true
			}
			f.placed[place], f.used[nut] = empty, false
		}
	}
	return false
}

func (f *fitter) clashes(place, pose int) (n int, last contact) {
	for _, c := range contacts[place] {
		if f.placed[c.other] != empty && f.shows[pose][c.side] != f.facing(c) {
			n, last = n+1, c
		}
	}
	return n, last
}
