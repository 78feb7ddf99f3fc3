package nonogram

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/puzzle"
)

// sample is the puzzle that every text of spellings gives:
//
//	#.##
//	....
//	##..
const sample = "4x3:1.1/1/1/1/1.2//2"

const sampleXML = `<puzzle><clues type="columns"><line><count>1</count><count>1</count></line>
<line><count>1</count></line><line><count> 1 </count></line><line><count color="black">1</count></line></clues>
<clues type="rows"><line><count>1</count><count>2</count></line><line/><line><count>2</count></line></clues></puzzle>`

var spellings = map[string]string{
	"id":               sample,
	"id with zero":     "A title\n\"4X3:1.1/1/1/1/1.2/0/2\",,",
	"non":              "width 4\nheight 3\n\nrows\n1,2\n0\n2\n\ncolumns\n1,1\n1\n1\n1\n\ngoal \"111111111111\"",
	"non, blank clue":  "height 3\nwidth 4\ncolumns\n1,1\n1\n1\n1\nrows\n1,2\n\n2\n\nmood cheerful",
	"non, blank lines": "width 4\nheight 3\nrows\n\n1,2\n0\n\n\n2\ncolumns\n1,1\n\n1\n1\n1",
	"non, all spaced":  "width 4\n\nheight 3\n\nrows\n\n1,2\n\n\n\n2\n\ncolumns\n\n1,1\n\n1\n\n1\n\n1\n",
	"non, spaced ends": "width 4\nheight 3\nrows\n\n1,2\n\n2\n\ncolumns\n1,1\n1\n1\n1",
	"mk, number title": "1984\n3 4\n1 2\n0\n2\n#\n1 1\n1\n1\n1",
	"non, no sizes":    "Rows of houses\nROWS:\n1 2\n# none here\n0\n2 # two\nColumns:\n1\t1\n1\n1\n1",
	"non, old sizes":   "rows 3\n1 2\n\n2\ncolumns 4\n1 1\n1\n1\n1\ngoal\n1011\n0000\n1100",
	"non, spreadsheet": "\"width\";\"4\"\nheight;3\n;\nrows;\n\"1\";\"2\"\n;\n0;2\ncolumns;\n1;1\n1;\n1;0\n;1",
	"non, Turkish":     "SATIRLAR\n1 2\n0\n2\nSütunlar\n1 1\n1\n1\n1",
	"g":                "by nobody\n: first\n1 2\n0\n2\n:\n1 1\n1\n1\n1\n: end\n2024",
	"mk":               "Title\n3 4\n1 2\n0\n2\n#\n1 1\n1\n1\n1",
	"mk, blank clue":   "3 4\n1 2\n\n2\n#\n1 1\n1\n1\n1\n",
	"mk, worded":       "3 4\n1 2\n0\n2\n# columns\n1 1\n1\n1\n1",
	"nin":              "4 3\n1 2\n0\n2\n1 1\n1\n1\n1",
	"nin, comment":     "4,3\n#\n1,2\n0,\n2,\n1,1\n1,\n1,\n1,",
	"cwd":              "3\n4\n1 2\n0\n2\n\n1 1\n1\n1\n1",
	"cwd, blank clue":  "3\n4\n1 2\n\n2\n\n1 1\n1\n1\n1\n\n",
	"drawing in cells": "x;;x;x\n;;;\nx;x;;",
	"json":             "{\n\"width\": 4,\n\"rows\": [\n[1, 2],\n[],\n[2]],\n\"cols\": [[1, 1], [1], [1], [1]]\n}",
	"link":             "https://puzz.link/p?nonogram/4/3/111g1g1g21h2g",
	"drawing":          "Title\n#.##\n....\nX X . .",
	"xml": `<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">` +
		"\n<puzzleset><author>&copy; Ada</author>" + sampleXML + "</puzzleset>",
}

func readAll(text string) (instances []*puzzle.Instance, err error) {
	for src, err := range Puzzle.Sources(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		in, err := read(src)
		if err != nil {
			return nil, err
		}
		instances = append(instances, in)
	}
	return instances, nil
}

func TestReadsEveryFormat(t *testing.T) {
	for name, text := range spellings {
		if got, err := readAll(text); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if len(got) != 1 || got[0].Input != sample {
			t.Errorf("%s: %d puzzles, the first %s", name, len(got), got[0].Input)
		}
	}
}

func TestReadsCollections(t *testing.T) {
	for _, text := range []string{
		sample + "\n" + sample,
		spellings["non"] + "\n====\n" + spellings["mk"],
		"<puzzleset>\n" + sampleXML + "<!-- <puzzle></puzzle> -->" + sampleXML + "</puzzleset>",
	} {
		got, err := readAll(text)
		if err != nil || len(got) != 2 || got[0].Input != sample || got[1].Input != sample {
			t.Errorf("%d puzzles and %v from %s", len(got), err, text)
		}
	}
}

