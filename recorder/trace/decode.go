package trace

import (
	"encoding/binary"
	"math"
	"slices"
)

// maxInteger is the largest integer that JavaScript holds exactly, once zigzag-coded.
const maxInteger = 1<<52 - 1

var errMalformed = Msg("its contents are malformed").Err()

// decoder reads one inflated chunk. After a fault it reads zeros, so callers
// look at bad once, at the end of a step.
type decoder struct {
	plain []byte
	at    int
	bad   bool
}

func (d *decoder) uint() int {
	if d.at < len(d.plain) && d.plain[d.at] < 0x80 {
		d.at++
		return int(d.plain[d.at-1])
	}
	return d.longUint()
}

func (d *decoder) longUint() int {
	n, size := binary.Uvarint(d.plain[d.at:])
	if size <= 0 || n > 2*maxInteger+1 {
		d.bad = true
		return 0
	}
	d.at += size
	return int(n)
}

func (d *decoder) int() int {
	n := d.uint()
	return n>>1 ^ -(n & 1)
}

// below reads a number that must be less than limit.
func (d *decoder) below(limit int) int {
	n := d.uint()
	if n >= limit {
		d.bad = true
		return 0
	}
	return n
}

// count reads a number of things to come, each of which takes at least a byte.
func (d *decoder) count() int { return d.below(len(d.plain) - d.at) }

// value reads what a slot holds.
func (d *decoder) value() int {
	n := d.int()
	if !isSlotValue(n) {
		d.bad = true
	}
	return n
}

func isSlotValue(n int) bool { return math.MinInt32 <= n && n <= math.MaxInt32 }

// keyframe reads the board and the open branches before step first.
func (d *decoder) keyframe(first int, board []int, nest *Nest) error {
	if d.uint() != len(board) {
		return errMalformed
	}
	for i := range board {
		board[i] = d.value()
	}
	nest.outer = nest.outer[:0]
	for range d.count() {
		nest.outer = append(nest.outer, frame{d.below(first), d.below(first)})
	}
	nest.frame = frame{d.below(first), d.below(first)}
	if d.bad {
		return errMalformed
	}
	return nil
}

// step reads step n into s, reusing its slices, and moves nest past it.
func (d *decoder) step(s *Step, n int, reasons []Reason, shapes [][]bool, slots int, nest *Nest) error {
	head := d.below(len(reasons) << headFlagBits)
	if d.bad {
		return errMalformed
	}
	s.N, s.Reason = n, head>>headFlagBits
	s.Parent = nest.Parent(&reasons[s.Reason])
	nest.Pass(n, &reasons[s.Reason])
	s.Depth = nest.Level()
	s.Marks, s.Set, s.RestsOn, s.Table, s.Said = s.Marks[:0], s.Set[:0], s.RestsOn[:0], s.Table[:0], ""

	args := s.Args[:0]
	for _, counted := range shapes[s.Reason] {
		if !counted {
			args = append(args, d.int())
			continue
		}
		count := d.count()
		args = append(args, count)
		for range count {
			args = append(args, d.int())
		}
	}
	s.Args = args
	if head&hasSet != 0 {
		for range d.count() {
			s.Set = append(s.Set, Change{d.below(slots), d.value()})
		}
	}
	if head&hasExtras != 0 {
		d.extras(s, slots)
	}
	if d.bad {
		return errMalformed
	}
	return nil
}

func (d *decoder) extras(s *Step, slots int) {
	extras := d.below(extraTable << 1)
	if extras&extraParent != 0 {
		back := d.below(s.N + 1)
		s.Parent, d.bad = s.N-back, d.bad || back == 0
	}
	if extras&extraDepth != 0 {
		s.Depth = d.below(math.MaxInt32)
	}
	if extras&extraMarks != 0 {
		for range d.count() {
			s.Marks = append(s.Marks, Mark{Role(d.below(len(roleNames))), d.below(slots), d.value()})
		}
	}
	if extras&extraSaid != 0 {
		size := d.count()
		if size > len(d.plain)-d.at {
			d.bad = true
			return
		}
		s.Said = string(d.plain[d.at : d.at+size])
		d.at += size
	}
	if extras&extraGrounds != 0 {
		ground := s.N
		for range d.count() {
			back := d.below(ground)
			ground, d.bad = ground-back, d.bad || back == 0
			s.RestsOn = append(s.RestsOn, ground)
		}
		slices.Reverse(s.RestsOn)
	}
	if extras&extraTable != 0 {
		for range d.count() {
			s.Table = append(s.Table, d.int())
		}
	}
}
