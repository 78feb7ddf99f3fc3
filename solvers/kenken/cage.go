package kenken

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/glassbox/solvers/internal/latin"
)

const maxSize = 9

// sign is a cage's operation.
type sign int

const (
	equals sign = iota // a cage of one cell
	plus
	minus
	times
	divide
)

var signNames = [...]string{"", "+", "−", "×", "÷"}

// cage is some cells whose digits must make a target.
type cage struct {
	number int // among the puzzle's cages, which are in the order of their first cells
	sign   sign
	target int
	cells  []int // in reading order

	surveys map[string]*survey // by the digits that the cells may take
}

func cagesOf(q *latin.Square) []*cage { return q.Extra.([]*cage) }

func (c *cage) clue() string { return strconv.Itoa(c.target) + signNames[c.sign] }

// makes reports whether a digit for each cell gives the target.
func (c *cage) makes(digits []int) bool {
	sum, product, largest := c.totals(digits)
	switch c.sign {
	case minus:
		return largest-(sum-largest) == c.target
	case times:
		return product == c.target
	case divide:
		rest := product / largest
		return largest%rest == 0 && largest/rest == c.target
	}
	return sum == c.target
}

// totals stops multiplying once the product is too large to matter, so that it cannot overflow.
func (c *cage) totals(digits []int) (sum, product, largest int) {
	product = 1
	for _, digit := range digits {
		sum, largest = sum+digit, max(largest, digit)
		if product <= maxTarget {
			product *= digit
		}
	}
	return sum, product, largest
}

// inReach reports whether the cage might make its target with these digits in it,
// going by arithmetic alone. With at most one cell empty, it is exact.
func (c *cage) inReach(digits []int, size int) bool {
	open := len(c.cells) - len(digits)
	sum, product, _ := c.totals(digits)
	switch {
	case open == 0:
		return c.makes(digits)
	case c.sign == plus:
		return sum+open <= c.target && c.target <= sum+open*size
	case c.sign == times:
		most := product
		for ; open > 0 && most < c.target; open-- {
			most *= size
		}
		return c.target%product == 0 && most >= c.target
	case open > 1:
		return true
	}
	for last := 1; last <= size; last++ {
		if c.makes(append(digits, last)) {
			return true
		}
	}
	return false
}

// A combination counts each digit in four bits, with the 1s highest.
type combination uint64

func one(digit int) combination { return 1 << (4 * (maxSize - digit)) }

func combine(digits []int) (k combination) {
	for _, digit := range digits {
		k += one(digit)
	}
	return k
}

// digits lists the combination in ascending order.
func (k combination) digits() (digits []int) {
	for digit := 1; digit <= maxSize; digit++ {
		for range k / one(digit) % 16 {
			digits = append(digits, digit)
		}
	}
	return digits
}

func (k combination) set() (set latin.Set) {
	for digit := 1; digit <= maxSize; digit++ {
		if k/one(digit)%16 > 0 {
			set |= latin.SetOf(digit)
		}
	}
	return set
}

// survey is what all the fillings of a cage have in common.
type survey struct {
	combinations []combination          // those with low digits first
	digits       []latin.Set            // for each cell, the digits that some filling gives it
	claims       [2 * maxSize]latin.Set // for each line, the digits that every filling puts there
}

// maxSurveys bounds the memory of a long search.
const maxSurveys = 1 << 11

// survey goes through the fillings that take each cell's digit from its domain.
func (c *cage) survey(s *latin.Shape, domains []latin.Set) *survey {
	key := make([]byte, 0, 32)
	for _, domain := range domains {
		key = append(key, byte(domain), byte(domain>>8))
	}
	if known, ok := c.surveys[string(key)]; ok {
		return known
	}
	if len(c.surveys) == maxSurveys || c.surveys == nil {
		c.surveys = map[string]*survey{}
	}
	f := filler{cage: c, shape: s, domains: slices.Clone(domains), result: &survey{digits: make([]latin.Set, len(domains))}}
	f.fill(make([]int, 0, len(domains)+1))
	c.surveys[string(key)] = f.result
	return f.result
}

type filler struct {
	*cage
	shape   *latin.Shape
	domains []latin.Set
	inLine  [2 * maxSize]latin.Set // the digits of the filling so far
	result  *survey
}

func (f *filler) fill(digits []int) {
	if !f.inReach(digits, f.shape.Size) {
		return
	}
	i := len(digits)
	if i == len(f.cells) {
		f.note(digits)
		return
	}
	row, column := &f.inLine[f.shape.Row(f.cells[i])], &f.inLine[f.shape.Column(f.cells[i])]
	for digit := range (f.domains[i] &^ *row &^ *column).All() {
		bit := latin.SetOf(digit)
		*row, *column = *row|bit, *column|bit
		f.fill(append(digits, digit))
		*row, *column = *row&^bit, *column&^bit
	}
}

func (f *filler) note(digits []int) {
	r, k := f.result, combine(digits)
	if len(r.combinations) == 0 {
		r.claims = f.inLine
	}
	for line := range r.claims {
		r.claims[line] &= f.inLine[line]
	}
	for i, digit := range digits {
		r.digits[i] |= latin.SetOf(digit)
	}
	if at, found := slices.BinarySearchFunc(r.combinations, k, func(a, b combination) int { return cmp.Compare(b, a) }); !found {
		r.combinations = slices.Insert(r.combinations, at, k)
	}
}

// surveyable gives, by the grid's size, the most empty cells that a cage may have
// to be surveyed: at most about half a million ways to fill them.
var surveyable = [maxSize + 1]int{2: 4, 3: 9, 4: 9, 5: 8, 6: 7, 7: 6, 8: 6, 9: 6}

// fillings surveys the cage under the grid's pencil marks, or returns nil if it has too many empty cells.
func (c *cage) fillings(g *latin.Grid) *survey { return c.surveyWith(g, 0) }

// sums lists the cage's combinations, going by its placed digits and not by the pencil marks.
func (c *cage) sums(g *latin.Grid) []combination { return c.surveyWith(g, g.Digits()).combinations }

func (c *cage) surveyWith(g *latin.Grid, extra latin.Set) *survey {
	domains, open := make([]latin.Set, 0, 16), 0
	for _, cell := range c.cells {
		if digit := g.Digit(cell); digit != 0 {
			domains = append(domains, latin.SetOf(digit))
		} else {
			domains, open = append(domains, g.Marks(cell)|extra), open+1
		}
	}
	if open > surveyable[g.Size] {
		return nil
	}
	return c.survey(g.Shape, domains)
}

// contents returns the cage's empty cells, and the digits in the others.
func (c *cage) contents(g *latin.Grid) (open, digits []int) {
	for _, cell := range c.cells {
		if digit := g.Digit(cell); digit == 0 {
			open = append(open, cell)
		} else {
			digits = append(digits, digit)
		}
	}
	return open, digits
}

// eachOpenCage returns the first deduction that find makes about a cage that has an empty cell and a filling.
func eachOpenCage(g *latin.Grid, find func(c *cage, live *survey) *latin.Deduction) *latin.Deduction {
	for _, c := range cagesOf(g.Square) {
		if !slices.ContainsFunc(c.cells, func(cell int) bool { return g.Digit(cell) == 0 }) {
			continue
		}
		if live := c.fillings(g); live != nil && len(live.combinations) > 0 {
			if d := find(c, live); d != nil {
				return d
			}
		}
	}
	return nil
}