func TestReadsTitleAndCredit(t *testing.T) {
	for text, want := range map[string][2]string{
		"title \"Tom &amp; Ada\"\nby \"Ada\"\ncopyright \"© Ada\"\nlicense CC0\n" + spellings["non"]: {"Tom & Ada", "© Ada, CC0"},
		spellings["non, no sizes"]: {"Rows of houses", ""},
		spellings["mk"]:            {"Title", ""},
		spellings["xml"]:           {"", "© Ada"},
	} {
		in, err := read(puzzle.Source{Text: text})
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]string{in.Title, in.Credit}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"rows\n2\n1\ncolumns\n1\n1":                          "add up to 3 filled cells, but the column clues to 2",
		"rows\n1 1\n0\ncolumns\n1\n1":                        "line 2: the clue 1 1 needs 3 cells, but row 1 has only 2",
		"width 2000000000\nrows\n1\ncolumns\n1":              "line 1: a nonogram has from 1 to 150",
		"height 3\nrows\n1\n1\ncolumns\n2":                   "line 4: the size calls for 3 row clues, but there are 2",
		"height 1\nrows\n1\n1\ncolumns\n2":                   "line 4: the size calls for 1 row clues, but there are 2",
		"height 1\nrows 2\n1\n1\ncolumns\n2":                 "line 2: this size is 2",
		"rows\n1\nl\n1\ncolumns\n3":                          `line 3: "l" is no clue`,
		"rows\n1,0,1\ncolumns\n1\n0\n1":                      `line 2: "1,0,1" is no clue`,
		"rows\n-1\ncolumns\n1":                               `line 2: "-1" is no clue`,
		"rows\n1":                                            `no "columns" section`,
		"rows\n1\ncolumns\n1\nrows\n1":                       "line 5: this is a second",
		"rows\n1a,1b\ncolumns\n1a\n1b":                       "line 2: this is a colour puzzle",
		"2x2:1/1/1":                                          "has 4 clues, but this ID has 3",
		"1x1:1/1,A":                                          "cells filled in",
		"1 2 3\n1":                                           "line 1: the puzzle's size should come first",
		strings.Repeat("1\n", 2*maxLines):                    "far more lines",
		"hello":                                              "no clues here",
		"##.\n#.\n..#":                                       "line 2: each row of this drawing should be 3 signs",
		"#o..\n#...":                                         "line 1: each row of this drawing",
		"<puzzle>\n<clues></puzzle>":                         "line 2: the XML is damaged",
		"<puzzle></puzzle>":                                  "lacks the clues",
		`<puzzle type="triddler"></puzzle>`:                  "only a plain grid",
		strings.Replace(sampleXML, `"black"`, `"red"`, 1):    "colour puzzle",
		"rows\n" + strings.Repeat("0\n", 151) + "columns\n0": "from 1 to 150",
	} {
		_, err := readAll(text)
		if _, ok := errors.AsType[*puzzle.InputError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %v, want %q", text, err, want)
		}
	}
}

func TestASavedBoardIsKeptApart(t *testing.T) {
	in, err := read(puzzle.Source{Text: spellings["non"] + "\nsaved \"10??????????\""})
	if err != nil {
		t.Fatal(err)
	}
	want := slices.Concat([]int{filled, empty}, in.Start[2:])
	if !slices.Equal(in.Progress, want) || in.Start[0] != open || len(in.Warnings) != 1 {
		t.Errorf("got %v, with %v", in.Progress, in.Warnings)
	}
}

func TestWhatIsPassedOverIsPointedOut(t *testing.T) {
	for text, want := range map[string]int{
		spellings["non"]: 0, spellings["non, blank clue"]: 1, spellings["non"] + "\nsaved 10": 1,
		spellings["drawing in cells"] + "\n;;;": 1, `{"rows": [[1]], "columns": [[1]], "givens": [1]}`: 1,
	} {
		if in, err := read(puzzle.Source{Text: text}); err != nil || len(in.Warnings) != want {
			t.Errorf("%q: got %+v, %v", text, in, err)
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	for _, text := range []string{
		sample, spellings["non"], spellings["nin"], spellings["cwd"], spellings["json"], spellings["link"],
		"rows\n1 2\n0\n2\n\ncolumns\n1 1\n1\n1\n1", "3 4\n1 2\n0\n2\n#\n1 1\n1\n1\n1", ": rows\n1 2\n0\n2\n: columns\n1 1\n1\n1\n1",
		"#.##\n....\n##..", spellings["drawing in cells"],
	} {
		sliptest.Check(t, Puzzle, text, nil)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		instances, err := readAll(text)
		if err != nil && strings.Contains(err.Error(), "%!") && !strings.Contains(text, "%") {
			t.Fatal(err)
		}
		for _, in := range instances {
			again, err := read(puzzle.Source{Text: in.Input})
			if err != nil || again.Input != in.Input || !slices.Equal(again.Start, in.Start) {
				t.Fatalf("%q does not read back: %v", in.Input, err)
			}
			if _, err := trace.NewBook(&trace.Header{Start: in.Start, View: in.View, Messages: Puzzle.Messages(logic)}); err != nil {
				t.Fatal(err)
			}
		}
	})
}
