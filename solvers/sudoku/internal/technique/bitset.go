package technique

import (
	"iter"
	"math/bits"
)

// bitset is a set of small numbers. The argument of a method is at least as long as its receiver.
type bitset []uint64

func (s bitset) add(n int)      { s[n>>6] |= 1 << (n & 63) }
func (s bitset) remove(n int)   { s[n>>6] &^= 1 << (n & 63) }
func (s bitset) has(n int) bool { return s[n>>6]&(1<<(n&63)) != 0 }

func (s bitset) fill() {
	for i := range s {
		s[i] = ^uint64(0)
	}
}

func (s bitset) addAll(other bitset) {
	for i := range s {
		s[i] |= other[i]
	}
}

// gain is addAll, and reports whether any member was new.
func (s bitset) gain(other bitset) bool {
	var added uint64
	other = other[:len(s)]
	for i, word := range s {
		added |= other[i] &^ word
		s[i] = word | other[i]
	}
	return added != 0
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

// firstCommon returns the lowest member of both sets, or -1.
func (s bitset) firstCommon(other bitset) int {
	for i, word := range s {
		if word &= other[i]; word != 0 {
			return i<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// all yields the members.
func (s bitset) all() iter.Seq[int] { return s.common(s) }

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

// reset makes the table so many empty sets, with room for the numbers below a limit.
func (t *table) reset(sets, limit int) {
	t.width = limit>>6 + 1
	t.words = append(t.words[:0], make([]uint64, sets*t.width)...)
}

func (t *table) at(i int) bitset { return t.words[i*t.width : (i+1)*t.width] }

// gainEach adds other to the sets that word i of some bitset names, and returns the
// word of those that grew. It is the innermost loop of a chain search, so it has no
// branch that depends on the sets.
func (t *table) gainEach(i int, word uint64, other bitset) (grew uint64) {
	for ; word != 0; word &= word - 1 {
		n := bits.TrailingZeros64(word)
		set, added := t.words[(i<<6+n)*len(other):][:len(other)], uint64(0)
		for j, more := range other {
			added |= more &^ set[j]
			set[j] |= more
		}
		grew |= (added | -added) >> 63 << n
	}
	return grew
}
