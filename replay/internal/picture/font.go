package picture

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// glyph is the outline of a character, in ems from the left end of its baseline.
type glyph struct {
	outline path
	advance float64
	missing bool // the outline is the font's empty box
}

// typeface is one weight of the Go font, whose widths are close to Arial's. It is parsed when first used.
type typeface struct {
	ttf    []byte
	once   sync.Once
	font   *sfnt.Font
	glyphs sync.Map // of rune to glyph
}

var regular, heavy = typeface{ttf: goregular.TTF}, typeface{ttf: gobold.TTF}

// lookalikes stand in for signs that the font lacks.
var lookalikes = map[rune]rune{'✓': '√', '✗': '×', '✕': '×', '⇒': '→', '‐': '-', '★': '*'}

func glyphOf(r rune, bold bool) glyph {
	face := &regular
	if bold {
		face = &heavy
	}
	known, ok := face.glyphs.Load(r)
	if !ok {
		known = face.load(r)
		face.glyphs.Store(r, known)
	}
	g, _ := known.(glyph)
	return g
}

// measure returns the width of a text in ems.
func measure(text string, bold bool) (width float64) {
	for _, r := range text {
		width += glyphOf(r, bold).advance
	}
	return width
}

// load reads a character's glyph, or failing that its lookalike's or its plain letter's.
// The fonts are embedded, and a test reads them, so their errors are not passed on.
func (t *typeface) load(r rune) glyph {
	t.once.Do(func() { t.font, _ = sfnt.Parse(t.ttf) })
	index, _ := t.font.GlyphIndex(nil, r)
	size, rise := 1.0, 0.0
	if index == 0 {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return glyph{}
		}
		plain, ok := lookalikes[r]
		if !ok {
			plain, _ = utf8.DecodeRuneInString(norm.NFKD.String(string(r)))
		}
		index, _ = t.font.GlyphIndex(nil, plain)
		if strings.ContainsRune("⁰⁴⁵⁶⁷⁸⁹", r) {
			size, rise = 0.65, 0.35
		} else if strings.ContainsRune("₀₁₂₃₄₅₆₇₈₉", r) {
			size, rise = 0.65, -0.15
		}
	}
	em := fixed.I(1024)
	inEms := func(n fixed.Int26_6) float64 { return size * float64(n) / float64(em) }
	advance, _ := t.font.GlyphAdvance(nil, index, em, font.HintingNone)
	segments, _ := t.font.LoadGlyph(nil, index, em, nil)
	g := glyph{advance: inEms(advance), missing: index == 0}
	for _, s := range segments {
		next := segment{op: [...]byte{sfnt.SegmentOpMoveTo: 'M', sfnt.SegmentOpLineTo: 'L', sfnt.SegmentOpQuadTo: 'Q', sfnt.SegmentOpCubeTo: 'C'}[s.Op]}
		for i, p := range s.Args {
			next.points[i] = point{inEms(p.X), inEms(p.Y) - rise}
		}
		g.outline = append(g.outline, next)
	}
	return g
}
