package nonogram

// agenda keeps each line's easiest finding, and works it out again when the line has changed.
type agenda struct {
	grid       *grid
	techniques []*technique
	entries    []agendaEntry
}

type agendaEntry struct {
	line
	finding finding
	cells   int // how many the finding settles
}

func newAgenda(g *grid, among []*technique) *agenda {
	return &agenda{grid: g, techniques: among, entries: make([]agendaEntry, len(g.lines))}
}

// next returns a line that no longer fits, or else the easiest finding on the
// board, preferring the one that settles most. The line is nil if there is neither.
func (a *agenda) next() (*line, finding) {
	var best *agendaEntry
	for number := range a.entries {
		e := &a.entries[number]
		if e.puzzle == nil || e.known != a.grid.known[number] {
			a.grid.study(number, &e.line)
			e.finding = easiest(a.techniques, &e.line, known{})
			e.cells = e.finding.settles.settled().count()
		}
		switch {
		case !e.fits:
			return &e.line, finding{}
		case e.cells == 0:
		case best == nil, e.finding.rank < best.finding.rank, e.finding.rank == best.finding.rank && e.cells > best.cells:
			best = e
		}
	}
	if best == nil {
		return nil, finding{}
	}
	return &best.line, best.finding
}
