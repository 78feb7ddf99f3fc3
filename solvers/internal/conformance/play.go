package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/internal/verify"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

const (
	playedPuzzles  = 12
	recordedStarts = 8
	// mostHints is far more than any small puzzle needs, unless its hints circle.
	mostHints = 2000
	// moveDraws is how many random actions are drawn in search of one legal move.
	moveDraws = 3000
)

// words is a move as a person types it.
type words struct{ Place, Value string }

// testPlay makes random legal moves, and then does as the hints say: they must name
// the true first mistake, if there is one, and from before it lead to a solution.
func (s Suite) testPlay(t *testing.T) {
	tiny, err := s.Puzzle.Example("tiny")
	if err != nil {
		t.Fatal(err)
	}
	t.Run("from recordings", s.testStarts)
	for seed := range uint64(playedPuzzles) {
		random := rand.New(rand.NewPCG(seed, 1))
		src := puzzle.Source{Text: tiny.Text, Options: tiny.Options}
		if seed%3 > 0 {
			src.Text, src.Options = s.Random(random)
		}
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			t.Logf("options %v, puzzle:\n%s", src.Options, src.Text)
			a := s.newAttempt(t, src)
			a.playAtRandom(random, int(seed/2))
			a.followHints()
		})
	}
}

// testStarts begins from boards all through each strategy's recording. Hints must go on from
// every one, and the last must be solved.
func (s Suite) testStarts(t *testing.T) {
	tiny, _ := s.Puzzle.Example("tiny")
	for _, strategy := range s.Puzzle.Strategies {
		a := s.newAttempt(t, puzzle.Source{Text: tiny.Text, Options: tiny.Options})
		boards := Boards(t, s.Puzzle, strategy.ID, tiny.Text)
		for i := range recordedStarts + 1 {
			a.must(a.StartFrom(boards[i*(len(boards)-1)/recordedStarts]))
			hint, err := a.Hint(t.Context(), play.LevelMove)
			a.must(err)
			if hint.State != play.Solved && (hint.Action == nil || i == recordedStarts) {
				t.Errorf("%s, start %d of %d: %s", strategy.ID, i, recordedStarts, hint.Text.EN)
			}
		}
	}
}

// Boards returns the start of a recording, and the board after each step that changes it.
func Boards(tb testing.TB, p *puzzle.Puzzle, strategy, text string) [][]int {
	tb.Helper()
	s, err := p.Strategy(strategy)
	if err != nil {
		tb.Fatal(err)
	}
	job, err := p.Prepare(puzzle.Source{Text: text}, s)
	if err != nil {
		tb.Fatal(err)
	}
	boards := boardList{job.Header.Start}
	if _, err := job.Solve(tb.Context(), &boards, puzzle.Limits{MaxSteps: tinyLimit}); err != nil {
		tb.Fatal(err)
	}
	return boards
}

type boardList [][]int

func (l *boardList) Write(s *trace.Step) error {
	if len(s.Set) > 0 {
		board := slices.Clone((*l)[len(*l)-1])
		for _, c := range s.Set {
			board[c.Slot] = c.Value
		}
		*l = append(*l, board)
	}
	return nil
}

// FollowHints plays a puzzle by its hints alone, checks them, and returns how many it took.
func (s Suite) FollowHints(t *testing.T, text string, options puzzle.Options) int {
	t.Helper()
	a := s.newAttempt(t, puzzle.Source{Text: text, Options: options})
	a.followHints()
	return len(a.moves)
}

// HintFrom returns the fullest hint for a person's board so far, or why that board is refused.
func (s Suite) HintFrom(t *testing.T, text, mine string) string {
	t.Helper()
	a := s.newAttempt(t, puzzle.Source{Text: text})
	if err := a.ReadBoard(strings.NewReader(mine), "mine.txt"); err != nil {
		return err.Error()
	}
	return a.climbLadder().Text.EN
}

// attempt is a position, with what an independent judge makes of it.
type attempt struct {
	Suite
	*play.Position
	t    *testing.T
	in   *puzzle.Instance
	game puzzle.Game
	// reversible says that any move can be made backwards, so that none loses the solution.
	reversible bool
	wandered   bool // some moves were random
	moves      []words
	actions    []play.Action
	// verdicts has one more item than moves: the first is of the start.
	verdicts []verdict
}

type verdict struct{ possible, settled bool }

