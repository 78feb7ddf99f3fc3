package trace

import (
	"slices"
)

// Constraint is one of a puzzle's rules as data, so that a reader who runs no
// solver can say what keeps a value out of a place. Its places are those of the
// view's first layer, counted from 0.
//
// Unless it is Fixed or has Touching, it says that a value stands only once in a
// group. Values with one name, such as the turns of a nut, count as one.
type Constraint struct {
	// Sentence says that {value} cannot be in {place}, because of the places {other}.
	Sentence Text `json:"sentence"`
	// Groups are lists of places. With none, the whole layer is one group.
	Groups [][]int `json:"groups,omitempty"`
	// Value, unless 0, is the only value that the constraint is about.
	Value int `json:"value,omitempty"`
	// Fixed says that a place which starts with Value never holds another, as with a wall.
	Fixed bool `json:"fixed,omitempty"`

	// Touching lists faces that must be equal, each as a place and its face, and
	// then the other place and its face. Faces gives the faces of each value.
	Touching [][4]int `json:"touching,omitempty"`
	Faces    [][]int  `json:"faces,omitempty"`
}

const maxConstraints = 32

func checkConstraints(v *View) error {
	outside := func(place int) bool { return place < 0 || place >= v.Layers[0].Len() }
	faulty := func(c Constraint) bool {
		return len(c.Sentence.EN)+len(c.Sentence.TR) > maxWording ||
			slices.ContainsFunc(c.Groups, func(group []int) bool { return slices.ContainsFunc(group, outside) }) ||
			slices.ContainsFunc(c.Touching, func(t [4]int) bool { return outside(t[0]) || outside(t[2]) })
	}
	if len(v.Constraints) > maxConstraints || slices.ContainsFunc(v.Constraints, faulty) {
		return Msg("the view's constraints are too large, or name a place that it lacks").Err()
	}
	return nil
}
