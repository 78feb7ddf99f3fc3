package draw

import "example.com/glassbox/recorder/trace"

// MarkSwatch draws one role of mark, for a legend.
func MarkSwatch(role trace.Role, kind trace.Kind) string {
	const size = 40
	nine := []trace.Look{{Shapes: []trace.Shape{{Form: trace.Label, Text: "9", Size: 24}}}}
	view := &trace.View{Width: 8 * size, Height: 8 * size, Layers: []trace.Layer{
		{Places: []trace.Place{{W: size, H: size}, {X: -0.7 * size, W: size, H: size}, {X: 0.7 * size, W: size, H: size}}},
		{First: 3, Places: []trace.Place{{W: size, H: size}}, Bits: true, Looks: nine},
	}}
	scene := Scene{Board: make([]int, 4), Kind: kind, Marks: []trace.Mark{{Role: role, Value: trace.None}}}
	switch role {
	case trace.Removed:
		scene.Marks = []trace.Mark{{Role: role, Slot: 3}}
	case trace.Link, trace.WeakLink:
		scene.Marks = []trace.Mark{{Role: trace.From, Slot: 1}, {Role: role, Slot: 2}}
	}
	var out canvas
	out.printf(`<svg class="board piece" aria-hidden="true" viewBox="%d %[1]d %d %[2]d">`, -size/2, size)
	marker{pageSurface{canvas: &out}, view, view.Width}.marks(scene)
	return out.String() + "</svg>"
}

// Sign returns how a role of mark looks on a view's text board.
func Sign(view *trace.View, role trace.Role) string {
	sign := signs[role]
	if view.Layers[0].Tight {
		return string(sign[2])
	}
	return string(sign[0]) + " " + string(sign[1])
}

// Glyph returns how a value looks on a text board.
func Glyph(layer *trace.Layer, value int, lang trace.Lang) string {
	return lookOf(layer, value).Glyph.In(lang)
}
