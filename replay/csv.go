package replay

import (
	"context"
	"io"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

// CSVOptions say how a table for a spreadsheet is written.
type CSVOptions struct {
	Lang  trace.Lang
	Steps trace.Range
	// Separator stands between cells, and is a comma if it is 0. Where numbers have
	// a decimal comma, as in Turkish, Excel splits at a semicolon.
	Separator rune
}

// WriteCSV is [CSV] with commas.
func WriteCSV(ctx context.Context, w io.Writer, run *trace.Run, steps trace.Range, lang trace.Lang) error {
	return CSV(ctx, w, run, CSVOptions{Lang: lang, Steps: steps})
}

// CSV writes some steps of a run as a table for a spreadsheet. The starting board
// has a row, as step 0, only if it has a note.
func CSV(ctx context.Context, w io.Writer, run *trace.Run, options CSVOptions) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	table, err := words.NewCSV(w, options.Separator)
	if err != nil {
		return err
	}
	if err := table.Write([]string{"n", "kind", "reason", "place", "value", "depth", "parent", "text", "note"}); err != nil {
		return err
	}
	write := func(r trace.Row) error {
		return table.Write([]string{
			strconv.Itoa(r.N), r.Kind, words.Cell(r.Reason), words.Cell(r.Place), words.Cell(r.Value),
			strconv.Itoa(r.Depth), strconv.Itoa(r.Parent), words.Cell(r.Text), words.CellLines(run.Header.Notes[r.N]),
		})
	}
	if options.Steps.From <= 1 && run.Header.Notes[0] != "" {
		if err := write(trace.Row{Text: words.StartingBoard.In(options.Lang)}); err != nil {
			return err
		}
	}
	if err := run.Each(ctx, options.Steps, func(c *trace.Cursor) error { return write(book.Row(c.Step(), options.Lang)) }); err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}
