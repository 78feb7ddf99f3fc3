package trace

import (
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
		return Msg("the header lacks its view or its messages").Err()
	case len(h.Start) > maxSlots:
		return Msgf("the board has more than %d slots", maxSlots).Err()
	case slices.ContainsFunc(h.Start, func(n int) bool { return !isSlotValue(n) }):
		return Msg("the starting board holds a number out of range").Err()
	}
	if err := checkMessages(h.Messages); err != nil {
		return err
	}
	return checkView(h.View, len(h.Start))
}

func checkMessages(m *Messages) error {
	if len(m.Reasons) > maxReasons {
		return Msgf("there are more than %d reasons", maxReasons).Err()
	}
	for _, line := range m.Pseudocode {
		if line.Indent < 0 || line.Indent > 16 {
			return Msg("a line of pseudocode has an indent out of range").Err()
		}
	}
	seen := map[string]bool{}
	for i := range m.Reasons {
		code := m.Reasons[i].Code
		if code == "" || seen[code] {
			return Msgf("the reason code %q is empty or used twice", code).Err()
		}
		seen[code] = true
	}
	return nil
}

func checkView(v *View, slots int) error {
	switch {
	case v.Width < 1 || v.Height < 1 || !inRange(v.Width, v.Height):
		return Msg("the view's size is out of range").Err()
	case len(v.Layers) == 0 || len(v.Layers) > maxLayers:
		return Msgf("a view has 1 to %d layers", maxLayers).Err()
	case len(v.Text) > maxTextSide:
		return Msg("the text board is too tall").Err()
	}
	earlier := map[string]*Layer{}
	for i := range v.Layers {
		layer := &v.Layers[i]
		if err := checkLayer(layer, slots, earlier); err != nil {
			return Msgf("layer %q: %s", layer.Name, ErrorText(err)).Err(err)
		}
		earlier[layer.Name] = layer
	}
	for _, entry := range v.Legend {
		if earlier[entry.Layer] == nil {
			return Msgf("the legend names layer %q, which does not exist", entry.Layer).Err()
		}
	}
	if err := checkControls(v.Controls, earlier); err != nil {
		return err
	}
	if err := checkTable(v); err != nil {
		return err
	}
	if err := checkConstraints(v); err != nil {
		return err
	}
	shapes := slices.Concat(v.Backdrop, v.Overlay)
	for _, piece := range v.Pieces {
		if piece.Size < 1 || !inRange(piece.Size) {
			return Msg("a piece's size is out of range").Err()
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
		return Msg("its name is empty or used twice").Err()
	case l.First < 0 || l.First > slots-l.Len():
		return Msg("it reaches past the board").Err()
	case l.Of != "" && (of == nil || of.Of != "" || of.Len() != l.Len()):
		return Msgf("%q is not an earlier layer with the same places", l.Of).Err()
	case l.GlyphWidth < 0 || l.GlyphWidth > 64 || l.Bits && len(l.Looks) > maxBits:
		return Msg("its glyph width or its number of bits is out of range").Err()
	}
	for _, other := range earlier {
		if l.First < other.First+other.Len() && other.First < l.First+l.Len() {
			return Msgf("it shares slots with layer %q", other.Name).Err()
		}
	}
	for _, look := range l.Looks {
		if len(look.Shapes) > maxLookShapes || len(look.Glyph.EN)+len(look.Glyph.TR) > 1024 || !inRange(look.Turn) {
			return Msg("a look is too large").Err()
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
			return Msg("its grid is out of range").Err()
		}
	}
	for _, p := range l.Places {
		if !inRange(p.X, p.Y, p.W, p.H) || offText(p.TextX) || offText(p.TextY) || !isPathData(p.Outline) {
			return Msg("a place is out of range").Err()
		}
	}
	if !isPathData(l.Outline) {
		return Msg("its outline is not path data").Err()
	}
	return nil
}

func checkShapes(shapes []Shape) error {
	for _, s := range shapes {
		switch {
		case s.Form != Rect && s.Form != Circle && s.Form != Path && s.Form != Label:
			return Msgf("%q is not a form of shape", s.Form).Err()
		case !slices.Contains(colours, s.Fill) || !slices.Contains(colours, s.Stroke):
			return Msgf("%q or %q is not a colour", s.Fill, s.Stroke).Err()
		case !inRange(s.X, s.Y, s.W, s.H, s.R, s.Size, s.Pen) || !isPathData(s.D) || len(s.Text) > 256:
			return Msg("a shape is out of range, or its path is not path data").Err()
		}
	}
	return nil
}

func inRange(numbers ...float64) bool {
	return !slices.ContainsFunc(numbers, func(n float64) bool { return math.IsNaN(n) || math.Abs(n) > maxCoordinate })
}

func isPathData(d string) bool { return strings.Trim(d, "MmLlHhVvCcSsQqTtAaZz0123456789e.,- ") == "" }
