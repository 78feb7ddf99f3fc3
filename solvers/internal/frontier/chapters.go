package frontier

// Trigger is why a chapter ends.
type Trigger int

// The triggers.
const (
	Wave     Trigger = iota // every node with a lower score than the next has been visited
	Detour                  // the search leaves the line that it was following
	Progress                // neither has happened for a long while
)

// Summary is the state of a search between two chapters.
type Summary struct {
	Trigger          Trigger
	Visited, Waiting int
	Last, Next       Node
	Nearest          Node // the first visited node with the smallest estimate
	Fork             Node // on a detour, where the paths to Last and Next part
}

const (
	// smallSearch is the most visits within which every wave has room to be told.
	smallSearch = 60
	// shortestDetour is the fewest moves that are worth telling when they are given up.
	shortestDetour = 2
)

// Chapters divides the story of a search into chapters. It only watches the search.
type Chapters struct {
	Search *Search
	// Waves says that the scores of the visited nodes never fall, so that each rise proves a bound.
	Waves bool
	// Pace is the least number of visits in a chapter.
	Pace int
	// Summarise emits the step that stands between two chapters.
	Summarise func(Summary)

	visited, added int
	last, nearest  Node
	began          int // how many nodes were visited when the chapter began
}

// Before ends the chapter if that is due. Call it with each visit, before emitting its step.
func (c *Chapters) Before(v *Visit) {
	c.endIfDue(&v.Node)
	if c.visited == 0 || v.Estimate < c.nearest.Estimate {
		c.nearest = v.Node
	}
	c.visited, c.added, c.last = c.visited+1, c.added+len(v.Added), v.Node
}

// Visited returns the number of visits so far.
func (c *Chapters) Visited() int { return c.visited }

// endIfDue lets chapters grow with the search, so that a story has a couple of dozen at most.
func (c *Chapters) endIfDue(next *Node) {
	length, due := c.visited-c.began, max(c.Pace, c.began*3/5, 1)
	if length < due && (!c.Waves || length < max(c.Pace, 1) || c.visited > smallSearch) {
		return
	}
	sum := Summary{Visited: c.visited, Waiting: 1 + c.added - c.visited, Last: c.last, Next: *next, Nearest: c.Search.Node(c.nearest.State)}
	if !c.Waves {
		sum.Fork = c.fork(c.last, *next)
	}
	switch score := c.Search.Order.Score; {
	case c.Waves && score(*next) > score(c.last):
		sum.Trigger = Wave
	case !c.Waves && c.last.Depth-sum.Fork.Depth >= shortestDetour:
		sum.Trigger = Detour
	case length >= 2*due:
		sum.Trigger = Progress
	default:
		return
	}
	c.began = c.visited
	c.Summarise(sum)
}

// fork returns the last node that the paths to a and b share.
func (c *Chapters) fork(a, b Node) Node {
	for a.State != b.State {
		if a.Depth < b.Depth {
			a, b = b, a
		}
		a = c.Search.Node(a.Parent)
	}
	return a
}
