package trace

import (
	"bytes"
	"compress/flate"
	"io"
	"sync"
)

// A chunk is self-contained. Inflated, it is a sequence of varints, where "s"
// marks a zigzag-coded signed one:
//
//	keyframe  slots, then each slot's value (s)
//	nest      levels, then levels+1 frames from the outermost: opener, chooser
//	steps     each as below
//
//	head      reason<<2 | hasSet | hasExtras<<1
//	args      each plain argument (s); a list or tuple is a count and its integers (s)
//	set       count, then slot and value (s) for each
//	extras    flags, then those present, in this order:
//	  1 parent  the distance back to it, where it is not the usual one
//	  2 depth   where it is not the number of open branches
//	  4 marks   count, then role, slot and value (s) for each
//	  8 said    a length and that many bytes of UTF-8
//	 16 grounds count, then from the latest: the distance back from the step or ground after it
//	 32 table   count, then those integers (s)
const (
	hasSet = 1 << iota
	hasExtras
	headFlagBits = iota
)

const (
	extraParent = 1 << iota
	extraDepth
	extraMarks
	extraSaid
	extraGrounds
	extraTable
)

// maxChunkBytes bounds an inflated chunk, so that a small file cannot ask for a vast one.
const maxChunkBytes = 64 << 20

// Span describes a chunk, well enough to decide whether to open it.
type Span struct {
	First int `json:"first"` // the number of its first step
	Steps int `json:"steps"`
	// MinLevel and MaxLevel bound the number of open branches, from before its
	// first step to after its last.
	MinLevel int   `json:"minLevel"`
	MaxLevel int   `json:"maxLevel"`
	MaxDepth int   `json:"maxDepth"`
	Counts   []int `json:"counts"` // steps by reason
	Bytes    int   `json:"bytes"`  // once deflated
	// Touched is what [Span.MayTouch] reads. It is empty where that is not known.
	Touched []byte `json:"-"`
}

// Last returns the number of the chunk's last step.
func (s Span) Last() int { return s.First + s.Steps - 1 }

// Chunk is some consecutive steps with the board before them, as raw DEFLATE.
type Chunk struct {
	Span
	Data []byte
}

// Draft is a finished chunk that has yet to be deflated, so that another
// goroutine can do that work.
type Draft struct {
	span  Span
	plain []byte
}

var (
	deflaters = sync.Pool{New: func() any {
		w, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only for an unknown level
		return w
	}}
	plainBuffers = sync.Pool{New: func() any { return new([]byte) }}
)

// Deflate turns the draft into a chunk. It may be called only once.
func (d Draft) Deflate() Chunk {
	out := bytes.NewBuffer(make([]byte, 0, len(d.plain)/4))
	w := deflaters.Get().(*flate.Writer)
	w.Reset(out)
	_, _ = w.Write(d.plain) // a bytes.Buffer takes every write
	_ = w.Close()
	deflaters.Put(w)
	plainBuffers.Put(&d.plain)
	d.span.Bytes = out.Len()
	return Chunk{Span: d.span, Data: out.Bytes()}
}

// DamageError says that some steps of a run cannot be read.
type DamageError struct {
	First, Last int // the steps
	Cause       error
}

// Text returns the message in every language.
func (e *DamageError) Text() Text {
	cause := Msg("it cannot be read")
	if e.Cause != nil {
		cause = ErrorText(e.Cause)
	}
	return Msgf("the chunk with steps %d to %d is damaged: %s", e.First, e.Last, cause)
}

func (e *DamageError) Error() string { return e.Text().EN }

func (e *DamageError) Unwrap() error { return e.Cause }

// inflater reuses its memory from one chunk to the next.
type inflater struct {
	reader io.ReadCloser
	plain  bytes.Buffer
}

func (f *inflater) inflate(data []byte) ([]byte, error) {
	if f.reader == nil {
		f.reader = flate.NewReader(nil)
	}
	if err := f.reader.(flate.Resetter).Reset(bytes.NewReader(data), nil); err != nil {
		return nil, err
	}
	f.plain.Reset()
	if _, err := f.plain.ReadFrom(io.LimitReader(f.reader, maxChunkBytes+1)); err != nil {
		return nil, err
	}
	if f.plain.Len() > maxChunkBytes {
		return nil, Msg("it inflates past the limit").Err()
	}
	return f.plain.Bytes(), nil
}
