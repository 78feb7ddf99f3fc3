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
	place := slices.IndexFunc(placeNames, func(name trace.Text) bool { return placeName == name.EN || placeName == name.TR })
	switch {
	case placeName == "center" || placeName == "0":
		place = centre
	case place < 0:
		return nil, puzzle.Refuse(0, "there is no place %.40q; use centre, or 1 to 6", "%.40q diye bir yuva yok; centre ya da 1–6 arası bir sayı kullanın", placeName)
	}
	if value == "" {
		return []trace.Change{{Slot: place, Value: trace.None}}, nil
	}
	t := table{in.Data.(*set), board[:count]}
	poses := t.posesCalled(value, place)
	if len(poses) == 0 {
		return nil, puzzle.Refuse(0, "there is no nut %.40q; use A to G, or a nut's six symbols",
			"%.40q diye bir somun yok; A–G arası bir harf ya da somunun altı simgesini kullanın", value)
	}
	pose := slices.MinFunc(poses, func(a, b int) int { return t.faults(place, a) - t.faults(place, b) })
	return []trace.Change{{Slot: place, Value: pose}, {Slot: firstTray + nutOf(pose), Value: empty}}, nil
}

// posesCalled returns every pose that a student may mean.
func (t table) posesCalled(value string, place int) []int {
	from := 0
	if place != centre {
		from = inward(place)
	}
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

// faults ranks a pose, so that a student's move is taken in its best sense.
func (t table) faults(place, pose int) int {
	faults := 0
	if !slices.Contains(t.unused(), nutOf(pose)) {
		faults += 4
	}
	if c, clashes := t.clash(place, pose); clashes && c.other == centre {
		faults += 2
	} else if clashes {
		faults++
	}
	return faults
}
