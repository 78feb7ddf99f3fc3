// Package latintest sets up 9×9 Sudoku positions for the tests of techniques.
//
// A position starts with every candidate, and each of its words takes some away:
//
//	r1c25=37   r1c2 and r1c5 have only the marks 3 and 7
//	7@r2=36    in row 2, the 7 has only the third and sixth spots; c and b are columns and boxes
//	53..7…     81 givens
//
// What a technique does is written r13c4<>27 for striking the 2 and the 7 from
// r1c4 and r3c4, or r1c4=2 for placing a digit.
package latintest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/solvers/internal/latin"
)

const size = 9

var (
	cellsWord = regexp.MustCompile(`^r(\d+)c(\d+)(=|<>)(\d+)$`)
	spotsWord = regexp.MustCompile(`^(\d)@([rcb])(\d)=(\d+)$`)
)

// Fires expects a technique to do exactly what is wanted in a position.
func Fires(t *testing.T, technique latin.Technique, position, want string) {
	t.Helper()
	d := technique.Find(latin.NewGrid(square(t, position)))
	if d == nil {
		t.Fatalf("%s: nothing found", position)
	}
	var places, strikes []latin.Candidate
	for word := range strings.FieldsSeq(want) {
		if match := cellsWord.FindStringSubmatch(word); match[3] == "=" {
			places = append(places, candidates(match)...)
		} else {
			strikes = append(strikes, candidates(match)...)
		}
	}
	if !sameCandidates(d.Places, places) || !sameCandidates(d.Strikes, strikes) {
		t.Errorf("%s: it places %v and strikes %v; want %s", position, d.Places, d.Strikes, want)
	}
}

// KeepsQuiet expects a technique to find nothing in a position.
func KeepsQuiet(t *testing.T, technique latin.Technique, position string) {
	t.Helper()
	if d := technique.Find(latin.NewGrid(square(t, position))); d != nil {
		t.Errorf("%s: it places %v and strikes %v; want nothing", position, d.Places, d.Strikes)
	}
}

func square(t *testing.T, position string) *latin.Square {
	t.Helper()
	shape := latin.NewShape(size, 3, 3)
	q := &latin.Square{Shape: shape, Givens: make([]int, shape.Cells), Pencilled: slices.Repeat([]int{int(shape.Digits())}, shape.Cells)}
	for word := range strings.FieldsSeq(position) {
		cells, spots := cellsWord.FindStringSubmatch(word), spotsWord.FindStringSubmatch(word)
		switch {
		case cells != nil:
			for _, c := range candidates(cells) {
				q.Pencilled[c.Cell] &= int(numbers(cells[4]))
			}
		case spots != nil:
			for i, cell := range shape.Units[strings.Index("rcb", spots[2])*size+numbers(spots[3]).First()-1] {
				if !numbers(spots[4]).Has(i + 1) {
					q.Pencilled[cell] &^= int(numbers(spots[1]))
				}
			}
		case len(word) == shape.Cells:
			for cell, symbol := range word {
				q.Givens[cell] = max(int(symbol-'0'), 0)
			}
		default:
			t.Fatalf("%q is no word of a position", word)
		}
	}
	return q
}

func numbers(digits string) (set latin.Set) {
	for _, digit := range digits {
		set |= latin.SetOf(int(digit - '0'))
	}
	return set
}

func candidates(match []string) (all []latin.Candidate) {
	for row := range numbers(match[1]).All() {
		for column := range numbers(match[2]).All() {
			for digit := range numbers(match[4]).All() {
				all = append(all, latin.Candidate{Cell: (row-1)*size + column - 1, Digit: digit})
			}
		}
	}
	return all
}

func sameCandidates(a, b []latin.Candidate) bool {
	order := func(a, b latin.Candidate) int { return cmp.Or(a.Cell-b.Cell, a.Digit-b.Digit) }
	return slices.Equal(slices.SortedFunc(slices.Values(a), order), slices.SortedFunc(slices.Values(b), order))
}
