package nuts

import (
	"slices"
	"strings"
)

const (
	sides  = 6
	count  = 7 // of nuts, and of places
	centre = 0
	empty  = 0 // the pose of a place with no nut

	// The board's slots are the places, then the tray, then each side of each place.
	firstTray = count
	firstEdge = firstTray + count
	slots     = firstEdge + count*sides
)

func poseOf(nut, turn int) int { return 1 + nut*sides + turn }
func nutOf(pose int) int       { return (pose - 1) / sides }

func edgeAt(place, side int) int { return place*sides + side }
func opposite(side int) int      { return (side + sides/2) % sides }

// inward returns the side of a ring place that touches the centre.
func inward(place int) int { return opposite(place - 1) }

// contact is where a side of one place touches another place.
type contact struct{ side, other int }

// contacts gives, for each ring place, its contact with the centre, with the place
// before it and with the place after it.
var contacts = func() (all [count][]contact) {
	for place := 1; place < count; place++ {
		in := inward(place)
		all[place] = []contact{{in, centre}, {(in + 1) % sides, (place+4)%sides + 1}, {(in + 5) % sides, place%sides + 1}}
	}
	return all
}()

// set is seven nuts.
type set struct {
	symbols []string
	// shows gives the symbol that a pose shows on each side.
	shows [1 + count*sides][sides]int
}

// newSet takes each nut's symbols, clockwise.
func newSet(nuts [][]rune) *set {
	all := slices.Concat(nuts...)
	slices.Sort(all)
	all = slices.Compact(all)
	s := &set{symbols: strings.Split(string(all), "")}
	for nut, symbols := range nuts {
		for turn := range sides {
			for i, symbol := range symbols {
				s.shows[poseOf(nut, turn)][(i+turn)%sides] = slices.Index(all, symbol)
			}
		}
	}
	return s
}

// poses returns a nut's poses that look different from one another.
func (s *set) poses(nut int) []int {
	poses := []int{poseOf(nut, 0)}
	for turn := 1; turn < sides && s.shows[poseOf(nut, turn)] != s.shows[poses[0]]; turn++ {
		poses = append(poses, poseOf(nut, turn))
	}
	return poses
}

// reading returns a pose's symbols, clockwise from the given side.
func (s *set) reading(pose, from int) string {
	var b strings.Builder
	for i := range sides {
		b.WriteString(s.symbols[s.shows[pose][(from+i)%sides]])
	}
	return b.String()
}

// table is a set of nuts, some of them in their places.
type table struct {
	*set
	placed []int // the pose in each place
}

// facing returns the symbol that the nut across a contact shows.
func (t table) facing(c contact) int { return t.shows[t.placed[c.other]][opposite(c.side)] }

// clash returns the first contact at which a pose in a ring place would not match.
func (t table) clash(place, pose int) (contact, bool) {
	for _, c := range contacts[place] {
		if t.placed[c.other] != empty && t.shows[pose][c.side] != t.facing(c) {
			return c, true
		}
	}
	return contact{}, false
}

func (t table) unused() []int {
	var nuts []int
	for nut := range count {
		if !slices.ContainsFunc(t.placed, func(pose int) bool { return pose != empty && nutOf(pose) == nut }) {
			nuts = append(nuts, nut)
		}
	}
	return nuts
}

func (t table) emptyPlaces() []int {
	var places []int
	for place, pose := range t.placed {
		if pose == empty {
			places = append(places, place)
		}
	}
	return places
}

// options returns the poses of unused nuts that fit a place. The centre is never turned.
func (t table) options(place int) []int {
	var fitting []int
	for _, nut := range t.unused() {
		for _, pose := range t.poses(nut) {
			if _, clashes := t.clash(place, pose); !clashes && (place != centre || pose == poseOf(nut, 0)) {
				fitting = append(fitting, pose)
			}
		}
	}
	return fitting
}

func nutsOf(poses []int) []int {
	nuts := make([]int, len(poses))
	for i, pose := range poses {
		nuts[i] = nutOf(pose)
	}
	return slices.Compact(nuts)
}

// twin returns the first unused nut that is equal to the given one, if it comes earlier.
func (t table) twin(nut int) (int, bool) {
	for _, other := range t.unused() {
		if other < nut && slices.ContainsFunc(t.poses(other), func(pose int) bool { return t.shows[pose] == t.shows[poseOf(nut, 0)] }) {
			return other, true
		}
	}
	return 0, false
}

// answer words a full table, as seen with the given side of the centre on top.
func (t table) answer(top int) string {
	words := []string{t.reading(t.placed[centre], top)}
	for i := range sides {
		place := (top+i)%sides + 1
		words = append(words, t.reading(t.placed[place], inward(place)))
	}
	return strings.Join(words, " ")
}

// solutions counts the different solutions, and stops at two. Turning the whole
// board or swapping equal nuts makes no new one.
func (s *set) solutions(poll func()) int {
	t := table{s, make([]int, count)}
	found := map[string]bool{}
	var fill func(place int)
	fill = func(place int) {
		if place == count {
			found[min(t.answer(0), t.answer(1), t.answer(2), t.answer(3), t.answer(4), t.answer(5))] = true
			return
		}
		poll()
		for _, pose := range t.options(place) {
			if _, isTwin := t.twin(nutOf(pose)); !isTwin && len(found) < 2 {
				t.placed[place] = pose
				fill(place + 1)
				t.placed[place] = empty
			}
		}
	}
	fill(centre)
	return len(found)
}

// arrangements returns the ways to put n nuts in n ring places: n! orders, with six turns each.
func arrangements(n int) int {
	if n == 0 {
		return 1
	}
	return n * sides * arrangements(n-1)
}
