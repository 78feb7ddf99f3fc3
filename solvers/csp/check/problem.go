package check

import (
	"cmp"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/verify"
)

const (
	maxNames, maxValues = 200, 60
	maxTokens, maxCost  = 4_000, 2_000_000
	pageSize            = 30 // values in one slot of bits
)

// problem is the normal form, read. Values count from 1: the numbers ascending, and then the words.
type problem struct {
	names       []string
	index       map[string]int
	listed      [][]int        // by name: its values as declared
	palettes    [][]int        // by name: the value that each bit of its sets stands for, ascending
	pages       int            // of bits, on the board
	declared    []uint64       // by name: its values as bits
	words       []string       // by value
	valueOf     map[string]int // by word
	numbers     []int64
	constraints []constraint
	arcs        []arc
	arcsOf      [][]int // by name
	neighbours  [][]int
}

type constraint struct {
	scope      []int
	heaviest   []int // the scope, by falling weight
	firstArc   int
	differ     bool // it says only that its names all differ, and has no formula
	formula    formula
	cost       int
	text       string
	hasComment bool
}

type arc struct{ name, constraint int }

var (
	errUnreadable = verify.False("the puzzle is not a constraint problem in its normal form")
	onlyDiffer    = regexp.MustCompile(`^(?:(\S+) != (\S+)|alldifferent\(([^()]+)\))$`)
)

func readProblem(input string) (*problem, error) {
	p := &problem{index: map[string]int{}, words: []string{""}, valueOf: map[string]int{}}
	var lists [][]string
	var rules []string
	for line := range strings.SplitSeq(input, "\n") {
		code, _, _ := strings.Cut(line, "#")
		names, list, declares := strings.Cut(code, ":")
		if code == "" {
			continue
		}
		if !declares {
			rules = append(rules, line)
			continue
		}
		words := expand(strings.Fields(list))
		for _, word := range words {
			if p.valueOf[word] == 0 {
				p.valueOf[word], p.words = len(p.words), append(p.words, word)
			}
		}
		for name := range strings.FieldsSeq(names) {
			p.index[name], p.names, lists = len(p.names), append(p.names, name), append(lists, words)
		}
		if len(words) == 0 || len(words) > maxValues || len(p.words) > maxNames*maxValues+1 || len(p.names) > maxNames {
			return nil, errUnreadable
		}
	}
	if len(p.names) == 0 || len(p.index) != len(p.names) {
		return nil, errUnreadable
	}
	p.number(lists)
	p.arcsOf, p.neighbours = make([][]int, len(p.names)), make([][]int, len(p.names))
	for _, rule := range rules {
		if !p.addConstraint(rule) {
			return nil, errUnreadable
		}
	}
	for x, arcs := range p.arcsOf {
		for _, a := range arcs {
			p.neighbours[x] = append(p.neighbours[x], p.others(p.arcs[a])...)
		}
		p.neighbours[x] = slices.Compact(slices.Sorted(slices.Values(p.neighbours[x])))
	}
	return p, nil
}

// expand spells a range out, as far as the limit and one more.
func expand(words []string) (all []string) {
	from, to, isRange := strings.Cut(strings.Join(words, " "), "..")
	if !isRange {
		return words
	}
	low, errLow := strconv.ParseInt(from, 10, 64)
	high, errHigh := strconv.ParseInt(to, 10, 64)
	for n := low; errLow == nil && errHigh == nil && n <= high && len(all) <= maxValues; n++ {
		all = append(all, strconv.FormatInt(n, 10))
	}
	return all
}

// number puts the values in order. A word's number is its place in that order.
func (p *problem) number(lists [][]string) {
	var numbers []int64
	var words []string
	for _, word := range p.words[1:] {
		if n, err := strconv.ParseInt(word, 10, 64); err == nil && strconv.FormatInt(n, 10) == word {
			numbers = append(numbers, n)
		} else {
			words = append(words, word)
		}
	}
	slices.Sort(numbers)
	p.words, p.numbers = p.words[:1], append([]int64{0}, numbers...)
	for _, n := range numbers {
		p.words = append(p.words, strconv.FormatInt(n, 10))
	}
	for _, word := range words {
		p.words, p.numbers = append(p.words, word), append(p.numbers, int64(len(p.words)))
	}
	all := make([]int, len(p.words))
	for v, word := range p.words {
		all[v], p.valueOf[word] = v, v
	}
	for x, list := range lists {
		var order []int
		for _, word := range list {
			order = append(order, p.valueOf[word])
		}
		// A palette has all the problem's values if they fit in a set, and otherwise the name's own.
		palette := all
		if len(all) > maxValues+1 {
			palette = append([]int{0}, slices.Sorted(slices.Values(order))...)
		}
		p.palettes, p.pages = append(p.palettes, palette), max(p.pages, (len(palette)+pageSize-2)/pageSize)
		p.listed, p.declared = append(p.listed, order), append(p.declared, p.setOf(x, order...))
	}
}

