package core

import (
	"io"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
)

// WriteCSV writes the table for a spreadsheet: a row for each pupil, and three columns for each rule.
// The separator is one of [Separators], or empty for a comma.
func (r *Results) WriteCSV(w io.Writer, lang trace.Lang, separator string) error {
	titles := []trace.Text{
		trace.Msg("Nickname"), trace.Msg("pupil::Finished"), trace.Msg("Hints asked for"),
		trace.Msg("tally::Right"), trace.Msg("Right after a hint"), trace.Msg("tally::Wrong"),
	}
	for _, rule := range r.Rules {
		titles = append(titles,
			trace.Msgf("%s: right", rule.Name), trace.Msgf("%s: right after a hint", rule.Name),
			trace.Msgf("%s: wrong", rule.Name))
	}
	rows := [][]string{nil}
	for _, title := range titles {
		rows[0] = append(rows[0], words.Cell(title.In(lang)))
	}
	for _, p := range r.Pupils {
		row := []string{words.Cell(p.Nickname), "0", strconv.Itoa(p.Hints)}
		if p.Finished {
			row[1] = "1"
		}
		for _, t := range append([]Tally{p.Total}, p.Rules...) {
			row = append(row, strconv.Itoa(t.Right), strconv.Itoa(t.Hinted), strconv.Itoa(t.Wrong))
		}
		rows = append(rows, row)
	}
	return writeCSV(w, rows, separator)
}
