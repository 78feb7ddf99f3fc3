package draw

import (
	"example.com/glassbox/recorder/trace"
)

// surface is what a scene is drawn on. It is told what each thing is, and decides its
// paint: a page by classes that board.css styles, and a picture by a [Theme].
type surface interface {
	// scenery draws the backdrop or the overlay, which no step changes.
	scenery(name string, shapes []trace.Shape)
	look(l placedLook)
	// endLayer follows the last look of a layer.
	endLayer()
	// pixels draws a vast layer, with a pixel for each place.
	pixels(layer *trace.Layer, board []int)
	evidence(e evidence)
}

// emphasis says why a look is not drawn as its view has it. Each is also a class in board.css.
type emphasis string

const (
	asGiven     emphasis = "given"
	asGhost     emphasis = "ghost"     // a value that a mark shows, though the board does not hold it
	asCandidate emphasis = "candidate" // a pencil mark that a mark picks out
)

// placedLook is some shapes round the centre of a place.
type placedLook struct {
	place    trace.Place
	shapes   []trace.Shape
	emphasis emphasis
	tone     string
	// With repeats, every place of this layer that holds this value has the same shapes.
	repeats      bool
	layer, value int
}

// Box is a rectangle, by its top left corner and its size.
type Box struct{ X, Y, W, H float64 }

// Bounds returns all that a view draws.
func Bounds(view *trace.View) Box {
	return Box{-margin, -margin, view.Width + 2*margin, view.Height + 2*margin}
}

// BoxOf returns the rectangle of a place.
func BoxOf(p trace.Place) Box { return Box{p.X - p.W/2, p.Y - p.H/2, p.W, p.H} }

// Overlaps reports whether two boxes share any area.
func (b Box) Overlaps(other Box) bool {
	return b.X < other.X+other.W && other.X < b.X+b.W && b.Y < other.Y+other.H && other.Y < b.Y+b.H
}

// drawScene draws what a window shows of a scene. A window on part of a vast board shows its shapes.
func drawScene(out surface, book *trace.Book, scene Scene, window Box) {
	view := book.Header().View
	whole := window == Bounds(view)
	out.scenery("backdrop", view.Backdrop)
	ghosts := scene.ghosts(view)
	for index := range view.Layers {
		layer := &view.Layers[index]
		if whole && IsVast(layer) {
			out.pixels(layer, scene.Board)
			continue
		}
		for i := range layer.Len() {
			if !whole && !window.Overlaps(BoxOf(layer.Place(i))) {
				if _, haunted := ghosts[layer.First+i]; !haunted { // a ghost may reach far beyond its place
					continue
				}
			}
			if l := lookAt(book, scene, ghosts, index, i); len(l.shapes) > 0 {
				out.look(l)
			}
		}
		out.endLayer()
	}
	out.scenery("overlay", view.Overlay)
	across := max(view.Width, view.Height)
	if !whole {
		across = max(window.W, window.H)
	}
	marker{out, view, across}.marks(scene.withoutBuriedMarks(book))
}

// lookAt returns how the i'th place of a layer looks in a scene.
func lookAt(book *trace.Book, scene Scene, ghosts map[int]trace.Mark, index, i int) placedLook {
	h := book.Header()
	layer := &h.View.Layers[index]
	slot := layer.First + i
	l := placedLook{place: layer.Place(i), layer: index, value: scene.Board[slot]}
	if layer.Bits {
		if _, covered := ghosts[book.Place(slot)]; !covered {
			l.shapes = candidates(layer, l.value)
		}
	} else {
		if ghost, haunted := ghosts[slot]; haunted {
			l.value, l.emphasis, l.tone = ghost.Value, asGhost, scene.Tone(ghost)
		} else if isGiven(h, layer, slot, l.value) {
			l.emphasis = asGiven
		}
		l.shapes = lookOf(layer, l.value).Shapes
	}
	l.repeats = l.emphasis == "" && (!layer.Numbers || l.value < len(layer.Looks)-1)
	return l
}

func candidates(layer *trace.Layer, set int) (shapes []trace.Shape) {
	for bit, look := range layer.Looks {
		if hasBit(set, bit) {
			shapes = append(shapes, look.Shapes...)
		}
	}
	return shapes
}
