package nonogram

import (
	"iter"
	"math/bits"
)

// bitset is a set of positions along a line, from 0 to 191. It is a struct
// because the compiler keeps a struct's words in registers, and not an array's.
type bitset struct{ low, mid, high uint64 }

func only(p int) bitset {
	return bitset{low: 1 << uint(p), mid: 1 << uint(p-64), high: 1 << uint(p-128)}
}

// below returns the positions before p.
func below(p int) bitset {
	return bitset{1<<uint(p) - 1, 1<<uint(max(p-64, 0)) - 1, 1<<uint(max(p-128, 0)) - 1}
}

func (s bitset) or(t bitset) bitset  { return bitset{s.low | t.low, s.mid | t.mid, s.high | t.high} }
func (s bitset) and(t bitset) bitset { return bitset{s.low & t.low, s.mid & t.mid, s.high & t.high} }

func (s bitset) without(t bitset) bitset {
	return bitset{s.low &^ t.low, s.mid &^ t.mid, s.high &^ t.high}
}

func (s bitset) isEmpty() bool  { return s.low|s.mid|s.high == 0 }
func (s bitset) has(p int) bool { return !s.and(only(p)).isEmpty() }

func (s bitset) count() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.mid) + bits.OnesCount64(s.high)
}

// first returns the lowest position, or 192 if there is none.
func (s bitset) first() int {
	switch {
	case s.low != 0:
		return bits.TrailingZeros64(s.low)
	case s.mid != 0:
		return 64 + bits.TrailingZeros64(s.mid)
	}
	return 128 + bits.TrailingZeros64(s.high)
}

// last returns the highest position, or -1 if there is none.
func (s bitset) last() int { return 191 - s.reversed().first() }

func (s bitset) reversed() bitset {
	return bitset{bits.Reverse64(s.high), bits.Reverse64(s.mid), bits.Reverse64(s.low)}
}

// forwards adds n to every position.
func (s bitset) forwards(n int) bitset {
	for ; n >= 64; n -= 64 {
		s = bitset{0, s.low, s.mid}
	}
	by := uint(n)
	return bitset{s.low << by, s.mid<<by | s.low>>(64-by), s.high<<by | s.mid>>(64-by)}
}

// backwards takes n from every position.
func (s bitset) backwards(n int) bitset {
	for ; n >= 64; n -= 64 {
		s = bitset{s.mid, s.high, 0}
	}
	by := uint(n)
	return bitset{s.low>>by | s.mid<<(64-by), s.mid>>by | s.high<<(64-by), s.high >> by}
}

// walk returns where one can get from s by stepping forwards over cells of
// ground. The carry of an addition does the walking.
func (s bitset) walk(ground bitset) bitset {
	from := s.and(ground)
	low, carry := bits.Add64(from.low, ground.low, 0)
	mid, carry := bits.Add64(from.mid, ground.mid, carry)
	high, _ := bits.Add64(from.high, ground.high, carry)
	return s.or(bitset{low ^ ground.low, mid ^ ground.mid, high ^ ground.high})
}

// walkBack returns the positions from which walk arrives in s.
func (s bitset) walkBack(ground bitset) bitset {
	return s.reversed().walk(ground.forwards(1).reversed()).reversed()
}

// roomFor returns the positions at which n members of s in a row begin.
func (s bitset) roomFor(n int) bitset {
	for have := 1; have < n; have *= 2 {
		s = s.and(s.backwards(min(have, n-have)))
	}
	return s
}

// spread returns what blocks of n cells cover when they begin at s.
func (s bitset) spread(n int) bitset {
	for have := 1; have < n; have *= 2 {
		s = s.or(s.forwards(min(have, n-have)))
	}
	return s
}

func (s bitset) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; !rest.isEmpty(); {
			p := rest.first()
			if !yield(p) {
				return
			}
			rest = rest.without(only(p))
		}
	}
}

// spans returns the stretches of neighbouring positions in s, in order.
func (s bitset) spans() []span { return s.appendSpans(nil) }

func (s bitset) appendSpans(found []span) []span {
	for !s.isEmpty() {
		from := s.first()
		to := only(from).walk(s).without(s).first()
		found = append(found, span{from, to})
		s = s.without(below(to))
	}
	return found
}

// span is the positions from one up to, but not including, another.
type span struct{ from, to int }

func (s span) size() int         { return s.to - s.from }
func (s span) cells() bitset     { return below(s.to).without(below(s.from)) }
func (s span) holds(t span) bool { return s.from <= t.from && t.to <= s.to }
func (s span) meets(t span) bool { return s.from < t.to && t.from < s.to }
