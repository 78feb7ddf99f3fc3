package nuts

import (
	"context"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/highlight"
	"example.com/glassbox/solvers/puzzle"
)

var byHand = &puzzle.Play{
	Did:        trace.Msg("{handling|You put nut {value} in {place}|You turned nut {value} in {place}|You moved nut {value} from {from} to {place}}"),
	Strategies: []*puzzle.Strategy{propagation},
	New: func(in *puzzle.Instance, n *puzzle.Narrator) puzzle.Game {
		return &toy{set: in.Data.(*set), in: in, narrator: n}
	},
	ReadBoard: readBoard,
}

// toy is a set of nuts in a person's hands. It is a [puzzle.Game]. Unlike a strategy,
// a person may fill the places in any order, and turn the centre.
type toy struct {
	*set
	in       *puzzle.Instance
	narrator *puzzle.Narrator
}

func (t *toy) table(s puzzle.State) table { return table{t.set, slices.Clone(s.Board[:count])} }

func (t *toy) Controls() trace.Controls {
	return trace.Controls{
		Gesture: trace.Tray, Layer: "places", Tray: "tray",
		Help: trace.Msg("Move a nut from the tray to a place, and turn it until its edges match its neighbours’."),
	}
}

// Apply takes the nut from wherever it is, and returns to the tray any nut that is in its way.
func (t *toy) Apply(s puzzle.State, m puzzle.Move) ([]trace.Change, error) {
	if m.Value <= empty || m.Value >= len(t.shows) {
		return nil, puzzle.Errorf(0, "there is no nut and turn number %d", m.Value)
	}
	nut := nutOf(m.Value)
	changes := []trace.Change{{Slot: m.Slot, Value: m.Value}, {Slot: firstTray + nut, Value: empty}}
	for place, pose := range s.Board[:count] {
		switch tray := firstTray + nutOf(pose); {
		case pose == empty:
		case place == m.Slot && nutOf(pose) != nut:
			changes = append(changes, trace.Change{Slot: tray, Value: t.in.Start[tray]})
		case place != m.Slot && nutOf(pose) == nut:
			changes = append(changes, trace.Change{Slot: place, Value: empty})
		}
	}
	return changes, nil
}

// Name gives the nut's symbols as the value wherever its name would mean another turn.
func (t *toy) Name(s puzzle.State, m puzzle.Move) puzzle.MoveName {
	nut := nutName(nutOf(m.Value))
	name := puzzle.MoveName{
		Place: placeNames[m.Slot].EN, Value: nut,
		Text: trace.Msgf("nut %s in %s", nut, t.narrator.PlaceName(m.Slot)),
	}
	if changes, err := move(t.in, s.Board, name.Place, nut); err != nil || changes[0].Value != m.Value {
		name.Value = t.reading(m.Value, firstSide(m.Slot))
	}
	return name
}

// Status puts the nuts down again, so that a clash is laid to the later of two.
func (t *toy) Status(s puzzle.State) (status puzzle.Status) {
	board := slices.Clone(t.in.Start)
	sofar := table{t.set, board[:count]}
	for _, m := range s.Moves {
		for _, c := range sofar.neighbours(m.Slot) {
			if t.shows[m.Value][c.side] == sofar.facing(c) {
				status.Marks = append(status.Marks, edgeMarks(trace.Because, m.Slot, c)...)
			} else {
				status.Marks = append(status.Marks, edgeMarks(trace.Clash, m.Slot, c)...)
				status.Broken = append(status.Broken, t.explainClash(board, m, c))
			}
		}
		board[m.Slot], board[firstTray+nutOf(m.Value)] = m.Value, empty
	}
	status.Solved = len(s.Moves) == count && len(status.Broken) == 0
	return status
}

// explainClash uses a strategy's rejection where that holds: for a nut that meets the
// centre rightly, or cannot. A strategy never makes the other clashes.
func (t *toy) explainClash(board []int, m puzzle.Move, c contact) puzzle.Remark {
	sofar, shown := table{t.set, board[:count]}, t.shows[m.Value]
	if m.Slot != centre && sofar.placed[centre] != empty {
		inner := contacts[m.Slot][0]
		if needs := sofar.facing(inner); shown[inner.side] == needs || c == inner && !slices.Contains(shown[:], needs) {
			return t.narrator.Tell(board, func(log *puzzle.Log) { newSearch(t.in, log).reject(m.Slot, m.Value, c) })[0]
		}
	}
	return puzzle.Remark{
		Text: trace.Msgf("Nut %[1]s shows %[2]s to nut %[3]s, which shows %[4]s.",
			nutName(nutOf(m.Value)), t.symbols[shown[c.side]], nutName(nutOf(sofar.placed[c.other])), t.symbols[sofar.facing(c)]),
		Marks: edgeMarks(trace.Clash, m.Slot, c), Rule: edgesMustMatch,
	}
}

