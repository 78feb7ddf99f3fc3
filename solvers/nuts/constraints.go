package nuts

import "example.com/glassbox/recorder/trace"

// constraints says that each nut is used once, and that touching edges match.
func constraints(s *set) []trace.Constraint {
	edges := trace.Constraint{Sentence: trace.Msg("However nut {value} is turned, in {place} it does not match {other}.")}
	for pose := range s.shows {
		edges.Faces = append(edges.Faces, s.shows[pose][:])
	}
	for place := range count {
		for _, c := range contacts[place] {
			if c.other < place {
				edges.Touching = append(edges.Touching, [4]int{place, c.side, c.other, opposite(c.side)})
			}
		}
	}
	return []trace.Constraint{{Sentence: trace.Msg("Nut {value} is already in {other}.")}, edges}
}
