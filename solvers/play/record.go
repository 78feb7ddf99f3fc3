package play

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/attempt"
	"example.com/glassbox/solvers/puzzle"
)

// Record returns the attempt so far as a run, whose steps tell and judge what the person did.
// If the puzzle is not solved, the run does not give its solution away.
func (p *Position) Record(ctx context.Context) (*trace.Run, error) {
	r, err := p.review(ctx)
	if err != nil {
		return nil, err
	}
	tape := trace.NewTape(attempt.Header(p.Header(), p.puzzle.Play.Did, r.reasons, r.notes))
	for _, step := range r.steps {
		if err := tape.Write(step); err != nil {
			return nil, err
		}
	}
	ending := trace.Ending{Outcome: trace.Stopped}
	if r.Solved {
		ending.Outcome = trace.Solved
	}
	run, err := tape.Finish(ending)
	if err != nil {
		return nil, err
	}
	run.Summary.Seconds = float64(r.millis) / 1000
	return run, nil
}

// reviewer plays an attempt again, and judges it as it goes.
type reviewer struct {
	Review
	script
	replay      *Position
	solvability solvability
	impasse     *impasse
	pending     []int   // actions that no step has yet, since they did nothing
	offered     *Action // the move that the latest hint gave
	checks      int
	millis      int         // from the start to the last action
	told        int         // the time of the last action that a step tells
	edits       []undoGroup // by the replay's history: the steps that led there
}

// undoGroup is what one undo takes back: its first step, and the place where it began.
type undoGroup struct{ first, place int }

func (p *Position) review(ctx context.Context) (*reviewer, error) {
	replay := *p
	replay.history, replay.actions = [][]entry{slices.Clone(p.history[0])}, nil
	if err := replay.travel(0); err != nil {
		return nil, err
	}
	r := &reviewer{replay: &replay, edits: []undoGroup{{}}}
	r.Solved, r.board = p.Status().Solved, p.Header().Start
	begun := !slices.Equal(r.board, replay.board)
	if begun {
		r.write(attempt.Begin, replay.board)
	}
	_, is, err := r.assess(ctx, replay.standing())
	if err != nil {
		return nil, err
	}
	if r.solvability = is; is.impossible() {
		r.remark(attempt.Impossible)
		r.impasse = &impasse{since: 1, hasChapter: true, causeUnknown: true}
	}
	pauseAt, pause := longestPause(p.actions)
	for i, a := range p.actions {
		if i == pauseAt {
			if err := r.pause(ctx, pause); err != nil {
				return nil, err
			}
		}
		if err := r.take(ctx, a, p.actions[i+1:]); err != nil {
			return nil, err
		}
	}
	r.conclude()
	return r, ctx.Err()
}

// assess returns the position that some moves give, and whether it can be finished.
func (r *reviewer) assess(ctx context.Context, moves []puzzle.Move) (puzzle.State, solvability, error) {
	s, err := r.replay.stateAfter(moves)
	if err != nil {
		return s, solvability{}, err
	}
	possible, settled := r.replay.game.Solvable(ctx, s)
	return s, solvability{possible, possible || settled}, ctx.Err()
}

// take does one action, and writes what there is to say of it.
func (r *reviewer) take(ctx context.Context, a Action, later []Action) error {
	p := r.replay
	entries, now, stood := slices.Clone(p.entries()), p.now, p.standing()
	if err := p.Do(a); err != nil {
		return err
	}
	r.pending, r.millis = appendAction(r.pending, a), max(r.millis, min(a.Millis, maxMillis))
	if a.Kind == Hinted || a.Kind == Check {
		return r.help(ctx, a)
	}
	if p.now == now && slices.Equal(entries, p.entries()) {
		return nil
	}
	place, joined := a.Slot-p.places.First, p.now == now
	if p.controls.InOrder && slices.Equal(r.board, p.board) { // naming the start is no move
		if a.Kind != Undo && a.Kind != Redo {
			r.begin(joined, place)
		}
		return nil
	}
	var err error
	switch a.Kind {
	case Undo:
		r.act(attempt.Undo, list(r.edits[now].place), []int{r.edits[now].first})
	case Redo:
		r.act(attempt.Redo, list(r.edits[p.now].place), []int{r.edits[p.now].first})
	case Move:
		r.begin(joined, place)
		if len(later) > 0 && later[0].Kind == Move && later[0].Slot == a.Slot && p.isTurn(a.Value, later[0].Value) {
			r.act(attempt.Turning, r.moveArg(a), list())
			return nil
		}
		return r.move(ctx, a, stood, joined)
	case Erase:
		r.begin(joined, place)
		if p.controls.InOrder {
			r.act(attempt.Retreat, list(place))
		} else if !joined || !r.extend(attempt.Erase, place) {
			r.act(attempt.Erase, list(place))
		}
	default:
		err = r.pencil(ctx, a, joined)
	}
	if err != nil || slices.Equal(stood, p.standing()) {
		return err
	}
	_, is, err := r.assess(ctx, p.standing())
	r.follow(is)
	return err
}

// begin notes that the next step is the first of an undo, unless its action joins the one before.
func (r *reviewer) begin(joined bool, place int) {
	if !joined {
		r.edits = append(r.edits[:r.replay.now], undoGroup{len(r.steps) + 1, place})
	}
}

