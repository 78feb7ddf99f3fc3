package csp

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// maxMagnitude keeps every step of a formula, and the difference of two, within an int64.
const maxMagnitude = 1e18

// inGo spells the operators as Go does. Its "!" would bind too tightly, so "not"
// joins the comparison that follows as a first link: not == A == B.
var inGo = map[string]string{"=": "==", "and": "&&", "or": "||", "not": "not =="}

type kind int

const (
	numberKind kind = iota
	wordKind
	truthKind
)

// typed is an expression, with what it stands for and how large it can get.
type typed struct {
	*expr
	kind      kind
	magnitude float64
}

// compiler turns one constraint into a formula. It keeps its first error.
type compiler struct {
	*reader
	line     int
	repeated int // the size of what chains and alldifferent have been spelt out as
	err      error
}

// compile has Go's parser read the tokens, with each name and word replaced by its index.
func (r *reader) compile(line int, tokens []string) (*expr, error) {
	source := make([]string, len(tokens))
	for i, t := range tokens {
		if x, isName := r.index[t]; isName {
			t = "n" + strconv.Itoa(x)
		} else if v := r.valueIndex(t); v > 0 && r.values[v].isWord {
			t = "w" + strconv.Itoa(v)
		} else if spelt, ok := inGo[t]; ok {
			t = spelt
		}
		source[i] = t
	}
	c := &compiler{reader: r, line: line}
	tree, err := parser.ParseExpr(strings.Join(source, " "))
	if err != nil {
		c.malformed()
		return nil, c.err
	}
	formula := c.condition(tree)
	return formula, c.err
}

func (c *compiler) fail(format trace.MsgID, args ...any) typed {
	if c.err == nil {
		c.err = puzzle.Errorf(c.line, format, args...)
	}
	return typed{expr: constant(0)}
}

func (c *compiler) malformed() typed {
	return c.fail("the constraint cannot be read; look for a missing operator, operand or bracket")
}

func (c *compiler) condition(node ast.Expr) *expr {
	t := c.term(node)
	if t.kind != truthKind {
		c.fail("a constraint, and each part that and, or or not joins, must compare something, as in A < B")
	}
	return t.expr
}

func (c *compiler) number(node ast.Expr) typed {
	t := c.term(node)
	if t.kind == wordKind {
		return c.fail("arithmetic needs numbers, but this has a word, or a name whose values are words (%s)", c.whereDeclared())
	}
	return t
}

func (c *compiler) sized(e *expr, magnitude float64) typed {
	if magnitude > maxMagnitude {
		return c.fail("the numbers in this constraint could pass 10^18, which is too large")
	}
	return typed{e, numberKind, max(magnitude, 1)}
}

func (c *compiler) term(node ast.Expr) typed {
	switch node := node.(type) {
	case *ast.ParenExpr:
		return c.term(node.X)
	case *ast.BasicLit:
		n, _ := strconv.ParseInt(node.Value, 10, 64) // out of range, it is the largest, which is refused
		return c.sized(constant(n), float64(n))
	case *ast.Ident:
		return c.identifier(node.Name)
	case *ast.CallExpr:
		return c.call(node)
	case *ast.BinaryExpr:
		return c.binary(node)
	case *ast.UnaryExpr:
		if t := c.number(node.X); node.Op == token.SUB {
			return c.sized(minus(constant(0), t.expr), t.magnitude)
		} else if node.Op == token.ADD {
			return t
		}
	}
	return c.malformed()
}

func (c *compiler) identifier(id string) typed {
	i, err := strconv.Atoi(id[1:])
	switch {
	case err != nil:
		return c.malformed()
	case id[0] == 'w':
		return typed{constant(c.values[i].number), wordKind, maxNames * maxValues}
	}
	ends := c.spanOf(i, c.names[i].domain)
	t := c.sized(&expr{op: opName, name: i}, max(-float64(ends.low), float64(ends.high)))
	if c.values[c.names[i].values[0]].isWord {
		t.kind = wordKind
	}
	return t
}

func (c *compiler) binary(node *ast.BinaryExpr) typed {
	switch node.Op {
	case token.LAND:
		return typed{apply(opAnd, c.condition(node.X), c.condition(node.Y)), truthKind, 1}
	case token.LOR:
		return typed{apply(opOr, c.condition(node.X), c.condition(node.Y)), truthKind, 1}
	case token.ADD, token.SUB, token.MUL:
		a, b := c.number(node.X), c.number(node.Y)
		switch node.Op {
		case token.MUL:
			return c.sized(times(a.expr, b.expr), a.magnitude*b.magnitude)
		case token.SUB:
			return c.sized(minus(a.expr, b.expr), a.magnitude+b.magnitude)
		}
		return c.sized(constant(0).add(1, a.expr).add(1, b.expr), a.magnitude+b.magnitude)
	}
	return typed{c.chain(links(node)), truthKind, 1}
}

// links takes a chain of comparisons apart: A < B < C.
func links(node ast.Expr) (operands []ast.Expr, ops []token.Token) {
	b, ok := node.(*ast.BinaryExpr)
	if !ok || b.Op.Precedence() != token.EQL.Precedence() {
		return []ast.Expr{node}, nil
	}
	operands, ops = links(b.X)
	return append(operands, b.Y), append(ops, b.Op)
}

func (c *compiler) chain(operands []ast.Expr, ops []token.Token) *expr {
	if len(ops) == 0 {
		return c.condition(operands[0])
	}
	if id, ok := operands[0].(*ast.Ident); ok && id.Name == "not" {
		return not(c.chain(operands[1:], ops[1:]))
	}
	all, left := apply(opAnd), c.term(operands[0])
	for i, op := range ops {
		right := c.term(operands[i+1])
		all.operands, left = append(all.operands, c.compare(left, op, right)), right
		c.limit(all)
	}
	if len(ops) == 1 {
		return all.operands[0]
	}
	return all
}

// limit refuses a formula that has grown too large by repeating its parts.
func (c *compiler) limit(all *expr) {
	if c.repeated += all.operands[len(all.operands)-1].weigh(1, map[int]float64{}); c.repeated > maxSize {
		all.operands = []*expr{constant(0)}
		c.fail("the constraint is too long; split it up")
	}
}

func (c *compiler) compare(a typed, op token.Token, b typed) *expr {
	if (a.kind == wordKind) != (b.kind == wordKind) {
		c.fail("a word cannot be compared with a number (%s)", c.whereDeclared())
	}
	if op == token.GTR || op == token.LEQ {
		a, b = b, a
	}
	test := apply(opNegative, minus(a.expr, b.expr))
	if op == token.EQL || op == token.NEQ {
		test.op = opZero
	}
	if op == token.NEQ || op == token.LEQ || op == token.GEQ {
		return not(test)
	}
	return test
}

func (c *compiler) call(node *ast.CallExpr) typed {
	switch function, _ := node.Fun.(*ast.Ident); {
	case function == nil:
	case function.Name == "abs" && len(node.Args) == 1:
		t := c.number(node.Args[0])
		return c.sized(apply(opAbs, t.expr), t.magnitude)
	case function.Name == allDifferent && len(node.Args) > 1:
		all := apply(opAnd)
		var earlier []typed
		for _, arg := range node.Args {
			t := c.term(arg)
			for i := 0; i < len(earlier) && c.err == nil; i++ {
				all.operands = append(all.operands, c.compare(earlier[i], token.NEQ, t))
				c.limit(all)
			}
			earlier = append(earlier, t)
		}
		return typed{all, truthKind, 1}
	}
	return c.malformed()
}
