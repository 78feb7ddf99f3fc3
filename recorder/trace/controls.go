package trace

import "slices"

// Gesture is a way to touch the places of a board. A page that knows these can
// play any puzzle, and needs none of its rules.
type Gesture string

// The gestures. Each makes a move of a slot, a value and a slot that it comes from.
const (
	// Keypad picks a place and then one of Values, as a move or as a pencil mark.
	Keypad Gesture = "keypad"
	// Tray takes a piece from the tray, or from a place, to a place. The value is a
	// look of the layer with the piece's Token, and turning goes on to the next such look.
	Tray Gesture = "tray"
	// Paint drags one of Values over places, and erases if it begins on that value.
	Paint Gesture = "paint"
	// Tap moves at a place with the first of Values, or with 0 if there is none.
	Tap Gesture = "tap"
	// FromTo picks a place to move from, and a place to move to. Values, if there are
	// any, are what a move may choose between, as a pawn does on the last rank.
	FromTo Gesture = "from-to"
)

// Controls says how a person plays on a board.
type Controls struct {
	Gesture Gesture `json:"gesture"`
	Layer   string  `json:"layer"`            // whose places are touched
	Values  []int   `json:"values,omitempty"` // of that layer
	Pencil  string  `json:"pencil,omitempty"` // the layer of bits that holds pencil marks
	Tray    string  `json:"tray,omitempty"`   // the layer where unused pieces wait
	// InOrder says that each move builds on the one before, so that erasing one takes
	// the later ones with it. Otherwise a tap on a place that holds its value erases it.
	InOrder bool `json:"inOrder,omitempty"`
	// Walk says that each move goes to a place beside the last, which the status marks as
	// its subject. So arrow keys and drags make moves too.
	Walk bool `json:"walk,omitempty"`
	// Slide says that each move is at a piece beside the one empty place, and fills that. So arrow keys make moves too.
	Slide bool `json:"slide,omitempty"`
	// Clues are what a screen reader says of a place, besides its name and what it holds.
	Clues []Clue `json:"clues,omitempty"`
	// Help says in a sentence or two how to play.
	Help Text `json:"help,omitzero"`
}

// Clue puts in words something that is drawn for some places, such as their cage.
type Clue struct {
	Slots []int `json:"slots"`
	Text  Text  `json:"text"`
}

const maxControlValues = 1 << 14

func checkControls(c *Controls, layers map[string]*Layer) error {
	if c == nil {
		return nil
	}
	layer, pencil := layers[c.Layer], layers[c.Pencil]
	switch {
	case !slices.Contains([]Gesture{Keypad, Tray, Paint, Tap, FromTo}, c.Gesture):
		return Msgf("%.40q is not a gesture", c.Gesture).Err()
	case layer == nil, (c.Tray != "" || c.Gesture == Tray) && layers[c.Tray] == nil,
		c.Pencil != "" && (pencil == nil || !pencil.Bits || pencil.Of != c.Layer):
		return Msg("the controls name a layer that is missing or of the wrong kind").Err()
	case len(c.Values) > maxControlValues, len(c.Help.EN)+len(c.Help.TR) > maxWording,
		slices.ContainsFunc(c.Clues, func(clue Clue) bool { return len(clue.Text.EN)+len(clue.Text.TR) > maxWording }),
		len(c.Values) == 0 && (c.Gesture == Keypad || c.Gesture == Paint),
		slices.ContainsFunc(c.Values, func(v int) bool { return v < 0 || v >= len(layer.Looks) }):
		return Msg("the controls’ values or help are out of range").Err()
	}
	return nil
}
