package picture

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

// finalPause is how much longer the last frame stays, in hundredths of a second.
const finalPause = 300

// GIF writes an animation that loops, with a frame for each of some steps, at speed steps a second.
// It holds every frame in memory, so the caller limits their number.
func GIF(ctx context.Context, w io.Writer, run *trace.Run, numbers []int, speed float64, o Options) error {
	steps, err := newStepper(run, o)
	if err != nil {
		return err
	}
	var captions []caption
	for _, n := range numbers {
		f, err := steps.at(n)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		captions = append(captions, f.caption)
	}
	s := newSheet(steps.book, steps.theme, captions...)
	r := newRaster(ctx.Err, s, s.zoom(max(s.width, s.height), 1100))
	screen := newScreen(r.image.Rect, steps.theme)
	animation := gif.GIF{Config: image.Config{ColorModel: screen.palette, Width: r.image.Rect.Dx(), Height: r.image.Rect.Dy()}}
	// A delay is in whole hundredths, so each is taken from the running total, which keeps the speed true.
	shownAt := func(i int) int { return int(math.Round(float64(i) * 100 / speed)) }
	for i, n := range numbers {
		f, err := steps.at(n)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		s.draw(r, f.scene, f.caption)
		delay := shownAt(i+1) - shownAt(i)
		if i == len(numbers)-1 {
			delay += finalPause
		}
		animation.Image, animation.Delay = append(animation.Image, screen.update(r.image)), append(animation.Delay, delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	return gif.EncodeAll(interruptible{ctx.Err, w}, &animation)
}

// screen is what a GIF shows so far.
type screen struct {
	palette color.Palette // its first colour is transparent
	nearest map[color.RGBA]uint8
	drawn   *image.RGBA
	shown   *image.Paletted
}

func newScreen(bounds image.Rectangle, theme draw.Theme) *screen {
	palette := fixedPalette(theme)
	return &screen{palette, map[color.RGBA]uint8{}, image.NewRGBA(bounds), image.NewPaletted(bounds, palette)}
}

// update returns the frame that brings the screen to a picture: the box round
// what has changed, in which all that has not is transparent.
func (s *screen) update(picture *image.RGBA) *image.Paletted {
	changes, box := image.NewPaletted(picture.Rect, s.palette), image.Rectangle{}
	for i := range changes.Pix {
		rgba := [4]byte(picture.Pix[4*i:])
		if rgba == [4]byte(s.drawn.Pix[4*i:]) {
			continue
		}
		if index := s.index(color.RGBA{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]}); index != s.shown.Pix[i] {
			x, y := i%changes.Stride, i/changes.Stride
			s.shown.Pix[i], changes.Pix[i], box = index, index, box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	copy(s.drawn.Pix, picture.Pix)
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	cropped := image.NewPaletted(box, s.palette) // a copy, so that the rest is not kept in memory
	for y := range box.Dy() {
		copy(cropped.Pix[y*cropped.Stride:][:cropped.Stride], changes.Pix[changes.PixOffset(box.Min.X, box.Min.Y+y):])
	}
	return cropped
}

func (s *screen) index(c color.RGBA) uint8 {
	index, known := s.nearest[c]
	if !known {
		index = uint8(1 + s.palette[1:].Index(c))
		s.nearest[c] = index
	}
	return index
}

// fixedPalette holds a theme's colours, its grounds under each mark's wash, and the blends at the edges of letters and lines.
func fixedPalette(theme draw.Theme) color.Palette {
	palette := color.Palette{color.Transparent}
	blend := func(ground, ink color.NRGBA, shares ...float64) {
		for _, share := range shares {
			mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
			c := color.RGBA{R: mix(ground.R, ink.R), G: mix(ground.G, ink.G), B: mix(ground.B, ink.B), A: 0xff}
			if !slices.Contains(palette, color.Color(c)) {
				palette = append(palette, c)
			}
		}
	}
	named, paper := theme.Colour, theme.Colour(trace.Paper)
	for _, c := range theme.Colours() {
		blend(paper, c, 1, 0.5)
	}
	for _, tone := range theme.Tones() {
		for _, ground := range []trace.Colour{trace.Paper, trace.Faint, trace.Metal, trace.Rule} {
			blend(named(ground), tone.Line, draw.WideWash)
		}
		blend(paper, tone.Line, 0.3, 0.5, 0.75, 1)
		blend(paper, tone.Text, 0.25, 0.75)
		for _, ground := range []trace.Colour{
			trace.Paper, trace.Faint, trace.Metal, trace.Rule, trace.Solid, trace.LightSquare, trace.DarkSquare,
			trace.GreenTint, trace.RedTint, trace.BlueTint, trace.AmberTint, trace.PlumTint,
		} {
			blend(named(ground), tone.Line, draw.MarkWash)
		}
		blend(named(trace.LightSquare), tone.Line, 0.55)
		blend(named(trace.DarkSquare), tone.Line, 0.55)
	}
	blend(paper, named(trace.Ink), 0.125, 0.375, 0.625, 0.875)
	for _, square := range []trace.Colour{trace.LightSquare, trace.DarkSquare} {
		blend(named(square), named(trace.Black), 0.25, 0.5, 0.75)
		blend(named(square), named(trace.White), 0.5)
	}
	return palette
}
