package lesson

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
)

// recording is a run, opened to be worded and drawn.
type recording struct {
	*trace.Run
	book    *trace.Book
	cursor  *trace.Cursor
	painter *draw.Painter
}

// open prepares runs for one page, whose body must end with their [defs].
func open(runs ...*trace.Run) ([]*recording, error) {
	opened := make([]*recording, len(runs))
	for i, run := range runs {
		book, err := trace.NewBook(run.Header)
		if err != nil {
			return nil, err
		}
		opened[i] = &recording{run, book, trace.NewCursor(run), draw.NewPainter(book, fmt.Sprint("run", i))}
	}
	return opened, nil
}

// defs returns the parts that the boards drawn so far share.
func defs(recordings []*recording) string {
	var all strings.Builder
	for _, r := range recordings {
		all.WriteString(r.painter.Defs())
	}
	return all.String()
}

// snapshot is a step and the board after it. Step 0 has only the board.
type snapshot struct {
	step  *trace.Step
	scene draw.Scene
}

func (r *recording) at(n int) (snapshot, error) {
	if err := r.cursor.Seek(n); err != nil {
		return snapshot{}, err
	}
	return r.now(r.cursor), nil
}

func (r *recording) now(c *trace.Cursor) snapshot {
	step := c.Step()
	if step != nil {
		step = step.Clone()
	}
	return snapshot{step, draw.StepScene(r.book, slices.Clone(c.Board()), step)}
}

func (r *recording) picture(scene draw.Scene, label string) template.HTML {
	return template.HTML(r.painter.SVG(scene, label)) // the painter escapes every text
}

// closeUp is like picture, but if the board is a grid more than room units across, it
// shows as little round the marks as it can.
func (r *recording) closeUp(scene draw.Scene, label string, room float64) template.HTML {
	view := r.Header.View
	box, marked := boundsOf(view, scene.Marks)
	share := max(room/max(view.Width, view.Height), box.W/view.Width, box.H/view.Height)
	if !marked || share > 0.75 || view.Layers[0].Grid == nil {
		return r.picture(scene, label)
	}
	start := func(centre, whole float64) float64 { return min(max(centre-share*whole/2, 0), whole-share*whole) }
	return template.HTML(fmt.Sprintf(`<svg class="board close-up" viewBox="0 0 %.1f %.1f"><g transform="scale(%.4f) translate(%.1f %.1f)">%s</g></svg>`,
		view.Width, view.Height, 1/share, -start(box.X, view.Width), -start(box.Y, view.Height), r.picture(scene, label)))
}

// boundsOf returns a box round the marked places, with as much again round each.
func boundsOf(view *trace.View, marks []trace.Mark) (box trace.Place, marked bool) {
	left, top, right, bottom := view.Width, view.Height, 0.0, 0.0
	for _, mark := range marks {
		if layer := view.LayerAt(mark.Slot); layer != nil {
			p := layer.Place(mark.Slot - layer.First)
			left, top, right, bottom = min(left, p.X-p.W), min(top, p.Y-p.H), max(right, p.X+p.W), max(bottom, p.Y+p.H)
			marked = true
		}
	}
	return trace.Place{X: (left + right) / 2, Y: (top + bottom) / 2, W: right - left, H: bottom - top}, marked
}

// phrase is a stretch of a sentence: plain, a place in the tone of its mark, or a gap to fill.
type phrase struct {
	Text string
	Tone string
	Gap  bool
}

func (r *recording) phrases(m snapshot, loc localiser) []phrase {
	var phrases []phrase
	for _, p := range r.book.Phrases(m.step, loc.Lang) {
		next := phrase{Text: words.Line(p.Text)}
		if p.Slot != trace.None {
			next.Tone = m.scene.ToneAt(r.book, p.Slot)
		}
		phrases = append(phrases, next)
	}
	return phrases
}

func (r *recording) sentence(step *trace.Step, loc localiser) string {
	return words.Line(r.book.Sentence(step, loc.Lang))
}

type legendEntry struct {
	Swatch  template.HTML
	Meaning string
}

// legend explains the looks that are not obvious, of those that some scene shows.
func (r *recording) legend(loc localiser, scenes ...draw.Scene) (entries []legendEntry) {
	for _, entry := range r.Header.View.Legend {
		layer := r.book.Layer(entry.Layer)
		isLook := func(value int) bool {
			if layer.Bits {
				return value != 0
			}
			return value == entry.Value || layer.Numbers && min(value, entry.Value) >= len(layer.Looks)-1
		}
		shows := func(s draw.Scene) bool { return slices.ContainsFunc(s.Board[layer.First:][:layer.Len()], isLook) }
		if slices.ContainsFunc(scenes, shows) {
			entries = append(entries, legendEntry{template.HTML(draw.Swatch(layer, entry.Value)), loc.In(entry.Meaning)})
		}
	}
	return entries
}
