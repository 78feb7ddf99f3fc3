package trace

import (
	"strings"
)

// Book words and marks the steps of one run. It is safe for concurrent use.
type Book struct {
	header  *Header
	layers  map[string]*Layer
	types   map[string]*argType
	reasons []entry
}

// entry is a reason with its types resolved and its templates parsed.
type entry struct {
	*record
	sentence wording
}

// NewBook checks a header, which may come from anywhere, and prepares its wording.
func NewBook(h *Header) (*Book, error) {
	if err := checkHeader(h); err != nil {
		return nil, err
	}
	b := &Book{header: h, layers: map[string]*Layer{}, types: map[string]*argType{}}
	for i := range h.View.Layers {
		b.layers[h.View.Layers[i].Name] = &h.View.Layers[i]
	}
	names := []string{""}
	for name := range h.View.Types {
		names = append(names, name)
	}
	for _, layer := range h.View.Layers {
		names = append(names, layer.PlaceType, layer.ValueType, layer.RowPlaceType)
	}
	for _, name := range names {
		if _, err := b.resolve(name, 0); err != nil {
			return nil, err
		}
	}
	for i := range h.Messages.Reasons {
		if err := b.addReason(&h.Messages.Reasons[i]); err != nil {
			return nil, Msgf("reason %q: %s", h.Messages.Reasons[i].Code, ErrorText(err)).Err(err)
		}
	}
	return b, nil
}

func (b *Book) addReason(r *Reason) error {
	args, err := b.resolveRecord(r.Args, 0)
	if err != nil {
		return err
	}
	others := []Text{r.Brief, r.Chapter}
	for _, q := range r.Questions {
		others = append(others, q.Prompt)
		for _, name := range []string{q.Answer, q.Ties, q.Decoys} {
			if name != "" && argIndex(r.Args, name) < 0 {
				return Msgf("a question names %q, which is no argument", name).Err()
			}
		}
	}
	for _, text := range others {
		if _, err := parseWording(text, r.Args); err != nil {
			return err
		}
	}
	sentence, err := parseWording(r.Sentence, r.Args)
	b.reasons = append(b.reasons, entry{args, sentence})
	return err
}

// Header returns the header that the book was made from.
func (b *Book) Header() *Header { return b.header }

// Reason returns the reason that s gives.
func (b *Book) Reason(s *Step) *Reason { return &b.header.Messages.Reasons[s.Reason] }

// Layer returns the layer with the given name, or nil.
func (b *Book) Layer(name string) *Layer { return b.layers[name] }

// LayerAt returns the layer that holds a slot, or nil if the slot is not drawn.
func (b *Book) LayerAt(slot int) *Layer { return b.header.View.LayerAt(slot) }

// Place returns the slot of the place that a slot speaks of: for a cell's
// pencil marks, the cell. Most slots are their own place.
func (b *Book) Place(slot int) int {
	if layer := b.LayerAt(slot); layer != nil && layer.Of != "" {
		return b.layers[layer.Of].First + slot - layer.First
	}
	return slot
}

// PlaceName words the place that a slot speaks of, or returns "" if it has no name.
func (b *Book) PlaceName(slot int, lang Lang) string {
	slot = b.Place(slot)
	layer := b.LayerAt(slot)
	if layer == nil || layer.PlaceType == "" {
		return ""
	}
	return b.Word(layer.PlaceType, lang, slot-layer.First)
}

// ValueName words one value of a slot, or returns "" if its values have no names.
func (b *Book) ValueName(slot, value int, lang Lang) string {
	layer := b.LayerAt(slot)
	if layer == nil || layer.ValueType == "" {
		return ""
	}
	return b.Word(layer.ValueType, lang, layer.standsFor(slot, value))
}

// standsFor returns the value that a bit of a slot stands for.
func (l *Layer) standsFor(slot, bit int) int {
	switch place := slot - l.First; {
	case place >= len(l.Palettes):
		return bit
	case 0 <= bit && bit < len(l.Palettes[place]):
		return l.Palettes[place][bit]
	}
	return 0
}

// Content words what a slot holds: its value or, on a layer of bits, each of them.
// It returns "" for an empty slot.
func (b *Book) Content(slot, held int, lang Lang) string {
	layer := b.LayerAt(slot)
	switch {
	case layer == nil || held == 0:
		return ""
	case !layer.Bits:
		return b.ValueName(slot, held, lang)
	}
	var names []string
	for bit := range layer.Looks {
		if held>>bit&1 == 1 {
			names = append(names, b.Word(layer.ValueType, lang, layer.standsFor(slot, bit)))
		}
	}
	return strings.Join(names, " ")
}

// Arg returns the integers of the named argument of s, item by item if it is a
// list, and the name of the items' type. It returns no items for an unknown name.
func (b *Book) Arg(s *Step, name string) (items [][]int, typeName string) {
	args := b.reasons[s.Reason].record
	i := argIndex(args.args, name)
	if i < 0 {
		return nil, ""
	}
	v := args.values(s.Args)[i]
	for _, item := range v.items() {
		items = append(items, item.ints)
	}
	if v.typ.item != nil {
		return items, v.typ.Item
	}
	return items, args.args[i].Type
}
