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
	maxValues      = 60 // different ones, in the whole problem
	maxConstraints = 20_000
	maxTokens      = 2_000   // in one constraint
	maxSize        = 500_000 // the operations of all the constraints together
)

// problem is names, the values that each may take, and constraints between them.
type problem struct {
	names       []variable
	values      []value // from 1; on the board, 0 is a name with no value
	constraints []*constraint
	arcs        []arc

	order string
	lcv   bool
	seed  int
}

type variable struct {
	text        string
	values      []int // in declared order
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

// set is a set of values, as bits.
type set uint64

func only(v int) set { return 1 << v }

func (s set) has(v int) bool { return s>>v&1 == 1 }

func (s set) size() int { return bits.OnesCount64(uint64(s)) }

func (s set) lowest() int { return bits.TrailingZeros64(uint64(s)) }

func (s set) highest() int { return bits.Len64(uint64(s)) - 1 }

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.lowest()); {
			rest &= rest - 1
		}
	}
}

// The board has a slot for each name's value, and then its remaining values as bits.
// A slot holds only so many bits, so those come in pages. Last come the constraints,
// which never change and are there to be marked.
const pageSize = 30

func (p *problem) pages() int { return (len(p.values) - 2 + pageSize) / pageSize }

func (p *problem) pageSlot(name, page int) int { return (1+page)*len(p.names) + name }

// candidate returns where a value shows among a name's remaining ones.
func (p *problem) candidate(name, v int) (slot, bit int) {
	return p.pageSlot(name, (v-1)/pageSize), (v-1)%pageSize + 1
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
	return slices.IndexFunc(p.values, func(v value) bool { return v.text == text })
}
