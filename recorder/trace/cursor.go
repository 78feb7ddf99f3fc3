package trace

import (
	"slices"
)

// Cursor plays a run. It stands after some step, at first after step 0, the
// starting board. It holds one chunk at a time, however long the run is.
type Cursor struct {
	run    *Run
	shapes [][]bool

	board []int
	nest  Nest
	step  Step
	err   error

	span     Span // the chunk in hand; it has no steps when there is none
	inflater inflater
	decoder  decoder
}

// NewCursor returns a cursor at the start of run.
func NewCursor(run *Run) *Cursor {
	return &Cursor{run: run, shapes: argShapes(run.Header), board: slices.Clone(run.Header.Start)}
}

// N returns the number of the step that the cursor stands after.
func (c *Cursor) N() int { return c.step.N }

// Step returns that step, or nil at the start. It is overwritten by the next move.
func (c *Cursor) Step() *Step {
	if c.step.N == 0 {
		return nil
	}
	return &c.step
}

// Board returns the board after that step. The caller must not change it.
func (c *Cursor) Board() []int { return c.board }

// Level returns the number of open branches.
func (c *Cursor) Level() int { return c.nest.Level() }

// Openers returns the steps that opened those branches, outermost first.
func (c *Cursor) Openers() []int { return c.nest.openers() }

// Err returns the fault that made Next return false, if any.
func (c *Cursor) Err() error { return c.err }

// Next moves on one step. It returns false at the end of the run, or on a fault.
func (c *Cursor) Next() bool {
	n := c.step.N + 1
	if c.err != nil || n > c.run.Summary.Steps {
		return false
	}
	if n > c.span.Last() {
		if c.err = c.load(n); c.err != nil {
			return false
		}
		if c.span.First != n {
			return c.damaged(Msg("it overlaps the chunk before it").Err())
		}
	}
	if err := c.decoder.step(&c.step, n, c.run.Header.Messages.Reasons, c.shapes, len(c.board), &c.nest); err != nil {
		return c.damaged(err)
	}
	for _, change := range c.step.Set {
		c.board[change.Slot] = change.Value
	}
	return true
}

// Seek moves to just after step n, in time that does not grow with the run.
// After a fault, the cursor can still seek to the steps of other chunks.
func (c *Cursor) Seek(n int) error {
	if n < 0 || n > c.run.Summary.Steps {
		return &RangeError{n, c.run.Summary.Steps}
	}
	if c.err != nil || n == 0 {
		c.step.N, c.span, c.nest, c.err = 0, Span{}, Nest{}, nil
		copy(c.board, c.run.Header.Start)
	}
	switch {
	case n == c.step.N:
	case n < c.span.First || n > c.span.Last():
		c.err = c.load(n)
	case n < c.step.N:
		c.err = c.rewind()
	}
	for c.step.N < n && c.err == nil {
		c.Next()
	}
	return c.err
}

// load takes up the chunk that holds step n, and stands before its first step.
func (c *Cursor) load(n int) error {
	chunk, err := c.run.Chunks.At(n)
	if err != nil {
		return err
	}
	if chunk.First < 1 || n < chunk.First || n > chunk.Last() {
		return &DamageError{n, n, Msg("it is missing").Err()}
	}
	c.span = chunk.Span
	if c.decoder.plain, err = c.inflater.inflate(chunk.Data); err != nil {
		return &DamageError{c.span.First, c.span.Last(), err}
	}
	return c.rewind()
}

func (c *Cursor) rewind() error {
	c.decoder.at, c.decoder.bad = 0, false
	c.step.N = c.span.First - 1
	if err := c.decoder.keyframe(c.span.First, c.board, &c.nest); err != nil {
		return &DamageError{c.span.First, c.span.Last(), err}
	}
	return nil
}

func (c *Cursor) damaged(cause error) bool {
	c.err = &DamageError{c.span.First, c.span.Last(), cause}
	return false
}
