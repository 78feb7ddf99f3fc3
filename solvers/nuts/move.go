package nuts

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// move reads a student's move. The value is a nut's name, or its symbols as in an
// answer: clockwise from the side that touches the centre, or from the centre's top.
func move(in *puzzle.Instance, board []int, placeName, value string) ([]trace.Change, error) {
	placeName = strings.TrimPrefix(strings.ToLower(placeName), "place ")
	place := slices.IndexFunc(placeNames, func(name trace.Text) bool {
		return slices.ContainsFunc(trace.Languages(), func(lang trace.Lang) bool { return placeName == name.In(lang) })
	})
	switch {
	case placeName == "the centre" || placeName == "center" || placeName == "0":
		place = centre
	case place < 0:
		return nil, puzzle.Errorf(0, "there is no place %.40q; use centre, or 1 to 6", placeName)
	}
	if value == "" {
		return []trace.Change{{Slot: place, Value: trace.None}}, nil
	}
	t := table{in.Data.(*set), board[:count]}
	poses := t.posesCalled(value, place)
	if len(poses) == 0 {
		return nil, puzzle.Errorf(0, "there is no nut %.40q; use A to G, or a nut's six symbols", value)
	}
	pose := slices.MinFunc(poses, func(a, b int) int { return t.faults(place, a) - t.faults(place, b) })
	if t.isGuess(place, pose, poses) {
		return nil, puzzle.Errorf(0, "nut %s fits there in more than one turn; say which by giving its six symbols, such as %s",
			nutName(nutOf(pose)), t.reading(pose, firstSide(place)))
	}
	return []trace.Change{{Slot: place, Value: pose}, {Slot: firstTray + nutOf(pose), Value: empty}}, nil
}

// firstSide returns the side from which the nut in a place is read.
func firstSide(place int) int {
	if place == centre {
		return 0
	}
	return inward(place)
}

// posesCalled returns every pose that a student may mean.
func (t table) posesCalled(value string, place int) []int {
	from := firstSide(place)
	var poses []int
	for nut := range count {
		for i := range sides {
			pose := poseOf(nut, (from+i)%sides)
			if strings.EqualFold(value, nutName(nut)) || strings.EqualFold(value, t.reading(pose, from)) {
				poses = append(poses, pose)
			}
		}
	}
	return poses
}

// isGuess reports whether the student may as well have meant another of the poses.
// A wrong guess at that would make a later, true step look false.
func (t table) isGuess(place, pose int, poses []int) bool {
	if place == centre && len(t.unused()) == count {
		return false // another turn would only turn the whole board
	}
	return t.placed[place] == empty && slices.ContainsFunc(poses, func(other int) bool {
		return t.faults(place, other) == 0 && t.shows[other] != t.shows[pose]
	})
}

// faults ranks a pose, so that a student's move is taken in its best sense.
func (t table) faults(place, pose int) int {
	faults := 0
	if !slices.Contains(t.unused(), nutOf(pose)) {
		faults += 4
	}
	if c, clashes := t.clash(place, pose); clashes && c.other == centre || place == centre && t.clashesWithRing(pose) {
		faults += 2
	} else if clashes {
		faults++
	}
	return faults
}

// clashesWithRing reports whether a pose in the centre would not match a nut that came before it.
func (t table) clashesWithRing(pose int) bool {
	for side := range sides {
		if c := (contact{side, side + 1}); t.placed[c.other] != empty && t.shows[pose][side] != t.facing(c) {
			return true
		}
	}
	return false
}
