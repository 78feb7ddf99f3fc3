package kenken

import (
	"cmp"
	"math"
	"slices"

	"example.com/glassbox/solvers/internal/latin"
)

// survey is what all the fillings of a cage have in common.
type survey struct {
	combinations []combination          // those with low digits first
	digits       []latin.Set            // for each cell, the digits that some filling gives it
	effort       int                    // what making the survey took, until that has been spent
	claims       [2 * maxSize]latin.Set // for each line, the digits that every filling puts there
}

// maxSurveys bounds the memory of a long search.
const maxSurveys = 1 << 11

// survey goes through the fillings that take each cell's digit from its domain.
func (c *cage) survey(s *latin.Shape, domains []latin.Set) *survey {
	if slices.Equal(domains, c.lastDomains) {
		return c.lastSurvey
	}
	c.lastDomains, c.lastSurvey = append(c.lastDomains[:0], domains...), c.lookUp(s, domains)
	return c.lastSurvey
}

func (c *cage) lookUp(s *latin.Shape, domains []latin.Set) *survey {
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
	f.result.effort += len(f.cells)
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
	g.Spend(2 * len(c.cells))
	if open > surveyable[g.Size] {
		return nil
	}
	result := c.survey(g.Shape, domains)
	effort := result.effort
	result.effort = 0
	g.Spend(effort)
	return result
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

// eachOpenCage returns a deduction that find makes about a cage that has an empty
// cell and a filling. Like a person, it prefers the cage with the fewest combinations.
func eachOpenCage(g *latin.Grid, find func(c *cage, live *survey) *latin.Deduction) (best *latin.Deduction) {
	fewest := math.MaxInt
	for _, c := range cagesOf(g.Square) {
		if !slices.ContainsFunc(c.cells, func(cell int) bool { return g.Digit(cell) == 0 }) {
			continue
		}
		live := c.fillings(g)
		if live == nil || len(live.combinations) == 0 || len(live.combinations) >= fewest {
			continue
		}
		if d := find(c, live); d != nil {
			best, fewest = d, len(live.combinations)
		}
	}
	return best
}
