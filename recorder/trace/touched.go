package trace

import "bytes"

// A span's Touched has one bit for each slot that a step sets or marks beyond its
// arguments, and one for that slot with the value that it lost or was marked with.
// Pairs share bits, so only a clear bit is certain.
const (
	touchedBits = 1024
	// A chunk with fewer steps is opened about as quickly as its bits are read.
	minTouchedSteps = 4096
)

// touchSet gathers the bits of the chunk being written.
type touchSet [touchedBits / 8]byte

func touchedBit(slot, value int) uint { return uint(slot*61+value-None) % touchedBits }

func (t *touchSet) add(slot, value int) {
	whole, pair := touchedBit(slot, None), touchedBit(slot, value)
	t[whole/8] |= 1 << (whole % 8)
	t[pair/8] |= 1 << (pair % 8)
}

// take returns the bits of a finished chunk, and starts afresh.
func (t *touchSet) take(steps int) (touched []byte) {
	if steps >= minTouchedSteps {
		touched = bytes.Clone(t[:max(len(bytes.TrimRight(t[:], "\x00")), 1)])
	}
	*t = touchSet{}
	return touched
}

// MayTouch reports whether a step of the chunk may take a value from a slot, or
// have that slot and value in [Step.Marks]. [None] stands for any value.
func (s Span) MayTouch(slot, value int) bool {
	bit := touchedBit(slot, value)
	return len(s.Touched) == 0 || bit/8 < uint(len(s.Touched)) && s.Touched[bit/8]>>(bit%8)&1 == 1
}
