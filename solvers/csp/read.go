package csp

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/layout"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	maxWord    = 40  // letters in a name or a value
	maxComment = 200 // letters that an explanation quotes
)

var (
	namePattern  = regexp.MustCompile(`^[\pL_][\pL\pM\pN_]*(-[\pL\pM\pN_]+)*$`)
	wordPattern  = regexp.MustCompile(`^(\pN+-?)?[\pL_][\pL\pM\pN_]*(-[\pL\pM\pN_]+)*$`)
	quotedWord   = regexp.MustCompile(`["'“‘]([\pL\pM\pN_-]+)["'”’]`)
	rangePattern = regexp.MustCompile(`^([-+]?\d{1,18})(?:\.\.([-+]?\d{1,18}))?$`)
	dotsPattern  = regexp.MustCompile(`\s*(\.\.\.?|…)\s*`)
	placePattern = regexp.MustCompile(`^#\s*(\S+) at (-?\d{1,6}(?:\.\d+)?), *(-?\d{1,6}(?:\.\d+)?)$`)
	// typography undoes what a word processor does to signs.
	typography = strings.NewReplacer("−", "-", "–", "-", "×", "*", "·", "*", "≠", "!=", "≤", "<=", "≥", ">=", "\u00a0", " ")
)

// reader builds a problem from its text.
type reader struct {
	*problem
	index map[string]int // of the names
	size  int            // of the constraints so far
}

// statement is a declaration or a constraint.
type statement struct {
	line          int
	text, comment string
}

func read(src puzzle.Source) (*puzzle.Instance, error) {
	in := &puzzle.Instance{}
	r := &reader{problem: &problem{order: cmp.Or(src.Options["order"], byFewest), lcv: src.Options["values"] == "lcv"}, index: map[string]int{}}
	var err error
	if r.seed, err = src.Options.Int("seed", 1, 0, math.MaxInt32); err != nil {
		return nil, err
	}
	statements := split(src, in)
	if isDIMACS(statements) {
		if statements, err = fromDIMACS(src, in); err != nil {
			return nil, err
		}
	}
	isDeclaration := func(s statement) bool { return strings.Contains(s.text, ":") }
	if err := r.declare(slices.DeleteFunc(slices.Clone(statements), func(s statement) bool { return !isDeclaration(s) })); err != nil {
		return nil, err
	}
	for _, s := range slices.DeleteFunc(statements, isDeclaration) {
		if err := r.constrain(s); err != nil {
			return nil, err
		}
	}
	if len(r.names) == 0 {
		return nil, puzzle.Errorf(src.Line, "%s", r.whereDeclared())
	}
	r.link()
	r.place(src)
	in.Input, in.Start, in.View, in.Data = r.normalForm(), r.start(), r.view(), r.problem
	return in, nil
}

// split returns the statements. Of the comments above them, it takes the title and the credit.
func split(src puzzle.Source, in *puzzle.Instance) (statements []statement) {
	for _, line := range text.Lines(src) {
		code, comment := cutComment(text.Bare(unquoted(norm.NFC.String(line.Text))))
		s := statement{line.Number, text.Bare(typography.Replace(code)), text.Bare(strings.Join(strings.Fields(comment), " "))}
		credit, isCredit := strings.CutPrefix(s.comment, "Credit: ")
		switch {
		case s.text != "":
			s.comment = shortened(s.comment, maxComment)
			statements = append(statements, s)
		case isCredit:
			in.Credit = credit
		case in.Title == "" && len(statements) == 0 && !placePattern.MatchString("#"+s.comment):
			in.Title = s.comment
		}
	}
	return statements
}

// unquoted drops the quotes round single words, up to the line's comment.
func unquoted(line string) string {
	code, _ := cutComment(line)
	return quotedWord.ReplaceAllString(code, "$1") + line[len(code):]
}

func cutComment(line string) (code, comment string) {
	code, comment, _ = strings.Cut(line, "#")
	if strings.Contains(code, "//") {
		code, comment, _ = strings.Cut(line, "//")
	}
	return code, comment
}

// place reads the comments that say where a name is drawn: # WA at 0, 2.
func (r *reader) place(src puzzle.Source) {
	for _, line := range text.Lines(src) {
		match := placePattern.FindStringSubmatch(text.Bare(line.Text))
		if match == nil {
			continue
		}
		if name, isName := r.index[match[1]]; isName {
			x, _ := strconv.ParseFloat(match[2], 64) // the pattern admits only numbers
			y, _ := strconv.ParseFloat(match[3], 64)
			r.names[name].at = &layout.Point{X: x, Y: y}
		}
	}
}

func shortened(s string, most int) string {
	if letters := []rune(s); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return s
}

// declare reads every declaration. Values are numbered with the numbers first, ascending.
func (r *reader) declare(declarations []statement) error {
	r.values, r.numbering = []value{{}}, map[string]int{}
	var declared [][]value // by name
	for _, s := range declarations {
		names, list, _ := strings.Cut(s.text, ":")
		values, err := r.readValues(s.line, list)
		if err != nil {
			return err
		}
		if len(values) == 0 || len(text.Words(names)) == 0 {
			return puzzle.Errorf(s.line, "a declaration needs names before its colon and values after it, as in A B: 1..9")
		}
		for _, name := range text.Words(names) {
			if err := r.addName(s.line, name); err != nil {
				return err
			}
			declared = append(declared, values)
		}
	}
	rank := func(v value) int64 {
		if v.isWord {
			return math.MaxInt64
		}
		return v.number
	}
	slices.SortStableFunc(r.values[1:], func(a, b value) int { return cmp.Compare(rank(a), rank(b)) })
	for v, value := range r.values[1:] {
		r.numbering[value.text] = v + 1
	}
	for x, values := range declared {
		name := &r.names[x]
		for _, v := range values {
			if other, isName := r.index[v.text]; isName {
				return text.WithOtherLine(puzzle.Errorf(name.declaration, "%.40q is both a name and a value", v.text), r.names[other].declaration)
			}
			name.values = append(name.values, r.valueIndex(v.text))
		}
		r.setPalette(x)
	}
	return nil
}

