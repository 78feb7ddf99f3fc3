package mate

import "example.com/glassbox/solvers/puzzle"

// maxPlies is how deep a search can go, when Black moves first.
const maxPlies = 2*maxDepth + 1

// node is a position in the search.
type node struct {
	position
	ply int
}

func (n *node) play(m move) node { return node{n.after(m), n.ply + 1} }

func (n *node) pass() node { return node{n.afterPass(), n.ply + 1} }

// win is a proof that a move forces mate in so many moves, itself included.
type win struct {
	move     move
	length   int
	defences []defence // every legal reply
}

// defence is a reply, and the quickest win after it.
type defence struct {
	move   move
	answer *win
}

// search looks for mates, and tells its narrator of every move that it looks at.
type search struct {
	narrator
	// shrewd turns on the short cuts of checks-first: see order.go and memory.go.
	shrewd  bool
	killers [maxPlies]move // by ply: the defence that last held
	memory  memory
	room    [maxPlies + 1][mostMoves]move

	silentAfter int  // the step after which other keys are looked for in silence
	hasKey      bool // some first move has been proved to win
	threat      *win // what the first key threatens, if anything
}

// miss is a move that fails, with the reply that holds: the zero move for stalemate.
type miss struct{ move, reply move }

func newSearch(log *puzzle.Log, shrewd bool) *search {
	return &search{narrator: narrator{log: log}, shrewd: shrewd, memory: memory{}, silentAfter: recordedHunt}
}

// quickestWin returns the shortest mate that takes at most limit moves, or nil.
func (s *search) quickestWin(n *node, limit int) *win {
	for length := s.recall(n, limit) + 1; length <= limit && s.untold <= silentHunt; length++ {
		for _, m := range s.candidates(n, length, look) {
			if w, _ := s.attack(n, m, length); w != nil {
				return w
			}
		}
	}
	return nil
}

// attack returns the proof that m forces mate in length moves, or else a reply that holds.
func (s *search) attack(n *node, m move, length int) (*win, move) {
	next := n.play(m)
	replies := next.legalMoves(s.room[next.ply][:0])
	switch check := next.inCheck(); {
	case check && len(replies) == 0:
		s.dismiss(isMate, n, m)
		return &win{move: m, length: 1}, move{}
	case len(replies) == 0:
		s.dismiss(stalemate, n, m)
		return nil, move{}
	case length == 1 && !check:
		s.dismiss(noCheck, n, m)
		return nil, replies[0]
	case length == 1:
		s.escapes(n, m, &next, replies)
		return nil, replies[0]
	}

	spelt := s.try(tryAttack, n, m, len(replies))
	defences, holds := s.defend(&next, replies, length-1)
	if defences == nil {
		s.takeBack(attackFails, &spelt, &next, holds)
		return nil, holds
	}
	if isFirstKey := n.ply < 2 && !s.hasKey; isFirstKey && !next.inCheck() {
		s.threat = s.afterPass(&next, length-1)
	}
	s.works(&spelt, len(replies), length)
	return &win{m, length, defences}, move{}
}

// defend answers every reply with a mate in at most limit moves, or returns one that holds.
func (s *search) defend(n *node, replies []move, limit int) (defences []defence, holds move) {
	s.orderDefences(n, replies)
	for i, reply := range replies {
		next := n.play(reply)
		spelt := s.try(tryDefence, n, reply, len(replies)-1-i)
		answer := s.quickestWin(&next, limit)
		if answer == nil {
			s.killers[n.ply] = reply
			s.remember(&next, limit, s.holds(&spelt, n.turn.other(), limit))
			return nil, reply
		}
		s.takeBack(defenceFails, &spelt, &next, answer.move)
		defences = append(defences, defence{reply, answer})
	}
	return defences, move{}
}

// afterPass returns the mate that would follow if the defender could pass, or nil.
func (s *search) afterPass(n *node, limit int) *win {
	next := n.pass()
	show(s.log.Step(supposePass, int(n.turn)), &n.position, &next.position)
	threat := s.quickestWin(&next, limit)
	s.log.Step(passEnds, int(n.turn), flag(threat != nil)).Emit()
	return threat
}
