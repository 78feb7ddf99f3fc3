package check

import (
	"math"
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/latincheck"
	"example.com/glassbox/solvers/internal/verify"
)

const (
	operations    = "=+-*/"
	largestTarget = 1 << 50
	// A step may speak of the fillings of a cage only if there are at most this many to try.
	mostFillings = 600_000
)

type cage struct {
	number, size int
	op           rune
	target       int
	cells        []int
	fault        error

	possible map[string][][]int // the combinations, by what the cells hold
	all      [][]int            // its fillings on an empty board, once marking needs them
}

// held adds the digits that board has in the cage.
func (k *cage) held(digits, board []int) []int {
	for _, cell := range k.cells {
		if board[cell] != 0 {
			digits = append(digits, board[cell])
		}
	}
	return digits
}

// total adds or multiplies. It stops short of overflowing, at a number beyond every target.
func total(op rune, numbers []int) int {
	result := 0
	if op == '*' {
		result = 1
	}
	for _, n := range numbers {
		if op != '*' {
			result += n
		} else if result <= largestTarget {
			result *= n
		}
	}
	return result
}

func (k *cage) isMet(digits []int) bool {
	switch top := slices.Max(digits); k.op {
	case '-':
		return 2*top == k.target+total('+', digits)
	case '/':
		product := total('*', digits)
		return top*top%product == 0 && top*top/product == k.target
	}
	return total(k.op, digits) == k.target
}

func (k *cage) isOvershot(digits []int) bool {
	return k.op == '+' && total('+', digits) > k.target || k.op == '*' && k.target%total('*', digits) != 0
}

// isHopeless reports whether plain arithmetic shows that no further digits can meet the target.
func (k *cage) isHopeless(digits []int) bool {
	open := len(k.cells) - len(digits)
	if open == 0 {
		return !k.isMet(digits)
	}
	if open == 1 {
		for last := 1; last <= k.size; last++ {
			if k.isMet(append(digits, last)) {
				return false
			}
		}
		return true
	}
	if k.op != '+' && k.op != '*' {
		return false
	}
	lowest, highest := slices.Concat(digits, slices.Repeat([]int{1}, open)), slices.Concat(digits, slices.Repeat([]int{k.size}, open))
	return k.isOvershot(lowest) || total(k.op, highest) < k.target
}

// fillings returns each way to give the cells digits that they allow, and meet the target.
func (k *cage) fillings(allows func(cell, digit int) bool) (all [][]int) {
	var extend func(digits []int)
	extend = func(digits []int) {
		if len(digits) == len(k.cells) {
			if k.isMet(digits) {
				all = append(all, slices.Clone(digits))
			}
			return
		}
		cell := k.cells[len(digits)]
		for digit := 1; digit <= k.size; digit++ {
			if allows(cell, digit) && !k.repeats(digits, cell, digit) && !k.isOvershot(append(digits, digit)) {
				extend(append(digits, digit))
			}
		}
	}
	extend(make([]int, 0, len(k.cells)))
	return all
}

func (k *cage) repeats(digits []int, cell, digit int) bool {
	for i, earlier := range digits {
		if earlier == digit && (k.cells[i]/k.size == cell/k.size || k.cells[i]%k.size == cell%k.size) {
			return true
		}
	}
	return false
}

// unordered returns the combinations of some fillings, in dictionary order.
func unordered(fillings [][]int) [][]int {
	sets := make([][]int, len(fillings))
	for i, filling := range fillings {
		sets[i] = slices.Clone(filling)
		slices.Sort(sets[i])
	}
	slices.SortFunc(sets, slices.Compare)
	return slices.Clone(slices.CompactFunc(sets, slices.Equal))
}

// spell writes digits as a step does: each after the first has its operation in the tens.
func (k *cage) spell(digits []int) []int {
	terms := slices.Clone(digits)
	if slices.Sort(terms); k.op == '-' || k.op == '/' {
		slices.Reverse(terms)
	}
	for i := range terms[1:] {
		terms[i+1] += 10 * strings.IndexRune(operations, k.op)
	}
	return terms
}

// spellPart joins ascending digits by + or ×, or in any other cage by a sign of its own.
func (k *cage) spellPart(digits []int) []int {
	if k.op == '+' || k.op == '*' {
		return k.spell(digits)
	}
	for i := range digits[1:] {
		digits[i+1] += 10 * len(operations)
	}
	return digits
}

func (k *cage) spellAll(sets [][]int) (flat []int) {
	for _, set := range sets {
		flat = append(flat, counted(k.spell(set))...)
	}
	return flat
}

func counted(list []int) []int { return append([]int{len(list)}, list...) }

// cageState is what is true of a cage just before a step.
type cageState struct {
	*cage
	open     []int   // its empty cells
	filled   []int   // the digits in the others
	possible [][]int // its combinations, whatever the pencil marks
	fillings [][]int // by the pencil marks
}

func (c *checker) analyse(s *verify.Step, k *cage) (*cageState, error) {
	f := &cageState{cage: k, filled: k.held(nil, s.Board)}
	var key []byte
	for _, cell := range k.cells {
		if key = append(key, byte(s.Board[cell])); s.Board[cell] == 0 {
			f.open = append(f.open, cell)
		}
	}
	if math.Pow(float64(k.size), float64(len(f.open))) > mostFillings {
		return nil, verify.False("the cage has too many empty cells to list its fillings")
	}
	const remembered = 1000
	if k.possible == nil || len(k.possible) > remembered {
		k.possible = map[string][][]int{}
	}
	var known bool
	if f.possible, known = k.possible[string(key)]; !known {
		f.possible = unordered(k.fillings(func(cell, digit int) bool { return s.Board[cell] == 0 || s.Board[cell] == digit }))
		k.possible[string(key)] = f.possible
	}
	f.fillings = k.fillings(func(cell, digit int) bool { return s.Board[cell] == digit || latincheck.Has(c.Marks(s, cell), digit) })
	return f, nil
}

// gives reports whether some filling puts digit in cell.
func (f *cageState) gives(cell, digit int) bool {
	at := slices.Index(f.cells, cell)
	return slices.ContainsFunc(f.fillings, func(filling []int) bool { return filling[at] == digit })
}

// without returns a combination less some of its digits.
func without(set []int, digits ...int) []int {
	rest := slices.Clone(set)
	for _, digit := range digits {
		at := slices.Index(rest, digit)
		rest = slices.Delete(rest, at, at+1)
	}
	return rest
}
