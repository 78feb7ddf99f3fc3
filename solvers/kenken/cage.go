package kenken

import (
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

	// Most cages are as they were a step ago, and a search meets the same states again.
	lastDomains []latin.Set
	lastSurvey  *survey
	surveys     map[string]*survey // by the digits that the cells may take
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
