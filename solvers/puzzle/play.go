package puzzle

import (
	"context"
	"sync"
	"sync/atomic"

	"example.com/glassbox/recorder/trace"
)

// Play is what a puzzle supplies so that a person can solve it. Package play does
// all that puzzles have in common: erasing, undo, pencil marks, finding the first
// mistake, and the ladder of hints.
type Play struct {
	// Strategies and Reasons give the reasons that the game's [Narrator] can word.
	// The puzzle is read as for the first strategy, or as for an unknown one if there is none.
	Strategies []*Strategy
	Reasons    []*Reason
	// New returns the game of one puzzle. It must be quick, and leave hard work until it is needed.
	New func(in *Instance, n *Narrator) Game
	// ReadBoard, if set, reads a person's board so far, which may break the rules. Otherwise
	// the text is read as a puzzle, and the board is its Progress or its Start.
	ReadBoard func(in *Instance, src Source) ([]int, error)
	// Did tells a move in a review, if "You put {value} in {place}" does not suit. It is a template,
	// with no full stop, over {place}, a list that a drag makes longer; {value}, what the move leaves
	// there; {from}; {piece}, what stood at {from} or, if the gesture has none, at the place; and
	// {handling}, which for a piece of the tray is 1 if it turns where it stands, and 2 if it changes places.
	Did trace.Text

	once     sync.Once
	strategy *Strategy // has all the reasons
	lastBook atomic.Pointer[trace.Book]
}

// Game is the rules of one puzzle, as a person plays it. Its methods must not change
// a State, and are not called concurrently. Those with a context bound their own
// effort by counting, so that they answer alike on every machine.
//
// A game may also be a [MoveParser], a [Translator], a [MoveFinder], a [Justifier] or a [Pathfinder].
type Game interface {
	// Controls says how the board is touched.
	Controls() trace.Controls
	// Apply returns the changes that a move makes, with any reply to it. The move's slot is on
	// the controls' layer; the rest is unchecked. The error is a [*Refusal] for a move that the
	// rules do not let stand, and an [*InputError] for nonsense. Unless the game is played in
	// order, an earlier move whose slot is among the changes is erased.
	Apply(s State, m Move) ([]trace.Change, error)
	// Name words a move that Apply takes or refuses in s.
	Name(s State, m Move) MoveName
	// Status says what can be seen on the board, with no search.
	Status(s State) Status
	// Solvable reports whether s can be finished. It may break a rule, and then cannot.
	Solvable(ctx context.Context, s State) (possible, settled bool)
	// Next returns the easiest move from s, which is not solved and not known to be
	// impossible. It returns false if it finds none that it can vouch for.
	Next(ctx context.Context, s State) (Advice, bool)
	// Refute returns a short proof that m, made in s, leaves no solution, or nil if only a
	// search shows it. The move breaks no rule that Status reports.
	Refute(ctx context.Context, s State, m Move) []Remark
}

// MoveParser is a game that reads the short form's words itself. For any other, a
// move is the first change that [Puzzle.Move] returns.
type MoveParser interface {
	ParseMove(s State, place, value string) (Move, error)
}

// Translator is a game whose moves are written otherwise in some languages, as chess's are.
type Translator interface {
	// InEnglish rewrites a move that may be written as sentences in lang write it.
	InEnglish(move string, lang trace.Lang) string
}

// MoveFinder is a game that can say which moves lead from the start to a board, such as
// one of a recording. For any other, they are the controls' values that the board has
// gained or, if it is played in order, the board is a new start.
type MoveFinder interface {
	MovesTo(board []int) ([]Move, error)
}

// Justifier is a game that can say which rule forces a move that leaves a solution.
// In any other, a move counts as forced only if Next finds it so.
type Justifier interface {
	Justify(ctx context.Context, s State, m Move) (rule Rule, forced bool)
}

// Pathfinder is a game in which no move is forced or wrong, and some are a longer way round.
type Pathfinder interface {
	// Shortest reports whether m begins one of the shortest ways from s to the goal.
	Shortest(ctx context.Context, s State, m Move) (shortest, settled bool)
}

// Move is what a person does at one place; see [trace.Gesture].
type Move struct {
	Slot, Value int
	From        int  // the slot that a piece comes from, in the gesture from-to; otherwise 0
	Strike      bool // it erases the pencil mark Value, and so says that the place does not hold it
}

// MoveName is a move in words.
type MoveName struct {
	Place, Value string     // as the short form has them; the value may be ""
	Text         trace.Text // a noun phrase: "4 in r1c3"
}

// State is a position: a board, and the moves that stand on it.
type State struct {
	// Board has the person's own pencil marks, which are only notes. What they have
	// ruled out is among the moves.
	Board []int
	Moves []Move // in the order in which they were made
}

// Remark is something said about a board, with its evidence.
type Remark struct {
	Text  trace.Text   `json:"text"`
	Marks []trace.Mark `json:"marks,omitempty"`
	Board []int        `json:"board,omitempty"` // only where it is not the person's own, as in a proof
	// Rule is the rule that the remark applies, if it applies one.
	Rule Rule `json:"-"`
}

// Rule is a way to reason. A [trace.Reason] is one.
type Rule struct {
	Code         string
	Name, Lesson trace.Text
	Rank         int
}

// Refusal is the error of a move that cannot stand on the board, such as one into a wall.
type Refusal struct{ Remark Remark }

// Text returns why the move is refused.
func (r *Refusal) Text() trace.Text { return r.Remark.Text }

func (r *Refusal) Error() string { return r.Remark.Text.EN }

// Status is what can be seen on a board. It gives nothing away.
type Status struct {
	Solved bool
	Broken []Remark     // the rules that are broken
	Marks  []trace.Mark // always shown, such as edges that match
	Note   trace.Text   // if set, news of the position, such as the reply to the last move
}

// Advice is a next move, with all that the ladder of hints says on the way to it.
type Advice struct {
	Move   Move
	Forced bool // Rule leaves no other choice; otherwise the move only keeps a solution
	// Where says where to look (level 1), and Evidence what to notice there (level 3).
	// Neither gives the move away, in its text, its marks or a board.
	Where, Evidence Remark
	Clues           []Remark // if set, they spell the evidence out, one after another, and as discreetly
	Rule            Rule     // level 2
	// Steps say why (level 4): any eliminations that the move rests on, and last the move itself.
	Steps []Remark
}
