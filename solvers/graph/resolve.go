package graph

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/internal/layout"
	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

// network looks the draft's names up.
func (d *draft) network(options puzzle.Options) (*network, error) {
	if len(d.edges) == 0 {
		return nil, puzzle.Errorf(0, "the graph has no edges; write one a line, as A - B 3")
	}
	g := &network{numbers: make(map[string]int, len(d.firstLine))}
	if err := d.resolveEdges(g); err != nil {
		return nil, err
	}
	for _, node := range d.nodes {
		g.number(node.name)
	}
	d.warnOfLookalikes(g)
	if err := d.resolveEnds(g, options); err != nil {
		return nil, err
	}
	return g, d.resolveFacts(g)
}

// warnOfLookalikes points out two nodes whose names differ only in case, width or a full stop.
func (d *draft) warnOfLookalikes(g *network) {
	seen := make(map[string]string, len(g.names))
	for _, name := range g.names {
		key := strings.ReplaceAll(strings.ToLower(strings.TrimRight(norm.NFKC.String(name), ".")), "ı", "i")
		if other, ok := seen[key]; ok {
			d.warn("alike", d.firstLine[name], trace.Msgf("%.40q and %.40q are spelt differently, and so are two nodes", name, other))
		}
		seen[key] = name
	}
}

// number returns a node's number, and gives a new name the next.
func (g *network) number(name string) int {
	node, known := g.numbers[name]
	if !known {
		node = len(g.names)
		g.numbers[name], g.names, g.out = node, append(g.names, name), append(g.out, nil)
	}
	return node
}

// find takes a name in another case too, if only one node then has it.
func (g *network) find(name string) (node int, ok bool) {
	name = cleanName(name)
	if node, ok := g.numbers[name]; ok {
		return node, true
	}
	alike := func(other string) bool { return strings.EqualFold(name, other) }
	node = slices.IndexFunc(g.names, alike)
	return node, node >= 0 && !slices.ContainsFunc(g.names[node+1:], alike)
}

func (d *draft) resolveEdges(g *network) error {
	costed := slices.IndexFunc(d.edges, func(e draftEdge) bool { return e.cost != noCost })
	arcs := make(map[[2]int32]int, 2*len(d.edges)) // by its ends: an arc's index in out
	key := func(from, to int) [2]int32 { return [2]int32{int32(from), int32(to)} }
	has := func(from, to, cost int) bool {
		i, ok := arcs[key(from, to)]
		return ok && g.out[from][i].Cost == cost
	}
	for _, given := range d.edges {
		switch {
		case costed < 0:
			given.cost = unit
		case given.cost == noCost:
			return text.WithOtherLine(puzzle.Errorf(given.line, "this edge has no cost, though others have"), d.edges[costed].line)
		}
		if given.from == given.to {
			d.warn("loop", given.line, trace.Msgf("an edge from %.40q to itself is on no route, and is left out", given.from))
			d.nodes = append(d.nodes, mention{given.from, given.line})
			continue
		}
		e := edge{g.number(given.from), g.number(given.to), given.cost, given.oneWay}
		if has(e.from, e.to, e.cost) && (e.oneWay || has(e.to, e.from, e.cost)) {
			continue // a table of distances lists each edge twice
		}
		for backwards, ends := range [][2]int{{e.from, e.to}, {e.to, e.from}} {
			from, a := ends[0], arc{frontier.Move{To: ends[1], Cost: e.cost}, 2*len(g.edges) + backwards}
			switch i, known := arcs[key(from, a.To)]; {
			case backwards == 1 && e.oneWay:
			case !known:
				arcs[key(from, a.To)], g.out[from] = len(g.out[from]), append(g.out[from], a)
			default:
				d.warn("twice", given.line, trace.Msgf("%.40q and %.40q are joined twice; a search takes the cheaper edge", given.from, given.to))
				if a.Cost < g.out[from][i].Cost {
					g.out[from][i] = a
				}
			}
		}
		g.edges = append(g.edges, e)
	}
	if len(g.edges) == 0 {
		return puzzle.Errorf(d.edges[0].line, "no edge joins two different nodes")
	}
	return nil
}

