package mate

import (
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

func (s *search) solve(in *puzzle.Instance) trace.Ending {
	p := in.Data.(problem)
	log, root := s.log, node{p.start, int(p.start.turn)}
	if len(root.legalMoves(nil)) == 0 {
		log.Step(gameOver, int(root.turn), int(root.turn.other()), flag(root.inCheck())).Emit()
		return trace.Ending{Outcome: trace.Unsolvable}
	}
	for length := 1; length <= p.depth; length++ {
		found := s.firstMoves(&root, length)
		if len(found.keys) == 0 {
			continue
		}
		ending := trace.Ending{Outcome: trace.Solved, Answer: found.keys[0].move.uci(), Cost: new(float64(length))}
		var second move
		ending.Unique, second = s.isUnique(&root, found)
		ending.Remark = keyRemark(in, &root, found.keys[0].move, second)
		story{narrator{log: log}}.tell(&root, found, s.threat)
		return ending
	}
	log.Step(noMate, int(root.turn), p.depth, len(root.legalMoves(nil))).Emit()
	return trace.Ending{Outcome: trace.Unsolvable, Remark: trace.Textf(
		"Only mates in up to %d moves were looked for.", "Yalnızca en çok %d hamlelik matlar arandı.", p.depth)}
}

// firstMoves tries every first move, and goes on after a key in case there is another.
func (s *search) firstMoves(root *node, length int) findings {
	found := findings{total: len(root.legalMoves(nil))}
	moves := s.candidates(root, length, newDepth)
	for i, m := range moves {
		if s.hasKey && s.log.Steps() > s.silentAfter {
			found.skipped = moves[i:]
			break
		}
		if w, reply := s.attack(root, m, length); w != nil {
			found.keys, s.hasKey = append(found.keys, w), true
		} else {
			found.misses = append(found.misses, miss{m, reply})
		}
	}
	return found
}

// isUnique settles whether there is just one key, or returns nil. It also returns
// any second key that the steps do not show.
func (s *search) isUnique(root *node, found findings) (unique *bool, second move) {
	if len(found.keys) > 1 {
		return new(false), move{}
	}
	s.silent = true
	for _, m := range found.skipped {
		w, _ := s.attack(root, m, found.keys[0].length)
		if s.untold > silentHunt {
			return nil, move{}
		}
		if w != nil {
			return new(false), m
		}
	}
	return new(true), move{}
}

// keyRemark names the keys in the notation of the sentences, since the answer is in UCI.
func keyRemark(in *puzzle.Instance, root *node, key, second move) trace.Text {
	book, err := trace.NewBook(&trace.Header{View: in.View, Messages: &trace.Messages{}, Start: in.Start})
	if err != nil {
		panic(err) // the same view words every step
	}
	name := func(m move) trace.Text {
		spelt := root.spell(m, root.ply)
		return trace.Text{EN: book.Word(namedType, trace.English, spelt[:]...), TR: book.Word(namedType, trace.Turkish, spelt[:]...)}
	}
	remark := trace.Textf("The key is %s.", "Anahtar hamle: %s.", name(key))
	if second == (move{}) {
		return remark
	}
	return trace.Textf("%s A further search, not recorded, found a second key: %s.", "%s Kaydedilmeyen ek bir arama ikinci bir anahtar buldu: %s.", remark, name(second))
}
