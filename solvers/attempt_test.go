package solvers_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/internal/attempt"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func beginAttempt(id, example string) *play.Position {
	p := must(solvers.Find(id))
	e := must(p.Example(example))
	return must(play.New(p, puzzle.Source{Text: e.Text, Options: e.Options}))
}

// blunder does all kinds of action at random, among hinted moves.
func blunder(t *testing.T, pos *play.Position, random *rand.Rand, actions int) {
	view := pos.Header().View
	controls, layer := view.Controls, view.LayerAt(0)
	for i := 0; len(pos.Actions()) < actions && i < 100*actions && !pos.Status().Solved; i++ {
		a := play.Action{Kind: play.Move, Slot: random.IntN(layer.Len())}
		switch {
		case controls.Gesture == trace.FromTo:
			a.From = random.IntN(layer.Len())
		case controls.Gesture == trace.Tray:
			a.Value = random.IntN(len(layer.Looks))
		case len(controls.Values) > 0:
			a.Value = controls.Values[random.IntN(len(controls.Values))]
		}
		if kinds := []play.Kind{play.Erase, play.Mark, play.Mark, play.Unmark, play.Undo, play.Undo, play.Redo, play.Check}; random.IntN(2) == 0 {
			a.Kind = kinds[random.IntN(len(kinds))]
		} else if random.IntN(3) == 0 {
			a = hinted(t, pos, a)
		} else if random.IntN(8) == 0 {
			a = play.Action{Kind: play.Hinted, Value: 1 + random.IntN(4)}
		}
		a.Joined, a.Millis = controls.Gesture == trace.Paint && random.IntN(2) == 0, i*i*300
		_ = pos.Do(a) // many are refused
	}
}

// hinted returns the action that a hint leads to.
func hinted(t *testing.T, pos *play.Position, otherwise play.Action) play.Action {
	hint := must(pos.Hint(t.Context(), play.LevelMove))
	switch {
	case hint.Action == nil:
		return otherwise
	case hint.State != play.Mistake:
		return *hint.Action
	case hint.Action.Kind == play.Unmark:
		return play.Action{Kind: play.Mark, Slot: hint.Action.Slot, Value: hint.Action.Value}
	}
	return play.Action{Kind: play.Erase, Slot: hint.Action.Slot}
}

func finish(t *testing.T, pos *play.Position) {
	for !pos.Status().Solved {
		a := hinted(t, pos, play.Action{})
		if err := pos.Do(a); err != nil {
			t.Fatalf("hints do not lead to a solution: %+v: %v", a, err)
		}
	}
}

