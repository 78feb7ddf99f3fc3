package play

import (
	"context"
	"slices"

	"example.com/glassbox/solvers/puzzle"
)

// Quality is how good a move is.
type Quality string

// The qualities.
const (
	Forced    Quality = "forced"    // a rule leaves no other choice
	Guess     Quality = "guess"     // no rule forces it, and it leaves a solution
	Wrong     Quality = "mistake"   // there was a solution, and it leaves none
	Moot      Quality = "moot"      // there was no solution before it, and there is none after
	Unsettled Quality = "unsettled" // a bounded search could not tell
)

// Verdict is the judgement of one move.
type Verdict struct {
	Quality Quality
	Name    puzzle.MoveName
	Rule    puzzle.Rule // that forces it
	// Proof says why a wrong move is wrong. It is nil if only a search shows that.
	Proof      []Remark
	BreaksRule bool
}

// Judge judges an action of kind [Move] or [Unmark] without taking it. A move that
// replaces another is judged as if that had been erased first. It fails as Do would.
func (p *Position) Judge(ctx context.Context, a Action) (Verdict, error) {
	trial := *p
	trial.history, trial.now, trial.joins = [][]entry{slices.Clone(p.entries())}, 0, false
	if err := trial.do(a); err != nil {
		return Verdict{}, err
	}
	after := trial.state()
	m := puzzle.Move{Slot: a.Slot, Value: a.Value, From: a.From, Strike: a.Kind == Unmark}
	moves := after.Moves
	if last := len(moves) - 1; last >= 0 && ActionOf(moves[last]).Kind == a.Kind && moves[last].Slot == a.Slot && moves[last].Value == a.Value {
		m, moves = moves[last], moves[:last]
	}
	before, err := p.stateAfter(moves)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Quality: Unsettled, Name: p.game.Name(before, m)}
	possible, settled := p.game.Solvable(ctx, after)
	if possible {
		v.Quality = Guess
		if rule, forced := p.justify(ctx, before, m); forced {
			v.Quality, v.Rule = Forced, rule
		}
	} else if settled {
		v.Quality = Moot
		if was, settled := p.game.Solvable(ctx, before); was || !settled {
			v.Quality = Wrong
			v.Proof, v.BreaksRule = p.disprove(ctx, before, after, m)
		}
	}
	return v, ctx.Err()
}

func (p *Position) justify(ctx context.Context, s puzzle.State, m puzzle.Move) (puzzle.Rule, bool) {
	if j, ok := p.game.(puzzle.Justifier); ok {
		return j.Justify(ctx, s, m)
	}
	advice, ok := p.game.Next(ctx, s)
	return advice.Rule, ok && advice.Forced && advice.Move == m
}
