package replay

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// explain words the answer that the search finds, or a better one that a rule gives.
// Its twin is the player's js/trace/because.js.
func (in *inquiry) explain(ctx context.Context) (Explanation, error) {
	e := Explanation{Answer: in.Answer, At: in.n, Marks: []trace.Mark{{Role: trace.Subject, Slot: in.Slot, Value: trace.None}}}
	if because, fixed := in.fixed(); fixed {
		e.Because = because
		return e, nil
	}
	if own := in.otherCandidates(); own != nil {
		e.Because = trace.Msgf("%s cannot be %s: the puzzle allows it only %s.", in.placeName(in.Slot), in.asked(), listOf(own))
		return e, nil
	}
	if err := in.search(ctx); err != nil {
		return e, err
	}
	e.Answer = in.Answer
	step, _, err := in.grounds.Step(in.Step)
	if err != nil {
		return e, err
	}
	o, since, err := in.firstObstacle(ctx)
	if err != nil {
		return e, err
	}
	tested := step != nil && in.Direct && !in.Fits && denies(in.book.Reason(step).Kind, trace.Subject)
	settled := step != nil && (in.Direct && !in.Fits || !in.Holds.IsZero() || len(in.book.LayerAt(in.Slot).Looks) == 0)
	switch {
	case o != nil && (!settled || since <= in.Step):
		e.Because = in.sentence(*o, in.Slot)
		for _, other := range o.others {
			e.Marks = append(e.Marks, trace.Mark{Role: trace.Clash, Slot: other, Value: trace.None})
		}
		if !tested {
			e.Step, e.Direct = since, since > 0
		}
		settled = e.Step > 0
	case settled:
		e.Because, err = in.settledBy(step)
	case step != nil && step.N == in.n && in.Fits && denies(in.book.Reason(step).Kind, trace.Subject):
		e.Because = in.sentenceOf(step)
	default:
		e.Because = in.unsettled()
	}
	if settled {
		e.At = e.Step
	}
	return e, err
}

// fixed answers for a place that is part of the puzzle, such as a given or a wall.
func (in *inquiry) fixed() (trace.Text, bool) {
	layer, start := in.book.LayerAt(in.Slot), in.book.Header().Start[in.Slot]
	if start == 0 || in.board[in.Slot] != start {
		return trace.Text{}, false
	}
	for _, c := range in.book.Header().View.Constraints {
		if c.Fixed && c.Value == start && layer == in.main() {
			return in.sentence(obstacle{constraint: c, value: start}, in.Slot), true
		}
	}
	return trace.Msgf("%s is a given: the puzzle starts with %s there.", in.placeName(in.Slot), in.Holds), layer.Givens
}

// otherCandidates returns the candidates that the place starts with, unless the value asked about is one.
func (in *inquiry) otherCandidates() (names []trace.Text) {
	for _, slot := range in.slots {
		layer, start := in.book.LayerAt(slot), in.book.Header().Start[slot]
		if in.Fits || !layer.Bits || layer.ValueType == "" {
			continue
		}
		if in.strikes(slot, start) {
			return nil
		}
		for bit := range layer.Looks {
			if start>>bit&1 == 1 {
				names = append(names, inText(in.book.ValueName, slot, bit))
			}
		}
	}
	return names
}

// forms returns the values of the place's own slot that the question names. If it
// names none, and the constraints are about one value alone, as with queens, it is that.
func (in *inquiry) forms() (forms []int) {
	for named := range in.values {
		if named.Slot == in.Slot && named.Value != 0 && !in.Fits {
			forms = append(forms, named.Value)
		}
	}
	if constraints := in.book.Header().View.Constraints; in.values == nil && len(constraints) > 0 {
		if c := constraints[0]; c.Value != 0 && !c.Fixed && in.board[in.Slot] != c.Value {
			return []int{c.Value}
		}
	}
	slices.Sort(forms)
	return forms
}

// firstObstacle returns the obstacle that has stood longest, if any, and the step that completed it.
func (in *inquiry) firstObstacle(ctx context.Context) (first *obstacle, since int, err error) {
	for _, o := range in.obstacles(in.Slot, in.forms()) {
		completed := 0
		for _, other := range o.others {
			if in.book.LayerAt(other).Givens && in.board[other] == in.book.Header().Start[other] {
				continue
			}
			placer := in.inquire(other, nil)
			if err := placer.search(ctx); err != nil {
				return nil, 0, err
			}
			if placer.Direct {
				completed = max(completed, placer.Step)
			}
		}
		if first == nil || completed < since {
			first, since = &o, completed
		}
	}
	return first, since, nil
}

