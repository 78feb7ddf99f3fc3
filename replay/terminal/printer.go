// Package terminal shows runs as text: printed, or replayed full screen. No
// text from a run reaches the terminal as a control code.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
)

// The most that a printed board takes where there is no terminal to measure.
const pipeWidth, pipeHeight = 100, 60

// Printer writes to a terminal, in colour, or to anything else, without.
type Printer struct {
	out           io.Writer
	lang          trace.Lang
	width, height int
	isTerminal    bool
	err           error
}

// NewPrinter returns a printer that honours NO_COLOR.
func NewPrinter(w io.Writer, lang trace.Lang) *Printer {
	p := &Printer{lang: lang, width: pipeWidth, height: pipeHeight}
	profile := colorprofile.NoTTY
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		profile, p.isTerminal = colorprofile.Detect(w, os.Environ()), true
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			p.width = width
		}
	}
	p.out = &colorprofile.Writer{Forward: w, Profile: profile}
	return p
}

// IsTerminal reports whether a person is watching.
func (p *Printer) IsTerminal() bool { return p.isTerminal }

// Err returns the first fault in writing. After one, nothing more is written.
func (p *Printer) Err() error { return p.err }

// line writes text that is known to be safe.
func (p *Printer) line(text string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.out, text+"\n")
	}
}

// paragraph is like line, but wraps at a terminal's edge.
func (p *Printer) paragraph(text string) {
	if p.isTerminal {
		text = lipgloss.Wrap(text, min(p.width, pipeWidth), "")
	}
	p.line(text)
}

// Say writes one line of anyone's text.
func (p *Printer) Say(text trace.Text) { p.line(words.Line(text.In(p.lang))) }

// Paragraph is like Say, but wraps at a terminal's edge.
func (p *Printer) Paragraph(text trace.Text) { p.paragraph(words.Line(text.In(p.lang))) }

// Heading writes a line in bold.
func (p *Printer) Heading(text trace.Text) { p.line(bold.Render(words.Line(text.In(p.lang)))) }

// Table writes rows of anyone's text in columns. The header may be nil.
func (p *Printer) Table(header []string, rows [][]string) {
	all := append([][]string{header}, rows...)
	var widths []int
	for _, row := range all {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(words.Line(cell)))
		}
	}
	for n, row := range all {
		var line strings.Builder
		for i, cell := range row {
			cell = words.Line(cell)
			if i < len(row)-1 {
				line.WriteString(cell + strings.Repeat(" ", widths[i]-lipgloss.Width(cell)+2))
			} else {
				line.WriteString(p.hanging(cell, lipgloss.Width(line.String())))
			}
		}
		switch text := strings.TrimRight(line.String(), " "); {
		case n > 0:
			p.line(text)
		case header != nil:
			p.line(bold.Render(text))
		}
	}
}

// hanging wraps a row's last cell within its column, on a terminal with the room.
func (p *Printer) hanging(text string, indent int) string {
	if room := p.width - indent; p.isTerminal && room >= minPanelWidth {
		return strings.ReplaceAll(lipgloss.Wrap(text, room, ""), "\n", "\n"+strings.Repeat(" ", indent))
	}
	return text
}

// Step writes step n of a run with its board and its grounds. Step 0 is the starting board.
func (p *Printer) Step(run *trace.Run, n int) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	return p.step(run, book, n, "")
}

// step leaves the step's sentence out if what has just been said holds it.
func (p *Printer) step(run *trace.Run, book *trace.Book, n int, said string) error {
	step, board, err := trace.NewGrounds(run, book).Step(n)
	if err != nil {
		return err
	}
	if step == nil {
		p.Heading(words.StartingBoard)
	} else {
		reason := book.Reason(step)
		p.line(fmt.Sprintf("%s · %s · %s", bold.Render(words.StepOf(n, run.Summary.Steps).In(p.lang)),
			badge(book, reason.Kind, p.lang), words.Line(reason.Name.In(p.lang))))
		if !strings.Contains(said, book.Sentence(step, p.lang)) {
			p.paragraph(sentence(book, step, p.lang))
		}
		p.paragraph(faint.Render(words.Line(reason.Lesson.In(p.lang))))
	}
	for _, remark := range remarks(run, n, p.lang) {
		p.paragraph(remark)
	}
	p.board(book, draw.StepScene(book, board, step))
	for _, line := range stepTable(book, step, p.lang) {
		p.line(line)
	}
	if step != nil {
		if err := p.grounds(run, book, step); err != nil {
			return err
		}
	}
	return p.err
}

// Board writes a board that is no step of a run. Its subject is marked as that of a step of the given kind.
func (p *Printer) Board(book *trace.Book, board []int, marks []trace.Mark, kind trace.Kind) {
	p.board(book, draw.Scene{Board: board, Marks: marks, Kind: kind})
}

func (p *Printer) board(book *trace.Book, scene draw.Scene) {
	board := draw.NewText(book, scene, p.lang, p.width, p.height)
	p.line("")
	if p.isTerminal {
		p.line(strings.Join(paint(board), "\n"))
	} else {
		p.line(strings.TrimSuffix(board.String(), "\n"))
	}
	if board.Cropped {
		p.Say(words.Cropped)
	}
	for _, candidates := range board.Candidates {
		p.line(words.Line(candidates))
	}
}
