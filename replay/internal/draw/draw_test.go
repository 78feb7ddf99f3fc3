package draw

import (
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
)

// gridBook returns a book for a square of digits with pencil marks, two columns to a cell.
func gridBook(t *testing.T, side int) *trace.Book {
	t.Helper()
	grid := &trace.Grid{Columns: side, Rows: side, Size: 40}
	for i := range side {
		grid.TextX, grid.TextY = append(grid.TextX, 1+2*i), append(grid.TextY, i)
	}
	looks := []trace.Look{{Glyph: trace.Same(".")}}
	for _, digit := range []string{"1", "2", "<"} {
		looks = append(looks, trace.Look{Glyph: trace.Same(digit), Shapes: []trace.Shape{{Form: trace.Rect, W: 9, H: 9, Fill: trace.Faint}, {Form: trace.Label, Text: digit, Size: 20}}})
	}
	book, err := trace.NewBook(&trace.Header{Start: make([]int, 2*side*side), Messages: &trace.Messages{}, View: &trace.View{
		Width: 40 * float64(side), Height: 40 * float64(side),
		Layers: []trace.Layer{
			{Name: "cells", Grid: grid, Looks: looks, GlyphWidth: 1, PlaceType: "cell"},
			{Name: "pencil", First: side * side, Grid: grid, Looks: looks, Of: "cells", Bits: true, ValueType: "digit"},
		},
		Types: map[string]trace.Type{"digit": {}, "cell": {Pattern: trace.Same("r{row}c{column}"), Columns: side, Rows: side}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func mark(role trace.Role, slot, value int) trace.Mark {
	return trace.Mark{Role: role, Slot: slot, Value: value}
}

var busyScene = Scene{
	Board: []int{1, 0, 0, 0, 3, 0, 0, 0, 0 /* pencil */, 0, 0, 0, 0, 0, 0, 0, 0b0110, 0b0100},
	Kind:  trace.Reject,
	Marks: []trace.Mark{
		mark(trace.Subject, 2, 1), mark(trace.Clash, 0, trace.None), mark(trace.Because, 3, trace.None), mark(trace.Because, 4, trace.None),
		mark(trace.Because, 16, 2), mark(trace.Link, 17, 2), mark(trace.Removed, 17, 1),
	},
}

func TestTextShowsGhostsMarksAndCandidates(t *testing.T) {
	text := NewText(gridBook(t, 3), busyScene, trace.English, 80, 24)
	if want := "!1!.[1]\n(. <).\n .(.-.-\n"; text.String() != want || text.Cropped {
		t.Errorf("got\n%swant\n%s", text, want)
	}
	if want := []string{"r3c2: 1 (2)", "r3c3: -1- <2>"}; !slices.Equal(text.Candidates, want) {
		t.Errorf("got %q, want %q", text.Candidates, want)
	}
}

func TestALargeBoardIsCroppedToTheActionAndDrawnAsPixels(t *testing.T) {
	const side = 300
	book := gridBook(t, side)
	for _, slot := range []int{0, 150*side + 70, side*side - 1} {
		scene := Scene{Board: make([]int, 2*side*side), Marks: []trace.Mark{mark(trace.Subject, slot, trace.None)}}
		scene.Board[slot] = 2
		if text := NewText(book, scene, trace.English, 40, 10); !text.Cropped || len(text.Rows) != 10 || !strings.Contains(text.String(), "[2]") {
			t.Errorf("slot %d is out of sight:\n%s", slot, text)
		}
		if svg := SVG(book, scene, ""); len(svg) > 5000 || !strings.Contains(svg, "data:image/png") || !strings.Contains(svg, `<circle class="mark`) {
			t.Errorf("slot %d: %.300s", slot, svg)
		}
	}
}

func TestABoardIsWellFormedAndHasEachMark(t *testing.T) {
	svg := SVG(gridBook(t, 3), busyScene, "a \"label\" <with> \x00 markup")
	tokens := xml.NewDecoder(strings.NewReader(svg))
	for {
		if _, err := tokens.Token(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
	for _, class := range []string{"ghost t-reject", "mark t-reject", "mark t-clash", "ring t-because", "arrow t-link", "strike t-removed"} {
		if !strings.Contains(svg, `class="`+class) {
			t.Errorf("nothing has the class %q", class)
		}
	}
}

func luminance(rgb uint32) float64 {
	channel := func(shift int) float64 {
		c := float64(rgb>>shift&0xff) / 255
		if c <= 0.04045 {
			return c / 12.92
		}
		return math.Pow((c+0.055)/1.055, 2.4)
	}
	return 0.2126*channel(16) + 0.7152*channel(8) + 0.0722*channel(0)
}

// Package trace promises this to views, and WCAG asks for 4.5:1.
func TestInksAreLegibleOnEveryGround(t *testing.T) {
	inks := []trace.Colour{trace.Ink, trace.Muted, trace.Green, trace.Red, trace.Blue, trace.Amber}
	grounds := []trace.Colour{trace.Paper, trace.Faint, trace.Metal, trace.GreenTint, trace.RedTint, trace.BlueTint, trace.AmberTint, trace.PlumTint}
	for _, ink := range palette {
		for _, ground := range palette {
			if !slices.Contains(inks, ink.name) || !slices.Contains(grounds, ground.name) {
				continue
			}
			light := (luminance(ground.light) + 0.05) / (luminance(ink.light) + 0.05)
			dark := (luminance(ink.dark) + 0.05) / (luminance(ground.dark) + 0.05)
			if min(light, dark) < 4.5 {
				t.Errorf("%s on %s: %.1f in light, %.1f in dark", ink.name, ground.name, light, dark)
			}
		}
	}
}
