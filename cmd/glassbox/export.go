package main

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/outfile"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export " + trace.Msg("[RUN]").In(a.lang),
		Short: trace.Msg("Write a recording as a walkthrough or as data").In(a.lang),
		Long: trace.Msg(`Write a recording as a walkthrough (md, or html with a player) or as data (jsonl,
csv or sqlite). A long search is folded into a few pages; --detail all, --from
and --to give every step.`).In(a.lang),
		Example: `  glassbox export -o walkthrough.html
  glassbox export 3 -o lesson.md --images
  glassbox export 3 --format md --from 100 --to 140
  glassbox export last -o trace.jsonl
  glassbox export last -o steps.csv --separator ";"`,
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	flags := a.addExportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		run, err := a.run(args)
		if err != nil {
			return err
		}
		return flags.export(cmd.Context(), a, run)
	}
	return cmd
}

var (
	exportFormats = []string{"md", "html", "jsonl", "csv", "sqlite"}
	separators    = map[string]rune{",": ',', ";": ';', "|": '|', "tab": '\t', "\t": '\t'}
	details       = []string{string(walkthrough.Summary), string(walkthrough.Normal), string(walkthrough.All)}
)

type exportFlags struct {
	output, format, detail string
	separator              string
	images                 bool
	megabytes              int
	steps                  *rangeFlags
}

func (a *app) addExportFlags(cmd *cobra.Command) *exportFlags {
	f, flags := &exportFlags{steps: a.addRangeFlags(cmd)}, cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", trace.Msg("write to `FILE`, whose extension picks the format").In(a.lang))
	flags.StringVar(&f.format, "format", "", trace.Msg("the format, `md|html|jsonl|csv|sqlite`").In(a.lang))
	flags.StringVar(&f.detail, "detail", "", trace.Msg("how much a walkthrough tells, `summary|normal|all`").In(a.lang))
	flags.BoolVar(&f.images, "images", false, trace.Msg("have markdown link to SVG files instead of holding text boards").In(a.lang))
	flags.IntVar(&f.megabytes, "max-mb", 20, trace.Msg("the most steps that an HTML file holds for its player, in `MB`").In(a.lang))
	flags.StringVar(&f.separator, "separator", "", trace.Msg("the `SIGN` between the cells of a CSV: , ; | or tab (default: a comma)").In(a.lang))
	completeWith(cmd, "separator", ",", ";", "|", "tab")
	completeWith(cmd, "format", exportFormats...)
	completeWith(cmd, "detail", details...)
	return f
}

func (f *exportFlags) export(ctx context.Context, a *app, run *trace.Run) error {
	format, err := f.check(a, run)
	if err != nil {
		return err
	}
	steps := f.steps.Range
	options := walkthrough.Options{Lang: a.lang, Detail: walkthrough.Detail(f.detail), Steps: steps, MaxStepBytes: f.megabytes * 1_000_000}
	if f.images {
		return a.writeWithImages(ctx, f.output, run, options)
	}
	return a.write(f.output, func(w io.Writer) error {
		switch format {
		case "md":
			return walkthrough.Markdown(ctx, w, run, options)
		case "html":
			return walkthrough.HTML(ctx, w, run, options)
		case "jsonl":
			return trace.WriteJSONL(ctx, w, run, steps, a.lang)
		case "csv":
			return replay.CSV(ctx, w, run, replay.CSVOptions{Lang: a.lang, Steps: steps, Separator: separators[f.separator]})
		}
		table, err := a.unpack(run, steps)
		if err != nil {
			return err
		}
		defer table.Close()
		_, err = table.WriteTo(w)
		return err
	})
}

// writeWithImages writes markdown and the pictures that it links to, all or none.
func (a *app) writeWithImages(ctx context.Context, path string, run *trace.Run, options walkthrough.Options) error {
	images := outfile.NewImages(path)
	defer images.Discard()
	defer context.AfterFunc(ctx, images.Discard)()
	options.SaveImage = func(name, svg string) (string, error) {
		if err := a.checkOutput(images.Path(name), []string{path}); err != nil {
			return "", err
		}
		return images.Save(ctx, name, svg)
	}
	return a.write(path, func(w io.Writer) error {
		if err := walkthrough.Markdown(ctx, w, run, options); err != nil {
			return err
		}
		return images.Commit()
	})
}

func (f *exportFlags) check(a *app, run *trace.Run) (format string, err error) {
	if format = f.format; a.json && format == "" && f.output == "" {
		format = "jsonl"
	}
	toFile := isFile(f.output)
	switch format, err = chooseFormat(format, f.output, exportFormats...); {
	case err != nil:
		return "", err
	case f.detail != "" && !slices.Contains(details, f.detail):
		return "", puzzle.Unknown(trace.Msg("level of detail"), f.detail, details)
	case f.megabytes < 0 || f.megabytes > 2000:
		return "", usage(trace.Msg("--max-mb takes a number from 1 to 2000"))
	case f.separator != "" && format != "csv":
		return "", usage(trace.Msg("--separator goes with a CSV, as in -o steps.csv"))
	case f.separator != "" && separators[f.separator] == 0:
		return "", usage(trace.Msgf("--separator takes , ; | or tab, not %.40q", f.separator))
	case format == "sqlite" && !toFile:
		return "", usage(trace.Msg("a SQLite export needs -o FILE"))
	case f.images && (format != "md" || !toFile):
		return "", usage(trace.Msg("--images goes with markdown that is written to a file, as in -o walkthrough.md"))
	}
	return format, f.steps.check(run)
}
