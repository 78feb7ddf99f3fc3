package terminal

import (
	"io"
	"sync"
	"time"

	"charm.land/bubbles/v2/progress"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

const (
	// Work that ends within barDelay never shows a bar.
	barDelay   = 400 * time.Millisecond
	barRefresh = 100 * time.Millisecond
	barWidth   = 28
)

// Bar is a progress bar, which appears only on a terminal. It is safe for concurrent use.
type Bar struct {
	printer *Printer
	model   progress.Model

	mu    sync.Mutex
	due   time.Time
	shown bool
}

// Bar returns a progress bar for work that starts now.
func (p *Printer) Bar() *Bar {
	model := progress.New(progress.WithWidth(barWidth), progress.WithColors(lipgloss.Green), progress.WithFillCharacters('█', '░'))
	return &Bar{printer: p, model: model, due: time.Now().Add(barDelay)}
}

// Update shows that done of total are done. A total of 0 is unknown.
func (b *Bar) Update(task trace.Text, done, total int) {
	if !b.printer.isTerminal {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	if now.Before(b.due) {
		return
	}
	b.due, b.shown = now.Add(barRefresh), true
	lang := b.printer.lang
	line := words.Line(task.In(lang)) + " " + trace.Count(done).In(lang)
	if total > 0 {
		line = b.model.ViewAs(float64(done)/float64(total)) + "  " + line + " / " + trace.Count(total).In(lang)
	}
	b.rewrite(ansi.Truncate(line, b.printer.width-1, "…"))
}

// Clear takes the bar off the screen, until it is next updated.
func (b *Bar) Clear() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.shown {
		b.shown = false
		b.rewrite("")
	}
}

func (b *Bar) rewrite(line string) {
	_, _ = io.WriteString(b.printer.out, "\r"+line+ansi.EraseLineRight) // losing the bar loses nothing
}
