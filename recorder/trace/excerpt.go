package trace

import (
	"maps"
	"slices"
)

// Excerpt is the outcome of a run that [Run.Until] has cut short. It is never stored.
const Excerpt Outcome = "excerpt"

// Until returns the run as far as step last, with nothing that tells what came
// later: no step, note, flaw, figure or ending. It opens only the chunk that it cuts.
func (r *Run) Until(last int) (*Run, error) {
	switch {
	case last == r.Summary.Steps:
		return r, nil
	case last < 1 || last > r.Summary.Steps:
		return nil, &RangeError{last, r.Summary.Steps}
	}
	final, err := r.chunkUntil(last)
	if err != nil {
		return nil, err
	}
	spans, err := r.Chunks.Index()
	if err != nil {
		return nil, err
	}
	spans = append(slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return s.First >= final.First }), final.Span)

	header := *r.Header
	header.Notes = maps.Clone(header.Notes)
	maps.DeleteFunc(header.Notes, func(step int, _ string) bool { return step > last })

	tally := NewTally(&header)
	for _, span := range spans {
		tally.depth = max(tally.depth, span.MaxDepth)
		for reason, count := range span.Counts[:min(len(span.Counts), len(tally.counts))] {
			tally.counts[reason] += count
		}
	}
	summary := tally.Summary(Ending{Outcome: Excerpt})
	summary.Run, summary.Steps, summary.Hardest = r.Summary.Run, last, nil
	summary.OwnWording = r.Summary.OwnWording
	if flaw := r.Summary.Flaw; flaw != nil && flaw.Step <= last {
		summary.Flaw = flaw
	}
	return &Run{Header: &header, Summary: summary, Chunks: &cutChunks{r.Chunks, spans, final}}, nil
}

// chunkUntil returns the chunk that holds step last, without the steps after it.
func (r *Run) chunkUntil(last int) (Chunk, error) {
	c := NewCursor(r)
	if err := c.load(last); err != nil {
		return Chunk{}, err
	}
	span := Span{First: c.span.First, MinLevel: c.Level(), MaxLevel: c.Level(), Counts: make([]int, len(r.Header.Messages.Reasons))}
	for c.N() < last && c.Next() {
		span.Steps++
		span.Counts[c.step.Reason]++
		span.MinLevel, span.MaxLevel = min(span.MinLevel, c.Level()), max(span.MaxLevel, c.Level())
		span.MaxDepth = max(span.MaxDepth, c.step.Depth)
	}
	if c.err != nil {
		return Chunk{}, c.err
	}
	return Draft{span, slices.Clone(c.decoder.plain[:c.decoder.at])}.Deflate(), nil
}

// cutChunks is the chunks of a whole run up to a final one, which replaces its original.
type cutChunks struct {
	whole Chunks
	spans []Span
	final Chunk
}

func (c *cutChunks) At(n int) (Chunk, error) {
	switch {
	case n < c.final.First:
		return c.whole.At(n)
	case n > c.final.Last():
		return Chunk{}, &RangeError{n, c.final.Last()}
	}
	return c.final, nil
}

func (c *cutChunks) Index() ([]Span, error) { return c.spans, nil }
