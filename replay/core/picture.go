package core

import (
	"cmp"
	"context"
	"io"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/picture"
	"example.com/glassbox/solvers/puzzle"
)

// PictureOptions shape a picture or an animation.
type PictureOptions struct {
	Step      int     // of a picture; 0 is the starting board
	Speed     float64 // of an animation, in steps a second; 1 if 0
	Theme     string  // one of [Themes]; the first if empty
	NoCaption bool
}

// Themes are the colours that a picture may have.
var Themes = []string{"light", "dark"}

// MaxSpeed is the most steps a second that an animation shows. Browsers slow a faster one down.
const MaxSpeed = 50

const minSpeed, maxFrames = 0.01, 300

func (o ExportOptions) picture() picture.Options {
	return picture.Options{Lang: o.Lang, Dark: o.Picture.Theme == "dark", NoCaption: o.Picture.NoCaption}
}

func checkTheme(theme string) error {
	if theme != "" && !slices.Contains(Themes, theme) {
		return puzzle.Unknown(trace.Msg("theme"), theme, Themes)
	}
	return nil
}

func checkPicture(run *trace.Run, o ExportOptions) error {
	if step := o.Picture.Step; step < 0 || step > run.Summary.Steps {
		return &trace.RangeError{Step: step, Steps: run.Summary.Steps}
	}
	return checkTheme(o.Picture.Theme)
}

func checkAnimation(run *trace.Run, o ExportOptions) error {
	if speed := cmp.Or(o.Picture.Speed, 1); !(minSpeed <= speed && speed <= MaxSpeed) { // NaN too
		return puzzle.Errorf(0, "an animation's speed is from %s to %d steps a second", trace.Decimal(minSpeed, 2), MaxSpeed)
	}
	_, err := frames(run, o)
	return cmp.Or(err, checkTheme(o.Picture.Theme))
}

// frames lists the steps that an animation shows. A run with none has its starting board.
func frames(run *trace.Run, o ExportOptions) (numbers []int, err error) {
	if len(o.Only) > maxFrames {
		return nil, puzzle.Errorf(0, "an animation holds up to %d steps, and this list has %s", maxFrames, trace.Count(len(o.Only)))
	}
	if o.Only != nil {
		return o.Only, nil
	}
	steps, err := run.Clip(o.Steps)
	if err != nil {
		return nil, err
	}
	if count := steps.To - steps.From + 1; count > maxFrames {
		return nil, puzzle.Errorf(0, "an animation holds up to %d steps, and this has %s; choose a range, such as from %d to %d, or export a web page, which plays them all",
			maxFrames, trace.Count(count), steps.From, steps.From+39)
	}
	for n := min(steps.From, steps.To); n <= steps.To; n++ {
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func writeSVG(_ context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
	return picture.SVG(w, run, o.Picture.Step, o.picture())
}

func writePNG(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
	return picture.PNG(ctx, w, run, o.Picture.Step, o.picture())
}

func writeGIF(ctx context.Context, w io.Writer, run *trace.Run, o ExportOptions) error {
	numbers, err := frames(run, o)
	if err != nil {
		return err
	}
	return picture.GIF(ctx, w, run, numbers, cmp.Or(o.Picture.Speed, 1), o.picture())
}
