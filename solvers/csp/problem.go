package csp

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/layout"
)

// The limits of a problem.
const (
	maxNames       = 200
	maxValues      = 60 // of one name
	maxConstraints = 20_000
	maxTokens      = 2_000   // in one constraint
	maxSize        = 500_000 // the operations of all the constraints together
)

// problem is names, the values that each may take, and constraints between them.
type problem struct {
	names       []variable
	values      []value        // from 1; on the board, 0 is a name with no value
	numbering   map[string]int // of the values, by text
	constraints []*constraint
	arcs        []arc
	paletteSize int // the most values in a palette

	order string
	lcv   bool
	seed  int
}

type variable struct {
	text        string
	values      []int // in declared order
	palette     []int // the value that each bit of its sets stands for: 0, and then ascending
	domain      set
	arcs        []int // its own: one for each constraint on it
	neighbours  []int
	declaration int           // the line
	at          *layout.Point // where it is drawn, if the text says
}

// value is a number, or a word whose number is its rank among the words.
type value struct {
	text   string
	number int64
	isWord bool
}

type constraint struct {
	text, comment string
	scope         []int // its names, ascending
	firstArc      int   // its arcs follow the order of scope
	// formula is nil if the constraint says just that its names all differ.
	formula  *expr
	byWeight []int // the scope, with the names that move the formula most first
	size     int   // what one evaluation costs
}

// arc is a name as seen by one constraint.
type arc struct{ name, constraint int }

// link works out the arcs and the neighbours.
func (p *problem) link() {
	linked := make([][maxNames]bool, len(p.names))
	for i, c := range p.constraints {
		c.firstArc = len(p.arcs)
		for _, x := range c.scope {
			name := &p.names[x]
			name.arcs, p.arcs = append(name.arcs, len(p.arcs)), append(p.arcs, arc{x, i})
			for _, y := range c.scope {
				if y != x && !linked[x][y] {
					linked[x][y], name.neighbours = true, append(name.neighbours, y)
				}
			}
		}
	}
}

// set is some values of one name, as bits of its palette.
type set uint64

func (s set) size() int { return bits.OnesCount64(uint64(s)) }

func (s set) lowest() int { return bits.TrailingZeros64(uint64(s)) }

func (s set) highest() int { return bits.Len64(uint64(s)) - 1 }

// sharesPalette reports whether one set has room for every value, so that a bit means
// the same for all names. Otherwise each name's palette has just its own values.
func (p *problem) sharesPalette() bool { return len(p.values)-1 <= maxValues }

// bit returns where a value is in a name's palette, or 0.
func (p *problem) bit(x, v int) int {
	if p.sharesPalette() {
		return v
	}
	if i, found := slices.BinarySearch(p.names[x].palette, v); found {
		return i
	}
	return 0
}

// only returns the set with just one value of a name.
func (p *problem) only(x, v int) set { return 1 << p.bit(x, v) }

func (p *problem) has(x int, s set, v int) bool { return s&p.only(x, v) != 0 }

// single returns the value in a set, if there is just one, or else 0.
func (p *problem) single(x int, s set) int {
	if s.size() != 1 {
		return 0
	}
	return p.names[x].palette[s.lowest()]
}

func (p *problem) each(x int, s set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(p.names[x].palette[rest.lowest()]); {
			rest &= rest - 1
		}
	}
}

// spanOf returns the least and the greatest number in a set.
func (p *problem) spanOf(x int, s set) span {
	palette := p.names[x].palette
	return span{p.values[palette[s.lowest()]].number, p.values[palette[s.highest()]].number}
}

func (p *problem) exactly(v int) span { return span{p.values[v].number, p.values[v].number} }

// The board has a slot for each name's value, and then its remaining values as bits.
// A slot holds only so many bits, so those come in pages. Last come the constraints,
// which never change and are there to be marked.
const pageSize = 30

func (p *problem) pages() int { return (p.paletteSize - 1 + pageSize) / pageSize }

func (p *problem) pageSlot(name, page int) int { return (1+page)*len(p.names) + name }

// candidate returns where a value shows among a name's remaining ones.
func (p *problem) candidate(name, v int) (slot, bit int) {
	i := p.bit(name, v) - 1
	return p.pageSlot(name, i/pageSize), i%pageSize + 1
}

func (s set) page(page int) int { return int(s >> (page * pageSize) & (1<<(pageSize+1) - 2)) }

func (p *problem) start() []int {
	board := make([]int, p.pageSlot(0, p.pages())+len(p.constraints))
	for x, name := range p.names {
		for page := range p.pages() {
			board[p.pageSlot(x, page)] = name.domain.page(page)
		}
	}
	return board
}

// assignment returns the changes that give a name its value.
func (p *problem) assignment(name, v int) []trace.Change {
	changes := []trace.Change{{Slot: name, Value: v}}
	for page := range p.pages() {
		changes = append(changes, trace.Change{Slot: p.pageSlot(name, page)})
	}
	return changes
}

func (p *problem) nameIndex(text string) int {
	return slices.IndexFunc(p.names, func(name variable) bool { return name.text == text })
}

func (p *problem) valueIndex(text string) int {
	if v, known := p.numbering[text]; known {
		return v
	}
	return -1
}
