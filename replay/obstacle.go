package replay

import (
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// obstacle is a constraint that keeps a value out of a place, and the slots that make it do so.
type obstacle struct {
	constraint trace.Constraint
	value      int
	others     []int
}

// oneOfEach stands in where a view with tokens declares no constraints.
var oneOfEach = trace.Constraint{Sentence: trace.Msg("There is only one {value}, and it is already in {other}.")}

// obstacles returns each way in which a constraint keeps all the forms of one value out of a place.
func (m *moment) obstacles(place int, forms []int) (found []obstacle) {
	main := m.main()
	if m.book.LayerAt(place) != main || len(forms) == 0 {
		return nil
	}
	constraints := m.book.Header().View.Constraints
	if len(constraints) == 0 && tokenOf(main, forms[0]) != 0 {
		constraints = []trace.Constraint{oneOfEach}
	}
	for _, c := range constraints {
		switch {
		case c.Fixed:
		case len(c.Touching) > 0:
			others := m.mismatches(c, place, forms)
			if slices.Sort(others); len(others) > 0 {
				found = append(found, obstacle{c, forms[0], slices.Compact(others)})
			}
		case c.Value == 0 || slices.Contains(forms, c.Value):
			for _, other := range m.repeats(c, place, forms) {
				found = append(found, obstacle{c, forms[0], []int{other}})
			}
		}
	}
	return found
}

// repeats returns, for each group of a place, the first other slot that holds the value.
func (m *moment) repeats(c trace.Constraint, place int, forms []int) (others []int) {
	main := m.main()
	holds := func(i int) bool { return main.First+i != place && slices.Contains(forms, m.board[main.First+i]) }
	for i := 0; len(c.Groups) == 0 && i < main.Len(); i++ {
		if holds(i) {
			return []int{main.First + i}
		}
	}
	for _, group := range c.Groups {
		if i := slices.IndexFunc(group, holds); i >= 0 && slices.Contains(group, place-main.First) {
			others = append(others, main.First+group[i])
		}
	}
	return others
}

// mismatches returns the neighbours that the forms of a value fail to match, or none if one form fits.
func (m *moment) mismatches(c trace.Constraint, place int, forms []int) (others []int) {
	first := m.main().First
	face := func(value, side int) (int, bool) {
		if value <= 0 || value >= len(c.Faces) || side < 0 || side >= len(c.Faces[value]) {
			return 0, false
		}
		return c.Faces[value][side], true
	}
	for _, form := range forms {
		before := len(others)
		for _, t := range c.Touching {
			if first+t[2] == place {
				t = [4]int{t[2], t[3], t[0], t[1]}
			}
			own, shown := face(form, t[1])
			facing, filled := face(m.board[first+t[2]], t[3])
			if first+t[0] == place && shown && filled && own != facing {
				others = append(others, first+t[2])
			}
		}
		if len(others) == before {
			return nil
		}
	}
	return others
}

// sentence words an obstacle.
func (m *moment) sentence(o obstacle, place int) trace.Text {
	var names []trace.Text
	for _, other := range o.others {
		names = append(names, m.placeName(other))
	}
	return trace.InEach(func(lang trace.Lang) string {
		return strings.NewReplacer(
			"{place}", m.book.PlaceName(place, lang), "{value}", m.book.ValueName(place, o.value, lang), "{other}", listOf(names).In(lang),
		).Replace(o.constraint.Sentence.In(lang))
	})
}

// options returns the values that no constraint keeps out of a place. It returns
// false if the view's constraints do not treat the values as things to choose from.
func (m *moment) options(place int) (names []trace.Text, known bool) {
	main := m.main()
	if m.book.LayerAt(place) != main || main.Numbers ||
		!slices.ContainsFunc(m.book.Header().View.Constraints, func(c trace.Constraint) bool { return c.Value == 0 }) {
		return nil, false
	}
	forms := map[string][]int{}
	for value := 1; value < len(main.Looks); value++ {
		name := inText(m.book.ValueName, place, value)
		if forms[name.EN] == nil {
			names = append(names, name)
		}
		forms[name.EN] = append(forms[name.EN], value)
	}
	return slices.DeleteFunc(names, func(name trace.Text) bool { return len(m.obstacles(place, forms[name.EN])) > 0 }), true
}

// listOf words "a, b and c".
func listOf(items []trace.Text) trace.Text {
	return trace.InEach(func(lang trace.Lang) string {
		var list strings.Builder
		for i, item := range items {
			switch {
			case i == 0:
			case i == len(items)-1:
				list.WriteString(trace.Msg(" and ").In(lang))
			default:
				list.WriteString(", ")
			}
			list.WriteString(item.In(lang))
		}
		return list.String()
	})
}
