package replay

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// NameError says that a question names a place or a value that the puzzle lacks.
type NameError struct {
	Name     string
	Examples []string
}

// Text returns the message in each language.
func (e *NameError) Text() trace.Text {
	if len(e.Examples) == 0 {
		return trace.Msgf("this place takes no value, so leave out %.40q", e.Name)
	}
	return trace.Msgf("this puzzle has no %.40q; use a name such as %s", e.Name, strings.Join(e.Examples, ", "))
}

func (e *NameError) Error() string { return e.Text().EN }

const (
	placeExamples = 4
	valueExamples = 9
)

// slotsAbout returns a place's slot, and then the slots that say more about it.
func slotsAbout(book *trace.Book, place int) []int {
	home, slots := book.LayerAt(place), []int{place}
	for _, layer := range book.Header().View.Layers {
		if layer.Of == home.Name {
			slots = append(slots, layer.First+place-home.First)
		}
	}
	return slots
}

func findPlace(book *trace.Book, name string) (slot int, err error) {
	var examples []string
	for _, layer := range book.Header().View.Layers {
		if layer.Of != "" || layer.PlaceType == "" {
			continue
		}
		for slot := layer.First; slot < layer.First+layer.Len(); slot++ {
			if slices.ContainsFunc(trace.Languages(), func(lang trace.Lang) bool { return sameName(book.PlaceName(slot, lang), name) }) {
				return slot, nil
			}
			if len(examples) < placeExamples {
				examples = append(examples, book.PlaceName(slot, trace.English))
			}
		}
	}
	return 0, &NameError{name, examples}
}

// findValue takes a value by its name or, failing that, by its glyph: "queen" or "Q".
func findValue(book *trace.Book, slots []int, name string) (map[trace.Change]bool, error) {
	named, drawn := map[trace.Change]bool{}, map[trace.Change]bool{}
	var examples []string
	for _, slot := range slots {
		layer := book.LayerAt(slot)
		count := len(layer.Looks)
		if layer.Numbers {
			count += layer.Len()
		}
		for value := range count {
			for _, lang := range trace.Languages() {
				if sameName(book.ValueName(slot, value, lang), name) {
					named[trace.Change{Slot: slot, Value: value}] = true
				}
				if value < len(layer.Looks) && strings.TrimSpace(layer.Looks[value].Glyph.In(lang)) == name {
					drawn[trace.Change{Slot: slot, Value: value}] = true
				}
			}
			if worded := book.ValueName(slot, value, trace.English); worded != "" && value > 0 && len(examples) < valueExamples && !slices.Contains(examples, worded) {
				examples = append(examples, worded)
			}
		}
	}
	switch {
	case len(named) > 0:
		return named, nil
	case len(drawn) > 0:
		return drawn, nil
	}
	return nil, &NameError{name, examples}
}

var decoration = strings.NewReplacer(" ", "", "(", "", ")", "", "center", "centre")

// sameName takes "12,7" for "(12, 7)", and "3" for "place 3".
func sameName(worded, typed string) bool {
	typed = decoration.Replace(typed)
	if worded != "" && strings.EqualFold(decoration.Replace(worded), typed) {
		return true
	}
	noun, rest, _ := strings.Cut(worded, " ")
	return len(noun) > 2 && !strings.ContainsAny(noun, "0123456789") && rest != "" && strings.EqualFold(decoration.Replace(rest), typed)
}
