package mate

import (
	"sync"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// Once there is a key, the hunt for another must not cost the user the answer.
// It goes on in silence after so many steps, and gives up after so many more moves.
const (
	recordedHunt = 2_000_000
	silentHunt   = 30_000_000
)

// findings is what the search learnt about the first moves.
type findings struct {
	keys    []*win
	misses  []miss
	total   int    // how many first moves there are
	skipped []move // those that the recorded search left out
}

// miss is a move that fails, with the reply that holds: the zero move for stalemate.
type miss struct{ move, reply move }

func (s *search) solve(in *puzzle.Instance) trace.Ending {
	p := in.Data.(problem)
	log, root := s.tell.log, node{p.start, int(p.start.turn)}
	if len(root.legalMoves(nil)) == 0 {
		log.Step(gameOver, int(root.turn), int(root.turn.other()), flag(root.inCheck())).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	}
	for length := 1; length <= p.depth; length++ {
		if found := s.firstMoves(&root, length); len(found.keys) > 0 {
			story{&s.tell}.tell(&root, found, s.threat)
			return s.settleUniqueness(&root, found)
		}
	}
	log.Step(noMate, int(root.turn), p.depth, len(root.legalMoves(nil))).Emit()
	return trace.Ending{Outcome: trace.Unsolvable, Remark: trace.Msgf(
		"Only mates in up to %d moves were looked for.", p.depth)}
}

// firstMoves tries every first move, and goes on after a key in case there is another.
func (s *search) firstMoves(root *node, length int) findings {
	found := findings{total: len(root.legalMoves(nil))}
	moves := s.candidates(root, length, newDepth)
	for i, m := range moves {
		if s.hasKey && s.tell.log.Steps() > s.silentAfter {
			found.skipped = moves[i:]
			break
		}
		if w, reply := s.attack(root, m, length); w != nil {
			found.keys, s.hasKey = append(found.keys, w), true
			s.tell.log.Keep(found.ending(root, trace.Msg("The key is %s. The run was cut short after finding it.")))
		} else {
			found.misses = append(found.misses, miss{m, reply})
		}
	}
	return found
}

// settleUniqueness tries the first moves that the steps left out, and returns the ending.
func (s *search) settleUniqueness(root *node, found findings) trace.Ending {
	ending := found.ending(root, trace.Msg("The key is %s."))
	if ending.Unique != nil {
		return ending
	}
	s.tell.silent = true
	for _, m := range found.skipped {
		w, _ := s.attack(root, m, found.keys[0].length)
		if s.outOfEffort() {
			return ending
		}
		if w != nil {
			ending.Unique, ending.Remark = new(false), trace.Msgf("The key is %s. A further search, not recorded, found a second key: %s.", root.notation(found.keys[0].move), root.notation(m))
			return ending
		}
	}
	ending.Unique = new(true)
	return ending
}

func (s *search) outOfEffort() bool { return s.tell.untold > s.effort }

// ending gives the first key in UCI as the answer, and in chess notation for the remark's %s.
func (f findings) ending(root *node, remark trace.Text) trace.Ending {
	best := f.keys[0]
	ending := trace.Ending{
		Outcome: trace.Solved, Answer: best.move.uci(), Cost: new(float64(best.length)),
		Remark: remark.With(root.notation(best.move)), AnswerInRemark: true,
	}
	if len(f.keys) > 1 {
		ending.Unique = new(false)
	}
	return ending
}

var notationBook = sync.OnceValue(func() *trace.Book {
	book, err := trace.NewBook(&trace.Header{View: view, Messages: &trace.Messages{}, Start: new(position).slots()})
	if err != nil {
		panic(err) // the same view words every step
	}
	return book
})

// notation writes a move as the sentences do.
func (n *node) notation(m move) trace.Text {
	book, spelt := notationBook(), n.spell(m, n.ply)
	return trace.InEach(func(lang trace.Lang) string { return book.Word(namedType, lang, spelt[:]...) })
}
