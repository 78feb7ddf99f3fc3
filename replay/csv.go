package replay

import (
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

// WriteCSV writes some steps of a run as a table for a spreadsheet.
func WriteCSV(ctx context.Context, w io.Writer, run *trace.Run, steps trace.Range, lang trace.Lang) error {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return err
	}
	// Without a byte-order mark, Excel misreads Turkish letters.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	table := csv.NewWriter(w)
	if err := table.Write([]string{"n", "kind", "reason", "place", "value", "depth", "parent", "text", "note"}); err != nil {
		return err
	}
	if err := run.Each(ctx, steps, func(c *trace.Cursor) error {
		r := book.Row(c.Step(), lang)
		return table.Write([]string{
			strconv.Itoa(r.N), r.Kind, inert(r.Reason), inert(r.Place), inert(r.Value),
			strconv.Itoa(r.Depth), strconv.Itoa(r.Parent), inert(r.Text), inert(run.Header.Notes[r.N]),
		})
	}); err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}

// inert keeps a spreadsheet from taking text for a formula.
func inert(text string) string {
	text = words.Line(text)
	if bare := strings.TrimSpace(text); bare != "" && strings.ContainsRune("=+-@", rune(bare[0])) {
		return "'" + text
	}
	return text
}
