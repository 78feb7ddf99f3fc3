package play

import (
	"context"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// diagnosis is how a position stands, and for a mistake which move it was.
type diagnosis struct {
	state         State
	move          puzzle.Move
	before, after puzzle.State
	since         int  // how many moves came after it
	unsure        bool // the position before it is not known to have a solution
}

// diagnose finds the earliest move that leaves no solution. No later move can bring one
// back, so it halves the moves. A position that a search cannot settle counts as right.
func (p *Position) diagnose(ctx context.Context) (diagnosis, error) {
	now := p.state()
	if p.game.Status(now).Solved {
		return diagnosis{state: Solved}, nil
	}
	switch possible, settled := p.game.Solvable(ctx, now); {
	case possible:
		return diagnosis{state: Next}, ctx.Err()
	case !settled:
		return diagnosis{state: Unknown}, ctx.Err()
	}
	found := diagnosis{state: Impossible}
	right, wrong := -1, len(now.Moves) // numbers of moves
	for wrong-right > 1 {
		n := (right + wrong) / 2
		s, err := p.stateAfter(now.Moves[:n])
		if err != nil {
			return found, err
		}
		if possible, settled := p.game.Solvable(ctx, s); possible || !settled {
			right, found.before, found.unsure = n, s, !possible
		} else {
			wrong = n
		}
	}
	if wrong == 0 {
		return found, ctx.Err()
	}
	found.state, found.move, found.since = Mistake, now.Moves[right], len(now.Moves)-wrong
	var err error
	if found.after, err = p.stateAfter(now.Moves[:wrong]); err != nil {
		return found, err
	}
	return found, ctx.Err()
}

func (p *Position) summary(d diagnosis) Hint {
	said := summaries[d.state]
	if d.state == Impossible {
		said = sentences(said, p.puzzle.Slips(p.narrator.Instance()))
	}
	return Hint{State: d.state, Remark: Remark{Text: said}}
}

var summaries = map[State]trace.Text{
	Next:       trace.Msg("So far, so good: the puzzle can still be finished."),
	Mistake:    trace.Msg("There is a mistake: the puzzle cannot be finished from here. A hint will lead you to it."),
	Solved:     trace.Msg("You have solved it."),
	Impossible: trace.Msg("This puzzle has no solution, whatever you play. That is no mistake of yours."),
	Unknown:    trace.Msg("The search ran out of effort, and cannot tell whether the puzzle can still be finished."),
}
