// Package draw shows a board with a step's evidence, as SVG or as text. It works
// from the view alone, and knows no puzzle.
package draw

import (
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// Scene is a board and the evidence to draw on it.
type Scene struct {
	Board []int
	Marks []trace.Mark
	Kind  trace.Kind // gives the subject its colour and outline
}

// StepScene returns the scene of a step, given the board after it. A nil step has no marks.
func StepScene(book *trace.Book, board []int, step *trace.Step) Scene {
	if step == nil {
		return Scene{Board: board}
	}
	return Scene{Board: board, Marks: book.Marks(step), Kind: book.Reason(step).Kind}
}

// Tone names the look of a mark: the step's kind for its subject, else its role.
func (s Scene) Tone(m trace.Mark) string {
	if m.Role == trace.Subject {
		return s.Kind.String()
	}
	return m.Role.String()
}

// ToneAt returns the tone of the first outlined mark on a slot's place, or "".
func (s Scene) ToneAt(book *trace.Book, slot int) string {
	for _, m := range s.Marks {
		if isOutlined(m.Role) && book.Place(m.Slot) == book.Place(slot) {
			return s.Tone(m)
		}
	}
	return ""
}

func isOutlined(role trace.Role) bool { return trace.Subject <= role && role <= trace.Removed }

// ghosts returns, by slot, the marks whose value is shown though the board does not hold it.
func (s Scene) ghosts(view *trace.View) map[int]trace.Mark {
	ghosts := map[int]trace.Mark{}
	for _, m := range s.Marks {
		layer := view.LayerAt(m.Slot)
		if layer == nil || layer.Bits || m.Value == trace.None || m.Value == s.Board[m.Slot] {
			continue
		}
		if _, taken := ghosts[m.Slot]; !taken && (isOutlined(m.Role) || m.Role == trace.Shown) {
			ghosts[m.Slot] = m
		}
	}
	return ghosts
}

// withoutBuriedMarks leaves out the struck candidates of a place that has its value, which they would run into.
func (s Scene) withoutBuriedMarks(book *trace.Book) Scene {
	s.Marks = slices.DeleteFunc(slices.Clone(s.Marks), func(m trace.Mark) bool {
		layer := book.LayerAt(m.Slot)
		if m.Role != trace.Removed || layer == nil || !layer.Bits {
			return false
		}
		home := book.Place(m.Slot)
		return home != m.Slot && s.Board[home] != 0
	})
	return s
}

// lookOf returns how a layer draws a value. For a value that it lacks, that is nothing.
func lookOf(layer *trace.Layer, value int) trace.Look {
	last := len(layer.Looks) - 1
	switch {
	case value < 0 || last < 0:
		return trace.Look{}
	case layer.Numbers && value >= last:
		return numbered(layer.Looks[last], value)
	case value <= last:
		return layer.Looks[value]
	}
	return trace.Look{}
}

func numbered(look trace.Look, value int) trace.Look {
	fill := func(text string) string { return strings.ReplaceAll(text, "#", strconv.Itoa(value)) }
	look.Glyph = trace.InEach(func(lang trace.Lang) string { return fill(look.Glyph.In(lang)) })
	look.Shapes = append([]trace.Shape(nil), look.Shapes...)
	for i := range look.Shapes {
		look.Shapes[i].Text = fill(look.Shapes[i].Text)
	}
	return look
}

func isGiven(h *trace.Header, layer *trace.Layer, slot, value int) bool {
	return layer.Givens && value != 0 && h.Start[slot] == value
}

func hasBit(set, bit int) bool { return 0 <= bit && bit < 31 && set>>bit&1 == 1 }
