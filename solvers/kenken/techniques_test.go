package kenken

import (
	"fmt"
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/latin"
)

// position returns a 6×6 with only the given cages, and with pencil marks such as "r1c1=25".
func position(t *testing.T, cages []*cage, marks string) *latin.Grid {
	t.Helper()
	q := &latin.Square{Shape: latin.NewShape(6, 0, 0), Givens: make([]int, 36), Extra: cages}
	for range q.Cells {
		q.Pencilled = append(q.Pencilled, int(q.Digits()))
	}
	for mark := range strings.FieldsSeq(marks) {
		var row, column int
		var digits string
		if _, err := fmt.Sscanf(mark, "r%dc%d=%s", &row, &column, &digits); err != nil {
			t.Fatal(err)
		}
		cell := (row-1)*6 + column - 1
		q.Pencilled[cell] = 0
		for _, digit := range digits {
			q.Pencilled[cell] |= 1 << (digit - '0')
		}
		if len(digits) == 1 {
			q.Givens[cell] = int(digits[0] - '0')
		}
	}
	return latin.NewGrid(q)
}

func TestTechniques(t *testing.T) {
	pair := func(op sign, target int) []*cage { return []*cage{{sign: op, target: target, cells: []int{0, 1}}} }
	row := func(op sign, target int, cells ...int) []*cage {
		return []*cage{{sign: op, target: target, cells: append([]int{0, 1, 2, 3}, cells...)}}
	}
	for _, c := range []struct {
		name      string
		technique latin.Technique
		cages     []*cage
		marks     string
		want      string // what is placed, and then what is struck
	}{
		{"last cell", lastCell, pair(times, 12), "r1c1=3", "r1c2+4"},
		{"a difference goes both ways", lastCell, pair(minus, 1), "r1c1=3", ""},
		{"the row has its 6", combinations, pair(times, 12), "r1c1=234 r1c2=2346 r1c5=6", "r1c1-2 r1c2-2"},
		{"both products fit", combinations, pair(times, 12), "r1c1=234 r1c2=346", ""},
		{"no partner", partners, pair(times, 12), "r1c1=2346 r1c2=346", "r1c1-6"},
		{"all have partners", partners, pair(divide, 2), "r1c1=24 r1c2=12", ""},
		{"1+2 takes both", cageLine, pair(plus, 3), "r1c3=13 r1c4=45 r1c5=45 r1c6=26", "r1c3-1 r1c6-2"},
		{"2×6 and 3×4 share nothing", cageLine, pair(times, 12), "", ""},
		{"21 − 18", lineSum, row(plus, 18), "r1c5=123 r1c6=12", "r1c5-3"},
		{"the cage leaves the row", lineSum, row(plus, 18, 6, 12), "", ""},
		{"720 ÷ 24", lineProduct, row(times, 24), "r1c5=456 r1c6=56", "r1c5-4"},
		{"the cage's product is not known", lineProduct, row(plus, 14), "", ""},
	} {
		var got []string
		if d := c.technique.Find(position(t, c.cages, c.marks)); d != nil {
			for _, placed := range d.Places {
				got = append(got, fmt.Sprintf("%s+%d", cellName(placed.Cell, 6), placed.Digit))
			}
			for _, struck := range d.Strikes {
				got = append(got, fmt.Sprintf("%s-%d", cellName(struck.Cell, 6), struck.Digit))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
