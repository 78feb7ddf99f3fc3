package lesson

import (
	"context"
	"io"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// CompareOptions shapes a comparison. The zero value gives a page in English.
type CompareOptions struct {
	Lang   trace.Lang
	Format Format // HTML, Markdown or Text
	// Back, if set, is the address that a served page leads back to.
	Back string
}

// Compare sets two or more runs of one puzzle side by side: their figures, their
// depth against step, and where each parts from the next. In HTML they also race.
func Compare(ctx context.Context, w io.Writer, runs []*trace.Run, o CompareOptions) error {
	write, known := map[Format]func(*comparison, io.Writer, localiser) error{
		"": (*comparison).html, HTML: (*comparison).html, Markdown: (*comparison).markdown, Text: (*comparison).text,
	}[o.Format]
	if !known {
		return unknownFormat(o.Format, HTML, Markdown, Text)
	}
	c, err := newComparison(ctx, runs)
	if err != nil {
		return err
	}
	c.back = o.Back
	return write(c, w, newLocaliser(o.Lang))
}

// Rivals returns the named strategies of a puzzle, or with no names all of them.
func Rivals(p *puzzle.Puzzle, names []string) ([]*puzzle.Strategy, error) {
	if len(names) == 0 {
		return p.Strategies, nil
	}
	var rivals []*puzzle.Strategy
	for _, name := range names {
		name = strings.TrimSpace(name)
		strategy, err := p.Strategy(name)
		if err != nil {
			return nil, err
		}
		if name != "" && !slices.Contains(rivals, strategy) {
			rivals = append(rivals, strategy)
		}
	}
	if len(rivals) < 2 {
		var all []string
		for _, strategy := range p.Strategies {
			all = append(all, strategy.ID)
		}
		return nil, puzzle.Errorf(0, "a comparison needs at least two different strategies of: %s", strings.Join(all, ", "))
	}
	return rivals, nil
}

type comparison struct {
	back        string
	runs        []*comparedRun
	divergences []divergence
}

// comparedRun is one of the runs in a comparison.
type comparedRun struct {
	*recording
	depths []int
	last   snapshot
}

func newComparison(ctx context.Context, runs []*trace.Run) (*comparison, error) {
	if len(runs) < 2 {
		return nil, puzzle.Errorf(0, "a comparison needs at least two runs")
	}
	if slices.ContainsFunc(runs[1:], func(r *trace.Run) bool { return !solvers.SamePuzzle(runs[0].Header, r.Header) }) {
		return nil, puzzle.Errorf(0, "only runs of the same puzzle, with the same start, goal and moves, can be compared")
	}
	recordings, err := open(withDistinctNames(runs)...)
	if err != nil {
		return nil, err
	}
	c := &comparison{}
	for _, r := range recordings {
		next := &comparedRun{recording: r}
		if next.depths, err = depths(ctx, r.Run); err != nil {
			return nil, err
		}
		if next.last, err = r.at(r.Summary.Steps); err != nil {
			return nil, err
		}
		c.runs = append(c.runs, next)
	}
	for i, next := range c.runs[1:] {
		p, err := findDivergence(ctx, c.runs[i], next)
		if err != nil {
			return nil, err
		}
		c.divergences = append(c.divergences, p)
	}
	return c, nil
}

func (r *comparedRun) name(loc localiser) string { return loc.In(r.Header.Messages.Strategy) }

// finished reports whether the run reached a result by true steps.
func (r *comparedRun) finished() bool {
	return r.Summary.Flaw == nil && (r.Summary.Outcome == trace.Solved || r.Summary.Outcome == trace.Unsolvable)
}

const (
	depthPoints = 320
	// A longer run is charted from its index, without opening a chunk.
	mostChunksPlayed = 64
)

// depths returns the greatest depth in each of up to depthPoints equal stretches of a run.
func depths(ctx context.Context, run *trace.Run) ([]int, error) {
	spans, err := run.Chunks.Index()
	if err != nil {
		return nil, err
	}
	if len(spans) > mostChunksPlayed {
		all := make([]int, len(spans))
		for i, span := range spans {
			all[i] = span.MaxDepth
		}
		return peaks(all, depthPoints), nil
	}
	var all []int
	depth := 0
	err = run.Each(ctx, trace.Range{}, func(c *trace.Cursor) error {
		// A remark on how the search is going is no step back.
		if step := c.Step(); run.Header.Messages.Reasons[step.Reason].Kind != trace.Conclude || len(step.Set) > 0 {
			depth = step.Depth
		}
		all = append(all, depth)
		return nil
	})
	return peaks(all, depthPoints), err
}

// peaks cuts values into at most count equal stretches, and returns the greatest of each.
func peaks(values []int, count int) []int {
	greatest := make([]int, min(count, len(values)))
	for i, value := range values {
		at := i * len(greatest) / len(values)
		greatest[at] = max(greatest[at], value)
	}
	return greatest
}