func (r *reviewer) move(ctx context.Context, a Action, stood []puzzle.Move, joined bool) error {
	p := r.replay
	moves := p.standing()
	after, is, err := r.assess(ctx, moves)
	if err != nil {
		return err
	}
	others, was := moves[:len(moves)-1], r.solvability
	before, err := p.stateAfter(others)
	if !slices.Equal(others, stood) { // it takes another move's place
		before, was, err = r.assess(ctx, others)
	}
	if err != nil {
		return err
	}
	j := r.judge(ctx, before, after, was, is)
	hinted := r.offered != nil && *r.offered == actionOf(moves[len(moves)-1])
	if hinted && j.Quality == Guess {
		j.Quality, j.reason = Sound, attempt.Sound
	}

	note := r.explain(j.Proof)
	if news := p.game.Status(after).Note; p.controls.Gesture == trace.FromTo && !news.IsZero() {
		note.Text = sentences(note.Text, news)
	}
	if move := r.moveArg(a); !joined || !note.Text.IsZero() || j.Quality == Wrong || !r.extendMove(j.reason, move) {
		args := [][]int{move, r.note(note.Text)}
		if j.Quality == Forced {
			args = append(args, r.note(j.Rule.Name)[1:])
		}
		r.act(j.reason, args...).Marks = note.Marks
	}
	reviewed := ReviewedMove{Action: a, Step: len(r.steps), Hinted: hinted, Verdict: j.Verdict}
	if j.Quality == Wrong {
		reviewed.Board = p.board
	}
	r.Moves = append(r.Moves, reviewed)
	r.follow(is)
	return nil
}

// moveArg is the argument that tells a move which the replay has made, and no step yet.
func (r *reviewer) moveArg(a Action) []int {
	p := r.replay
	value, from, piece, handling := p.board[a.Slot], trace.None, r.board[a.Slot], 0
	if p.controls.Gesture == trace.FromTo {
		from, piece = a.From-p.places.First, r.board[a.From]
	}
	if p.isTurn(piece, value) {
		handling = 1
	} else if p.controls.Gesture == trace.Tray {
		places := r.board[p.places.First:][:p.places.Len()]
		if from = slices.IndexFunc(places, func(held int) bool { return held == value || p.isTurn(held, value) }); from != trace.None {
			piece, handling = places[from], 2
		}
	}
	return list(1, a.Slot-p.places.First, value, from, piece, handling)
}

// isTurn reports whether two values are one piece of the tray, turned different ways.
func (p *Position) isTurn(a, b int) bool {
	looks := p.places.Looks
	return p.controls.Gesture == trace.Tray && a != b && min(a, b) > 0 && max(a, b) < len(looks) && looks[a].Token == looks[b].Token
}

// pencil tells a run of pencil marks in one step. That a mark was needed gives
// its value away, so it is only said once the puzzle is solved.
func (r *reviewer) pencil(ctx context.Context, a Action, joined bool) error {
	p, place := r.replay, a.Slot-r.replay.places.First
	r.begin(joined, place)
	if a.Kind == Unmark && r.Solved && r.solvability.possible && p.board[p.pencilSlot(a.Slot)] != 0 {
		_, without, err := r.assess(ctx, append(p.standing(), puzzle.Move{Slot: a.Slot, Value: a.Value, Strike: true}))
		if err != nil {
			return err
		}
		if without.impossible() {
			r.act(attempt.LostMark, list(place), []int{a.Value})
			return nil
		}
	}
	if !r.extend(attempt.Mark, place) {
		r.act(attempt.Mark, list(place))
	} else if !joined {
		r.edits[p.now].first = len(r.steps)
	}
	return nil
}

func (r *reviewer) help(ctx context.Context, a Action) error {
	if a.Kind == Check {
		said, err := r.replay.Check(ctx)
		r.checks++
		r.act(attempt.Check, r.note(said.Text))
		return err
	}
	said, err := r.replay.Hint(ctx, a.Value)
	r.Hints = append(r.Hints, a.Value)
	if said.State != Mistake && said.Action != nil {
		r.offered = said.Action
	}
	r.act(attempt.Hint, []int{a.Value}, r.note(said.Text)).Marks = said.Marks
	return err
}

// act writes the step of the action in hand.
func (r *reviewer) act(reason *trace.Reason, args ...[]int) *trace.Step {
	r.told = r.millis
	return r.write(reason, r.replay.board, append([][]int{list(r.takeActions()...)}, args...)...)
}

func (r *reviewer) takeActions() []int {
	actions := r.pending
	r.pending = nil
	return actions
}

// extend adds the action in hand and its place to the last step, if that has the same reason.
func (r *reviewer) extend(reason *trace.Reason, place int) bool {
	actions, rest, ok := r.last(reason)
	if !ok {
		return false
	}
	places := rest[1:]
	if !slices.Contains(places, place) {
		places = append(places, place)
	}
	r.rewrite(actions, list(places...))
	return true
}

// extendMove is extend for a drag, whose moves are told as one while they are alike.
func (r *reviewer) extendMove(reason *trace.Reason, move []int) bool {
	actions, rest, ok := r.last(reason)
	if !ok || r.replay.controls.InOrder || r.steps[len(r.steps)-1].N < r.edits[r.replay.now].first {
		return false
	}
	// A move is its count of integers, its list of places, and what was done there.
	end := 1 + rest[0]
	places, done := rest[2:2+rest[1]], rest[2+rest[1]:end]
	if !slices.Equal(done, move[3:]) {
		return false
	}
	r.rewrite(actions, list(append(list(slices.Concat(places, move[2:3])...), done...)...), rest[end:])
	return true
}

// rewrite has the last step take in the action in hand, with new arguments after its actions.
func (r *reviewer) rewrite(actions []int, args ...[]int) {
	r.told = r.millis
	r.amend(r.replay.board, append([][]int{list(slices.Concat(actions, r.takeActions())...)}, args...)...)
}