// asked returns the name of the value in the question.
func (in *inquiry) asked() trace.Text {
	first := trace.Change{Slot: trace.None}
	for named := range in.values {
		if first.Slot == trace.None || named.Slot < first.Slot || named.Slot == first.Slot && named.Value < first.Value {
			first = named
		}
	}
	return inText(in.book.ValueName, first.Slot, first.Value)
}

func (in *inquiry) sentenceOf(step *trace.Step) trace.Text {
	return trace.InEach(func(lang trace.Lang) string { return in.book.Sentence(step, lang) })
}

// settledBy words an answer that a step gives.
func (in *inquiry) settledBy(step *trace.Step) (trace.Text, error) {
	n, place, said := trace.Count(step.N), in.placeName(in.Slot), in.sentenceOf(step)
	sets := in.book.Reason(step).Kind != trace.Undo && slices.ContainsFunc(step.Set, func(c trace.Change) bool { return c.Slot == in.Slot })
	filled := !in.Holds.IsZero() && slices.Contains(step.Set, trace.Change{Slot: in.Slot, Value: in.board[in.Slot]})
	switch {
	case in.token != 0 || in.Fits && (!in.Direct || in.Holds.IsZero()):
		return said, nil
	case !in.Fits && in.Direct && !sets:
		return trace.Msgf("Step %s ruled out %s for %s. %s", n, in.asked(), place, said), nil
	case !in.Fits && in.Direct && !filled:
		return trace.Msgf("Step %s took %s out of %s. %s", n, in.asked(), place, said), nil
	case !in.Fits:
		return trace.Msgf("Step %s settled %s as %s, which leaves no room for %s. %s", n, place, in.Holds, in.asked(), said), nil
	}
	subject, ok := in.book.Subject(step)
	if reason := in.book.Reason(step); reason.Kind != trace.Try || reason.Flat || !ok || subject.Slot != in.Slot {
		return trace.Msgf("Step %s settled %s as %s. %s", n, place, in.Holds, said), nil
	}
	rivals, samePlace, err := in.rivals(step)
	switch {
	case len(rivals) == 0:
		return trace.Msgf("Step %s chose %s for %s, as the first option to try. %s", n, in.Holds, place, said), err
	case samePlace:
		return trace.Msgf("Step %s chose %s for %s because %s had already failed there.", n, in.Holds, place, listOf(rivals)), nil
	}
	return trace.Msgf("Step %s chose %s because %s had already failed.", n, place, listOf(rivals)), nil
}

// rivals names what failed before a guess: other values of its place, or else other places.
func (in *inquiry) rivals(guess *trace.Step) (names []trace.Text, samePlace bool, err error) {
	var failed []trace.Mark
	for _, n := range guess.RestsOn {
		if err := in.cursor.Seek(n); err != nil {
			return nil, false, err
		}
		if mark, ok := in.book.Subject(in.cursor.Step()); ok && denies(in.book.Reason(in.cursor.Step()).Kind, mark.Role) {
			failed = append(failed, mark)
		}
	}
	samePlace = !slices.ContainsFunc(failed, func(m trace.Mark) bool { return m.Slot != in.Slot })
	for _, mark := range failed {
		name, own := in.placeName(mark.Slot), in.placeName(in.Slot)
		if samePlace {
			name, own = inText(in.book.ValueName, mark.Slot, mark.Value), in.Holds
		}
		if name.EN != "" && name.EN != own.EN && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, samePlace, nil
}

// unsettled words a place that no step and no rule has settled.
func (in *inquiry) unsettled() trace.Text {
	n, place := trace.Count(in.n), in.placeName(in.Slot)
	switch {
	case in.token != 0:
		return trace.Msgf("After step %s, %s is still waiting for a place.", n, place)
	case !in.Holds.IsZero():
		return trace.Msgf("Nothing has changed %s since the start: it is still %s.", place, in.Holds)
	case !in.Fits:
		return trace.Msgf("Up to step %s, nothing has been found against %s for %s.", n, in.asked(), place)
	}
	for _, slot := range in.slots {
		if marks := inText(in.book.Content, slot, in.board[slot]); !marks.IsZero() {
			return trace.Msgf("After step %s, %s is still open, with the pencil marks %s.", n, place, marks)
		}
	}
	switch options, known := in.options(in.Slot); {
	case len(options) > 0:
		return trace.Msgf("After step %s, %s is still open. No other place rules out %s.", n, place, listOf(options))
	case known:
		return trace.Msgf("After step %s, %s is still open, but the other places rule out every value.", n, place)
	case slices.ContainsFunc(in.book.LayerAt(in.Slot).Looks, func(look trace.Look) bool { return look.Token != 0 }):
		return trace.Msgf("After step %s, nothing stands on %s.", n, place)
	}
	return trace.Msgf("After step %s, %s is still open.", n, place)
}
