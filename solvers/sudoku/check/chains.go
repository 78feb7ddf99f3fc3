package check

import (
	"slices"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

// claim says that a digit is in one of some cells.
type claim struct {
	digit int
	cells []int
}

// strongLink says that if off is false then on is true, because of a unit or, with none, of their cell.
type strongLink struct {
	off, on claim
	unit    []int
}

func (s strongLink) isGrouped() bool { return len(s.off.cells) > 1 || len(s.on.cells) > 1 }

func (c *checker) addChainRules() {
	for code, breaksForm := range map[string]func(s, first strongLink) bool{
		"x-chain": func(s, first strongLink) bool {
			return s.isGrouped() || s.on.digit != first.off.digit || len(s.unit) == 0
		},
		"xy-chain":    func(s, _ strongLink) bool { return len(s.unit) > 0 },
		"aic":         func(s, _ strongLink) bool { return s.isGrouped() },
		"grouped-aic": func(_, _ strongLink) bool { return false },
	} {
		c.AddTechnique(code, func(s *verify.Step) error { return c.chain(s, breaksForm) })
	}
}

func (c *checker) chain(s *verify.Step, breaksForm func(s, first strongLink) bool) error {
	var first, last strongLink
	rest := slices.Concat(s.List("start"), s.List("first"), s.List("links"))
	for number := 1; number == 1 || len(rest) > 0; number++ {
		var next strongLink
		if next, rest = cutLink(rest); number == 1 {
			first = next
		}
		if !c.isStrong(s, next) || number > 1 && !c.excludes(last.on, next.off) {
			return verify.False("link %d of its chain does not hold", number)
		}
		if last = next; breaksForm(next, first) {
			return latincheck.ErrNoPattern
		}
	}
	s.WantList("start", first.off.flat())
	s.WantList("first", append(append(first.on.flat(), len(first.unit)), first.unit...))
	s.WantList("one", first.off.flat())
	s.WantList("other", last.on.flat())
	return c.StrikeRemoved(s, func(cell, digit int) bool {
		target := claim{digit, []int{cell}}
		return c.excludes(first.off, target) && c.excludes(last.on, target)
	})
}

// cutClaim reads a digit, a cell, and a counted list of further cells.
func cutClaim(ints []int) (claim, []int) {
	end := 3 + ints[2]
	return claim{ints[0], append([]int{ints[1]}, ints[3:end:len(ints)]...)}, ints[end:]
}

func (c claim) flat() []int {
	return append([]int{c.digit, c.cells[0], len(c.cells) - 1}, c.cells[1:]...)
}

func cutLink(ints []int) (s strongLink, rest []int) {
	s.off, rest = cutClaim(ints)
	s.on, rest = cutClaim(rest)
	end := 1 + rest[0]
	s.unit = rest[1:end:len(rest)]
	return s, rest[end:]
}

func (c *checker) isStrong(s *verify.Step, link strongLink) bool {
	off, on := link.off, link.on
	if len(link.unit) == 0 {
		return !link.isGrouped() && off.cells[0] == on.cells[0] && c.marksAre(s, off.cells[0], off.digit, on.digit)
	}
	return len(link.unit) == 1 && off.digit == on.digit && c.onlyAt(s, link.unit[0], on.digit, slices.Concat(off.cells, on.cells)...)
}

// excludes reports whether two claims cannot both be true.
func (c *checker) excludes(a, b claim) bool {
	if a.digit == b.digit {
		return c.allSee(a.cells, b.cells)
	}
	return len(a.cells) == 1 && slices.Equal(a.cells, b.cells)
}
