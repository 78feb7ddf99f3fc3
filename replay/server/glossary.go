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
	"goal":      {EN: "Goal", TR: "Hedef"},
	"heuristic": {EN: "Heuristic", TR: "Sezgisel"},
	"in":        {EN: "Mate in", TR: "Kaç hamlede mat"},
	"letters":   {EN: "Letters", TR: "Harfler"},
	"level":     {EN: "Level", TR: "Düzey"},
	"moves":     {EN: "Moves", TR: "Hamleler"},
	"size":      {EN: "Size", TR: "Boyut"},
	"technique": {EN: "Technique", TR: "Teknik"},
	"to":        {EN: "Goal", TR: "Hedef"},
	"weight":    {EN: "Weight", TR: "Ağırlık"},
}

// valueNames labels the values that are plain English words. A translation keeps the value, since an option's help uses it.
var valueNames = map[string]trace.Text{
	"easy":             {EN: "easy", TR: "kolay (easy)"},
	"medium":           {EN: "medium", TR: "orta (medium)"},
	"hard":             {EN: "hard", TR: "zor (hard)"},
	"expert":           {EN: "expert", TR: "uzman (expert)"},
	"true":             {EN: "true", TR: "evet (true)"},
	"false":            {EN: "false", TR: "hayır (false)"},
	"rows":             {EN: "rows", TR: "satırlar (rows)"},
	"columns":          {EN: "columns", TR: "sütunlar (columns)"},
	"clockwise":        {EN: "clockwise", TR: "saat yönünde (clockwise)"},
	"counterclockwise": {EN: "counterclockwise", TR: "saat yönünün tersine (counterclockwise)"},
}

func optionName(key string) trace.Text { return cmp.Or(optionNames[key], trace.Same(key)) }

func valueName(value string) trace.Text { return cmp.Or(valueNames[value], trace.Same(value)) }
