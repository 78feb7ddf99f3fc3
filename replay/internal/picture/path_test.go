package picture

import (
	"math"
	"testing"

	"example.com/glassbox/replay/internal/draw"
)

var everywhere = draw.Box{X: -1000, Y: -1000, W: 2000, H: 2000}

func TestPathDataIsReadAsABrowserReadsIt(t *testing.T) {
	for data, want := range map[string]string{
		"M-4.5-4.5l9 9m0-9l-9 9":   "M-4.5 -4.5L4.5 4.5M4.5 -4.5L-4.5 4.5",
		"m1,1 2,0 0 2zh.5.5V1e1":   "M1 1L3 1L3 3ZL1.5 1L2 1L2 10",
		"M0 0q1 1 2 0t2 0":         "M0 0Q1 1 2 0Q3 -1 4 0",
		"M0 0C0 1 1 1 2 0s2 1 3 0": "M0 0C0 1 1 1 2 0C3 -1 4 1 5 0",
		"M0 0L1 1S2 2 3 3":         "M0 0L1 1C1 1 2 2 3 3",
		"M0 0a0 5 0 015 5":         "M0 0L5 5",
		"M0 0L1 1L2":               "M0 0L1 1",
		"M0 0Z1 1":                 "M0 0Z",
		"M0 0L1e999 1":             "M0 0",
		"L1 1":                     "", "1 1": "", "Z": "", "e": "",
	} {
		if got := parsePath(data).within(everywhere, 0); got != want {
			t.Errorf("%s is read as %s, want %s", data, got, want)
		}
	}
}

func TestAnArcBendsAsItsFlagsSay(t *testing.T) {
	for data, middle := range map[string]point{
		"M0 0A5 5 0 0 1 8 0": {4, -2}, "M0 0A5 5 0 0 0 8 0": {4, 2}, "M0 0A5 5 0 1 1 8 0": {4, -8}, "M0 0A5 5 0 1 0 8 0": {4, 8},
		"M0 0A1 1 0 0 1 8 0": {4, -4}, "M0 0A9 4 90 0 1 8 0": {4, -9},
	} {
		p := parsePath(data)
		for i, want := range map[int]point{2: middle, 4: {8, 0}} {
			if got := p[i].points[2]; math.Hypot(got.x-want.x, got.y-want.y) > 1e-6 {
				t.Errorf("%s passes %v, want %v", data, got, want)
			}
		}
	}
}

func TestOnlySubpathsInSightAreKept(t *testing.T) {
	got := parsePath("M0 5H100M0 50H100M5 0V100").within(draw.Box{W: 10, H: 10}, 1)
	if want := "M0 5L100 5M5 0L5 100"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
