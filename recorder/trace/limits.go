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
		return Text{EN: "the header lacks its view or its messages", TR: "başlıkta view ya da messages alanı eksik"}.Err()
	case len(h.Start) > maxSlots:
		return Textf("the board has more than %d slots", "tahtadaki yuva sayısı %d sınırını aşıyor", maxSlots).Err()
	case slices.ContainsFunc(h.Start, func(n int) bool { return !isSlotValue(n) }):
		return Text{EN: "the starting board holds a number out of range", TR: "başlangıç tahtasında sınırların dışında bir sayı var"}.Err()
	}
	if err := checkMessages(h.Messages); err != nil {
		return err
	}
	return checkView(h.View, len(h.Start))
}

func checkMessages(m *Messages) error {
	if len(m.Reasons) > maxReasons {
		return Textf("there are more than %d reasons", "gerekçe sayısı %d sınırını aşıyor", maxReasons).Err()
	}
	for _, line := range m.Pseudocode {
		if line.Indent < 0 || line.Indent > 16 {
			return Text{EN: "a line of pseudocode has an indent out of range", TR: "sözde kodun bir satırının girintisi sınırların dışında"}.Err()
		}
	}
	seen := map[string]bool{}
	for i := range m.Reasons {
		code := m.Reasons[i].Code
		if code == "" || seen[code] {
			return Textf("the reason code %q is empty or used twice", "%q gerekçe kodu boş ya da iki kez kullanılmış", code).Err()
		}
		seen[code] = true
	}
	return nil
}

func checkView(v *View, slots int) error {
	switch {
	case v.Width < 1 || v.Height < 1 || !inRange(v.Width, v.Height):
		return Text{EN: "the view's size is out of range", TR: "görünümün boyutu sınırların dışında"}.Err()
	case len(v.Layers) == 0 || len(v.Layers) > maxLayers:
		return Textf("a view has 1 to %d layers", "bir görünümde 1 ile %d arasında katman olur", maxLayers).Err()
	case len(v.Text) > maxTextSide:
		return Text{EN: "the text board is too tall", TR: "metin tahtası fazla uzun"}.Err()
	}
	earlier := map[string]*Layer{}
	for i := range v.Layers {
		layer := &v.Layers[i]
		if err := checkLayer(layer, slots, earlier); err != nil {
			return Textf("layer %q: %s", "%q katmanı: %s", layer.Name, ErrorText(err)).Err(err)
		}
		earlier[layer.Name] = layer
	}
	for _, entry := range v.Legend {
		if earlier[entry.Layer] == nil {
			return Textf("the legend names layer %q, which does not exist", "açıklama, var olmayan %q katmanını anıyor", entry.Layer).Err()
		}
	}
	shapes := slices.Concat(v.Backdrop, v.Overlay)
	for _, piece := range v.Pieces {
		if piece.Size < 1 || !inRange(piece.Size) {
			return Text{EN: "a piece's size is out of range", TR: "bir parçanın boyutu sınırların dışında"}.Err()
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
		return Text{EN: "its name is empty or used twice", TR: "adı boş ya da iki kez kullanılmış"}.Err()
	case l.First < 0 || l.First > slots-l.Len():
		return Text{EN: "it reaches past the board", TR: "tahtanın dışına taşıyor"}.Err()
	case l.Of != "" && (of == nil || of.Of != "" || of.Len() != l.Len()):
		return Textf("%q is not an earlier layer with the same places", "%q, aynı yerlere sahip önceki bir katman değil", l.Of).Err()
	case l.GlyphWidth < 0 || l.GlyphWidth > 64 || l.Bits && len(l.Looks) > maxBits:
		return Text{EN: "its glyph width or its number of bits is out of range", TR: "simge genişliği ya da bit sayısı sınırların dışında"}.Err()
	}
	for _, other := range earlier {
		if l.First < other.First+other.Len() && other.First < l.First+l.Len() {
			return Textf("it shares slots with layer %q", "%q katmanıyla ortak yuvaları var", other.Name).Err()
		}
	}
	for _, look := range l.Looks {
		if len(look.Shapes) > maxLookShapes || len(look.Glyph.EN)+len(look.Glyph.TR) > 1024 || !inRange(look.Turn) {
			return Text{EN: "a look is too large", TR: "bir görünüş fazla büyük"}.Err()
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
			return Text{EN: "its grid is out of range", TR: "ızgarası sınırların dışında"}.Err()
		}
	}
	for _, p := range l.Places {
		if !inRange(p.X, p.Y, p.W, p.H) || offText(p.TextX) || offText(p.TextY) || !isPathData(p.Outline) {
			return Text{EN: "a place is out of range", TR: "bir yer sınırların dışında"}.Err()
		}
	}
	if !isPathData(l.Outline) {
		return Text{EN: "its outline is not path data", TR: "dış çizgisi bir yol verisi değil"}.Err()
	}
	return nil
}

func checkShapes(shapes []Shape) error {
	for _, s := range shapes {
		switch {
		case s.Form != Rect && s.Form != Circle && s.Form != Path && s.Form != Label:
			return Textf("%q is not a form of shape", "%q bir şekil türü değil", s.Form).Err()
		case !slices.Contains(colours, s.Fill) || !slices.Contains(colours, s.Stroke):
			return Textf("%q or %q is not a colour", "%q ya da %q bir renk değil", s.Fill, s.Stroke).Err()
		case !inRange(s.X, s.Y, s.W, s.H, s.R, s.Size, s.Pen) || !isPathData(s.D) || len(s.Text) > 256:
			return Text{EN: "a shape is out of range, or its path is not path data", TR: "bir şekil sınırların dışında ya da yolu bir yol verisi değil"}.Err()
		}
	}
	return nil
}

func inRange(numbers ...float64) bool {
	return !slices.ContainsFunc(numbers, func(n float64) bool { return math.IsNaN(n) || math.Abs(n) > maxCoordinate })
}

func isPathData(d string) bool { return strings.Trim(d, "MmLlHhVvCcSsQqTtAaZz0123456789e.,- ") == "" }
