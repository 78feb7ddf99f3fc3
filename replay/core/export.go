package core

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers/puzzle"
)

// Format is a kind of file that a run can be exported as.
type Format struct {
	ID        string
	Name, Use trace.Text
	Folds     bool // unless asked for every step, it is short however long the run
	Binary    bool // it is not fit for a terminal
	Still     bool // it shows one step, and no range
	Write     func(context.Context, io.Writer, *trace.Run, ExportOptions) error

	extension string                                // of its files, if that is not its ID
	check     func(*trace.Run, ExportOptions) error // of the options that only some formats read
}

// Formats are all that the export command and the server's download offer.
var Formats = []Format{
	{
		ID: "html", Name: trace.Msg("Web page"), Folds: true,
		Use: trace.Msg("The player and the walkthrough in one file, for a USB stick or a learning platform."),
		Write: func(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
			return walkthrough.HTML(ctx, w, run, o.Options)
		},
	},
	{
		ID: "slides", Name: trace.Msg("Slides"), Folds: true, extension: "html", check: checkSlides,
		Use: trace.Msg("The key steps, one to a slide, with the board before the reason. They also print."),
		Write: func(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
			return walkthrough.Slides(ctx, w, run, o.Options)
		},
	},
	{
		ID: "md", Name: trace.Same("Markdown"), Folds: true,
		Use: trace.Msg("The walkthrough as text that you can edit."),
		Write: func(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
			return walkthrough.Markdown(ctx, w, run, o.Options)
		},
	},
	{
		ID: "png", Name: trace.Msg("Picture"), Still: true, Binary: true,
		Use:   trace.Msg("One step with its sentence, for a slide or a post."),
		Write: writePNG, check: checkPicture,
	},
	{
		ID: "svg", Name: trace.Msg("Drawing"), Still: true,
		Use:   trace.Msg("One step as a picture that is sharp at any size, and that you can edit."),
		Write: writeSVG, check: checkPicture,
	},
	{
		ID: "gif", Name: trace.Msg("Animation"), Binary: true,
		Use:   trace.Msg("A few steps, one after another, with their sentences."),
		Write: writeGIF, check: checkAnimation,
	},
	{
		ID: "csv", Name: trace.Msg("Spreadsheet"),
		Use: trace.Msg("A row for each step, as CSV."),
		Write: func(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
			return replay.CSV(ctx, w, run, replay.CSVOptions{Lang: o.Lang, Steps: o.Steps, Separator: separators[o.Separator]})
		},
	},
	{
		ID: "jsonl", Name: trace.Same("JSON Lines"),
		Use: trace.Msg("The whole trace, for programs and for another glassbox."),
		Write: func(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
			return trace.WriteJSONL(ctx, w, run, o.Steps, o.Lang)
		},
	},
	{
		ID: "sqlite", Name: trace.Same("SQLite"), Binary: true,
		Use:   trace.Msg("A table of the steps, to query with SQL."),
		Write: writeSQLite,
	},
}

// Extension returns how the names of the format's files end, without the dot.
func (f Format) Extension() string { return cmp.Or(f.extension, f.ID) }

// Extensions lists the IDs of the formats that a file's extension picks.
func Extensions() (ids []string) {
	for _, f := range Formats {
		if f.extension == "" {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// FormatIDs lists the IDs of [Formats].
func FormatIDs() (ids []string) {
	for _, f := range Formats {
		ids = append(ids, f.ID)
	}
	return ids
}

// Details are the levels of detail that [ExportOptions] may name.
var Details = []string{string(walkthrough.Summary), string(walkthrough.Normal), string(walkthrough.All)}

// ExportOptions shape an export. Each format reads those that concern it.
type ExportOptions struct {
	walkthrough.Options
	Separator string // between the cells of CSV; a comma if empty
	Picture   PictureOptions
}

// FindFormat returns the format with an ID, if it can write the run with these
// options. It writes nothing, so a refusal comes before any file is begun.
func FindFormat(id string, run *trace.Run, o ExportOptions) (Format, error) {
	i := slices.Index(FormatIDs(), id)
	switch {
	case i < 0:
		return Format{}, puzzle.Unknown(trace.Msg("format"), id, FormatIDs())
	case o.Detail != "" && !slices.Contains(Details, string(o.Detail)):
		return Format{}, puzzle.Unknown(trace.Msg("level of detail"), string(o.Detail), Details)
	}
	_, err := run.Clip(o.Steps)
	err = cmp.Or(CheckSeparator(o.Separator), err, checkChoice(Formats[i], o))
	if check := Formats[i].check; err == nil && check != nil {
		err = check(run, o)
	}
	return Formats[i], err
}

func writeSQLite(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
	table, err := recorder.Unpack(ctx, run, o.Steps, o.Lang)
	if err != nil {
		return err
	}
	// The temporary file goes at an interrupt, even if w is stuck.
	defer context.AfterFunc(ctx, func() { _ = table.Close() })()
	_, err = table.WriteTo(w)
	return errors.Join(err, table.Close())
}

// checkChoice refuses a list of steps, or a wish to embed, that the format would pass over.
func checkChoice(f Format, o ExportOptions) error {
	switch {
	case o.Only != nil && !f.Folds && f.ID != "gif":
		return puzzle.Errorf(0, "a list of steps goes with a web page, markdown, slides or an animation")
	case o.Only != nil && o.Steps != trace.Range{}:
		return puzzle.Errorf(0, "give either a list of steps, or the first step and the last")
	case o.Embed && f.ID != "html":
		return puzzle.Errorf(0, "only a web page can be embedded, as in --embed -o player.html")
	}
	return nil
}

func checkSlides(run *trace.Run, o ExportOptions) error {
	count := len(o.Only)
	if count == 0 && (o.Detail == walkthrough.All || o.Steps != trace.Range{}) {
		steps, _ := run.Clip(o.Steps) // FindFormat has checked them
		count = steps.To - steps.From + 1
	}
	if count > walkthrough.MaxSlides {
		return puzzle.Errorf(0, "slides show up to %d steps, and this is %s; choose fewer, or choose none and get the key steps",
			walkthrough.MaxSlides, trace.Count(count))
	}
	return nil
}
