package trace

// View says how a board is drawn and how its integers are named. It is data
// alone: no expressions and no markup. A cell is about 40 units across.
type View struct {
	Width    float64 `json:"width"`
	Height   float64 `json:"height"`
	Backdrop []Shape `json:"backdrop,omitempty"` // under the layers
	Layers   []Layer `json:"layers"`             // drawn in order; the first holds the puzzle's main places
	Overlay  []Shape `json:"overlay,omitempty"`  // over the layers, such as the lines between boxes

	// Text is the backdrop of the text board. Each character is one column wide.
	Text   []string        `json:"text,omitempty"`
	Types  map[string]Type `json:"types,omitempty"`
	Legend []LegendEntry   `json:"legend,omitempty"`
	// Pieces are what a worksheet prints to be cut out, each drawn round the origin.
	Pieces []Piece `json:"pieces,omitempty"`
	// Constraints are the rules that can be checked from the board alone.
	Constraints []Constraint `json:"constraints,omitempty"`
	// Table describes what steps may show beside the board.
	Table *Table `json:"table,omitempty"`
	// Controls is set on a board that a person plays on.
	Controls *Controls `json:"controls,omitempty"`
}

// LayerAt returns the layer that holds a slot, or nil if the slot is not drawn.
func (v *View) LayerAt(slot int) *Layer {
	for i := range v.Layers {
		if layer := &v.Layers[i]; layer.First <= slot && slot < layer.First+layer.Len() {
			return layer
		}
	}
	return nil
}

// Layer is a run of slots that are drawn alike, one slot to a place. Slots in
// no layer are not drawn. A layer whose slots never change is still of use as
// something to mark: a row, a cage, a nut's edge.
type Layer struct {
	Name  string `json:"name"`
	First int    `json:"first"` // the slot of its first place

	// The places are a Grid in reading order, or else listed.
	Grid   *Grid   `json:"grid,omitempty"`
	Places []Place `json:"places,omitempty"`
	// Outline is path data round the origin for marks. The default is the place's rectangle.
	Outline string `json:"outline,omitempty"`
	// Of names an earlier layer whose places this one says more about, as pencil
	// marks do of cells.
	Of string `json:"of,omitempty"`

	// PlaceType and ValueType name the types that word a place and what it holds.
	PlaceType string `json:"placeType,omitempty"`
	ValueType string `json:"valueType,omitempty"`
	// RowPlaceType, if set, words the place of a [Row]: "2", where a sentence says "place 2".
	RowPlaceType string `json:"rowPlaceType,omitempty"`

	Looks []Look `json:"looks,omitempty"` // by value; 0 is an empty place
	// Bits makes each slot a set: bit v stands for value v, and draws Looks[v].
	Bits bool `json:"bits,omitempty"`
	// Palettes, if set, gives by place the value that each bit stands for, where
	// places have too many different values between them to share a set's bits.
	Palettes [][]int `json:"palettes,omitempty"`
	// Numbers gives every value past the looks the last look, with the number
	// in place of each "#" in its texts and its glyph.
	Numbers bool `json:"numbers,omitempty"`
	// Givens draws values that were there from the start in bold ink.
	Givens bool `json:"givens,omitempty"`

	// GlyphWidth is how many columns a place takes on the text board; with 0 the
	// layer is left off it. Marks put a bracket on each side, unless the layer is
	// Tight, where a sign replaces the glyph.
	GlyphWidth int  `json:"glyphWidth,omitempty"`
	Tight      bool `json:"tight,omitempty"`
}

// Len returns the number of places in the layer.
func (l *Layer) Len() int {
	if l.Grid != nil {
		return l.Grid.Columns * l.Grid.Rows
	}
	return len(l.Places)
}

// Place returns the position of the layer's i'th place.
func (l *Layer) Place(i int) Place {
	g := l.Grid
	if g == nil {
		return l.Places[i]
	}
	column, row := i%g.Columns, i/g.Columns
	place := Place{X: g.X + (float64(column)+0.5)*g.Size, Y: g.Y + (float64(row)+0.5)*g.Size, W: g.Size, H: g.Size}
	if column < len(g.TextX) && row < len(g.TextY) {
		place.TextX, place.TextY = g.TextX[column], g.TextY[row]
	}
	return place
}

// Grid lays out square places from a top left corner.
type Grid struct {
	Columns int     `json:"columns"`
	Rows    int     `json:"rows"`
	X       float64 `json:"x,omitempty"`
	Y       float64 `json:"y,omitempty"`
	Size    float64 `json:"size"`
	// TextX and TextY give each column's and each row's position on the text board.
	TextX []int `json:"textX,omitempty"`
	TextY []int `json:"textY,omitempty"`
}