func (r *reader) setPalette(x int) {
	name := &r.names[x]
	if r.sharesPalette() {
		for v := range r.values {
			name.palette = append(name.palette, v)
		}
	} else {
		name.palette = append([]int{0}, slices.Sorted(slices.Values(name.values))...)
	}
	r.paletteSize = max(r.paletteSize, len(name.palette)-1)
	for _, v := range name.values {
		name.domain |= r.only(x, v)
	}
}

func (r *reader) addName(line int, name string) error {
	switch earlier, known := r.index[name]; {
	case known:
		return text.WithOtherLine(puzzle.Errorf(line, "the name %.40q is declared twice", name), r.names[earlier].declaration)
	case !isUsable(namePattern, name):
		return puzzle.Errorf(line, "%.40q cannot be a name; use up to %d letters, digits and _, with a letter first, and none of and, or, not, abs and alldifferent", name, maxWord)
	case len(r.names) == maxNames:
		return puzzle.Errorf(line, "a problem may have at most %d names", maxNames)
	}
	r.index[name], r.names = len(r.names), append(r.names, variable{text: name, declaration: line})
	return nil
}

func isUsable(pattern *regexp.Regexp, word string) bool {
	return pattern.MatchString(word) && len([]rune(word)) <= maxWord && !slices.Contains(keywords, word)
}

// readValues reads one list of values, and adds the new ones to the problem.
func (r *reader) readValues(line int, list string) (values []value, err error) {
	add := func(v value) {
		switch {
		case slices.ContainsFunc(values, func(other value) bool { return other.text == v.text }):
			return
		case len(values) > 0 && values[0].isWord != v.isWord:
			err = puzzle.Errorf(line, "a name's values must be all numbers or all words; write a range as 1..9")
		case len(values) == maxValues:
			err = puzzle.Errorf(line, "a name may have at most %d values", maxValues)
		case r.valueIndex(v.text) < 0:
			r.numbering[v.text], r.values = len(r.values), append(r.values, v)
		}
		values = append(values, v)
	}
	for _, word := range text.Words(dotsPattern.ReplaceAllString(strings.Trim(list, " \t{}[]"), "..")) {
		ends := rangePattern.FindStringSubmatch(word)
		switch {
		case ends != nil:
			low, _ := strconv.ParseInt(ends[1], 10, 64) // the pattern admits only numbers that fit
			high, _ := strconv.ParseInt(cmp.Or(ends[2], ends[1]), 10, 64)
			if low > high {
				return nil, puzzle.Errorf(line, "the range %.40q is empty; put the lower number first", word)
			}
			for n := low; n <= high && err == nil; n++ {
				add(value{text: strconv.FormatInt(n, 10), number: n})
			}
		case isUsable(wordPattern, word):
			add(value{text: word, number: int64(len(r.values)), isWord: true})
		default:
			return nil, puzzle.Errorf(line, "%.40q cannot be a value; use a word, a whole number or a range such as 1..9", word)
		}
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

// whereDeclared points to the declarations, since a slip there shows only where the name is used.
func (r *reader) whereDeclared() trace.Text {
	if len(r.names) == 0 {
		return trace.Msg("no names are declared; begin with a line such as A B: 1..9")
	}
	first, last := r.names[0].declaration, r.names[len(r.names)-1].declaration
	if first == last {
		return trace.Msgf("the names are declared on line %d", first)
	}
	return trace.Msgf("the names are declared on lines %d to %d", first, last)
}

func (p *problem) declarations() (lines []string) {
	names := ""
	for x, name := range p.names {
		if names += name.text; x+1 < len(p.names) && p.names[x+1].declaration == name.declaration {
			names += " "
			continue
		}
		lines, names = append(lines, names+": "+p.listed(name.values)), ""
	}
	return lines
}

func (p *problem) normalForm() string {
	lines := p.declarations()
	for _, c := range p.constraints {
		if c.comment == "" {
			lines = append(lines, c.text)
		} else {
			lines = append(lines, c.text+" # "+c.comment)
		}
	}
	for _, name := range p.names {
		if at := name.at; at != nil {
			lines = append(lines, "# "+name.text+" at "+strconv.FormatFloat(at.X, 'f', -1, 64)+", "+strconv.FormatFloat(at.Y, 'f', -1, 64))
		}
	}
	return strings.Join(lines, "\n")
}

// listed writes values as a declaration does.
func (p *problem) listed(values []int) string {
	var words []string
	first, isRange := p.values[values[0]], len(values) > 2
	for i, v := range values {
		words = append(words, p.values[v].text)
		isRange = isRange && !first.isWord && p.values[v].number == first.number+int64(i)
	}
	if isRange {
		return words[0] + ".." + words[len(words)-1]
	}
	return strings.Join(words, " ")
}
