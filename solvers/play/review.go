package play

import (
	"context"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/attempt"
)

// Review sums up an attempt.
type Review struct {
	Solved bool
	Moves  []ReviewedMove // every move that was made, whether or not it still stands
	Hints  []int          // the level of each
}

// ReviewedMove is a move and its verdict.
type ReviewedMove struct {
	Action Action
	Step   int  // of the attempt's recording
	Hinted bool // a hint had given this very move
	Verdict
	// Board is the person's board with the move on it, if it is [Wrong].
	Board []int
}

// Review judges every move of the attempt, as its recording does.
func (p *Position) Review(ctx context.Context) (*Review, error) {
	r, err := p.review(ctx)
	if err != nil {
		return nil, err
	}
	return &r.Review, nil
}

// proofSentences is the longest proof that a review tells whole.
const proofSentences = 3

// explain puts a proof in a few sentences. While the puzzle is unsolved it gives only
// the contradiction, since the way there may pass through parts of the solution.
func (r *reviewer) explain(proof []Remark) Remark {
	if len(proof) == 0 {
		return Remark{}
	}
	last := proof[len(proof)-1]
	if len(proof) == 1 {
		return last
	}
	told := Remark{Text: sentences(trace.Msg("Make the moves that it forces, and see where they end."), last.Text)}
	if r.Solved && len(proof) <= proofSentences {
		told.Text = trace.Msg("Here is what follows from it.")
		for _, step := range proof {
			told.Text = sentences(told.Text, step.Text)
		}
	}
	told.Marks = r.replay.placesOf(proof[len(proof)-1:], trace.None)
	return told
}

// shortestPause is the least that counts as a pause, in milliseconds.
const shortestPause = 10_000

// longestPause returns the action that came after the longest pause, or -1, and how long that was.
func longestPause(actions []Action) (index, millis int) {
	index, millis = -1, shortestPause-1
	now := 0
	for i, a := range actions {
		a.Millis = min(a.Millis, maxMillis)
		if a.Millis-now > millis {
			index, millis = i, a.Millis-now
		}
		now = max(now, a.Millis)
	}
	return index, millis
}

// pause says what could be found in the position. While the puzzle is unsolved it stops short of the move.
func (r *reviewer) pause(ctx context.Context, millis int) error {
	level := LevelRule
	if r.Solved {
		level = LevelMove
	}
	hint, err := r.replay.Hint(ctx, level)
	if hint.State != Next && hint.State != Mistake {
		hint = Hint{}
	}
	r.remark(attempt.Pause, duration(millis), r.note(hint.Text)).Marks = hint.Marks
	return err
}

// impasse is a time during which the puzzle could not be finished.
type impasse struct {
	since, millis int  // its first step, and when that was
	moves         int  // how many had been made by then
	hasChapter    bool // its first step began a chapter
	causeUnknown  bool // it is not known to have been possible just before
}

// follow notes how the position stands after a step, and remarks on any change.
func (r *reviewer) follow(is solvability) {
	switch n := len(r.steps); {
	case is.impossible() && r.impasse == nil:
		code := r.reasons[r.steps[n-1].Reason].Code
		r.impasse = &impasse{since: n, millis: r.millis, moves: len(r.Moves), hasChapter: code != attempt.Broken.Code, causeUnknown: !r.solvability.possible}
		if code != attempt.Broken.Code && code != attempt.DeadEnd.Code {
			r.remark(attempt.Impossible)
		}
	case is.possible && r.impasse != nil:
		moves := len(r.Moves) - r.impasse.moves
		if moves > 0 && r.Moves[len(r.Moves)-1].Step == n {
			moves-- // the move that put it right
		}
		reason := attempt.Mended
		if r.impasse.hasChapter || moves > 0 {
			reason = attempt.Recovered
		}
		r.remark(reason, []int{r.impasse.since, moves}, duration(r.millis-r.impasse.millis))
		r.impasse = nil
	case !is.settled:
		r.impasse = nil
	}
	r.solvability = is
}

// conclude writes the closing steps.
func (r *reviewer) conclude() {
	actions := r.takeActions()
	if s := r.impasse; s != nil && !s.causeUnknown && r.solvability.impossible() {
		r.remark(attempt.Stuck, []int{s.since, len(r.Moves) - s.moves}, duration(r.told-s.millis))
	}
	counts := []int{len(r.Moves)}
	for _, quality := range []Quality{Forced, Guess, Sound, Shortest, Detour, Wrong, Moot, Unsettled} {
		count := 0
		for _, m := range r.Moves {
			if m.Quality == quality {
				count++
			}
		}
		counts = append(counts, count)
	}
	r.remark(attempt.Tally, list(actions...), duration(r.millis), counts, []int{len(r.Hints), r.checks})
}

// duration is an argument that is a time, or nothing if it is under a second.
func duration(millis int) []int {
	if seconds := millis / 1000; seconds > 0 {
		return list(seconds/60, seconds%60)
	}
	return list()
}
