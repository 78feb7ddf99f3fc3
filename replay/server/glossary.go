package server

import (
	"cmp"

	"example.com/glassbox/recorder/trace"
)

// optionNames labels the options that puzzles name only by a key.
var optionNames = map[string]trace.Text{
	"box":       trace.Msg("Shape of a box"),
	"closed":    trace.Msg("Closed tour"),
	"direction": trace.Msg("Direction"),
	"from":      trace.Msg("Start"),
	"goal":      trace.Msg("Goal"),
	"heuristic": trace.Msg("Heuristic"),
	"in":        trace.Msg("Mate in"),
	"letters":   trace.Msg("Letters"),
	"level":     trace.Msg("Level"),
	"moves":     trace.Msg("Moves"),
	"size":      trace.Msg("Size"),
	"technique": trace.Msg("Technique"),
	"to":        trace.Msg("Goal"),
	"weight":    trace.Msg("Weight"),
}

// valueNames labels the values that are plain English words. A translation keeps the value, since an option's help uses it.
var valueNames = map[string]trace.Text{
	"easy":             trace.Msg("easy"),
	"medium":           trace.Msg("medium"),
	"hard":             trace.Msg("hard"),
	"expert":           trace.Msg("expert"),
	"true":             trace.Msg("true"),
	"false":            trace.Msg("false"),
	"rows":             trace.Msg("value of an option::rows"),
	"columns":          trace.Msg("value of an option::columns"),
	"clockwise":        trace.Msg("clockwise"),
	"counterclockwise": trace.Msg("counterclockwise"),
}

func optionName(key string) trace.Text { return cmp.Or(optionNames[key], trace.Same(key)) }

func valueName(value string) trace.Text { return cmp.Or(valueNames[value], trace.Same(value)) }
