package sudoku

import (
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/text/sliptest"
	"example.com/glassbox/solvers/puzzle"
)

const (
	typedNine = "12..5...9..67...2.7...2.4...3...7..1.........8..2...6...5.7...2.7...23..9...4..78"
	typedFull = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
	typedSDX  = "1 u2 23 4\n23 4 123 23\n23 123 4 23\n4 23 23 1"
)

func inRows(separator, blank string) string {
	var rows []string
	for row := range slices.Chunk(strings.Split(typedNine, ""), 9) {
		rows = append(rows, strings.ReplaceAll(strings.Join(row, separator), ".", blank))
	}
	return strings.Join(rows, "\n")
}

func TestEntriesAreKeptApartFromGivens(t *testing.T) {
	for _, c := range []struct {
		text, input string
		want        map[int]int // by slot
	}{
		{typedSDX, "1..4.4....4.4..1", map[int]int{0: 1, 1: 2, 2: 0, 16 + 1: 0, 16 + 2: 0b1100}},
		{"12+9" + typedNine[3:], typedNine, map[int]int{2: 9, 81 + 3: 0}},
		{":0000:x:12+3" + typedNine[3:] + ":614:::", typedNine, map[int]int{2: 3, 81 + 3: 1<<4 | 1<<8}},
	} {
		in, err := read(puzzle.Source{Text: c.text})
		if err != nil {
			t.Fatal(err)
		}
		if in.Input != c.input || len(in.Warnings) != 1 || len(in.Progress) != len(in.Start) {
			t.Fatalf("%q: got %q, %v and %v", c.text, in.Input, in.Warnings, in.Progress)
		}
		for slot, value := range c.want {
			if in.Progress[slot] != value {
				t.Errorf("%q: slot %d holds %d, want %d", c.text, slot, in.Progress[slot], value)
			}
		}
	}
	if in, err := read(puzzle.Source{Text: typedNine}); err != nil || in.Progress != nil || in.Warnings != nil {
		t.Errorf("a bare puzzle gives %+v, %v", in, err)
	}
}

func TestAVariantsNameIsPointedOut(t *testing.T) {
	if in, err := read(puzzle.Source{Text: typedNine, Title: "Diagonal no. 4"}); err != nil || len(in.Warnings) != 1 {
		t.Errorf("got %+v, %v", in, err)
	}
}

func TestANoteBelowThePuzzleIsPointedOut(t *testing.T) {
	for _, text := range []string{typedNine, inRows("", ".")} {
		for src, err := range Puzzle.Sources(strings.NewReader(text + "\n\nThe shaded cells are even")) {
			if err != nil {
				t.Fatal(err)
			}
			if in, err := read(src); err != nil || len(in.Warnings) != 1 || !strings.Contains(in.Warnings[0].EN, "shaded") {
				t.Errorf("%q: got %+v, %v", text, in, err)
			}
		}
	}
}

func TestASlipIsBlamedOnItsLine(t *testing.T) {
	for _, text := range []string{
		typedNine, typedSDX, "puzzle,solution\n" + typedNine + "," + typedFull,
		inRows("", "."), inRows(" ", "0"), inRows(",", ""), inRows("\t", ""),
		"[[" + strings.ReplaceAll(inRows(", ", "0"), "\n", "],\n[") + "]]",
		"1..4\n.4..\n..4.\n4..1", "1 . | . 4\n. 4 | . .\n----+----\n. . | 4 .\n4 . | . 1",
		"2x2:1b4a4d4a4b1", "https://example.org/?bd=" + typedNine, ":0000:x:12+3" + typedNine[3:] + ":614:::",
	} {
		sliptest.Check(t, Puzzle, text, nil)
	}
}
