package graph

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// maxDOTBytes and maxSubgraphs bound the parser's work, which comes before nodes can be counted.
	maxDOTBytes, maxSubgraphs = 4 << 20, 10_000
	dotComment                = `//.*|(?m:^#.*)|/\*(?s:.*?)\*/`
)

var (
	dotOpening = regexp.MustCompile(`^(?:\s|` + dotComment + `)*(?i:(?:strict\s+)?(?:di)?graph)(?:\s+(?:"[^"]*"|[^\s{]+))?\s*\{`)
	dotToken   = regexp.MustCompile(dotComment + `|"(?:[^"\\]|\\(?s:.))*"|--|->`)
	dotEscapes = strings.NewReplacer(`\"`, `"`, `\n`, " ", "\\\n", "")
)

func isDOT(text string) bool { return strings.Contains(text, "{") && dotOpening.MatchString(text) }

// dotReader walks a parsed file. The parser keeps no line numbers, so the reader counts
// off the text's edge signs, and looks for the rest by their words.
type dotReader struct {
	*draft
	src       puzzle.Source
	signLines []int // of the edge signs still to come
}

func (d *draft) readDOT(src puzzle.Source) error {
	if len(src.Text) > maxDOTBytes || strings.Count(src.Text, "{") > maxSubgraphs {
		return puzzle.Errorf(0, "a DOT file may have at most 4 MB and %s subgraphs", trace.Count(maxSubgraphs))
	}
	file, err := dot.ParseString(src.Text + "\n")
	if err != nil {
		var line, column int
		if _, scanErr := fmt.Sscanf(err.Error(), "%d:%d:", &line, &column); scanErr != nil {
			return puzzle.Errorf(0, "this is not valid DOT: %.200s", err.Error())
		}
		return puzzle.Errorf(src.Line+min(line-1, strings.Count(src.Text, "\n")), "this is not valid DOT, at or before column %d", column)
	}
	if len(file.Graphs) > 1 {
		return puzzle.Errorf(0, "this DOT file has %d graphs; put a line of ==== between them", len(file.Graphs))
	}
	r, line, counted := &dotReader{draft: d, src: src}, src.Line, 0
	for _, at := range dotToken.FindAllStringIndex(src.Text, -1) {
		if src.Text[at[0]] == '-' {
			line, counted = line+strings.Count(src.Text[counted:at[0]], "\n"), at[0]
			r.signLines = append(r.signLines, line)
		}
	}
	_, err = r.statements(file.Graphs[0].Stmts, attributes{})
	if slices.ContainsFunc(d.edges, func(e draftEdge) bool { return e.cost != noCost }) {
		d.defaultCosts()
	}
	return err
}

// defaultCosts gives 1 to an edge with no cost, as Graphviz does for its weight.
func (d *draft) defaultCosts() {
	for i := range d.edges {
		if e := &d.edges[i]; e.cost == noCost {
			e.cost = unit
			d.warn("cost", e.line, trace.Msg("an edge with no cost is given 1"))
		}
	}
}

type attributes map[string]string

func (a attributes) with(list []*ast.Attr) attributes {
	a = maps.Clone(a)
	for _, attr := range list {
		if slices.Contains([]string{"cost", "label", "weight", "len"}, attr.Key) {
			a[attr.Key] = unquoted(attr.Val)
		}
	}
	return a
}

// cost prefers the number that the drawing would show.
func (a attributes) cost() string {
	shown := ""
	if numeral.MatchString(withoutUnit(strings.TrimSpace(a["label"]))) {
		shown = strings.TrimSpace(a["label"])
	}
	return cmp.Or(a["cost"], shown, a["weight"], a["len"])
}

func unquoted(id string) string {
	if len(id) > 1 && id[0] == '"' {
		id = dotEscapes.Replace(id[1 : len(id)-1])
	}
	return strings.TrimSpace(id)
}

// statements returns the names of the nodes that they mention.
func (r *dotReader) statements(list []ast.Stmt, edgeDefaults attributes) (names []string, err error) {
	for _, statement := range list {
		var more []string
		switch s := statement.(type) {
		case *ast.NodeStmt:
			more, err = []string{unquoted(s.Node.ID)}, r.node(s)
		case *ast.EdgeStmt:
			more, err = r.chain(s, edgeDefaults)
		case *ast.Subgraph:
			more, err = r.statements(s.Stmts, edgeDefaults)
		case *ast.Attr:
			r.graphAttributes(s)
		case *ast.AttrStmt:
			switch s.Kind {
			case ast.EdgeKind:
				edgeDefaults = edgeDefaults.with(s.Attrs)
			case ast.GraphKind:
				r.graphAttributes(s.Attrs...)
			}
		}
		if err != nil {
			return nil, err
		}
		names = append(names, more...)
	}
	return names, nil
}

func (r *dotReader) graphAttributes(list ...*ast.Attr) {
	for _, attr := range list {
		switch value := unquoted(attr.Val); attr.Key {
		case "start":
			r.starts = append(r.starts, mention{name: cleanName(value)})
		case "goal":
			r.goals = append(r.goals, mention{name: cleanName(value)})
		case "label":
			r.title = cmp.Or(r.title, value)
		}
	}
}

func (r *dotReader) node(s *ast.NodeStmt) error {
	name := unquoted(s.Node.ID)
	if err := r.addNode(name, 0); err != nil {
		return r.located(err, s.Node.ID)
	}
	for _, attr := range s.Attrs {
		var err error
		switch attr.Key {
		case "h":
			err = r.addEstimate(name, unquoted(attr.Val), 0)
		case "pos":
			err = r.addPosition(name, unquoted(attr.Val), 0)
		}
		if err != nil {
			return r.located(err, s.Node.ID, attr.Val)
		}
	}
	return nil
}

// located gives a refusal the first line that has all the words.
func (r *dotReader) located(err error, words ...string) error {
	line := slices.IndexFunc(strings.Split(r.src.Text, "\n"), func(line string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(line, word) })
	})
	if line < 0 {
		return err
	}
	return &puzzle.InputError{Line: r.src.Line + line, Cause: trace.ErrorText(err)}
}

func (r *dotReader) vertex(v ast.Vertex, edgeDefaults attributes) ([]string, error) {
	if node, ok := v.(*ast.Node); ok {
		return []string{unquoted(node.ID)}, nil
	}
	return r.statements(v.(*ast.Subgraph).Stmts, edgeDefaults)
}

func (r *dotReader) chain(s *ast.EdgeStmt, edgeDefaults attributes) ([]string, error) {
	tails, err := r.vertex(s.From, edgeDefaults)
	names, cost := tails, edgeDefaults.with(s.Attrs).cost()
	for e := s.To; e != nil && err == nil; e = e.To {
		line := 0
		if len(r.signLines) > 0 {
			line, r.signLines = r.signLines[0], r.signLines[1:]
		}
		var heads []string
		heads, err = r.vertex(e.Vertex, edgeDefaults)
		oneWay := e.Directed && !slices.ContainsFunc(s.Attrs, func(a *ast.Attr) bool {
			return a.Key == "dir" && (unquoted(a.Val) == "both" || unquoted(a.Val) == "none")
		})
		for i := 0; err == nil && i < len(tails)*len(heads); i++ {
			err = r.addEdge(tails[i/len(heads)], heads[i%len(heads)], cost, oneWay, line)
		}
		tails, names = heads, append(names, heads...)
	}
	return names, err
}
