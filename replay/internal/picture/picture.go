// Package picture makes files that stand alone from the scenes that package draw
// paints: SVG with no style sheet, PNG and animated GIF.
package picture

import (
	"context"
	"image/color"
	"image/png"
	"io"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

// Options shape a picture or an animation.
type Options struct {
	Lang      trace.Lang
	Dark      bool
	NoCaption bool
}

// medium is a kind of file that a sheet is drawn in.
type medium interface {
	draw.Canvas
	// pane has paint draw in a pane's units, in place of the sheet's.
	pane(p pane, paint func())
	// text sets one line, from the left end of its baseline.
	text(x, y, size float64, line []span)
}

// pane puts a window on the board at a position of the sheet.
type pane struct {
	window      draw.Box
	x, y, scale float64
	cropped     bool
}

// sheet is the layout of a picture: panes of a board, and a caption below them.
type sheet struct {
	book          *trace.Book
	theme         draw.Theme
	width, height float64
	panes         []pane
	titles        []title
	captionTop    float64
	// forBrowser lets an SVG use markers, which are lighter, but which office programs draw badly.
	forBrowser bool
}

// title names a pane, from the left end of a baseline.
type title struct {
	x, y float64
	text string
}

// Sizes on a sheet, whose unit is a pixel of an SVG at its natural size.
const (
	sheetWidth = 720
	padding    = 24
	boardRoom  = sheetWidth - 2*padding
	// boardHeight keeps a square board and its caption about square, to suit a slide.
	boardHeight = 600
)

// newSheet lays out the whole board, with room for the longest of some captions.
func newSheet(book *trace.Book, theme draw.Theme, captions ...caption) sheet {
	window := draw.Bounds(book.Header().View)
	scale := min(boardRoom/window.W, boardHeight/window.H)
	s := sheet{book: book, theme: theme, width: window.W*scale + 2*padding, height: window.H*scale + 2*padding}
	s.captionTop = s.height
	for _, c := range captions {
		if c.heading != "" {
			s.width, s.height = sheetWidth, max(s.height, s.captionTop+c.height()+padding)
		}
	}
	s.panes = []pane{{window: window, x: (s.width - window.W*scale) / 2, y: padding, scale: scale}}
	return s
}

func (s sheet) draw(m medium, scene draw.Scene, c caption) {
	m.Figures(0, 0, rectangle(draw.Box{W: s.width, H: s.height}, s.theme.Colour(trace.Paper)))
	for _, p := range s.panes {
		m.pane(p, func() { draw.Paint(m, s.book, scene, s.theme, p.window) })
	}
	for _, t := range s.titles {
		m.text(t.x, t.y, headingSize, []span{{t.text, s.theme.Colour(trace.Ink), true}})
	}
	c.draw(m, s.theme, s.captionTop)
}

func rectangle(box draw.Box, fill color.NRGBA) draw.Figure {
	return draw.Figure{Shape: trace.Shape{Form: trace.Rect, X: box.X, Y: box.Y, W: box.W, H: box.H}, Fill: fill}
}

// zoom returns the pixels to a unit of the sheet that give its long side from least
// to most pixels: more for a large board, so that its cells can be told apart.
func (s sheet) zoom(least, most float64) float64 {
	const pixelsPerBoardUnit = 0.6
	long := max(s.width, s.height)
	return min(max(pixelsPerBoardUnit/s.panes[0].scale, least/long), most/long)
}

// frame is one step, ready to be drawn.
type frame struct {
	scene   draw.Scene
	caption caption
}

// stepper reads the frames of a run.
type stepper struct {
	run     *trace.Run
	book    *trace.Book
	cursor  *trace.Cursor
	theme   draw.Theme
	options Options
}

func newStepper(run *trace.Run, o Options) (*stepper, error) {
	book, err := trace.NewBook(run.Header)
	return &stepper{run, book, trace.NewCursor(run), draw.Theme{Dark: o.Dark}, o}, err
}

// at returns the frame of step n, whose board is good until the next call.
func (s *stepper) at(n int) (f frame, err error) {
	if err := s.cursor.Seek(n); err != nil {
		return f, err
	}
	f.scene = draw.StepScene(s.book, s.cursor.Board(), s.cursor.Step())
	if !s.options.NoCaption {
		f.caption = s.caption(f.scene)
	}
	return f, nil
}

// SVG writes the board after a step, with the step's marks and its sentence as text. Step 0 is the start.
func SVG(w io.Writer, run *trace.Run, step int, o Options) error {
	steps, err := newStepper(run, o)
	if err != nil {
		return err
	}
	f, err := steps.at(step)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, newSheet(steps.book, steps.theme, f.caption).svg(f.scene, f.caption, steps.heading()))
	return err
}

// Board returns the SVG file of a scene alone, in the light theme. The label describes it to a screen reader.
func Board(book *trace.Book, scene draw.Scene, label string) string {
	return newSheet(book, draw.Theme{}).svg(scene, caption{}, label)
}

// PNG writes what [SVG] does, with 1,600 to 3,200 pixels on its long side.
func PNG(ctx context.Context, w io.Writer, run *trace.Run, step int, o Options) error {
	steps, err := newStepper(run, o)
	if err != nil {
		return err
	}
	f, err := steps.at(step)
	if err != nil {
		return err
	}
	s := newSheet(steps.book, steps.theme, f.caption)
	r := newRaster(ctx.Err, s, s.zoom(1600, 3200))
	s.draw(r, f.scene, f.caption)
	return png.Encode(interruptible{ctx.Err, w}, r.image)
}

// interruptible stops an encoder, which takes no context, at its next write.
type interruptible struct {
	stopped func() error
	w       io.Writer
}

func (i interruptible) Write(p []byte) (int, error) {
	if err := i.stopped(); err != nil {
		return 0, err
	}
	return i.w.Write(p)
}
