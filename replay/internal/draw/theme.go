package draw

import (
	"image/color"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Theme turns the names of colours and tones into paint.
type Theme struct{ Dark bool }

// Colour returns a named colour. The empty name is transparent.
func (t Theme) Colour(name trace.Colour) color.NRGBA {
	for _, c := range palette {
		if c.name == name && t.Dark {
			return opaque(c.dark)
		} else if c.name == name {
			return opaque(c.light)
		}
	}
	return color.NRGBA{}
}

// Colours returns every named colour.
func (t Theme) Colours() (colours []color.NRGBA) {
	for _, c := range palette {
		colours = append(colours, t.Colour(c.name))
	}
	return colours
}

// Tone is the paint of one tone of mark.
type Tone struct {
	Line, Text, Tint color.NRGBA
	Dash             [2]float64 // as multiples of the pen's width
}

// Tone returns the paint of a tone that [Scene.Tone] names.
func (t Theme) Tone(name string) Tone {
	row := tones[len(tones)-1]
	for _, other := range tones {
		if slices.Contains(other.names, name) {
			row = other
		}
	}
	tone := Tone{opaque(row.line), t.Colour(row.text), t.Colour(row.tint), dashes[name]}
	if row.line == 0 {
		tone.Line = tone.Text
	}
	return tone
}

// Tones returns each set of colours that some tone has.
func (t Theme) Tones() (all []Tone) {
	for _, row := range tones {
		all = append(all, t.Tone(row.names[0]))
	}
	return all
}

func opaque(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}
