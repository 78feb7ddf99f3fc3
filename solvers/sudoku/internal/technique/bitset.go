package technique

import (
	"iter"
	"math/bits"
)

// bitset is a set of the nodes of a graph. Those of one graph have one length.
type bitset []uint64

func (s bitset) add(n int)      { s[n>>6] |= 1 << (n & 63) }
func (s bitset) remove(n int)   { s[n>>6] &^= 1 << (n & 63) }
func (s bitset) has(n int) bool { return s[n>>6]&(1<<(n&63)) != 0 }

func (s bitset) addAll(other bitset) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s bitset) removeAll(other bitset) {
	for i := range s {
		s[i] &^= other[i]
	}
}

func (s bitset) keepOnly(other bitset) {
	for i := range s {
		s[i] &= other[i]
	}
}

// meets reports whether two sets have a member in common.
func (s bitset) meets(other bitset) bool {
	for i, word := range s {
		if word&other[i] != 0 {
			return true
		}
	}
	return false
}

// common yields the members of both sets.
func (s bitset) common(other bitset) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s {
			for word := s[i] & other[i]; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// table is a list of bitsets in one piece of memory, which is reused.
type table struct {
	words []uint64
	width int
}

// reset makes the table so many empty sets, with room for so many nodes.
func (t *table) reset(sets, nodes int) {
	t.width = nodes>>6 + 1
	t.words = append(t.words[:0], make([]uint64, sets*t.width)...)
}

func (t *table) at(i int) bitset { return t.words[i*t.width:][:t.width] }
