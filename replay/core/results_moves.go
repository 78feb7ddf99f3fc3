package core

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/solvers/play"
)

// The columns for moves that no rule forces.
var (
	unforcedMoves = trace.Msg("Moves that no rule forced")
	shortestWay   = trace.Msg("Keeping to a shortest way")
	brokenRule    = trace.Msg("A broken rule")
	hiddenMistake = trace.Msg("A hidden mistake")
)

// placeOfPuzzle is one place in one of an activity's puzzles.
type placeOfPuzzle struct {
	input string
	slot  int
}

func (r *Results) judgeMoves(ctx context.Context, store *recorder.Store, pupils []recorder.Pupil) (findings []finding, err error) {
	reviews := make([]*attempts.Reviewed, len(pupils))
	settledBy := map[placeOfPuzzle]trace.Text{}
	for i, p := range pupils {
		if p.Attempt == "" {
			continue
		}
		if reviews[i], err = attempts.Review(ctx, store, p.Attempt); err != nil {
			return nil, err
		}
		r.Pupils[i].Finished, r.Pupils[i].Hints = reviews[i].Solved, len(reviews[i].Hints)
		for _, m := range reviews[i].Moves {
			if place := (placeOfPuzzle{reviews[i].Header.Input, m.Action.Slot}); m.Quality == play.Forced {
				settledBy[place] = cmp.Or(settledBy[place], m.Rule.Name)
			}
		}
	}
	for i, a := range reviews {
		if a != nil {
			findings = append(findings, moveFindings(a, i, settledBy)...)
		}
	}
	return findings, nil
}

// moveFindings leaves out the moves that came after a mistake, which say nothing of a rule, and a right move that is made again.
func moveFindings(a *attempts.Reviewed, pupil int, settledBy map[placeOfPuzzle]trace.Text) (findings []finding) {
	inOrder := a.Header.View.Controls.InOrder
	made := map[string]bool{}
	for i, m := range a.Moves {
		f := finding{pupil: pupil, key: fmt.Sprint(m.Action.Slot, m.Action.Value, m.Action.From), tally: tallyOf(true, a.Helped[i])}
		switch m.Quality {
		case play.Forced:
			f.rule = m.Rule.Name
		case play.Guess, play.Sound:
			f.rule = unforcedMoves
		case play.Shortest, play.Detour:
			f.rule, f.tally = shortestWay, tallyOf(m.Quality == play.Shortest, a.Helped[i])
		case play.Wrong:
			if f.rule, f.tally = hiddenMistake, (Tally{Wrong: 1}); m.BreaksRule {
				f.rule = brokenRule
			}
			f.rule = cmp.Or(ruleAfter(a, i), settledBy[placeOfPuzzle{a.Header.Input, m.Action.Slot}], f.rule)
		default:
			continue
		}
		if f.tally.Wrong == 0 && made[f.key] && !inOrder {
			continue
		}
		made[f.key] = made[f.key] || f.tally.Wrong == 0
		if m.Quality == play.Wrong {
			f.key, f.mistake = f.key+" "+a.Header.Input, wrongMove(a, m)
		}
		findings = append(findings, f)
	}
	return findings
}

// ruleAfter names the rule by which the pupil later settled the place of a move, if they did.
func ruleAfter(a *attempts.Reviewed, move int) trace.Text {
	for _, later := range a.Moves[move+1:] {
		if later.Quality == play.Forced && later.Action.Slot == a.Moves[move].Action.Slot {
			return later.Rule.Name
		}
	}
	return trace.Text{}
}

func wrongMove(a *attempts.Reviewed, move play.ReviewedMove) *Mistake {
	m := &Mistake{
		What: move.Name.Text, Header: a.Header, Board: move.Board,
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
