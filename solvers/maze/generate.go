package maze

import (
	"cmp"
	"context"
	"math/rand/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/frontier"
	"example.com/glassbox/solvers/puzzle"
)

const (
	attempts = 200
	// roomsPerLoop keeps loops rare, but gives the strategies something to disagree about.
	roomsPerLoop = 20
)

// levels bounds the shortest path, in percent of the way from corner to corner with no walls.
var levels = map[string]struct{ low, high int }{"easy": {50, 100}, "medium": {101, 160}, "hard": {161, 1 << 20}}

var generator = &puzzle.Generator{
	Options: []puzzle.Option{
		{Key: "size", Values: []string{"11", "19", "31"}, Free: true, Help: trace.Msg("cells along each side, walls included, from 7 to 201; an even size grows by one (default 19)")},
		{Key: "level", Values: []string{"easy", "medium", "hard"}, Help: trace.Msg("how long the shortest path is (default medium)")},
	},
	Make: generate,
}

func generate(ctx context.Context, random *rand.Rand, options puzzle.Options) (string, error) {
	size, err := options.Int("size", 19, 7, 201)
	if err != nil {
		return "", err
	}
	size |= 1
	level, span := levels[cmp.Or(options["level"], "medium")], 2*(size-3)
	for range attempts {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		m := carve(size, random)
		s := &surveyor{maze: m, fits: func(moves int) bool { return level.low*span <= 100*moves && 100*moves <= level.high*span }}
		search := frontier.Search{Problem: s, Order: frontier.BreadthFirst}
		if search.Solve(m.start()); len(s.found) > 0 {
			m.goals = []int{s.found[random.IntN(len(s.found))]}
			return m.written(plainSymbols), nil
		}
	}
	return "", puzzle.Errorf(0, "no maze of that level was found at this size; try a larger one")
}

// carve digs a maze out of solid wall by a random depth-first walk between its
// rooms, the cells at odd places, and then opens a few loops.
func carve(size int, random *rand.Rand) *maze {
	m := &maze{grid: grid{width: size, height: size, costs: make([]uint8, size*size)}, unit: 1}
	rooms := size / 2
	anyRoom := func() int { return (2*random.IntN(rooms)+1)*size + 2*random.IntN(rooms) + 1 }
	// beyond returns the wall on one side of a room, and the room behind it.
	beyond := func(room, side int) (door, next int, ok bool) {
		x, y := m.xy(room)
		offset := offsets[side]
		door = room + offset.y*size + offset.x
		return door, 2*door - room, m.holds(x+2*offset.x, y+2*offset.y)
	}
	var dig func(room int)
	dig = func(room int) {
		m.costs[room] = 1
		for _, side := range random.Perm(4) {
			if door, next, ok := beyond(room, side); ok && m.costs[next] == wall {
				m.costs[door] = 1
				dig(next)
			}
		}
	}
	dig(anyRoom())
	for range rooms * rooms / roomsPerLoop {
		if door, _, ok := beyond(anyRoom(), random.IntN(4)); ok {
			m.costs[door] = 1
		}
	}
	m.starts = []int{(2*random.IntN(rooms)+1)*size + 1}
	return m
}

// surveyor searches a whole maze in silence, for cells that would make a fitting goal.
type surveyor struct {
	*maze
	fits  func(moves int) bool
	found []int
}

func (*surveyor) Estimate(int) int { return 0 }
func (*surveyor) IsGoal(int) bool  { return false }

func (s *surveyor) Visit(v *frontier.Visit) int {
	if s.fits(v.Depth) && len(v.Added) == 0 { // a goal in mid-corridor would look odd
		s.found = append(s.found, v.State)
	}
	return 1
}
