package main

import (
	"cmp"
	"context"
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/outfile"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers"
)

type markFlags struct{ work, expect, output, separator, feedback string }

func (a *app) markCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mark " + trace.Msg("PUZZLE [FILE]").In(a.lang),
		Short: trace.Msg("Mark a class's solvers").In(a.lang),
		Long: trace.Msg(`Mark every trace in a folder against the puzzle that was set, and store each
under its file's name. The verdict is the first that applies: unreadable,
wrong-puzzle, illegal, departs, unfinished, right. With --expect, a solver departs
at the first step that the algorithm could not have taken, however ties are broken.`).In(a.lang),
		Example: `  glassbox mark maze swamp.txt --work handed-in --expect astar
  glassbox mark sudoku grid.txt --work handed-in --expect mrv -o marks.csv --feedback pages`,
		Args: between(1, 2),
	}
	var f markFlags
	input, flags := a.addInputFlags(cmd), cmd.Flags()
	flags.Lookup("title").Hidden = true // each run takes its file's name
	flags.StringVar(&f.work, "work", "", trace.Msg("the `FOLDER` of traces").In(a.lang))
	flags.StringVar(&f.expect, "expect", "", trace.Msg("the `NAME` of the algorithm that was set, such as astar or mrv").In(a.lang))
	flags.StringVarP(&f.output, "output", "o", "", trace.Msg("write a table of the marks to `FILE`, as CSV").In(a.lang))
	flags.StringVar(&f.separator, "separator", "", trace.Msg("the `SIGN` between the cells of a CSV: , ; | or tab (default: a comma)").In(a.lang))
	flags.StringVar(&f.feedback, "feedback", "", trace.Msg("write a page for each student into `FOLDER`").In(a.lang))
	completeFlag(cmd, "expect", solvers.Algorithms)
	completeWith(cmd, "separator", core.Separators...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := f.check(); err != nil {
			return err
		}
		in, done, err := input.open(a, args)
		defer done()
		if err != nil {
			return err
		}
		src, err := input.pick(a, in)
		if err != nil {
			return inFile(in, err)
		}
		if _, err := in.Prepare(src, in.Puzzle.Strategies[0]); err != nil { // any other fault is not the file's
			return inFile(in, err)
		}
		marker, err := in.Marker(src, f.expect)
		if err != nil {
			return err
		}
		a.warn(marker.Job)
		return a.markFolder(cmd.Context(), marker, f)
	}
	return cmd
}

func (f markFlags) check() error {
	switch {
	case f.work == "":
		return usage(trace.Msg("name the folder of traces with --work FOLDER"))
	case f.separator != "" && f.output == "":
		return usage(trace.Msg("--separator goes with a CSV, as in -o marks.csv"))
	}
	_, err := chooseFormat("", f.output, "csv")
	return cmp.Or(err, core.CheckSeparator(f.separator))
}

func (a *app) markFolder(ctx context.Context, marker *core.Marker, f markFlags) error {
	work, err := a.listWork(f.work, f.feedback)
	if err != nil {
		return err
	}
	marker.Lang = a.lang
	if marker.Store, err = a.store(); err != nil {
		return err
	}
	a.storing.Store(true)
	marks := make([]core.Marked, len(work))
	for i, file := range work {
		if marks[i], err = file.mark(ctx, marker); err != nil {
			return err
		}
	}
	a.storing.Store(false)
	var printed error // losing the output is no reason to lose the files
	if f.output != "-" {
		printed = a.printMarks(marks)
	}
	if f.output != "" {
		if err := a.write(f.output, func(w io.Writer) error { return marker.WriteTable(ctx, w, marks, f.separator) }); err != nil {
			return err
		}
	}
	if f.feedback != "" {
		if err := os.MkdirAll(f.feedback, 0o777); err != nil {
			return err
		}
		for i, file := range work {
			if err := outfile.Write(ctx, file.page, func(w io.Writer) error { return marker.WriteFeedback(ctx, w, marks[i]) }); err != nil {
				return err
			}
		}
		a.hints.Say(trace.Msgf("Wrote a page for each file into %s", f.feedback))
	}
	return printed
}

// markLine is a line of mark's JSON.
type markLine struct {
	File    string           `json:"file"`
	Run     *int             `json:"run"`
	Verdict solvers.Standing `json:"verdict"`
	Step    int              `json:"step,omitempty"`
	Problem string           `json:"problem,omitempty"`
	Cost    *float64         `json:"cost,omitempty"`
	Best    *float64         `json:"best,omitempty"`
}

func (a *app) printMarks(marks []core.Marked) error {
	var rows [][]string
	right := 0
	for _, m := range marks {
		line := markLine{m.File, nil, m.Standing, m.Step, m.Problem.In(a.lang), m.Cost, m.Best}
		row := []string{m.File, "", m.Verdict().In(a.lang), "", m.Remark().In(a.lang)}
		if m.Summary.Run != 0 {
			line.Run, row[1] = &m.Summary.Run, strconv.Itoa(m.Summary.Run)
		}
		if m.Step != 0 {
			row[3] = strconv.Itoa(m.Step)
		}
		if m.Standing == solvers.Right {
			right++
		}
		if rows = append(rows, row); a.json {
			if err := a.printJSON(line); err != nil {
				return err
			}
		}
	}
	if !a.json {
		var header []string
		for _, name := range []trace.Text{
			trace.Msg("marks::File"), trace.Msg("marks::Run"), trace.Msg("marks::Verdict"), trace.Msg("marks::Step"), trace.Msg("marks::Why"),
		} {
			header = append(header, name.In(a.lang))
		}
		a.out.Table(header, rows)
		a.out.Say(trace.Msgf("Right: %d of %d.", right, len(marks)))
	}
	return a.out.Err()
}
