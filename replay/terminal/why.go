package terminal

import (
	"context"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
)

// Why is [Printer.Explanation] for the question, which it asks again for the words.
func (p *Printer) Why(run *trace.Run, q replay.Question, _ replay.Answer) error {
	q.Progress = nil
	e, err := replay.Explain(context.Background(), run, q)
	if err != nil {
		return err
	}
	return p.Explanation(run, e)
}

// Explanation writes an answer, and then the step that gave it with its grounds.
// Where no step did, it draws the board that was asked about.
func (p *Printer) Explanation(run *trace.Run, e replay.Explanation) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	p.paragraph(words.Line(e.Because.In(p.lang)))
	if e.Step > 0 && e.Step == e.At {
		p.line("")
		return p.step(run, book, e.Step, e.Because.In(p.lang))
	}
	cursor := trace.NewCursor(run)
	if err := cursor.Seek(e.At); err != nil {
		return err
	}
	p.line("")
	if e.At == 0 {
		p.Heading(words.StartingBoard)
	} else {
		p.Heading(trace.Msgf("The board after step %s", trace.Count(e.At)))
	}
	p.board(book, draw.Scene{Board: cursor.Board(), Marks: e.Marks})
	return p.err
}

// Chain writes the steps of a [replay.Chain] that lead up to an answer, and then the answer.
func (p *Printer) Chain(run *trace.Run, steps []*trace.Step, e replay.Explanation) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, step := range steps {
		if step.N != e.Step || e.Step != e.At {
			rows = append(rows, []string{trace.Count(step.N).In(p.lang), book.Sentence(step, p.lang) + p.citing(step.RestsOn)})
		}
	}
	if len(rows) > 0 {
		p.Table(nil, rows)
		p.line("")
	}
	return p.Explanation(run, e)
}

// citing words the numbers of a step's grounds, to follow its sentence.
func (p *Printer) citing(grounds []int) string {
	if len(grounds) == 0 {
		return ""
	}
	var numbers []string
	for _, n := range grounds {
		numbers = append(numbers, trace.Count(n).In(p.lang))
	}
	return " [← " + strings.Join(numbers, "; ") + "]"
}

// grounds writes a line for each step that a step rests on.
func (p *Printer) grounds(run *trace.Run, book *trace.Book, step *trace.Step) error {
	if len(step.RestsOn) == 0 {
		switch {
		case book.Reason(step).Kind != trace.Deduce:
		case run.Header.Grounds:
			p.line("")
			p.Paragraph(trace.Msg("It rests on the starting board alone."))
		case words.LacksGrounds(run.Header):
			p.line("")
			p.Paragraph(trace.Msg("This recording holds no grounds for its deductions."))
		}
		return nil
	}
	cursor := trace.NewCursor(run)
	var rows [][]string
	for _, n := range step.RestsOn {
		if err := cursor.Seek(n); err != nil {
			return err
		}
		rows = append(rows, []string{"", trace.Msgf("Step %s", trace.Count(n)).In(p.lang), book.Sentence(cursor.Step(), p.lang)})
	}
	p.line("")
	p.Heading(trace.Msg("It rests on:"))
	p.Table(nil, rows)
	return nil
}
