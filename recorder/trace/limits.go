package trace

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// What a header may hold. Each limit is well above what any built-in puzzle needs.
const (
	maxSlots      = 8 << 20
	maxLayers     = 32
	maxReasons    = 1024
	maxArgs       = 32
	maxWording    = 8 << 10
	maxLookShapes = 64
	maxTextSide   = 8192
	maxCoordinate = 1e6
	maxBits       = 31
)

func checkHeader(h *Header) error {
	switch {
	case h.View == nil || h.Messages == nil:
		return errors.New("the header lacks its view or its messages")
	case len(h.Start) > maxSlots:
		return fmt.Errorf("the board has more than %d slots", maxSlots)
	case slices.ContainsFunc(h.Start, func(n int) bool { return !isSlotValue(n) }):
		return errors.New("the starting board holds a number out of range")
	}
	if err := checkMessages(h.Messages); err != nil {
		return err
	}
	return checkView(h.View, len(h.Start))
}

func checkMessages(m *Messages) error {
	if len(m.Reasons) > maxReasons {
		return fmt.Errorf("there are more than %d reasons", maxReasons)
	}
	for _, line := range m.Pseudocode {
		if line.Indent < 0 || line.Indent > 16 {
			return errors.New("a line of pseudocode has an indent out of range")
		}
	}
	seen := map[string]bool{}
	for i := range m.Reasons {
		code := m.Reasons[i].Code
		if code == "" || seen[code] {
			return fmt.Errorf("the reason code %q is empty or used twice", code)
		}
		seen[code] = true
	}
	return nil
}

func checkView(v *View, slots int) error {
	switch {
	case v.Width < 1 || v.Height < 1 || !inRange(v.Width, v.Height):
		return errors.New("the view's size is out of range")
	case len(v.Layers) == 0 || len(v.Layers) > maxLayers:
		return fmt.Errorf("a view has 1 to %d layers", maxLayers)
	case len(v.Text) > maxTextSide:
		return errors.New("the text board is too tall")
	}
	earlier := map[string]*Layer{}
	for i := range v.Layers {
		layer := &v.Layers[i]
		if err := checkLayer(layer, slots, earlier); err != nil {
			return fmt.Errorf("layer %q: %w", layer.Name, err)
		}
		earlier[layer.Name] = layer
	}
	for _, entry := range v.Legend {
		if earlier[entry.Layer] == nil {
			return fmt.Errorf("the legend names layer %q, which does not exist", entry.Layer)
		}
	}
	shapes := slices.Concat(v.Backdrop, v.Overlay)
	for _, piece := range v.Pieces {
		if piece.Size < 1 || !inRange(piece.Size) {
			return errors.New("a piece's size is out of range")
		}
		shapes = append(shapes, piece.Shapes...)
	}
	return checkShapes(shapes)
}

func checkLayer(l *Layer, slots int, earlier map[string]*Layer) error {
	if err := checkPlaces(l); err != nil {
		return err
	}
	switch of := earlier[l.Of]; {
	case l.Name == "" || earlier[l.Name] != nil:
		return errors.New("its name is empty or used twice")
	case l.First < 0 || l.First > slots-l.Len():
		return errors.New("it reaches past the board")
	case l.Of != "" && (of == nil || of.Of != "" || of.Len() != l.Len()):
		return fmt.Errorf("%q is not an earlier layer with the same places", l.Of)
	case l.GlyphWidth < 0 || l.GlyphWidth > 64 || l.Bits && len(l.Looks) > maxBits:
		return errors.New("its glyph width or its number of bits is out of range")
	}
	for _, other := range earlier {
		if l.First < other.First+other.Len() && other.First < l.First+l.Len() {
			return fmt.Errorf("it shares slots with layer %q", other.Name)
		}
	}
	for _, look := range l.Looks {
		if len(look.Shapes) > maxLookShapes || len(look.Glyph.EN)+len(look.Glyph.TR) > 1024 || !inRange(look.Turn) {
			return errors.New("a look is too large")
		}
		if err := checkShapes(look.Shapes); err != nil {
			return err
		}
	}
	return nil
}

func checkPlaces(l *Layer) error {
	offText := func(n int) bool { return n < 0 || n > maxTextSide }
	if g := l.Grid; g != nil {
		if g.Columns < 1 || g.Rows < 1 || g.Columns > maxTextSide || g.Rows > maxTextSide || g.Size <= 0 ||
			!inRange(g.X, g.Y, g.Size) || slices.ContainsFunc(g.TextX, offText) || slices.ContainsFunc(g.TextY, offText) {
			return errors.New("its grid is out of range")
		}
	}
	for _, p := range l.Places {
		if !inRange(p.X, p.Y, p.W, p.H) || offText(p.TextX) || offText(p.TextY) || !isPathData(p.Outline) {
			return errors.New("a place is out of range")
		}
	}
	if !isPathData(l.Outline) {
		return errors.New("its outline is not path data")
	}
	return nil
}

func checkShapes(shapes []Shape) error {
	for _, s := range shapes {
		switch {
		case s.Form != Rect && s.Form != Circle && s.Form != Path && s.Form != Label:
			return fmt.Errorf("%q is not a form of shape", s.Form)
		case !slices.Contains(colours, s.Fill) || !slices.Contains(colours, s.Stroke):
			return fmt.Errorf("%q or %q is not a colour", s.Fill, s.Stroke)
		case !inRange(s.X, s.Y, s.W, s.H, s.R, s.Size, s.Pen) || !isPathData(s.D) || len(s.Text) > 256:
			return errors.New("a shape is out of range, or its path is not path data")
		}
	}
	return nil
}

func inRange(numbers ...float64) bool {
	return !slices.ContainsFunc(numbers, func(n float64) bool { return math.IsNaN(n) || math.Abs(n) > maxCoordinate })
}

func isPathData(d string) bool { return strings.Trim(d, "MmLlHhVvCcSsQqTtAaZz0123456789e.,- ") == "" }
