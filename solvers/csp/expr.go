package csp

import "slices"

type operator int

const (
	opName operator = iota
	opSum
	opProduct
	opAbs
	opAnd
	opOr
	opZero     // its operand is 0
	opNegative // its operand is below 0
)

// expr is a formula over whole numbers, in which true is 1 and false is 0.
type expr struct {
	op       operator
	name     int
	operands []*expr
	// A sum is its constant plus each operand times its factor. It has a name only
	// once, which keeps its bounds tight.
	constant int64
	factors  []int64
}

// span is the least and the most that something can be.
type span struct{ low, high int64 }

func constant(n int64) *expr { return &expr{op: opSum, constant: n} }

func apply(op operator, operands ...*expr) *expr { return &expr{op: op, operands: operands} }

func (e *expr) isConstant() bool { return e.op == opSum && len(e.operands) == 0 }

// add adds a multiple of a term to the sum e, and returns e.
func (e *expr) add(factor int64, term *expr) *expr {
	if term.op == opSum {
		e.constant += factor * term.constant
		for i, operand := range term.operands {
			e.add(factor*term.factors[i], operand)
		}
		return e
	}
	sameName := func(other *expr) bool { return term.op == opName && other.op == opName && other.name == term.name }
	if i := slices.IndexFunc(e.operands, sameName); i >= 0 {
		e.factors[i] += factor
	} else {
		e.operands, e.factors = append(e.operands, term), append(e.factors, factor)
	}
	return e
}

func minus(a, b *expr) *expr { return constant(0).add(1, a).add(-1, b) }

func not(e *expr) *expr { return minus(constant(1), e) }

func times(a, b *expr) *expr {
	switch {
	case a.isConstant():
		return constant(0).add(a.constant, b)
	case b.isConstant():
		return constant(0).add(b.constant, a)
	}
	return apply(opProduct, a, b)
}

// bounds returns a span that holds e, given one for each name. It is exact once those are.
func (e *expr) bounds(names []span) span {
	switch e.op {
	case opName:
		return names[e.name]
	case opSum:
		total := span{e.constant, e.constant}
		for i, operand := range e.operands {
			s := operand.bounds(names)
			a, b := e.factors[i]*s.low, e.factors[i]*s.high
			total = span{total.low + min(a, b), total.high + max(a, b)}
		}
		return total
	case opAnd:
		all := span{1, 1}
		for _, operand := range e.operands {
			s := operand.bounds(names)
			all = span{min(all.low, s.low), min(all.high, s.high)}
		}
		return all
	}
	a := e.operands[0].bounds(names)
	switch e.op {
	case opAbs:
		return span{max(a.low, -a.high, 0), max(-a.low, a.high)}
	case opZero:
		return truth(a == span{}, a.low <= 0 && a.high >= 0)
	case opNegative:
		return truth(a.high < 0, a.low < 0)
	}
	b := e.operands[1].bounds(names)
	if e.op == opOr {
		return span{max(a.low, b.low), max(a.high, b.high)}
	}
	w, x, y, z := a.low*b.low, a.low*b.high, a.high*b.low, a.high*b.high
	return span{min(w, x, y, z), max(w, x, y, z)}
}

func truth(surely, possibly bool) (s span) {
	if surely {
		s.low = 1
	}
	if possibly {
		s.high = 1
	}
	return s
}

// weigh adds to each name's weight how far it moves e, and returns the size of e.
func (e *expr) weigh(scale float64, weights map[int]float64) (size int) {
	if e.op == opName {
		weights[e.name] += scale
	}
	for i, operand := range e.operands {
		factor := int64(1)
		if e.op == opSum {
			factor = max(e.factors[i], -e.factors[i])
		}
		size += operand.weigh(scale*float64(factor), weights)
	}
	return size + 1
}