func sentencesOf(t *testing.T, run *trace.Run, lang trace.Lang) (sentences []string) {
	book := must(trace.NewBook(run.Header))
	if err := run.Each(t.Context(), trace.Range{}, func(c *trace.Cursor) error {
		sentences = append(sentences, book.Sentence(c.Step(), lang))
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return sentences
}

func reimport(t *testing.T, run *trace.Run) *trace.Run {
	var jsonl bytes.Buffer
	if err := trace.WriteJSONL(t.Context(), &jsonl, run, trace.Range{}, trace.English); err != nil {
		t.Fatal(err)
	}
	return must(solvers.Import(t.Context(), &jsonl))
}

func TestAnHonestAttemptVerifies(t *testing.T) {
	for _, p := range solvers.All() {
		if p.Play == nil {
			continue
		}
		t.Run(p.ID, func(t *testing.T) {
			for seed := range uint64(12) {
				pos := beginAttempt(p.ID, "tiny")
				random := rand.New(rand.NewPCG(seed, 1))
				midway := seed%4 == 3 // the moves that led there are not known, so less can be checked
				if midway {
					blunder(t, pos, random, 5)
					if err := pos.StartFrom(pos.Board()); err != nil {
						t.Fatal(err)
					}
				}
				blunder(t, pos, random, 30)
				if seed%2 == 0 {
					finish(t, pos)
				}
				run := must(pos.Record(t.Context()))
				told := sentencesOf(t, run, trace.English)
				verdict := must(solvers.Verify(t.Context(), run, nil))
				if verdict.Flaw != nil || !midway && verdict.Checked < run.Summary.Steps*2/3 || pos.Status().Solved != (run.Summary.Outcome == trace.Solved) {
					t.Fatalf("seed %d: %+v, %+v in\n%s", seed, verdict, verdict.Flaw, strings.Join(told[:min(len(told), 40)], "\n"))
				}
				if again := reimport(t, run).Summary; again.Flaw != nil || again.OwnWording || again.EndingUnchecked {
					t.Errorf("seed %d: imported as %+v", seed, again)
				}
				if i := slices.IndexFunc(told, func(s string) bool { return strings.Contains(s, "he solver") }); i >= 0 {
					t.Errorf("seed %d speaks of a solver: %s", seed, told[i])
				}
			}
		})
	}
}

// forge returns a copy of a run in which change has altered the first step whose code begins so.
func forge(t *testing.T, run *trace.Run, code string, change func(*trace.Step, *trace.Messages)) (forged *trace.Run, at int) {
	header, messages := *run.Header, *run.Header.Messages
	header.Messages, messages.Reasons = &messages, slices.Clone(messages.Reasons)
	tape := trace.NewTape(&header)
	for c := trace.NewCursor(run); c.Next(); {
		step := c.Step().Clone()
		if at == 0 && strings.HasPrefix(messages.Reasons[step.Reason].Code, code) {
			at = step.N
			change(step, &messages)
		}
		if err := tape.Write(step); err != nil {
			t.Fatal(err)
		}
	}
	if at == 0 {
		t.Fatalf("no step is %s", code)
	}
	return must(tape.Finish(run.Summary.Ending)), at
}

// slips plays a Sudoku with one of everything. It has several solutions.
func slips(t *testing.T) *play.Position {
	pos := must(play.New(must(solvers.Find("sudoku")), puzzle.Source{Text: "..3.\n3...\n..4.\n4...\n"}))
	for i, move := range []string{"r2c2=4", "r1c1=3", "undo", "r1c4=1", "r4c4=3", "undo", "undo", "r1c4=4"} {
		a := play.Action{Kind: play.Undo}
		if place, value, ok := strings.Cut(move, "="); ok {
			a = must(pos.ParseMove(place, value))
		}
		a.Millis = 2000 * i * i
		if err := pos.Do(a); err != nil {
			t.Fatal(err)
		}
	}
	return pos
}

func TestAReviewJudgesEachMove(t *testing.T) {
	pos := slips(t)
	var got []play.Quality
	for _, m := range must(pos.Review(t.Context())).Moves {
		got = append(got, m.Quality)
		if (m.Quality == play.Wrong) != (m.Board != nil) || (m.Quality == play.Forced) != (m.Rule.Code != "") {
			t.Errorf("step %d: %+v", m.Step, m)
		}
	}
	if want := []play.Quality{play.Guess, play.Wrong, play.Wrong, play.Moot, play.Forced}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	told := strings.Join(sentencesOf(t, must(pos.Record(t.Context())), trace.English), "\n")
	for _, want := range []string{
		"You put 4 in r1c4. That was forced", "You put 3 in r1c1, which breaks a rule.", "You put 1 in r1c4. It breaks no rule yet",
		"impossible since step 5, for 54 s, and you made one more move", "You thought longest here: 26 s.", "You made 5 moves in 1 min 38 s.",
	} {
		if !strings.Contains(told, want) {
			t.Errorf("%q is not in\n%s", want, told)
		}
	}
}

func TestAForgedReviewIsCaught(t *testing.T) {
	run := must(slips(t).Record(t.Context()))
	as := func(code string, extra ...int) func(*trace.Step, *trace.Messages) {
		return func(s *trace.Step, m *trace.Messages) {
			s.Reason = slices.IndexFunc(m.Reasons, func(r trace.Reason) bool { return strings.HasPrefix(r.Code, code) })
			s.Args = append(s.Args, extra...)
		}
	}
	bump := func(fromEnd int) func(*trace.Step, *trace.Messages) {
		return func(s *trace.Step, _ *trace.Messages) { s.Args[len(s.Args)-fromEnd]++ }
	}
	for name, lie := range map[string]struct {
		code   string
		change func(*trace.Step, *trace.Messages)
	}{
		"a guess called forced":        {"attempt-lucky", as("attempt-forced", 0)},
		"a guess called a dead end":    {"attempt-lucky", as("attempt-dead-end")},
		"a guess called moot":          {"attempt-lucky", as("attempt-moot")},
		"a dead end called lucky":      {"attempt-dead-end", as("attempt-lucky")},
		"a guess called broken":        {"attempt-lucky", as("attempt-broken")},
		"a broken rule called hidden":  {"attempt-broken", as("attempt-dead-end")},
		"a moot move called a mistake": {"attempt-moot", as("attempt-dead-end")},
		"a longer time unnoticed":      {"attempt-recovered", bump(1)},
		"more moves unnoticed":         {"attempt-recovered", bump(4)},
		"another count of hints":       {"attempt-tally", bump(2)},
		"an undo that writes":          {"attempt-undo", func(s *trace.Step, _ *trace.Messages) { s.Set = append(s.Set, trace.Change{Slot: 15, Value: 3}) }},
		"a move that erases a given":   {"attempt-forced", func(s *trace.Step, _ *trace.Messages) { s.Set = append(s.Set, trace.Change{Slot: 12}) }},
	} {
		forged, at := forge(t, run, lie.code, lie.change)
		if flaw := must(solvers.Verify(t.Context(), forged, nil)).Flaw; flaw == nil || flaw.Step != at {
			t.Errorf("%s at step %d: got %+v", name, at, flaw)
		}
	}

	if forged, _ := forge(t, run, "attempt-dead-end", as("attempt-broken")); must(solvers.Verify(t.Context(), forged, nil)).Unchecked != 1 {
		t.Error("a dead end that is called a broken rule should not count as checked")
	}

	run.Summary.Outcome = trace.Solved
	if must(solvers.Verify(t.Context(), run, nil)).Flaw == nil {
		t.Error("an unfinished attempt passed as solved")
	}
	run.Summary.Outcome = trace.Stopped
	run.Header.View.Types["attempt-note"].Names[0] = trace.Same("Second sight")
	if !reimport(t, run).Summary.OwnWording {
		t.Error("a forged explanation passed as ours")
	}
}

func TestAnUnfinishedReviewKeepsTheSolutionBack(t *testing.T) {
	pos := beginAttempt("sudoku", "")
	next := must(pos.Hint(t.Context(), play.LevelMove))
	if err := pos.Do(play.Action{Kind: play.Check, Millis: 60_000}); err != nil {
		t.Fatal(err)
	}
	mentions := func() bool {
		return slices.ContainsFunc(must(pos.Record(t.Context())).Header.View.Types["attempt-note"].Names, func(note trace.Text) bool { return note == next.Text })
	}
	if mentions() {
		t.Error("the pause gives the next move away")
	}
	if finish(t, pos); !mentions() {
		t.Error("once it is solved, the pause should give the move")
	}
}

func TestAForgedVerdictOnAMoveInOrderIsCaught(t *testing.T) {
	for _, lie := range []struct{ puzzle, is, called string }{
		{"maze", "attempt-detour", "attempt-shortest"},
		{"maze", "attempt-shortest", "attempt-detour"},
		{"sliding", "attempt-detour", "attempt-shortest"},
		{"sliding", "attempt-shortest", "attempt-detour"},
		{"mate", "attempt-dead-end", "attempt-sound"},
	} {
		// It tries each move that the first position allows, and then those of the second.
		pos := beginAttempt(lie.puzzle, "")
		view := pos.Header().View
		places, origins := view.LayerAt(0).Len(), 1
		if view.Controls.Gesture == trace.FromTo {
			origins = places
		}
		for range 2 {
			for i := range places * origins {
				if pos.Do(play.Action{Kind: play.Move, Slot: i % places, From: i / places}) == nil {
					_ = pos.Do(play.Action{Kind: play.Undo})
				}
			}
			_ = pos.Do(hinted(t, pos, play.Action{}))
		}
		forged, at := forge(t, must(pos.Record(t.Context())), lie.is, func(s *trace.Step, m *trace.Messages) {
			i := slices.IndexFunc(attempt.Reasons, func(r *trace.Reason) bool { return r.Code == lie.called })
			if s.Reason = slices.IndexFunc(m.Reasons, func(r trace.Reason) bool { return r.Code == lie.called }); s.Reason < 0 {
				s.Reason = slices.IndexFunc(m.Reasons, func(r trace.Reason) bool { return r.Code == lie.is })
				m.Reasons[s.Reason] = *attempt.Reasons[i]
			}
		})
		if flaw := must(solvers.Verify(t.Context(), forged, nil)).Flaw; flaw == nil || flaw.Step != at {
			t.Errorf("%+v at step %d: got %+v", lie, at, flaw)
		}
	}
}
