package terminal

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"example.com/glassbox/recorder/trace"
)

// MaxSpeed plays as fast as the machine can.
const MaxSpeed = math.MaxFloat64

// Playback says which steps to play, and how fast.
type Playback struct {
	Steps trace.Range
	// Speed is in steps a second. With 0, [Printer.Plain] does not wait, and
	// [Printer.Play] starts at a pace for reading.
	Speed float64
}

// plainBatch is how many bytes of unpaced lines are written at a time.
const plainBatch = 32 << 10

// Plain writes one step a line.
func (p *Printer) Plain(ctx context.Context, run *trace.Run, playback Playback) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	badges := make([]string, trace.Conclude+1)
	for kind := range badges {
		badges[kind] = badge(book, trace.Kind(kind), p.lang)
		badges[kind] += strings.Repeat(" ", max(10-lipgloss.Width(badges[kind]), 0))
	}
	var lines strings.Builder
	flush := func() {
		if lines.Len() > 0 {
			p.line(strings.TrimSuffix(lines.String(), "\n"))
			lines.Reset()
		}
	}
	digits := len(fmt.Sprint(run.Summary.Steps))
	remark := func(n int) {
		for _, text := range remarks(run, n, p.lang) {
			fmt.Fprintf(&lines, "%*s  %s\n", digits, "", text)
		}
	}
	if playback.Steps.From <= 1 {
		remark(0)
	}
	began, played := time.Now(), 0.0
	err = run.Each(ctx, playback.Steps, func(c *trace.Cursor) error {
		if playback.Speed > 0 {
			if wait := time.Duration(played/playback.Speed*float64(time.Second)) - time.Since(began); wait > 0 {
				flush()
				if err := sleep(ctx, wait); err != nil {
					return err
				}
			}
			played++
		}
		fmt.Fprintf(&lines, "%*d  %s  %s\n", digits, c.N(), badges[book.Reason(c.Step()).Kind], sentence(book, c.Step(), p.lang))
		if remark(c.N()); lines.Len() > plainBatch {
			flush()
		}
		return p.err
	})
	if flush(); err != nil {
		return err
	}
	return p.err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
