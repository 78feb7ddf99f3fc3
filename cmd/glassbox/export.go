package main

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/outfile"
	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers/puzzle"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [RUN]",
		Short: "Write a recording as a walkthrough or as data",
		Long: `Write a recording as a walkthrough (md, or html with a player) or as data (jsonl,
csv or sqlite). A long search is folded into a few pages; --detail all, --from
and --to give every step.`,
		Example: `  glassbox export -o walkthrough.html
  glassbox export 3 -o lesson.md --images
  glassbox export 3 --format md --from 100 --to 140
  glassbox export last --format jsonl > trace.jsonl`,
		Args:              between(0, 1),
		ValidArgsFunction: a.completeRun,
	}
	flags := addExportFlags(cmd)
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
	details       = []string{string(walkthrough.Summary), string(walkthrough.Normal), string(walkthrough.All)}
)

type exportFlags struct {
	output, format, detail string
	images                 bool
	megabytes              int
	steps                  *rangeFlags
}

func addExportFlags(cmd *cobra.Command) *exportFlags {
	f, flags := &exportFlags{steps: addRangeFlags(cmd)}, cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write to `FILE`, whose extension picks the format")
	flags.StringVar(&f.format, "format", "", "the format, `md|html|jsonl|csv|sqlite`")
	flags.StringVar(&f.detail, "detail", "", "how much a walkthrough tells, `summary|normal|all`")
	flags.BoolVar(&f.images, "images", false, "have markdown link to SVG files instead of holding text boards")
	flags.IntVar(&f.megabytes, "max-mb", 20, "the most steps that an HTML file holds for its player, in `MB`")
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
		options.SaveImage = outfile.Images(f.output)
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
			return replay.WriteCSV(ctx, w, run, steps, a.lang)
		}
		table, err := recorder.Unpack(ctx, run, steps, a.lang)
		if err != nil {
			return err
		}
		defer table.Close()
		_, err = table.WriteTo(w)
		return err
	})
}

func (f *exportFlags) check(a *app, run *trace.Run) (format string, err error) {
	if format = f.format; a.json && format == "" && f.output == "" {
		format = "jsonl"
	}
	toFile := f.output != "" && f.output != "-"
	switch format, err = chooseFormat(format, f.output, exportFormats...); {
	case err != nil:
		return "", err
	case f.detail != "" && !slices.Contains(details, f.detail):
		return "", puzzle.Unknown(trace.Text{EN: "level of detail", TR: "ayrıntı düzeyi"}, f.detail, details)
	case f.megabytes < 0 || f.megabytes > 2000:
		return "", usagef("--max-mb takes a number from 1 to 2000")
	case format == "sqlite" && !toFile:
		return "", usagef("a SQLite export needs -o FILE")
	case f.images && (format != "md" || !toFile):
		return "", usagef("--images goes with markdown that is written to a file, as in -o walkthrough.md")
	}
	return format, f.steps.check(run)
}
