package latin

import (
	"iter"
	"math/bits"

	"example.com/glassbox/solvers/internal/backtrack"
)

// Set is a set of digits, or of positions within a unit.
type Set uint32

// SetOf returns the set with one member.
func SetOf(n int) Set { return 1 << (uint(n) & 31) }

// Has reports whether n is a member.
func (s Set) Has(n int) bool { return s&SetOf(n) != 0 }

// Len returns the number of members.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the lowest member of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros32(uint32(s)) }

// Last returns the highest member of a set that is not empty.
func (s Set) Last() int { return bits.Len32(uint32(s)) - 1 }

// Above returns the members that are greater than n.
func (s Set) Above(n int) Set { return s &^ (SetOf(n+1) - 1) }

// after returns the lowest member above n, or [backtrack.None].
func (s Set) after(n int) int {
	if rest := s.Above(n); rest != 0 {
		return rest.First()
	}
	return backtrack.None
}

// All yields the members in ascending order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// List returns the members in ascending order.
func (s Set) List() []int {
	list := make([]int, 0, s.Len())
	for n := range s.All() {
		list = append(list, n)
	}
	return list
}

// Choose calls found for each way to pick count of the given sets, none empty,
// that have at most limit members between them. It passes their indexes and
// their union, and stops at the first deduction that it gets back.
func Choose(sets []Set, count, limit int, found func(picked, union Set) *Deduction) *Deduction {
	var usable Set
	for i, set := range sets {
		if set != 0 && set.Len() <= limit {
			usable |= SetOf(i)
		}
	}
	return choose(sets, usable, count, limit, 0, 0, found)
}

func choose(sets []Set, rest Set, count, limit int, picked, union Set, found func(picked, union Set) *Deduction) *Deduction {
	for left := rest.Len(); left >= count; left-- {
		i := rest.First()
		rest &= rest - 1
		var d *Deduction
		switch wider := union | sets[i]; {
		case wider.Len() > limit:
		case count == 1:
			d = found(picked|SetOf(i), wider)
		default:
			d = choose(sets, rest, count-1, limit, picked|SetOf(i), wider, found)
		}
		if d != nil {
			return d
		}
	}
	return nil
}
