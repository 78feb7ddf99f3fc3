package mate

import (
	"slices"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/conformance"
	playing "example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// canFinish searches every line with the chess library's moves.
func canFinish(h *trace.Header, moves int, slots []int) bool {
	length := 1
	for !libraryMates(libraryPosition(h.Start), length) {
		length++
	}
	now := libraryPosition(slots)
	if slots[turnSlot] != h.Start[turnSlot] {
		return now.Status() == chess.Checkmate
	}
	return libraryMates(now, length-moves)
}

func libraryPosition(slots []int) *chess.Position {
	p := piecesOn(slots)
	p.turn, p.rights, p.enPassant = colour(slots[turnSlot]), uint8(slots[rightsSlot]), uint8(slots[enPassantSlot])
	start, err := chess.FEN(strings.Join(strings.Fields(p.fen())[:4], " ") + " 0 1")
	if err != nil {
		panic(err)
	}
	return chess.NewGame(start).Position()
}

func libraryMates(p *chess.Position, within int) bool {
	return within > 0 && slices.ContainsFunc(p.ValidMoves(), func(m chess.Move) bool {
		next := p.Update(&m)
		if replies := next.ValidMoves(); len(replies) > 0 {
			return within > 1 && !slices.ContainsFunc(replies, func(r chess.Move) bool { return !libraryMates(next.Update(&r), within-1) })
		}
		return next.Status() == chess.Checkmate
	})
}

func begin(t *testing.T, id string) *playing.Position {
	t.Helper()
	example, _ := Puzzle.Example(id)
	p, err := playing.New(Puzzle, puzzle.Source{Text: example.Text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestPlayedMoves(t *testing.T) {
	for _, c := range []struct{ example, moves, want string }{
		{"morphy", "Ra6 b7", "You have solved it"},
		{"morphy", "a1a2", "The task is to mate in 2"},
		{"morphy", "a1b2", "The rook on a1 cannot go to b2"},
		{"morphy", "c8c7", "in check from the bishop on b8"},
		{"morphy", "a7a6", "White has no piece on a7"},
		{"morphy", "Ra2 Ra1 Ra2", "no move left"},
		{"underpromotion", "c7c8", "stalemate"},
		{"underpromotion", "c8=R", "Ra8#"},
		{"underpromotion", "c7c8r Ra8#", "You have solved it"},
		{"smothered", "Nf7+", "mate within 2 more"},
	} {
		if got := hintAfter(t, begin(t, c.example), c.moves); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// hintAfter returns the hint that follows some moves, or why one of them was refused.
func hintAfter(t *testing.T, p *playing.Position, moves string) string {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		place, value, _ := strings.Cut(move, "=")
		action, err := p.ParseMove(place, value)
		if err == nil {
			err = p.Do(action)
		}
		if err != nil {
			return err.Error()
		}
	}
	hint, err := p.Hint(t.Context(), playing.LevelMove)
	if err != nil {
		t.Fatal(err)
	}
	return hint.Text.EN
}

func TestAnyStepOfARecordingIsAStart(t *testing.T) {
	for _, id := range []string{"morphy", "two-keys"} {
		example, _ := Puzzle.Example(id)
		p, boards := begin(t, id), conformance.Boards(t, Puzzle, "", example.Text)
		for step, board := range boards {
			if err := p.StartFrom(board); err != nil {
				t.Fatalf("%s, step %d: %v", id, step, err)
			}
		}
		if !p.Status().Solved {
			t.Errorf("%s: the last board is not solved", id)
		}
	}
}
