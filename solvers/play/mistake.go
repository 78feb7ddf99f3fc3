package play

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// suspects is how many moves the first rung of the ladder narrows a mistake down to.
const suspects = 3

// mistakeHint is the ladder for a mistake: among which moves it is, what kind of
// trouble it causes, where the trouble shows, and the move with its proof.
func (p *Position) mistakeHint(ctx context.Context, d diagnosis, level int) Hint {
	hint := Hint{State: Mistake, Remark: p.whereMistakeIs(d)}
	if level == LevelWhere {
		return hint
	}
	proof, breaksRule := p.disprove(ctx, d.before, d.after, d.move)
	place, subject := p.narrator.PlaceName(d.move.Slot), trace.Mark{Role: trace.Subject, Slot: d.move.Slot, Value: trace.None}
	switch level {
	case LevelRule:
		hint.Text = sentences(hint.Text, kindOfTrouble(proof, breaksRule))
	case LevelEvidence:
		hint.Text = trace.Msgf("Look again at what you did at %s.", place)
		hint.Marks = []trace.Mark{subject}
		if len(proof) == 0 {
			hint.Text = sentences(hint.Text, trace.Msg("Was it forced, or did you guess?"))
			break
		}
		hint.Text = sentences(hint.Text, trace.Msg("Follow what it does to the marked places."))
		hint.Marks = append(hint.Marks, p.placesOf(proof, d.move.Slot)...)
	default:
		name := p.game.Name(d.before, d.move)
		hint.Action, hint.Place, hint.Value = new(actionOf(d.move)), name.Place, name.Value
		hint.Remark = Remark{Text: mistakeText(d.move, name, proof, breaksRule), Marks: []trace.Mark{subject}}
		if len(proof) == 1 && proof[0].Board == nil {
			hint.Text, hint.Marks = sentences(hint.Text, proof[0].Text), append(hint.Marks, proof[0].Marks...)
		} else {
			hint.Steps = proof
		}
	}
	return hint
}

// disprove says why a move is wrong: by a rule that it breaks, by a short proof, or not at all.
func (p *Position) disprove(ctx context.Context, before, after puzzle.State, m puzzle.Move) (proof []Remark, breaksRule bool) {
	if broken := p.game.Status(after).Broken; len(broken) > 0 {
		return broken[:1], true
	}
	return p.game.Refute(ctx, before, m), false
}

func (p *Position) whereMistakeIs(d diagnosis) Remark {
	if p.controls.InOrder {
		if d.since == 0 {
			return Remark{Text: trace.Msg("The puzzle cannot be finished from here. Think again about your last move.")}
		}
		within := min((d.since/suspects+1)*suspects, len(d.after.Moves)+d.since)
		return Remark{Text: trace.Msgf("The puzzle cannot be finished from here. It went wrong within your last %d moves.", within)}
	}
	// The suspects are a fixed group of places, so that the wrong one has no telling position among them.
	var slots []int
	for _, m := range p.state().Moves {
		if m.Strike == d.move.Strike && !slices.Contains(slots, m.Slot) {
			slots = append(slots, m.Slot)
		}
	}
	first := max(min(slices.Index(slots, d.move.Slot)/suspects*suspects, len(slots)-suspects), 0)
	slots = slices.Sorted(slices.Values(slots[first:min(first+suspects, len(slots))]))
	var r Remark
	for _, slot := range slots {
		r.Marks = append(r.Marks, trace.Mark{Role: trace.Tie, Slot: slot, Value: trace.None})
	}
	switch {
	case d.move.Strike:
		r.Text = trace.Msg("A pencil mark that is needed has been erased. Check the marks at %s.")
	case len(slots) == 1:
		r.Text = trace.Msg("There is a mistake. Look for it at %s.")
	default:
		r.Text = trace.Msg("There is a mistake at one of these places: %s.")
	}
	r.Text = r.Text.With(p.narrator.PlaceNames(slots))
	return r
}

func kindOfTrouble(proof []Remark, breaksRule bool) trace.Text {
	switch {
	case len(proof) == 0:
		return trace.Msg("The move broke no rule, and no short proof shows the mistake: only a search does.")
	case breaksRule:
		return sentences(trace.Msg("A rule is broken."), proof[0].Rule.Lesson)
	}
	return sentences(trace.Msg("The move broke no rule, but it leads to a dead end."), proof[len(proof)-1].Rule.Lesson)
}

// placesOf marks the places that a proof is about, other than one, and shows no value.
func (p *Position) placesOf(proof []Remark, except int) (marks []trace.Mark) {
	for i, r := range proof {
		for _, m := range r.Marks {
			isLast := i == len(proof)-1
			mark := trace.Mark{Role: trace.Because, Slot: p.narrator.Book().Place(m.Slot), Value: trace.None}
			if isLast && m.Role == trace.Clash {
				mark.Role = trace.Clash
			}
			if (isLast || m.Role == trace.Subject) && mark.Slot != except && !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	return marks
}

func mistakeText(m puzzle.Move, name puzzle.MoveName, proof []Remark, breaksRule bool) trace.Text {
	switch {
	case m.Strike && len(proof) == 0:
		return trace.Msgf("You erased the pencil mark %s, and there is no solution without it. Only a search shows that.", name.Text)
	case m.Strike:
		return trace.Msgf("You erased the pencil mark %s, and there is no solution without it.", name.Text)
	case breaksRule:
		return trace.Msgf("Take back your move, %s: it breaks a rule.", name.Text)
	case len(proof) == 0:
		return trace.Msgf("Take back your move, %s. It breaks no rule, but it leaves no solution. Only a search shows that: every way to go on fails.", name.Text)
	}
	return trace.Msgf("Take back your move, %s. It breaks no rule, but it leaves no solution.", name.Text)
}