var edgesMustMatch = puzzle.Rule{
	Code: "edges-clash", Name: trace.Msg("Edges clash"),
	Lesson: trace.Msg("Wherever two nuts touch, they must show the same symbol."),
}

func edgeMarks(role trace.Role, place int, c contact) []trace.Mark {
	return []trace.Mark{highlight.Place(role, firstEdge+edgeAt(place, c.side)), highlight.Place(role, firstEdge+edgeAt(c.other, opposite(c.side)))}
}

// neighbours returns the contacts of any place, the centre too, that have a nut across them.
func (t table) neighbours(place int) []contact {
	all := slices.Clone(contacts[place])
	if place == centre {
		for side := range sides {
			all = append(all, contact{side, side + 1})
		}
	}
	return slices.DeleteFunc(all, func(c contact) bool { return t.placed[c.other] == empty })
}

func (t table) fits(place, pose int) bool {
	if place == centre {
		return !t.clashesWithRing(pose)
	}
	_, clashes := t.clash(place, pose)
	return !clashes
}

// fitting is like options, but turns the centre once another nut has fixed which way is up.
func (t table) fitting(place int) (poses []int) {
	if place != centre || len(t.unused()) == count {
		return t.options(place)
	}
	for _, nut := range t.unused() {
		poses = append(poses, slices.DeleteFunc(t.poses(nut), t.clashesWithRing)...)
	}
	return poses
}

// tightest returns the centre if it is empty, or else the empty place that the fewest poses fit.
func (t table) tightest() (place int, poses []int) {
	if t.placed[centre] == empty {
		return centre, t.fitting(centre)
	}
	place = trace.None
	for _, p := range t.emptyPlaces() {
		if fitting := t.fitting(p); place == trace.None || len(fitting) < len(poses) {
			place, poses = p, fitting
		}
	}
	return place, poses
}

// completes reports whether the empty places can be filled.
func (t table) completes(ctx context.Context) bool {
	place, poses := t.tightest()
	return place == trace.None || slices.ContainsFunc(poses, func(pose int) bool {
		_, isTwin := t.twin(nutOf(pose))
		return !isTwin && ctx.Err() == nil && t.completesWith(ctx, place, pose)
	})
}

func (t table) completesWith(ctx context.Context, place, pose int) bool {
	t.placed[place] = pose
	defer func() { t.placed[place] = empty }()
	return t.completes(ctx)
}

// Solvable needs no bound: seven nuts are soon searched to the end.
func (t *toy) Solvable(ctx context.Context, s puzzle.State) (possible, settled bool) {
	sofar := t.table(s)
	possible = !slices.ContainsFunc(s.Moves, func(m puzzle.Move) bool { return !sofar.fits(m.Slot, m.Value) }) && sofar.completes(ctx)
	return possible, possible || ctx.Err() == nil
}

// readBoard reads seven places in the order of an answer, with "." or "-" for an empty one.
func readBoard(in *puzzle.Instance, src puzzle.Source) ([]int, error) {
	values := strings.Fields(strings.ReplaceAll(src.Text, ",", " "))
	if len(values) != count {
		return nil, puzzle.Errorf(0, "a board of nuts is seven words, for the centre and places 1 to 6: each a nut’s name, its six symbols, or . for none")
	}
	board := slices.Clone(in.Start)
	for place, value := range values {
		if strings.Trim(value, ".-_?") == "" {
			continue
		}
		changes, err := move(in, board, placeNames[place].EN, value)
		if err != nil {
			return nil, err
		}
		if board[changes[1].Slot] == empty {
			return nil, puzzle.Errorf(0, "nut %s is in two places", nutName(nutOf(changes[0].Value)))
		}
		for _, c := range changes {
			board[c.Slot] = c.Value
		}
	}
	return board, nil
}