func (s Suite) newAttempt(t *testing.T, src puzzle.Source) *attempt {
	t.Helper()
	position, err := play.New(s.Puzzle, src)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := trace.NewBook(position.Header()); err != nil {
		t.Fatal(err)
	}
	game, narrator, err := s.Puzzle.Begin(src)
	if err != nil {
		t.Fatal(err)
	}
	a := &attempt{Suite: s, Position: position, t: t, in: narrator.Instance(), game: game}
	_, a.reversible = game.(puzzle.Pathfinder)
	start := Record(t, s.Puzzle, "", src.Text, src.Options, tinyLimit).Summary.Outcome
	a.verdicts = []verdict{{start == trace.Solved, start != trace.Stopped}}
	return a
}

// playAtRandom makes up to so many moves that break no rule.
func (a *attempt) playAtRandom(random *rand.Rand, count int) {
	view := a.Header().View
	controls := view.Controls
	layer := view.Layers[slices.IndexFunc(view.Layers, func(l trace.Layer) bool { return l.Name == controls.Layer })]
	for draws := 0; len(a.moves) < count && draws < moveDraws && !a.Status().Solved; draws++ {
		action := play.Action{Kind: play.Move, Slot: layer.First + random.IntN(layer.Len())}
		switch {
		case controls.Gesture == trace.Tray:
			action.Value = 1 + random.IntN(len(layer.Looks)-1)
		case controls.Gesture == trace.FromTo:
			action.From = layer.First + random.IntN(layer.Len())
		case len(controls.Values) > 0:
			action.Value = controls.Values[random.IntN(len(controls.Values))]
		}
		if controls.InOrder || a.Board()[action.Slot] == 0 {
			a.tryMove(action)
		}
	}
}

// tryMove makes a move, unless it is refused, breaks a rule or displaces an earlier one.
func (a *attempt) tryMove(action play.Action) {
	before := a.Board()
	state, move := puzzle.State{Board: before}, moveOf(action)
	for _, earlier := range a.actions {
		state.Moves = append(state.Moves, moveOf(earlier))
	}
	_, err := a.game.Apply(state, move)
	if _, refused := errors.AsType[*puzzle.Refusal](err); refused {
		return
	}
	a.must(err)
	name := a.game.Name(state, move)
	typed, err := a.ParseMove(name.Place, name.Value)
	a.must(err)
	// Of two nuts that are alike, the short form's words mean the first.
	if a.Header().View.Controls.Gesture == trace.Tray && typed != action {
		return
	}
	a.must(a.Do(typed))
	displaces := func(earlier play.Action) bool { return a.Board()[earlier.Slot] != before[earlier.Slot] }
	if len(a.Status().Broken) > 0 || !a.Header().View.Controls.InOrder && slices.ContainsFunc(a.actions, displaces) {
		a.must(a.Do(play.Action{Kind: play.Undo}))
		return
	}
	a.wandered = true
	a.note(words{name.Place, name.Value}, typed, before)
}

func moveOf(a play.Action) puzzle.Move {
	return puzzle.Move{Slot: a.Slot, Value: a.Value, From: a.From}
}

// note judges a move that has just been made.
func (a *attempt) note(move words, action play.Action, before []int) {
	a.moves, a.actions = append(a.moves, move), append(a.actions, action)
	v := a.verdicts[len(a.verdicts)-1]
	if (v.possible || !v.settled) && !a.reversible {
		v = a.judge(move, before)
	}
	a.verdicts = append(a.verdicts, v)
}

// judge asks the puzzle's checker, which shares no code with playing, whether a move leaves a solution.
func (a *attempt) judge(move words, before []int) (v verdict) {
	if a.CanFinish != nil {
		return verdict{a.CanFinish(a.Header(), len(a.moves), a.Board()), true}
	}
	checker, err := a.Checker(a.Header())
	a.must(err)
	changes, err := a.Puzzle.Move(a.in, before, move.Place, move.Value)
	a.must(err)
	referee := checker.(verify.Referee)
	_, err = referee.Move(before, changes[0].Slot, changes[0].Value)
	a.must(err)
	v.possible, v.settled = referee.Completes(before, changes[0].Slot, changes[0].Value, true)
	return v
}

func (a *attempt) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatalf("after %v: %v", a.moves, err)
	}
}

