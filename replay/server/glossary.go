package server

import (
	"cmp"

	"example.com/glassbox/recorder/trace"
)

// optionNames labels the options that puzzles name only by a key.
var optionNames = map[string]trace.Text{
	"box":       {EN: "Shape of a box", TR: "Kutunun biçimi"},
	"closed":    {EN: "Closed tour", TR: "Kapalı tur"},
	"direction": {EN: "Direction", TR: "Yön"},
	"from":      {EN: "Start", TR: "Başlangıç"},
	"heuristic": {EN: "Heuristic", TR: "Sezgisel"},
	"in":        {EN: "Mate in", TR: "Kaç hamlede mat"},
	"letters":   {EN: "Letters", TR: "Harfler"},
	"level":     {EN: "Level", TR: "Düzey"},
	"moves":     {EN: "Moves", TR: "Hamleler"},
	"size":      {EN: "Size", TR: "Boyut"},
	"technique": {EN: "Technique", TR: "Teknik"},
	"to":        {EN: "Goal", TR: "Hedef"},
}

// turkishValues translates the options' values that are plain English words.
var turkishValues = map[string]string{
	"easy": "kolay", "medium": "orta", "hard": "zor", "expert": "uzman", "true": "evet", "false": "hayır",
	"rows": "satırlar", "columns": "sütunlar", "clockwise": "saat yönünde", "counterclockwise": "saat yönünün tersine",
}

func optionName(key string) trace.Text { return cmp.Or(optionNames[key], trace.Same(key)) }

// valueName keeps the value beside its translation, since an option's help uses it.
func valueName(value string) trace.Text {
	if word, ok := turkishValues[value]; ok {
		return trace.Text{EN: value, TR: word + " (" + value + ")"}
	}
	return trace.Same(value)
}
