package csp

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/glassbox/solvers/puzzle"
)

const allDifferent = "alldifferent"

var (
	keywords     = []string{"and", "or", "not", "abs", allDifferent}
	signs        = []string{"+", "-", "*", "(", ")", ",", "=", "!=", "<", "<=", ">", ">="}
	tokenPattern = regexp.MustCompile(`[\pL\pM\pN_]+(?:-[\pL\pM\pN_]+)*|[<>=!]=|<>|=<|&&|\|\||\S`)
	synonyms     = map[string]string{
		"==": "=", "<>": "!=", "=<": "<=", "[": "(", "]": ")", "&&": "and", "||": "or", "!": "not", "alldiff": allDifferent, "all_different": allDifferent,
	}
)

// constrain reads one constraint.
func (r *reader) constrain(s statement) error {
	tokens, err := r.tokens(s)
	if err != nil {
		return err
	}
	formula, err := r.compile(s.line, tokens)
	if err != nil {
		return err
	}
	terms := differing(tokens)
	if scope := r.distinctNames(terms); scope != nil {
		return r.add(s, &constraint{text: spaced(tokens), scope: scope, size: len(scope)})
	}
	if len(terms) > 2 {
		return r.constrainPairs(s, terms)
	}
	weights := map[int]float64{}
	c := &constraint{text: spaced(tokens), formula: formula, size: formula.weigh(1, weights)}
	c.scope = slices.Sorted(maps.Keys(weights))
	c.byWeight = slices.SortedStableFunc(slices.Values(c.scope), func(x, y int) int { return cmp.Compare(weights[y], weights[x]) })
	return r.add(s, c)
}

// constrainPairs spells out an alldifferent of sums, so that each pair is checked as soon as it can be.
func (r *reader) constrainPairs(s statement, terms [][]string) error {
	var sides []string
	for _, term := range terms {
		side := spaced(term)
		if strings.ContainsAny(side, "=<>") || slices.Contains(term, allDifferent) {
			side = "(" + side + ")"
		}
		for _, earlier := range sides {
			if err := r.constrain(statement{s.line, earlier + " != " + side, s.comment}); err != nil {
				return err
			}
		}
		sides = append(sides, side)
	}
	return nil
}

func (r *reader) add(s statement, c *constraint) error {
	switch r.size += c.size; {
	case len(c.scope) == 0:
		return puzzle.Errorf(s.line, "the constraint has no name in it (%s)", r.whereDeclared())
	case len(r.constraints) == maxConstraints:
		return puzzle.Errorf(s.line, "a problem may have at most %d constraints", maxConstraints)
	case r.size > maxSize:
		return puzzle.Errorf(s.line, "the constraints may have at most %d terms in all", maxSize)
	}
	c.comment, r.constraints = s.comment, append(r.constraints, c)
	return nil
}

// tokens cuts a constraint up, and spells each token in its one way.
func (r *reader) tokens(s statement) ([]string, error) {
	var tokens []string
	for _, t := range tokenPattern.FindAllString(s.text, maxTokens+1) {
		tokens = r.appendSplit(tokens, t)
	}
	if len(tokens) > maxTokens {
		return nil, puzzle.Errorf(s.line, "the constraint is too long; split it up")
	}
	for i, t := range tokens {
		_, isName := r.index[t]
		switch plain := cmp.Or(synonyms[strings.ToLower(t)], strings.ToLower(t)); {
		case isName, r.valueIndex(t) > 0:
		case plain == ")" && i > 0 && tokens[i-1] == ",":
			return nil, puzzle.Errorf(s.line, "something is missing after the last comma")
		case slices.Contains(keywords, plain), slices.Contains(signs, plain):
			tokens[i] = plain
		case strings.Trim(t, "0123456789") == "":
			tokens[i] = cmp.Or(strings.TrimLeft(t, "0"), "0")
		case wordPattern.MatchString(t):
			return nil, puzzle.Errorf(s.line, "%.40q is an unknown name (%s)", t, r.whereDeclared())
		default:
			return nil, puzzle.Errorf(s.line, "a constraint cannot have %.40q; use + - * abs, = != < <= > >=, and, or, not and alldifferent", t)
		}
	}
	return r.withCommas(tokens), nil
}

// appendSplit takes the hyphens of a token for minus signs, but for those in a declared name or word.
func (r *reader) appendSplit(tokens []string, t string) []string {
	if !strings.Contains(t, "-") || t == "-" {
		return append(tokens, t)
	}
	for parts := strings.Split(t, "-"); len(parts) > 0 && len(tokens) <= maxTokens; {
		n := min(len(parts), maxWord)
		for n > 1 && !r.isDeclared(strings.Join(parts[:n], "-")) {
			n--
		}
		if tokens, parts = append(tokens, strings.Join(parts[:n], "-")), parts[n:]; len(parts) > 0 {
			tokens = append(tokens, "-")
		}
	}
	return tokens
}

func (r *reader) isDeclared(word string) bool {
	_, isName := r.index[word]
	return isName || r.valueIndex(word) > 0
}

// withCommas spells out an alldifferent of bare names, however they are bracketed and parted.
func (r *reader) withCommas(tokens []string) []string {
	if tokens[0] != allDifferent || strings.Count(strings.Join(tokens, ""), "(") != strings.Count(strings.Join(tokens, ""), ")") {
		return tokens
	}
	spelt := []string{allDifferent, "("}
	for _, t := range tokens[1:] {
		if _, isName := r.index[t]; isName {
			spelt = append(spelt, t, ",")
		} else if t != "(" && t != ")" && t != "," {
			return tokens
		}
	}
	spelt[len(spelt)-1] = ")"
	return spelt
}

// differing returns the terms of a well-formed constraint that is just A != B or one alldifferent.
func differing(tokens []string) (terms [][]string) {
	if len(tokens) == 3 && tokens[1] == "!=" {
		return [][]string{tokens[:1], tokens[2:]}
	}
	if tokens[0] != allDifferent {
		return nil
	}
	depth, start := 0, 2
	for i, t := range tokens {
		if depth == 1 && (t == "," || t == ")") {
			terms, start = append(terms, tokens[start:i]), i+1
		}
		switch t {
		case "(":
			depth++
		case ")":
			if depth--; depth == 0 && i < len(tokens)-1 {
				return nil
			}
		}
	}
	return terms
}

// distinctNames returns the terms as names, ascending, if each is another name.
func (r *reader) distinctNames(terms [][]string) (scope []int) {
	for _, term := range terms {
		x, isName := r.index[term[0]]
		if !isName || len(term) > 1 || slices.Contains(scope, x) {
			return nil
		}
		scope = append(scope, x)
	}
	slices.Sort(scope)
	return scope
}

// spaced joins tokens as they would be typed.
func spaced(tokens []string) string {
	var out strings.Builder
	joins, afterOperand := true, false
	for _, t := range tokens {
		if !joins && t != ")" && t != "," && t != "*" {
			out.WriteByte(' ')
		}
		out.WriteString(t)
		joins = t == "(" || t == "*" || t == "abs" || t == allDifferent || t == "-" && !afterOperand
		afterOperand = t == ")" || !slices.Contains(signs, t) && !slices.Contains(keywords, t)
	}
	return out.String()
}