func (d *draft) resolveEnds(g *network, options puzzle.Options) (err error) {
	if from := options["from"]; from != "" {
		d.starts = []mention{{name: from}}
	}
	if to := options["to"]; to != "" {
		if node, ok := g.find(to); ok && len(d.estimates) > 0 && len(d.goals) > 0 && d.goals[0].name != g.names[node] {
			d.warn("goal", 0, trace.Msgf("the estimates were written for the goal %.40q", d.goals[0].name))
		}
		d.goals = []mention{{name: to}}
	}
	switch {
	case len(d.starts) == 0:
		return puzzle.Errorf(0, "there is no start; add a line such as start: %s, or give the option from", g.names[0])
	case len(d.goals) == 0:
		return puzzle.Errorf(0, "there is no goal; add a line such as goal: %s, or give the option to", g.names[len(g.names)-1])
	case len(d.starts) > 1:
		return text.WithOtherLine(puzzle.Errorf(d.starts[1].line, "a graph has only one start"), d.starts[0].line)
	}
	if g.start, err = d.lookUp(g, d.starts[0]); err != nil {
		return err
	}
	g.isGoal = make([]bool, len(g.names))
	for _, m := range d.goals {
		names := []string{m.name}
		if _, ok := g.find(m.name); !ok {
			names = strings.Split(m.name, ",")
		}
		for _, name := range names {
			goal, err := d.lookUp(g, mention{name, m.line})
			if err != nil {
				return err
			}
			if !g.isGoal[goal] {
				g.isGoal[goal], g.goals = true, append(g.goals, goal)
			}
		}
	}
	return nil
}

// lookUp refuses an unknown name with the most alike, since either may be the mistyped one.
func (d *draft) lookUp(g *network, m mention) (int, error) {
	if node, ok := g.find(m.name); ok {
		return node, nil
	}
	alike := slices.MaxFunc(g.names, func(a, b string) int { return likeness(a, m.name) - likeness(b, m.name) })
	err := puzzle.Errorf(m.line, "there is no node %.40q; the most alike is %.40q", m.name, alike)
	return 0, text.WithOtherLine(err, d.firstLine[alike])
}

// likeness counts the bytes that two names share at their ends, less the rest of the first.
func likeness(a, b string) int {
	front, back, most := 0, 0, min(len(a), len(b))
	for front < most && a[front] == b[front] {
		front++
	}
	for front+back < most && a[len(a)-1-back] == b[len(b)-1-back] {
		back++
	}
	return 3*(front+back) - len(a)
}

func (d *draft) resolveFacts(g *network) error {
	estimates, given, err := byNode(d, g, d.estimates)
	if err != nil {
		return err
	}
	g.estimates = estimates
	for node, name := range g.names {
		if len(d.estimates) > 0 && !given[node] && !g.isGoal[node] {
			d.warn("estimate", d.firstLine[name], trace.Msgf("%.40q has no estimate, and is given 0", name))
		}
	}
	var positions []layout.Point
	if positions, given, err = byNode(d, g, d.positions); err != nil {
		return err
	}
	if node := slices.Index(given, false); node < 0 {
		g.positions = positions
	} else if name := g.names[node]; len(d.positions) > 0 {
		d.warn("position", d.firstLine[name], trace.Msgf("%.40q has no position, so none is used", name))
	}
	return nil
}

func byNode[T comparable](d *draft, g *network, facts []fact[T]) (values []T, given []bool, err error) {
	values, given = make([]T, len(g.names)), make([]bool, len(g.names))
	lines := make([]int, len(g.names))
	for _, f := range facts {
		node, err := d.lookUp(g, f.mention)
		if err != nil {
			return nil, nil, err
		}
		if given[node] && values[node] != f.value {
			return nil, nil, text.WithOtherLine(puzzle.Errorf(f.line, "%.40q is given two different values", f.name), lines[node])
		}
		values[node], given[node], lines[node] = f.value, true, f.line
	}
	return values, given, nil
}