// Place is a position on the board, by its centre and size.
type Place struct {
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	W       float64 `json:"w"`
	H       float64 `json:"h"`
	Outline string  `json:"outline,omitempty"` // overrides the layer's
	TextX   int     `json:"textX,omitempty"`
	TextY   int     `json:"textY,omitempty"`
}

// Look is how one value is drawn, round the centre of its place. A grid too
// large to draw in full shows only the fill of each look's first shape.
type Look struct {
	Shapes []Shape `json:"shapes,omitempty"`
	// Glyph is the look on a text board. It may have several lines, and is set
	// to the right of the layer's width. An empty one draws nothing.
	Glyph Text `json:"glyph,omitzero"`
	// Token, unless 0, identifies a thing that moves. When it leaves one place
	// and arrives at another, it slides there, and turns to its Turn in degrees.
	Token int     `json:"token,omitempty"`
	Turn  float64 `json:"turn,omitempty"`
}

// Form is the geometry of a shape.
type Form string

// The forms.
const (
	Rect   Form = "rect"   // top left X, Y; size W, H; corner radius R
	Circle Form = "circle" // centre X, Y; radius R
	Path   Form = "path"   // SVG path data D, filled even-odd
	Label  Form = "label"  // Text of height Size, centred on X, Y
)

// Shape is one drawn thing. On a layer of bits, a look's first shape is a Label,
// which marks and arrows aim at.
type Shape struct {
	Form   Form    `json:"form"`
	X      float64 `json:"x,omitempty"`
	Y      float64 `json:"y,omitempty"`
	W      float64 `json:"w,omitempty"`
	H      float64 `json:"h,omitempty"`
	R      float64 `json:"r,omitempty"`
	D      string  `json:"d,omitempty"`
	Text   string  `json:"text,omitempty"`
	Size   float64 `json:"size,omitempty"`
	Bold   bool    `json:"bold,omitempty"`
	Left   bool    `json:"left,omitempty"` // the label starts at X
	Fill   Colour  `json:"fill,omitempty"`
	Stroke Colour  `json:"stroke,omitempty"`
	Pen    float64 `json:"pen,omitempty"` // the stroke's width
}

// Colour names a colour, which each theme defines. The empty name is no paint.
type Colour string

// The colours. Ink, Muted and the four strong colours are legible as text on
// Paper, Faint, Metal and every tint.
const (
	Paper     Colour = "paper"
	Faint     Colour = "faint"
	Rule      Colour = "rule" // thin grid lines
	Muted     Colour = "muted"
	Ink       Colour = "ink"
	Solid     Colour = "solid" // walls and filled cells
	Metal     Colour = "metal" // nuts and tiles
	Green     Colour = "green"
	Red       Colour = "red"
	Blue      Colour = "blue"
	Amber     Colour = "amber"
	GreenTint Colour = "green-tint"
	RedTint   Colour = "red-tint"
	BlueTint  Colour = "blue-tint"
	AmberTint Colour = "amber-tint"
	PlumTint  Colour = "plum-tint"
	// These four are alike in every theme, for chess boards and what stands on them.
	LightSquare Colour = "light-square"
	DarkSquare  Colour = "dark-square"
	White       Colour = "white"
	Black       Colour = "black"
	// Paints are alike in every theme too, for things that are that colour. Black is legible on each.
	RedPaint    Colour = "red-paint"
	GreenPaint  Colour = "green-paint"
	BluePaint   Colour = "blue-paint"
	YellowPaint Colour = "yellow-paint"
	PurplePaint Colour = "purple-paint"
	OrangePaint Colour = "orange-paint"
	PinkPaint   Colour = "pink-paint"
	BrownPaint  Colour = "brown-paint"
	GreyPaint   Colour = "grey-paint"
)

var colours = []Colour{
	"", Paper, Faint, Rule, Muted, Ink, Solid, Metal, Green, Red, Blue, Amber,
	GreenTint, RedTint, BlueTint, AmberTint, PlumTint, LightSquare, DarkSquare, White, Black,
	RedPaint, GreenPaint, BluePaint, YellowPaint, PurplePaint, OrangePaint, PinkPaint, BrownPaint, GreyPaint,
}

// LegendEntry explains one look.
type LegendEntry struct {
	Layer   string `json:"layer"`
	Value   int    `json:"value"`
	Meaning Text   `json:"meaning"`
}

// Piece is one thing to cut out.
type Piece struct {
	Size   float64 `json:"size"` // the side of a square that holds it
	Shapes []Shape `json:"shapes"`
}
