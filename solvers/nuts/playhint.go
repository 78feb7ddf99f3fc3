package nuts

import (
	"context"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/grounds"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

// Next takes a forced nut if there is one. Otherwise it searches, and narrows the choice.
func (t *toy) Next(ctx context.Context, s puzzle.State) (puzzle.Advice, bool) {
	if s.Board[centre] != empty {
		byPlace := false
		steps, _ := t.narrator.Steps(ctx, s.Board, func(log *puzzle.Log) {
			search := newSearch(t.in, log)
			if byPlace = search.placeOnlyNut(); !byPlace {
				search.placeInOnlyPlace()
			}
		})
		if len(steps) > 0 {
			return t.adviseForced(t.table(s), steps[0], byPlace), true
		}
	}
	sofar := t.table(s)
	place, poses := sofar.tightest()
	right := slices.DeleteFunc(slices.Clone(poses), func(pose int) bool { return !sofar.completesWith(ctx, place, pose) })
	if len(right) == 0 || ctx.Err() != nil {
		return puzzle.Advice{}, false
	}
	advice := t.adviseTry(sofar, place, poses, right)
	if len(right) == 1 && len(poses) <= maxTriesShown {
		wrong := slices.DeleteFunc(poses, func(pose int) bool { return pose == right[0] })
		advice.Steps = append(t.failedTries(ctx, s.Board, place, wrong), advice.Steps...)
	}
	return advice, true
}

// A proof is short if it goes through at most so many options of a place, in so many steps.
const maxTriesShown, maxProofSteps = 3, 14

// failedTries shows where each of some poses leads, or is nil if that takes no short proof.
func (t *toy) failedTries(ctx context.Context, board []int, place int, poses []int) (told []puzzle.Remark) {
	for _, pose := range poses {
		m := puzzle.Move{Slot: place, Value: pose}
		tried := withMove(board, m)
		proof := t.deadEnd(ctx, tried)
		if proof == nil || len(told)+len(proof) >= maxProofSteps {
			return nil
		}
		told = append(told, puzzle.Remark{
			Text:  trace.Msgf("Suppose that you tried %s.", t.Name(puzzle.State{Board: board}, m).Text),
			Marks: []trace.Mark{highlight.Place(trace.Subject, place)}, Board: tried,
		})
		for _, r := range proof {
			if r.Board == nil {
				r.Board = tried
			}
			told = append(told, r)
		}
	}
	return told
}

// withMove returns a board with a nut from the tray put in an empty place.
func withMove(board []int, m puzzle.Move) []int {
	board = slices.Clone(board)
	board[m.Slot], board[firstTray+nutOf(m.Value)] = m.Value, empty
	return board
}

func (t *toy) adviseForced(sofar table, step *trace.Step, byPlace bool) puzzle.Advice {
	m, said := puzzle.Move{Slot: step.Args[0], Value: step.Args[1]}, t.narrator.Remark(step)
	a := puzzle.Advice{Move: m, Forced: true, Rule: said.Rule, Where: t.lookAt(m.Slot), Steps: []puzzle.Remark{said}}
	question := trace.Msg("Only one nut in the tray has that. Which?")
	if !byPlace {
		question = trace.Msg("One of the nuts that have that fits no other empty place. Which?")
	}
	a.Evidence = t.needsOf(sofar, m.Slot, question)
	return a
}

func (t *toy) lookAt(place int) puzzle.Remark {
	r := puzzle.Remark{Text: trace.Msgf("Look at %s.", t.narrator.PlaceName(place)), Marks: []trace.Mark{highlight.Place(trace.Subject, place)}}
	if place == centre {
		r.Text = trace.Msg("Look at the centre: it touches all six other places.")
	}
	return r
}

// needsOf says what a place's neighbours ask of it, and then more.
func (t *toy) needsOf(sofar table, place int, more trace.Text) puzzle.Remark {
	r := puzzle.Remark{Text: more, Marks: []trace.Mark{highlight.Place(trace.Subject, place)}}
	neighbours := sofar.neighbours(place)
	// Clockwise round a ring place, the centre comes between its other two neighbours.
	slices.SortFunc(neighbours, func(a, b contact) int {
		return (a.side-firstSide(place)+sides+1)%sides - (b.side-firstSide(place)+sides+1)%sides
	})
	var symbols []string
	for _, c := range neighbours {
		symbols = append(symbols, t.symbols[sofar.facing(c)])
		r.Marks = append(r.Marks, edgeMarks(trace.Because, place, c)[1])
	}
	switch needs := strings.Join(symbols, "-"); {
	case len(symbols) == 0:
	case place == centre:
		r.Text = trace.Msgf("The centre must match each marked edge. %s", more)
	case len(symbols) == 1:
		r.Text = trace.Msgf("Place %d needs a nut with the symbol %s. %s", place, needs, more)
	default:
		r.Text = trace.Msgf("Place %d needs a nut with %s side by side, clockwise. %s", place, needs, more)
	}
	return r
}

// adviseTry gives one of the right poses among those that fit a place.
func (t *toy) adviseTry(sofar table, place int, poses, right []int) puzzle.Advice {
	pose, nuts := right[0], nutsOf(poses)
	a := puzzle.Advice{Move: puzzle.Move{Slot: place, Value: pose}, Where: t.lookAt(place), Rule: tryAndSee}
	wrong := slices.DeleteFunc(slices.Clone(nuts), func(nut int) bool { return slices.Contains(nutsOf(right), nut) })
	why := trace.Msg("No rule forces it, and it is not the only way, but a search shows that it leads to a solution.")
	clue := trace.Msg("Try a nut that fits, put in whatever that forces, and take it back at a dead end.")
	switch {
	case len(poses) == 1:
		a.Forced, a.Rule = true, onlyOption
		why = trace.Msg("No other nut or turn fits there.")
		clue = trace.Msg("Only one nut in the tray has that. Which?")
	case len(right) == 1:
		why = trace.Msg("No rule forces it, but a search shows that every other choice there leads to a dead end.")
	}
	// Rule some nuts out, and leave the person a real choice.
	if spared := wrong[:max(min(len(wrong), len(nuts)-2, (len(nuts)+1)/2), 0)]; len(spared) > 0 {
		var trays []int
		for _, nut := range spared {
			trays = append(trays, firstTray+nut)
		}
		clue = trace.Msgf("You can rule out %s there: a search finds only dead ends. Try the others that fit, and follow what each one forces.", t.narrator.PlaceNames(trays))
	}
	a.Evidence = t.needsOf(sofar, place, clue)
	nut, symbol := nutName(nutOf(pose)), t.symbols[t.shows[pose][firstSide(place)]]
	put := trace.Msgf("Put nut %[1]s in place %[2]d, with its %[3]s towards the centre. %[4]s", nut, place, symbol, why)
	if place == centre {
		put = trace.Msgf("Put nut %s in the centre, with its %s at the top. %s", nut, symbol, why)
	}
	a.Steps = []puzzle.Remark{{Text: put, Marks: []trace.Mark{{Role: trace.Subject, Slot: place, Value: pose}}}}
	return a
}

var (
	tryAndSee = puzzle.Rule{
		Code: "guess", Name: trace.Msg("Try, and take back"),
		Lesson: trace.Msg("When nothing is forced, try the nuts that fit one place, one at a time. Most soon lead to a place that no nut fits."),
	}
	onlyOption = puzzle.Rule{
		Code: "only-nut", Name: trace.Msg("Only one nut fits"), Lesson: trace.Msg("Every place must be filled, so a place with one option must take it."),
	}
)

// Justify knows the two rules of propagation, and holds them to this very move.
func (t *toy) Justify(_ context.Context, s puzzle.State, m puzzle.Move) (puzzle.Rule, bool) {
	sofar := t.table(s)
	if len(sofar.fitting(m.Slot)) == 1 {
		return onlyOption, true
	}
	ways := 0
	for _, place := range sofar.emptyPlaces() {
		for _, pose := range sofar.fitting(place) {
			if nutOf(pose) == nutOf(m.Value) {
				ways++
			}
		}
	}
	return puzzle.Rule{Code: "only-place", Name: trace.Msg("Only one place fits"), Lesson: trace.Msg("Every nut must be used, so a nut with one option must take it.")}, ways == 1
}

func (t *toy) Refute(ctx context.Context, s puzzle.State, m puzzle.Move) []puzzle.Remark {
	board := withMove(s.Board, m)
	if proof := t.deadEnd(ctx, board); proof != nil {
		return proof
	}
	return t.byCases(board)
}

// deadEnd proves that a board cannot be finished. It puts in all that is forced and, if
// that is not enough, goes through the few options of one place.
func (t *toy) deadEnd(ctx context.Context, board []int) []puzzle.Remark {
	if sofar := (table{t.set, board[:count]}); board[centre] == empty && len(sofar.fitting(centre)) == 0 {
		r := t.needsOf(sofar, centre, trace.Msg("No unused nut can, however it is turned."))
		r.Rule = onlyOption
		return []puzzle.Remark{r}
	}
	alive, after := true, board
	steps, finished := t.narrator.Steps(ctx, board, func(log *puzzle.Log) {
		alive, after = newSearch(t.in, log).propagate(), log.Board()
	})
	if !finished {
		return nil
	}
	if !alive {
		var kept []*trace.Step
		for _, n := range grounds.Chain(len(steps), func(n int) []int { return steps[n-1].RestsOn }) {
			kept = append(kept, steps[n-1])
		}
		return t.narrator.Remarks(board, kept)
	}
	sofar := table{t.set, after[:count]}
	place, poses := sofar.tightest()
	if len(poses) > maxTriesShown {
		return nil
	}
	tries := t.failedTries(ctx, after, place, poses)
	if tries == nil {
		return nil
	}
	choice := t.needsOf(sofar, place, trace.Msg("Take each way to fill it in turn."))
	choice.Board = after
	return slices.Concat(t.narrator.Remarks(board, steps), []puzzle.Remark{choice}, tries)
}
