package trace

import (
	"sort"
)

// Tape is a [Sink] that keeps a run in memory.
type Tape struct {
	header  *Header
	encoder *Encoder
	chunks  chunkList
}

// NewTape returns an empty tape for a run with the given header.
func NewTape(h *Header) *Tape {
	t := &Tape{header: h}
	t.encoder = NewEncoder(h, func(d Draft) error {
		t.chunks = append(t.chunks, d.Deflate())
		return nil
	})
	return t
}

// Write adds the next step.
func (t *Tape) Write(s *Step) error { return t.encoder.Write(s) }

// Finish returns the run.
func (t *Tape) Finish(ending Ending) (*Run, error) {
	if err := t.encoder.Flush(); err != nil {
		return nil, err
	}
	return &Run{Header: t.header, Summary: t.encoder.Summary(ending), Chunks: t.chunks}, nil
}

type chunkList []Chunk

func (l chunkList) At(n int) (Chunk, error) {
	i := sort.Search(len(l), func(i int) bool { return l[i].Last() >= n })
	if i == len(l) {
		return Chunk{}, Msgf("there is no step %d", n).Err()
	}
	return l[i], nil
}

func (l chunkList) Index() ([]Span, error) {
	spans := make([]Span, len(l))
	for i, chunk := range l {
		spans[i] = chunk.Span
	}
	return spans, nil
}