func (p *problem) addConstraint(line string) bool {
	c := constraint{firstArc: len(p.arcs)}
	c.text, _, c.hasComment = strings.Cut(line, " # ")
	if c.scope = p.differing(c.text); c.scope != nil {
		c.differ = true
	} else {
		parser := &formulaParser{problem: p, tokens: tokenPattern.FindAllString(c.text, maxTokens), weights: map[int]float64{}}
		if c.formula = parser.either(); parser.failed || len(parser.tokens) > 0 || len(parser.weights) == 0 {
			return false
		}
		c.scope, c.heaviest, c.cost = parser.scope(), parser.scope(), parser.cost
		slices.SortStableFunc(c.heaviest, func(x, y int) int { return cmp.Compare(parser.weights[y], parser.weights[x]) })
	}
	for _, x := range c.scope {
		p.arcsOf[x], p.arcs = append(p.arcsOf[x], len(p.arcs)), append(p.arcs, arc{x, len(p.constraints)})
	}
	p.constraints = append(p.constraints, c)
	return true
}

// differing returns the names of a constraint that says only that they all differ.
func (p *problem) differing(text string) (scope []int) {
	match := onlyDiffer.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	terms := match[1:3]
	if match[3] != "" {
		terms = strings.Split(match[3], ", ")
	}
	for _, term := range terms {
		x, isName := p.index[term]
		if !isName || slices.Contains(scope, x) {
			return nil
		}
		scope = append(scope, x)
	}
	slices.Sort(scope)
	return scope
}

// others returns the names of an arc's constraint, but for its own.
func (p *problem) others(a arc) []int {
	return slices.DeleteFunc(slices.Clone(p.constraints[a.constraint].scope), func(y int) bool { return y == a.name })
}

func (p *problem) interval(x int, values uint64) interval {
	return interval{p.numbers[p.first(x, values)], p.numbers[p.palettes[x][bits.Len64(values)-1]]}
}

func (p *problem) first(x int, values uint64) int { return p.palettes[x][bits.TrailingZeros64(values)] }

// bit returns where a value is in a name's palette, or 0, which is in no domain.
func (p *problem) bit(x, v int) int {
	if i, found := slices.BinarySearch(p.palettes[x], v); found {
		return i
	}
	return 0
}

// isJust reports whether a set has one value of a name, and no other.
func (p *problem) isJust(x int, set uint64, v int) bool {
	return bits.OnesCount64(set) == 1 && p.first(x, set) == v
}

func (p *problem) setOf(x int, values ...int) (set uint64) {
	for _, v := range values {
		set |= 1 << p.bit(x, v)
	}
	return set
}

func (p *problem) listOf(x int, set uint64) (values []int) {
	for ; set != 0; set &= set - 1 {
		values = append(values, p.first(x, set))
	}
	return values
}

// The board has each name's value, then pages of each name's remaining values, and then a slot for each constraint.
func (p *problem) pageSlot(x, page int) int { return len(p.names)*(page+1) + x }

func (p *problem) candidate(x, v int) (slot, bit int) {
	bit = p.bit(x, v)
	page := (bit - 1) / pageSize
	return p.pageSlot(x, page), bit - page*pageSize
}

func (p *problem) start() []int {
	board := make([]int, p.pageSlot(len(p.constraints), p.pages))
	for x, values := range p.listed {
		for _, v := range values {
			slot, bit := p.candidate(x, v)
			board[slot] |= 1 << bit
		}
	}
	return board
}

// domain returns what a name can be on a board: its value, if it has one.
func (p *problem) domain(board []int, x int) (values uint64) {
	if board[x] != 0 {
		return p.setOf(x, board[x]) & p.declared[x]
	}
	for page := range p.pages {
		values |= uint64(board[p.pageSlot(x, page)]) << (page * pageSize)
	}
	return values & p.declared[x]
}

func (p *problem) domains(board []int) []uint64 {
	domains := make([]uint64, len(p.names))
	for x := range domains {
		domains[x] = p.domain(board, x)
	}
	return domains
}
