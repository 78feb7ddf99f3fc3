package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers/puzzle"
)

// format is a kind of file that a run can be downloaded as. Its ID is the file's extension.
type format struct {
	ID        string
	Name, Use trace.Text
	folds     bool // unless asked for every step, it is short however long the run
	write     func(context.Context, io.Writer, *trace.Run, exportOptions) error
}

type exportOptions struct {
	walkthrough.Options
	separator rune // between the cells of CSV
}

func asWalkthrough(write func(context.Context, io.Writer, *trace.Run, walkthrough.Options) error) func(context.Context, io.Writer, *trace.Run, exportOptions) error {
	return func(ctx context.Context, w io.Writer, run *trace.Run, o exportOptions) error {
		return write(ctx, w, run, o.Options)
	}
}

var formats = []format{
	{
		"html", trace.Msg("Web page"),
		trace.Msg("The player and the walkthrough in one file, for a USB stick or a learning platform."),
		true, asWalkthrough(walkthrough.HTML),
	},
	{
		"md", trace.Same("Markdown"),
		trace.Msg("The walkthrough as text that you can edit."),
		true, asWalkthrough(walkthrough.Markdown),
	},
	{
		"csv", trace.Msg("Spreadsheet"),
		trace.Msg("A row for each step, as CSV."),
		false,
		func(ctx context.Context, w io.Writer, run *trace.Run, o exportOptions) error {
			return replay.CSV(ctx, w, run, replay.CSVOptions{Lang: o.Lang, Steps: o.Steps, Separator: o.separator})
		},
	},
	{
		"jsonl", trace.Same("JSON Lines"),
		trace.Msg("The whole trace, for programs and for another glassbox."),
		false,
		func(ctx context.Context, w io.Writer, run *trace.Run, o exportOptions) error {
			return trace.WriteJSONL(ctx, w, run, o.Steps, o.Lang)
		},
	},
	{
		"sqlite", trace.Same("SQLite"),
		trace.Msg("A table of the steps, to query with SQL."),
		false, writeSQLite,
	},
}

func writeSQLite(ctx context.Context, w io.Writer, run *trace.Run, o exportOptions) error {
	table, err := recorder.Unpack(ctx, run, o.Steps, o.Lang)
	if _, tooLong := errors.AsType[*recorder.QueryError](err); tooLong {
		return refuse(http.StatusBadRequest, "That is too many steps for a table. Choose a shorter range.")
	} else if err != nil {
		return err
	}
	_, err = table.WriteTo(w)
	return errors.Join(err, table.Close())
}

func (s *Server) export(v *visit, run *trace.Run) error {
	query := v.r.URL.Query()
	f, err := findFormat(cmp.Or(query.Get("format"), "html"))
	if err != nil {
		return err
	}
	o, err := readExportOptions(query, v.Lang)
	if err != nil {
		return err
	}
	steps, err := run.Clip(o.Steps)
	if err != nil {
		return err
	}
	folded := f.folds && o.Detail != walkthrough.All && o.Steps == trace.Range{}
	if !v.Teacher && !folded && steps.To-steps.From >= maxPupilSteps {
		return refuse(http.StatusForbidden, "Pupils can download up to %s steps at a time. Choose a shorter range.", trace.Count(maxPupilSteps))
	}
	return s.download(v, fmt.Sprintf("glassbox-%d.%s", run.Summary.Run, f.ID), fmt.Sprint(o), []*trace.Run{run}, func(w io.Writer) error {
		return f.write(v.ctx(), w, run, o)
	})
}

func findFormat(id string) (format, error) {
	var ids []string
	for _, f := range formats {
		if f.ID == id {
			return f, nil
		}
		ids = append(ids, f.ID)
	}
	return format{}, puzzle.Unknown(trace.Msg("format"), id, ids)
}

func readExportOptions(query url.Values, lang trace.Lang) (o exportOptions, err error) {
	o.Lang, o.Detail = lang, cmp.Or(walkthrough.Detail(query.Get("detail")), walkthrough.Normal)
	if details := []string{string(walkthrough.Summary), string(walkthrough.Normal), string(walkthrough.All)}; !slices.Contains(details, string(o.Detail)) {
		return o, puzzle.Unknown(trace.Msg("level of detail"), string(o.Detail), details)
	}
	if o.separator, err = chooseSeparator(query.Get("separator"), lang); err != nil {
		return o, err
	}
	if o.Steps.From, err = number(query.Get("from"), 0, 1, math.MaxInt32); err != nil {
		return o, err
	}
	o.Steps.To, err = number(query.Get("to"), 0, max(o.Steps.From, 1), math.MaxInt32)
	return o, err
}

// chooseSeparator falls back on what a spreadsheet expects: a semicolon in a language whose numbers hold a comma.
func chooseSeparator(asked string, lang trace.Lang) (rune, error) {
	switch asked {
	case ",", ";":
		return rune(asked[0]), nil
	case "tab":
		return '\t', nil
	case "":
		if strings.Contains(message.NewPrinter(language.Make(string(lang))).Sprint(0.5), ",") {
			return ';', nil
		}
		return ',', nil
	}
	return 0, puzzle.Unknown(trace.Msg("separator"), asked, []string{",", ";", "tab"})
}
