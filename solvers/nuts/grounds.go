package nuts

import (
	"slices"

	"example.com/glassbox/solvers/internal/grounds"
)

// groundsOf returns steps whose nuts alone make a claim hold, and none that it could do without.
func (s *search) groundsOf(claim func(table) bool) []int {
	steps := make([]int, count)
	for place := range steps {
		steps[place] = s.filledBy.By(place)
	}
	some := table{s.set, make([]int, count)}
	return grounds.Minimal(steps, func(kept []int) bool {
		for place, pose := range s.placed {
			if step := s.filledBy.By(place); step != grounds.Start && !slices.Contains(kept, step) {
				pose = empty
			}
			some.placed[place] = pose
		}
		return claim(some)
	})
}

// groundsOfOptions returns the steps that leave a place only so many options.
func (s *search) groundsOfOptions(place, left int) []int {
	return s.groundsOf(func(t table) bool { return len(t.options(place)) == left })
}

// groundsOfPlacements returns the steps that leave a nut only so many ways to be put down.
func (s *search) groundsOfPlacements(nut, left int) []int {
	return s.groundsOf(func(t table) bool {
		ways := 0
		for _, place := range t.emptyPlaces() {
			for _, pose := range t.poses(nut) {
				if _, clashes := t.clash(place, pose); !clashes && (place != centre || !t.clashesWithRing(pose)) {
					ways++
				}
			}
		}
		return ways == left
	})
}
