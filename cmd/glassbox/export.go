package main

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/glassbox/cmd/glassbox/internal/outfile"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/walkthrough"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export " + trace.Msg("[RUN]").In(a.lang),
		Short: trace.Msg("Write a recording as a walkthrough, slides, a picture, an animation or data").In(a.lang),
		Long: trace.Msg(`Write a recording as a walkthrough (md, or html with a player), slides, a picture of
one step (png or svg), an animation (gif) or data (jsonl, csv or sqlite). A long search
is folded into a few pages; --detail all, --from and --to give every step, and --steps
those that you choose.`).In(a.lang),
		Example: `  glassbox export -o walkthrough.html
  glassbox export -o small.html --detail summary --max-mb 1
  glassbox export 3 -o lesson.md --images
  glassbox export 3 --format md --from 100 --to 140
  glassbox export --format slides -o slides.html
  glassbox export --steps 3,9-10 -o some.md
  glassbox export --embed -o player.html
  glassbox export --step 12 -o step.png
  glassbox export --step 12 --theme dark --no-caption -o board.svg
  glassbox export --from 1 --to 40 --speed 2 -o steps.gif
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

type exportFlags struct {
	output, format, detail string
	separator              string
	list                   *pflag.Flag // --steps
	images, embed          bool
	megabytes              int
	steps                  *rangeFlags
	picture                pictureFlags
}

func (a *app) addExportFlags(cmd *cobra.Command) *exportFlags {
	f, flags := &exportFlags{steps: a.addRangeFlags(cmd)}, cmd.Flags()
	a.addPictureFlags(cmd, &f.picture)
	flags.StringVarP(&f.output, "output", "o", "", trace.Msg("write to `FILE`, whose extension picks the format").In(a.lang))
	flags.StringVar(&f.format, "format", "", trace.Msgf("the `FORMAT`, one of %s", strings.Join(core.FormatIDs(), ", ")).In(a.lang))
	flags.StringVar(&f.detail, "detail", "", trace.Msg("how much a walkthrough tells, `summary|normal|all`").In(a.lang))
	flags.String("steps", "", trace.Msg("tell only the steps of a `LIST`, such as 3,9-10").In(a.lang))
	f.list = flags.Lookup("steps")
	flags.BoolVar(&f.embed, "embed", false, trace.Msg("write the player alone, for a frame in another page").In(a.lang))
	flags.BoolVar(&f.images, "images", false, trace.Msg("have markdown link to SVG files instead of holding text boards").In(a.lang))
	flags.IntVar(&f.megabytes, "max-mb", 20, trace.Msg("the most steps that an HTML file holds for its player, in `MB`").In(a.lang))
	flags.StringVar(&f.separator, "separator", "", trace.Msg("the `SIGN` between the cells of a CSV: , ; | or tab (default: a comma)").In(a.lang))
	completeWith(cmd, "separator", core.Separators...)
	completeWith(cmd, "format", core.FormatIDs()...)
	completeWith(cmd, "detail", core.Details...)
	return f
}

func (f *exportFlags) export(ctx context.Context, a *app, run *trace.Run) error {
	options := core.ExportOptions{
		Options:   walkthrough.Options{Lang: a.lang, Detail: walkthrough.Detail(f.detail), Steps: f.steps.Range, MaxStepBytes: f.megabytes * 1_000_000, Embed: f.embed},
		Separator: f.separator,
	}
	var err error
	if f.list.Changed {
		if options.Only, err = core.ParseSteps(f.list.Value.String(), run); err != nil {
			return err
		}
	}
	if options.Picture, err = f.picture.options(run); err != nil {
		return err
	}
	format, err := f.check(a, run, options)
	if err != nil {
		return err
	}
	if f.images {
		return a.writeWithImages(ctx, f.output, run, options.Options)
	}
	return a.write(f.output, func(w io.Writer) error { return format.Write(ctx, w, run, options) })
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

func (f *exportFlags) check(a *app, run *trace.Run, options core.ExportOptions) (format core.Format, err error) {
	id, toFile := f.format, isFile(f.output)
	switch {
	case id == "" && f.embed && !toFile:
		id = "html"
	case id == "" && a.json && f.output == "":
		id = "jsonl"
	case id == "" && !toFile:
		id = "md"
	}
	if id == "" {
		id, err = chooseFormat(id, f.output, core.Extensions()...)
	}
	if err = cmp.Or(err, f.steps.check(run)); err != nil {
		return format, err
	}
	format, err = core.FindFormat(id, run, options)
	if format.ID != "" { // a flag that is out of place may be the cause of the refusal
		err = cmp.Or(f.picture.check(format), err)
	}
	switch {
	case err != nil:
	case f.megabytes < 0 || f.megabytes > 2000:
		err = usage(trace.Msg("--max-mb takes a number from 1 to 2000"))
	case f.separator != "" && id != "csv":
		err = usage(trace.Msg("--separator goes with a CSV, as in -o steps.csv"))
	case format.Binary && !toFile:
		err = usage(trace.Msgf("a %s export needs -o FILE", format.Name))
	case f.images && (id != "md" || !toFile):
		err = usage(trace.Msg("--images goes with markdown that is written to a file, as in -o walkthrough.md"))
	}
	return format, err
}
