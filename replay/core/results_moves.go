package core

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/play"
)

// The columns for moves that no rule forces.
var (
	unforcedMoves = trace.Msg("Moves that no rule forced")
	shortestWay   = trace.Msg("Keeping to a shortest way")
	brokenRule    = trace.Msg("A broken rule")
	hiddenMistake = trace.Msg("A hidden mistake")
)

// reviewedAttempt is a pupil's attempt, with every move judged.
type reviewedAttempt struct {
	*play.Review
	header *trace.Header
	helped []bool // for each move, whether a hint came since the move before
}

func reviewAttempt(ctx context.Context, store *recorder.Store, id string) (*reviewedAttempt, error) {
	// A position of its own, so that a pupil who is still playing waits for no review.
	a := &Attempt{ID: id, store: store}
	review, err := a.Review(ctx)
	if err != nil {
		return nil, err
	}
	reviewed, hinted := &reviewedAttempt{Review: review, header: a.position.Header()}, false
	for _, action := range a.position.Actions() {
		hinted = hinted || action.Kind == play.Hinted
		if n := len(reviewed.helped); n < len(review.Moves) && action == review.Moves[n].Action {
			reviewed.helped, hinted = append(reviewed.helped, hinted || review.Moves[n].Hinted), false
		}
	}
	reviewed.helped = append(reviewed.helped, make([]bool, len(review.Moves)-len(reviewed.helped))...)
	return reviewed, nil
}

// placeOfPuzzle is one place in one of an activity's puzzles.
type placeOfPuzzle struct {
	input string
	slot  int
}

func (r *Results) judgeMoves(ctx context.Context, store *recorder.Store, pupils []recorder.Pupil) (findings []finding, err error) {
	attempts := make([]*reviewedAttempt, len(pupils))
	settledBy := map[placeOfPuzzle]trace.Text{}
	for i, p := range pupils {
		if p.Attempt == "" {
			continue
		}
		if attempts[i], err = reviewAttempt(ctx, store, p.Attempt); err != nil {
			return nil, err
		}
		r.Pupils[i].Finished, r.Pupils[i].Hints = attempts[i].Solved, len(attempts[i].Hints)
		for _, m := range attempts[i].Moves {
			if place := (placeOfPuzzle{attempts[i].header.Input, m.Action.Slot}); m.Quality == play.Forced {
				settledBy[place] = cmp.Or(settledBy[place], m.Rule.Name)
			}
		}
	}
	for i, a := range attempts {
		if a != nil {
			findings = append(findings, a.findings(i, settledBy)...)
		}
	}
	return findings, nil
}

// findings leaves out the moves that came after a mistake, which say nothing of a rule, and a right move that is made again.
func (a *reviewedAttempt) findings(pupil int, settledBy map[placeOfPuzzle]trace.Text) (findings []finding) {
	inOrder := a.header.View.Controls.InOrder
	made := map[string]bool{}
	for i, m := range a.Moves {
		f := finding{pupil: pupil, key: fmt.Sprint(m.Action.Slot, m.Action.Value, m.Action.From), tally: tallyOf(true, a.helped[i])}
		switch m.Quality {
		case play.Forced:
			f.rule = m.Rule.Name
		case play.Guess, play.Sound:
			f.rule = unforcedMoves
		case play.Shortest, play.Detour:
			f.rule, f.tally = shortestWay, tallyOf(m.Quality == play.Shortest, a.helped[i])
		case play.Wrong:
			if f.rule, f.tally = hiddenMistake, (Tally{Wrong: 1}); m.BreaksRule {
				f.rule = brokenRule
			}
			f.rule = cmp.Or(a.ruleAfter(i), settledBy[placeOfPuzzle{a.header.Input, m.Action.Slot}], f.rule)
		default:
			continue
		}
		if f.tally.Wrong == 0 && made[f.key] && !inOrder {
			continue
		}
		made[f.key] = made[f.key] || f.tally.Wrong == 0
		if m.Quality == play.Wrong {
			f.key, f.mistake = f.key+" "+a.header.Input, a.wrongMove(m)
		}
		findings = append(findings, f)
	}
	return findings
}

// ruleAfter names the rule by which the pupil later settled the place of a move, if they did.
func (a *reviewedAttempt) ruleAfter(move int) trace.Text {
	for _, later := range a.Moves[move+1:] {
		if later.Quality == play.Forced && later.Action.Slot == a.Moves[move].Action.Slot {
			return later.Rule.Name
		}
	}
	return trace.Text{}
}

func (a *reviewedAttempt) wrongMove(move play.ReviewedMove) *Mistake {
	m := &Mistake{
		What: move.Name.Text, Header: a.header, Board: move.Board,
		Why:   trace.Msg("It breaks no rule, but a search shows that it leaves no solution."),
		Marks: []trace.Mark{{Role: trace.Subject, Slot: move.Action.Slot, Value: trace.None}},
	}
	if len(move.Proof) == 0 {
		return m
	}
	last := move.Proof[len(move.Proof)-1]
	if len(move.Proof) == 1 { // the evidence is on this very board
		m.Why, m.Marks = last.Text, slices.Concat(m.Marks, last.Marks)
	} else {
		m.Why = trace.Msgf("It breaks no rule yet, but the moves that it forces end badly. %s", last.Text)
	}
	return m
}
