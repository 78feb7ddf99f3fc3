package replay

import (
	"cmp"
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"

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
	// Without a byte-order mark, Excel misreads Turkish letters.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.Comma = cmp.Or(options.Separator, ',')
	if err := table.Write([]string{"n", "kind", "reason", "place", "value", "depth", "parent", "text", "note"}); err != nil {
		return err
	}
	write := func(r trace.Row) error {
		return table.Write([]string{
			strconv.Itoa(r.N), r.Kind, inert(r.Reason), inert(r.Place), inert(r.Value),
			strconv.Itoa(r.Depth), strconv.Itoa(r.Parent), inert(r.Text), inertLines(run.Header.Notes[r.N]),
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

// inert makes anyone's text one line that is safe in a cell.
func inert(text string) string { return escapeFormula(words.Line(text)) }

// escapeFormula keeps a spreadsheet from taking text for a formula.
func escapeFormula(text string) string {
	if bare := strings.TrimSpace(text); bare != "" && strings.ContainsRune("=+-@", rune(bare[0])) {
		return "'" + text
	}
	return text
}

// inertLines is like inert, but keeps line breaks.
func inertLines(text string) string {
	return escapeFormula(strings.Join(words.Lines(text), "\n"))
}
