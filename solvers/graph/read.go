package graph

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/layout"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

const (
	maxNodes, maxEdges = 10_000, 50_000
	maxNameLength      = 60
	maxCost            = 10_000_000
	// noCost is the cost of an edge that is given none.
	noCost = -1
)

func read(src puzzle.Source) (*puzzle.Instance, error) {
	d := &draft{firstLine: map[string]int{}, warned: map[string]bool{}}
	readFormat := d.readLines
	if isDOT(src.Text) {
		readFormat = d.readDOT
	}
	if err := readFormat(src); err != nil {
		return nil, err
	}
	g, err := d.network(src.Options)
	if err != nil {
		return nil, err
	}
	return &puzzle.Instance{
		Input: g.normalForm(), Title: cmp.Or(d.title, leadingComment(src)), Credit: d.credit, Warnings: d.warnings,
		Start: g.startingBoard(), View: g.view(src.Strategy), Data: g,
	}, nil
}

func leadingComment(src puzzle.Source) string {
	first, _, _ := strings.Cut(strings.TrimSpace(src.Text), "\n")
	if comment, ok := strings.CutPrefix(text.Bare(first), "#"); ok {
		return strings.Trim(comment, "# ")
	}
	return ""
}

// draft is what a text says, in any format, before its names are looked up.
type draft struct {
	title, credit string
	edges         []draftEdge
	nodes         []mention // those that may have no edge
	starts, goals []mention
	estimates     []fact[int]
	positions     []fact[layout.Point]

	firstLine map[string]int // by the name of each node
	warnings  []trace.Text
	warned    map[string]bool
}

// mention is a name, and the line that has it.
type mention struct {
	name string
	line int
}

type fact[T any] struct {
	mention
	value T
}

type draftEdge struct {
	from, to   string
	cost, line int
	oneWay     bool
}

// warn keeps the first warning of each kind.
func (d *draft) warn(kind string, line int, warning trace.Text) {
	if !d.warned[kind] {
		d.warned[kind], d.warnings = true, append(d.warnings, (&puzzle.InputError{Line: line, Cause: warning}).Text())
	}
}

// cleanName makes names that look alike equal, and frees the quotation mark for the normal form.
func cleanName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	name = strings.Join(words, " ")
	if len(name) > 1 && name[0] == '"' && name[len(name)-1] == '"' {
		name = strings.TrimSpace(name[1 : len(name)-1])
	}
	return norm.NFC.String(strings.ReplaceAll(name, `"`, "”"))
}

// declare notes a node, and returns its clean name.
func (d *draft) declare(name string, line int) (string, error) {
	if _, known := d.firstLine[name]; known {
		return name, nil
	}
	name = cleanName(name)
	_, known := d.firstLine[name]
	switch {
	case known:
	case name == "":
		return "", puzzle.Errorf(line, "a node's name is missing")
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", puzzle.Errorf(line, "the name %.40q is longer than %d characters", name, maxNameLength)
	case len(d.firstLine) == maxNodes:
		return "", puzzle.Errorf(line, "a graph may have at most %s nodes", trace.Count(maxNodes))
	default:
		d.firstLine[name] = line
	}
	return name, nil
}

func (d *draft) addNode(name string, line int) error {
	name, err := d.declare(name, line)
	d.nodes = append(d.nodes, mention{name, line})
	return err
}

// addEdge takes a cost as it is written, or "" for none.
func (d *draft) addEdge(from, to, cost string, oneWay bool, line int) (err error) {
	if len(d.edges) == maxEdges {
		return puzzle.Errorf(line, "a graph may have at most %s edges", trace.Count(maxEdges))
	}
	e := draftEdge{cost: noCost, line: line, oneWay: oneWay}
	if e.from, err = d.declare(from, line); err != nil {
		return err
	}
	if e.to, err = d.declare(to, line); err != nil {
		return err
	}
	if cost != "" {
		e.cost, err = d.cost(cost, line)
	}
	d.edges = append(d.edges, e)
	return err
}

func (d *draft) addEstimate(name, estimate string, line int) error {
	value, err := d.cost(estimate, line)
	d.estimates = append(d.estimates, fact[int]{mention{cleanName(name), line}, value})
	return err
}

// addPosition takes two numbers. A comma parts them, unless a space or a semicolon does.
func (d *draft) addPosition(name, position string, line int) error {
	words := strings.FieldsFunc(strings.Trim(position, "()! "), func(r rune) bool { return r == ';' || unicode.IsSpace(r) })
	if len(words) == 1 {
		words = strings.Split(words[0], ",")
	}
	if len(words) == 2 {
		x, isX := number(strings.TrimSuffix(words[0], ","))
		y, isY := number(words[1])
		if isX && isY && max(math.Abs(x), math.Abs(y)) < 1e12 {
			d.positions = append(d.positions, fact[layout.Point]{mention{cleanName(name), line}, layout.Point{X: x, Y: y}})
			return nil
		}
	}
	return puzzle.Errorf(line, "%.40q is not a position; give two numbers, across and up", position)
}

var (
	numeral       = regexp.MustCompile(`^[-−–+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d\d?)?$`)
	measure       = regexp.MustCompile(`(\d) ?(km|m|mi|miles?|min|dk|TL|[₺€$£])$`)
	mayBeThousand = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	toGoNumeral   = strings.NewReplacer(",", ".", "−", "-", "–", "-")
)

// number reads a decimal point or a decimal comma.
func number(word string) (float64, bool) {
	if !numeral.MatchString(word) {
		return 0, false
	}
	n, err := strconv.ParseFloat(toGoNumeral.Replace(word), 64)
	return n, err == nil
}

// withoutUnit drops a common unit from after a number: 4 km.
func withoutUnit(s string) string {
	if s == "" || '0' <= s[len(s)-1] && s[len(s)-1] <= '9' {
		return s
	}
	return measure.ReplaceAllString(s, "$1")
}

// cost reads a cost or an estimate.
func (d *draft) cost(word string, line int) (int, error) {
	word = withoutUnit(word)
	n, ok := number(word)
	switch {
	case !ok:
		return 0, puzzle.Errorf(line, "%.40q is not a number; write a cost or an estimate as 12 or 1.5", word)
	case n < 0:
		return 0, puzzle.Errorf(line, "%.40s is negative; these searches need costs and estimates of 0 or more", word)
	case n > maxCost:
		return 0, puzzle.Errorf(line, "a cost or an estimate may be at most %s", trace.Count(maxCost))
	case mayBeThousand.MatchString(word):
		d.warn("thousand", line, trace.Msgf("%s is read as a number with three decimals; write thousands with no separator", word))
	case math.Abs(n*unit-math.Round(n*unit)) > 1e-3:
		d.warn("rounded", line, trace.Msg("numbers are rounded to four decimals"))
	}
	return int(math.Round(n * unit)), nil
}
