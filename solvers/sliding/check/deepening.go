package check

import (
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
	paths "example.com/glassbox/solvers/internal/frontier/check"
	"example.com/glassbox/solvers/internal/verify"
)

// deepening follows IDA*.
type deepening struct {
	*checker
	line         []turn // one for the start, and one after each move
	bound, tries int
	after        []int
}

// turn is a board on the line, and how far its slides have been gone through.
type turn struct {
	gap, previous int // where the gap is, and where it was
	direction     int // the next to consider
	least         int // the lowest total over the bound, here or further on
}

func (d *deepening) rules() map[string]verify.Rule {
	return map[string]verify.Rule{
		"first-bound": d.firstBound, "next-bound": d.nextBound, "within-bound": d.withinBound, "over-bound": d.overBound, "slide-back": d.slideBack,
	}
}

func (d *deepening) beginRound(s *verify.Step, bound int) {
	s.Want("bound", bound)
	d.bound, d.tries = bound, 0
	d.line = append(d.line[:0], turn{gap: slices.Index(d.start, 0), previous: trace.None, least: math.MaxInt})
}

func (d *deepening) firstBound(s *verify.Step) error {
	if d.line != nil || slices.Equal(d.start, d.goal) {
		return paths.OutOfTurn()
	}
	d.beginRound(s, d.estimate(d.start))
	return nil
}

func (d *deepening) nextBound(s *verify.Step) error {
	if len(d.line) != 1 {
		return paths.OutOfTurn()
	}
	if err := d.wantExhausted(s); err != nil {
		return err
	}
	s.Want("old", d.bound)
	s.Want("tries", d.tries)
	d.beginRound(s, d.line[0].least)
	return nil
}

// nextSlide moves on to the next slide from the latest board, and returns the cell of its tile.
func (d *deepening) nextSlide() (from int, ok bool) {
	t := &d.line[len(d.line)-1]
	for t.direction < 4 {
		from, ok = d.source(t.gap, t.direction)
		if t.direction++; ok && from != t.previous {
			return from, true
		}
	}
	return 0, false
}

func (d *deepening) wantExhausted(s *verify.Step) error {
	if from, ok := d.nextSlide(); ok {
		return verify.False("sliding tile %d has not been considered", s.Board[from])
	}
	return nil
}

// weigh expects the figures of the next slide, and that they are within the bound or not.
func (d *deepening) weigh(s *verify.Step, within bool) (from, total int, err error) {
	if d.line == nil {
		return 0, 0, paths.OutOfTurn()
	}
	from, ok := d.nextSlide()
	if !ok {
		return 0, 0, verify.False("every slide from this board has been considered already")
	}
	gap := d.line[len(d.line)-1].gap
	d.wantSlide(s, from, gap)
	d.after = append(d.after[:0], s.Board...)
	d.after[gap], d.after[from] = d.after[from], 0
	estimate := d.estimate(d.after)
	total = len(d.line)*d.unit + estimate
	s.Want("g", len(d.line))
	s.Want("h", estimate)
	s.Want("f", total)
	s.Want("bound", d.bound)
	s.WantList("source", d.parts)
	if within != (total <= d.bound) {
		err = verify.False("it is wrong about whether the total is over the bound")
	}
	return from, total, err
}

func (d *deepening) overBound(s *verify.Step) error {
	_, total, err := d.weigh(s, false)
	if err == nil {
		d.note(total)
	}
	return err
}

func (d *deepening) note(total int) {
	t := &d.line[len(d.line)-1]
	t.least = min(t.least, total)
}

func (d *deepening) withinBound(s *verify.Step) error {
	from, _, err := d.weigh(s, true)
	if err != nil {
		return err
	}
	gap := d.line[len(d.line)-1].gap
	allowSlide(s, from, gap)
	d.line, d.tries = append(d.line, turn{gap: from, previous: gap, least: math.MaxInt}), d.tries+1
	if slices.Equal(d.after, d.goal) {
		d.stage = arrived
		for _, t := range d.line[1:] {
			d.solution = append(d.solution, t.gap)
		}
	}
	return nil
}

func (d *deepening) slideBack(s *verify.Step) error {
	if err := d.wantExhausted(s); err != nil {
		return err
	}
	t := d.line[len(d.line)-1]
	s.Want("cell", t.gap)
	s.Want("tile", s.Board[t.previous])
	s.Want("bound", d.bound)
	s.Want("least", t.least)
	d.line = d.line[:len(d.line)-1]
	d.note(t.least)
	return nil
}
