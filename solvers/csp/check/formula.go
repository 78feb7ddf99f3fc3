package check

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
)

// interval is the least and the most that something can be. False is 0, and true is 1.
type interval struct{ min, max int64 }

// formula is a constant, plus multiples of names, plus multiples of parts that are not linear.
type formula struct {
	constant int64
	names    []multiple
	parts    []part
	size     float64 // a bound on every number in it
}

type multiple struct {
	factor int64
	name   int
}

type part struct {
	factor int64
	within func(box []interval) interval
}

// within bounds the formula, given an interval for each name.
func (f formula) within(box []interval) interval {
	sum := interval{f.constant, f.constant}
	for _, m := range f.names {
		sum = sum.plus(m.factor, box[m.name])
	}
	for _, p := range f.parts {
		sum = sum.plus(p.factor, p.within(box))
	}
	return sum
}

func (a interval) plus(factor int64, b interval) interval {
	if factor < 0 {
		b.min, b.max = b.max, b.min
	}
	return interval{a.min + factor*b.min, a.max + factor*b.max}
}

func (f formula) plus(factor int64, g formula) formula {
	sum := formula{f.constant + factor*g.constant, slices.Clone(f.names), slices.Clone(f.parts), f.size + math.Abs(float64(factor))*g.size}
	for _, m := range g.names {
		if i := slices.IndexFunc(sum.names, func(own multiple) bool { return own.name == m.name }); i >= 0 {
			sum.names[i].factor += factor * m.factor
		} else {
			sum.names = append(sum.names, multiple{factor * m.factor, m.name})
		}
	}
	for _, p := range g.parts {
		sum.parts = append(sum.parts, part{factor * p.factor, p.within})
	}
	return sum
}

func opaque(size float64, within func([]interval) interval) formula {
	return formula{parts: []part{{1, within}}, size: size}
}

func negation(f formula) formula {
	return opaque(1, func(box []interval) interval { return interval{1, 1}.plus(-1, f.within(box)) })
}

func conjunction(all []formula) formula {
	return opaque(1, func(box []interval) interval {
		truth := interval{1, 1}
		for _, f := range all {
			r := f.within(box)
			truth = interval{min(truth.min, r.min), min(truth.max, r.max)}
		}
		return truth
	})
}

// comparisons gives, for each sign, the differences that it allows; "!=" is the negation of "=".
var comparisons = map[string]interval{
	"=": {0, 0}, "!=": {0, 0}, "<": {math.MinInt64, -1}, "<=": {math.MinInt64, 0}, ">": {1, math.MaxInt64}, ">=": {0, math.MaxInt64},
}

var tokenPattern = regexp.MustCompile(`[\pL\pM\pN_]+(?:-[\pL\pM\pN_]+)*|[<>!]=|\S`)

// formulaParser reads one constraint by recursive descent.
type formulaParser struct {
	*problem
	tokens  []string
	weights map[int]float64 // by name in the constraint: its largest factor
	cost    int
	failed  bool
}

func (p *formulaParser) take(token string) bool {
	if len(p.tokens) == 0 || p.tokens[0] != token {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *formulaParser) expect(token string) { p.failed = !p.take(token) || p.failed }

func (p *formulaParser) either() formula {
	f := p.both()
	for p.take("or") {
		f = negation(conjunction([]formula{negation(f), negation(p.both())}))
	}
	return f
}

func (p *formulaParser) both() formula {
	all := []formula{p.comparison()}
	for p.take("and") {
		all = append(all, p.comparison())
	}
	if len(all) == 1 {
		return all[0]
	}
	return conjunction(all)
}

func (p *formulaParser) comparison() formula {
	if p.take("not") {
		return negation(p.comparison())
	}
	left := p.sum()
	var links []formula
	for len(p.tokens) > 0 {
		sign := p.tokens[0]
		if _, compares := comparisons[sign]; !compares {
			break
		}
		p.take(sign)
		right := p.sum()
		links, left = append(links, p.compare(left, sign, right)), right
	}
	if links == nil {
		return left
	}
	return conjunction(links)
}

func (p *formulaParser) compare(a formula, sign string, b formula) formula {
	difference, allowed := p.noted(a.plus(-1, b)), comparisons[sign]
	test := opaque(1, func(box []interval) interval {
		switch d := difference.within(box); {
		case d.max < allowed.min || d.min > allowed.max:
			return interval{0, 0}
		case d.min >= allowed.min && d.max <= allowed.max:
			return interval{1, 1}
		}
		return interval{0, 1}
	})
	if sign == "!=" {
		return negation(test)
	}
	return test
}

// noted takes note of what a formula costs, and fails if it could overflow.
func (p *formulaParser) noted(f formula) formula {
	p.cost += 1 + len(f.names) + len(f.parts)
	p.failed = p.failed || f.size > math.MaxInt64/2 || p.cost > maxCost
	for _, m := range f.names {
		p.weights[m.name] = max(p.weights[m.name], math.Abs(float64(m.factor)))
	}
	return f
}

func (p *formulaParser) sum() formula {
	f := p.product()
	for {
		switch {
		case p.take("+"):
			f = f.plus(1, p.product())
		case p.take("-"):
			f = f.plus(-1, p.product())
		default:
			return f
		}
	}
}

func (p *formulaParser) product() formula {
	f := p.factor()
	for p.take("*") {
		switch a, b := f, p.factor(); {
		case a.names == nil && a.parts == nil:
			f = formula{}.plus(a.constant, b)
		case b.names == nil && b.parts == nil:
			f = formula{}.plus(b.constant, a)
		default:
			f = opaque(p.noted(a).size*p.noted(b).size, func(box []interval) interval {
				x, y := a.within(box), b.within(box)
				low, high := interval{}.plus(x.min, y), interval{}.plus(x.max, y)
				return interval{min(low.min, high.min), max(low.max, high.max)}
			})
		}
		p.noted(f)
	}
	return f
}

func (p *formulaParser) factor() formula {
	if len(p.tokens) == 0 || p.failed {
		p.failed = true
		return formula{}
	}
	token := p.tokens[0]
	p.take(token)
	switch token {
	case "+":
		return p.factor()
	case "-":
		return formula{}.plus(-1, p.factor())
	case "(":
		defer p.expect(")")
		return p.either()
	case "abs":
		f := p.noted(p.factor())
		return opaque(f.size, func(box []interval) interval {
			r := f.within(box)
			return interval{max(0, r.min, -r.max), max(r.max, -r.min)}
		})
	case "alldifferent":
		return p.allDifferent()
	}
	if x, isName := p.index[token]; isName {
		r := p.interval(x, p.declared[x])
		return formula{names: []multiple{{1, x}}, size: max(1, float64(r.max), -float64(r.min))}
	}
	n, err := strconv.ParseInt(token, 10, 64)
	if v := p.valueOf[token]; err != nil && v > 0 {
		n, err = p.numbers[v], nil
	}
	p.failed = err != nil
	return formula{constant: n, size: float64(n)}
}

func (p *formulaParser) allDifferent() formula {
	p.expect("(")
	defer p.expect(")")
	var terms, pairs []formula
	for more := true; more && !p.failed; more = p.take(",") {
		term := p.either()
		for _, earlier := range terms {
			pairs = append(pairs, p.compare(earlier, "!=", term))
		}
		terms = append(terms, term)
	}
	return conjunction(pairs)
}

// scope returns the names of the constraint that has been read, ascending.
func (p *formulaParser) scope() []int { return slices.Sorted(maps.Keys(p.weights)) }
