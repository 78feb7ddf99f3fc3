package frontier

// Occasion is why a search stops to take stock.
type Occasion int

// The occasions.
const (
	Wave     Occasion = iota // every node with a lower score than the next has been visited
	Detour                   // the search leaves the line that it was following
	Progress                 // neither has happened for a long while
)

// Stock is the state of a search between two visits.
type Stock struct {
	Occasion         Occasion
	Visited, Waiting int
	Last, Next       Node
	Nearest          Node // the first visited node with the smallest estimate
	Fork             Node // on a detour, where the ways to Last and Next part
}

const (
	// smallSearch is the most visits within which every wave has room to be told.
	smallSearch = 60
	// shortestDetour is the fewest moves that are worth telling when they are given up.
	shortestDetour = 2
)

type progress struct {
	visited, waiting int
	last, nearest    Node
	told             int // how many nodes were visited when stock was last taken
}

func (p *progress) pass(n Node) {
	if p.visited == 0 || n.Estimate < p.nearest.Estimate {
		p.nearest = n
	}
	p.visited, p.waiting, p.last = p.visited+1, p.waiting-1, n
}

// takeStock sums the search up, if that is due. The gaps grow with the search,
// so that a story has a couple of dozen parts at most, whatever its length.
func (s *Search) takeStock(next Node) {
	p := &s.progress
	since, gap := p.visited-p.told, max(s.Pace, p.told*3/5, 1)
	if since < gap && (!s.Waves || since < s.Pace || p.visited > smallSearch) {
		return
	}
	stock := Stock{Visited: p.visited, Waiting: p.waiting, Last: p.last, Next: next, Nearest: s.nodes[p.nearest.State]}
	if !s.Waves {
		stock.Fork = s.fork(p.last, next)
	}
	switch {
	case s.Waves && s.Order.Score(next) > s.Order.Score(p.last):
		stock.Occasion = Wave
	case !s.Waves && p.last.Depth-stock.Fork.Depth >= shortestDetour:
		stock.Occasion = Detour
	case since >= 2*gap:
		stock.Occasion = Progress
	default:
		return
	}
	p.told = p.visited
	s.Problem.TakeStock(stock)
}

func (s *Search) fork(a, b Node) Node {
	for a.State != b.State {
		if a.Depth < b.Depth {
			a, b = b, a
		}
		a = s.nodes[a.Parent]
	}
	return a
}
