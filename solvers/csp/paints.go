package csp

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// paint is a colour that a value can name, in any language.
type paint struct {
	word   trace.Text
	colour trace.Colour
}

// paints is in the order in which a DIMACS graph uses them.
var paints = []paint{
	{trace.Msg("paint::red"), trace.RedPaint},
	{trace.Msg("paint::green"), trace.GreenPaint},
	{trace.Msg("paint::blue"), trace.BluePaint},
	{trace.Msg("paint::yellow"), trace.YellowPaint},
	{trace.Msg("paint::purple"), trace.PurplePaint},
	{trace.Msg("paint::orange"), trace.OrangePaint},
	{trace.Msg("paint::pink"), trace.PinkPaint},
	{trace.Msg("paint::brown"), trace.BrownPaint},
	{trace.Msg("paint::grey"), trace.GreyPaint},
	{trace.Msg("paint::white"), trace.White},
	{trace.Msg("paint::black"), trace.Black},
}

// spellings evens out the dotted and dotless i, which no change of case does, and "gray".
var spellings = strings.NewReplacer("ı", "i", "İ", "i", "ray", "rey")

// colourOf returns the colour that a word names, or none.
func colourOf(word string) trace.Colour {
	for _, p := range paints {
		if slices.ContainsFunc(trace.Languages(), func(lang trace.Lang) bool {
			return strings.EqualFold(spellings.Replace(p.word.In(lang)), spellings.Replace(word))
		}) {
			return p.colour
		}
	}
	return ""
}