func (a *attempt) followHints() {
	for len(a.moves) < mostHints {
		hint := a.climbLadder()
		wrong := slices.Index(a.verdicts, verdict{possible: false, settled: true})
		named := slices.Index(a.moves, words{hint.Place, hint.Value}) + 1
		if hint.State == play.Mistake && named > 0 && !a.verdicts[named].settled && (wrong < 0 || named < wrong) {
			wrong = named // the judge's own search gave up on it
		}
		switch {
		case hint.State == play.Next && wrong < 0:
			a.takeHint(hint)
		case hint.State == play.Solved && wrong < 0:
			a.checkSolved()
			return
		case hint.State == play.Impossible && !a.verdicts[0].possible:
			return
		case hint.State == play.Mistake && wrong > 0 && a.moves[wrong-1] == words{hint.Place, hint.Value}:
			for range len(a.moves) - wrong + 1 {
				a.must(a.Do(play.Action{Kind: play.Undo}))
			}
			a.moves, a.actions, a.verdicts = a.moves[:wrong-1], a.actions[:wrong-1], a.verdicts[:wrong]
		default:
			a.t.Fatalf("after %v, judged as %v, the hint is %q at %s=%s: %s", a.moves, a.verdicts, hint.State, hint.Place, hint.Value, hint.Text.EN)
		}
	}
	a.t.Fatalf("%d hints did not solve it", mostHints)
}

// takeHint makes a hint's move by its words.
func (a *attempt) takeHint(hint play.Hint) {
	before := a.Board()
	action, err := a.ParseMove(hint.Place, hint.Value)
	a.must(err)
	if action != *hint.Action {
		a.t.Fatalf("%s=%s reads as %+v, not as the hint's %+v", hint.Place, hint.Value, action, *hint.Action)
	}
	a.must(a.Do(action))
	a.note(words{hint.Place, hint.Value}, action, before)
	if v := a.verdicts[len(a.moves)]; v.settled && !v.possible {
		a.t.Fatalf("the last of %v was a hint, and leaves no solution", a.moves)
	}
}

// climbLadder returns the last rung, having checked now and then that those below it hold the move back.
func (a *attempt) climbLadder() play.Hint {
	last, err := a.Hint(a.t.Context(), play.LevelMove)
	a.must(err)
	if last.Action == nil || last.State == play.Next && len(a.moves)%4 > 0 {
		return last
	}
	said := []trace.Text{last.Text}
	for level := play.LevelWhere; level < play.LevelMove; level++ {
		hint, err := a.Hint(a.t.Context(), level)
		a.must(err)
		if hint.State != last.State || hint.Text.IsZero() || slices.Contains(said, hint.Text) {
			a.t.Errorf("after %v, level %d is no rung of its own: %+v", a.moves, level, hint)
		}
		if said = append(said, hint.Text); a.givesAway(hint, *last.Action) {
			a.t.Errorf("after %v, level %d gives %s=%s away: %+v", a.moves, level, last.Place, last.Value, hint)
		}
	}
	for _, text := range said {
		if strings.Contains(text.EN+text.TR, "%!") || text.EN == text.TR {
			a.t.Errorf("a hint is badly worded: %q", text)
		}
	}
	return last
}

// givesAway reports whether a hint shows a move's value or, where the place is all there is to a move, singles that out.
func (a *attempt) givesAway(hint play.Hint, move play.Action) bool {
	if hint.Action != nil || hint.Place != "" || hint.Value != "" {
		return true
	}
	placeIsAll := a.Header().View.Controls.Gesture == trace.Tap && hint.State == play.Next
	return slices.ContainsFunc(append(hint.Steps, hint.Remark), func(r play.Remark) bool {
		return r.Board != nil && r.Board[move.Slot] != a.Board()[move.Slot] || slices.ContainsFunc(r.Marks, func(m trace.Mark) bool {
			return m.Slot == move.Slot && (m.Value == move.Value || placeIsAll && (m.Role == trace.Subject || m.Role == trace.Link))
		})
	})
}

// checkSolved has the checker read the moves as a student's trace. A puzzle with no short form has
// only its judge. Nor can a trace walk back through a maze, since it visits each cell once.
func (a *attempt) checkSolved() {
	if a.Puzzle.Move == nil || a.reversible && a.wandered && a.moves[0].Value == "" {
		return
	}
	h := a.Header()
	var jsonl strings.Builder
	out := json.NewEncoder(&jsonl)
	a.must(out.Encode(map[string]any{"glassbox": trace.Format, "puzzle": h.Puzzle, "input": h.Input, "options": h.Options}))
	for _, m := range a.moves {
		a.must(out.Encode(map[string]string{"kind": "try", "place": m.Place, "value": m.Value}))
	}
	reader, err := trace.NewReader(strings.NewReader(jsonl.String()))
	a.must(err)
	run, err := student.Record(a.t.Context(), a.Puzzle, reader)
	a.must(err)
	run.Summary.Outcome = trace.Solved
	if flaw := a.Verify(a.t, run).Flaw; flaw != nil {
		a.must(fmt.Errorf("as a trace, step %d is false: %s", flaw.Step, flaw.Problem.EN))
	}
}
