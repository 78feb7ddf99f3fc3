package main

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
)

// rowsAtATime bounds the memory of a printed table, whose columns are measured first.
const rowsAtATime = 5000

func (a *app) sqlCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sql " + trace.Msg("RUN QUERY").In(a.lang),
		Short: trace.Msg("Query a run's steps with SQL").In(a.lang),
		Long: trace.Msg(`Run a read-only query over the table
steps (n, kind, reason, place, value, depth, parent, text).`).In(a.lang),
		Example: `  glassbox sql last "select kind, count(*) from steps group by kind"
  glassbox sql 3 "select n, text from steps where place = 'r1c3'" --to 100000`,
		Args:              between(2, 2),
		ValidArgsFunction: a.completeRun,
	}
	steps := a.addRangeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		run, err := a.run(args)
		if err != nil {
			return err
		}
		if err := steps.check(run); err != nil {
			return err
		}
		table, err := recorder.Unpack(a.ctx, run, steps.Range, a.lang)
		if err != nil {
			return err
		}
		defer table.Close()
		context.AfterFunc(a.ctx, func() { _ = table.Close() }) // its file goes at an interrupt, even if the reader is stuck
		if a.json {
			return table.Query(cmd.Context(), args[1], func(row recorder.Row) error { return a.printJSON(row) })
		}
		var header []string
		var rows [][]string
		defer func() {
			if cmd.Context().Err() == nil {
				a.out.Table(header, rows)
			}
		}()
		return table.Query(cmd.Context(), args[1], func(row recorder.Row) error {
			if len(rows) == rowsAtATime {
				a.out.Table(header, rows)
				rows = nil
			}
			header, rows = row.Columns, append(rows, cells(row))
			return a.out.Err()
		})
	}
	return cmd
}

func cells(row recorder.Row) []string {
	texts := make([]string, len(row.Values))
	for i, value := range row.Values {
		if number, ok := value.(float64); ok && (number == 0 || math.Abs(number) >= 1e-6) {
			texts[i] = strconv.FormatFloat(number, 'f', -1, 64)
		} else if value != nil {
			texts[i] = fmt.Sprint(value)
		}
	}
	return texts
}
