package play

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/attempt"
	"example.com/glassbox/solvers/puzzle"
)

// Quality is how good a move is.
type Quality string

// The qualities.
const (
	Forced    Quality = "forced"    // a rule leaves no other choice
	Guess     Quality = "guess"     // no rule forces it, and it leaves a solution
	Sound     Quality = "sound"     // it leaves a solution, and is no guess: a hint gave it, or the puzzle is played in order
	Shortest  Quality = "shortest"  // it is on a shortest way to the goal
	Detour    Quality = "detour"    // it makes the way longer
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

func (p *Position) justify(ctx context.Context, s puzzle.State, m puzzle.Move) (puzzle.Rule, bool) {
	if j, ok := p.game.(puzzle.Justifier); ok {
		return j.Justify(ctx, s, m)
	}
	advice, ok := p.game.Next(ctx, s)
	return advice.Rule, ok && advice.Forced && advice.Move == m
}

// solvability is whether a position can be finished.
type solvability struct{ possible, settled bool }

func (o solvability) impossible() bool { return o.settled && !o.possible }

// standing returns the moves that stand. A review judges those alone, whatever the pencil marks say.
func (p *Position) standing() []puzzle.Move {
	return slices.DeleteFunc(p.state().Moves, func(m puzzle.Move) bool { return m.Strike })
}

// judged is a verdict, with the reason that tells it.
type judged struct {
	Verdict
	reason *trace.Reason
}

// judge judges the last of the moves that stand, given how the position stood without it.
func (r *reviewer) judge(ctx context.Context, before, after puzzle.State, was, is solvability) judged {
	p, m := r.replay, after.Moves[len(after.Moves)-1]
	j := judged{Verdict{Quality: Unsettled, Name: p.game.Name(before, m)}, attempt.Unsettled}
	pathfinder, hasPaths := p.game.(puzzle.Pathfinder)
	switch broken := p.newlyBroken(before, after); {
	case broken != nil:
		j.Quality, j.reason, j.Proof, j.BreaksRule = Wrong, attempt.Broken, broken, true
	case was.impossible():
		j.Quality, j.reason = Moot, attempt.Moot
	case is.impossible() && was.possible:
		j.Quality, j.reason, j.Proof = Wrong, attempt.DeadEnd, p.game.Refute(ctx, before, m)
	case !is.possible:
	case hasPaths:
		if shortest, settled := pathfinder.Shortest(ctx, before, m); shortest {
			j.Quality, j.reason = Shortest, attempt.Shortest
		} else if settled {
			j.Quality, j.reason = Detour, attempt.Detour
		}
	default:
		switch rule, forced := p.justify(ctx, before, m); {
		case forced:
			j.Quality, j.Rule, j.reason = Forced, rule, attempt.Forced(rule)
		case p.controls.InOrder:
			j.Quality, j.reason = Sound, attempt.Sound
		default:
			j.Quality, j.reason = Guess, attempt.Lucky
		}
	}
	return j
}

// newlyBroken returns a rule that a move breaks, or nil.
func (p *Position) newlyBroken(before, after puzzle.State) []Remark {
	old, broken := p.game.Status(before).Broken, p.game.Status(after).Broken
	if len(broken) <= len(old) {
		return nil
	}
	for _, remark := range broken {
		if !slices.ContainsFunc(old, func(o Remark) bool { return o.Text == remark.Text }) {
			return []Remark{remark}
		}
	}
	return nil
}
