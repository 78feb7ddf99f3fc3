package verify

import (
	"math/bits"

	"example.com/glassbox/recorder/trace"
)

// Choice is a place that a backtracking search has chosen, and how far it has
// gone through that place's values, which are numbered from 0 to 63.
type Choice struct {
	Place   int    // or [trace.None]
	Untried uint64 // the values not yet tried or rejected, as bits
	Tried   int    // how many were tried, and not rejected
}

var (
	errNoneUntried  = False("no place has been chosen that still has that option to try")
	errNotExhausted = False("no place has had every one of its options fail")
)

// Choose begins to go through the values of a place.
func (c *Choice) Choose(place int, values uint64) { *c = Choice{Place: place, Untried: values} }

// Remaining counts the untried values.
func (c *Choice) Remaining() int { return bits.OnesCount64(c.Untried) }

// Lowest returns the lowest untried value.
func (c *Choice) Lowest() int { return bits.TrailingZeros64(c.Untried) }

// Take strikes a value off the untried ones.
func (c *Choice) Take(value int) error {
	if c.Untried>>uint(value)&1 == 0 {
		return errNoneUntried
	}
	c.Untried &^= 1 << value
	return nil
}

// Next takes the lowest untried value.
func (c *Choice) Next() (value int, err error) {
	value = c.Lowest()
	return value, c.Take(value)
}

// WantExhausted returns a [Problem] unless a place is chosen and none of its values is left.
func (c *Choice) WantExhausted() error {
	if c.Place == trace.None || c.Untried != 0 {
		return errNotExhausted
	}
	return nil
}

// Level is what has happened within one branch: its choice, and whatever else the checker notes.
type Level[T any] struct {
	Choice
	Notes T
}

// Levels has a level for the run itself, and then one for each open branch.
type Levels[T any] []Level[T]

// Top returns the innermost level.
func (l Levels[T]) Top() *Level[T] { return &l[len(l)-1] }

// Open adds a level in which nothing is chosen yet.
func (l *Levels[T]) Open(notes T) {
	*l = append(*l, Level[T]{Choice{Place: trace.None}, notes})
}

// Try counts a try of the chosen place, and opens its level.
func (l *Levels[T]) Try(notes T) {
	l.Top().Tried++
	l.Open(notes)
}

// Close drops the innermost level.
func (l *Levels[T]) Close() { *l = (*l)[:len(*l)-1] }
