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

func (n *node) isRoot() bool { return n.ply < 2 }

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
	tell narrator
	// orderMoves turns on the short cuts of checks-first: see order.go and memory.go.
	orderMoves bool
	killers    [maxPlies]move // by ply: the defence that last held
	memory     memory
	moveLists  [maxPlies + 1][mostMoves]move // by ply, so that listing moves allocates nothing

	silentAfter int  // the step after which other keys are looked for in silence
	effort      int  // how many moves may be tried in silence
	hasKey      bool // some first move has been proved to win
	threat      *win // what the first key threatens, if anything
}

func newSearch(log *puzzle.Log, orderMoves bool) *search {
	return &search{tell: narrator{log: log}, orderMoves: orderMoves, memory: memory{}, silentAfter: recordedHunt, effort: silentHunt}
}

// quickestWin returns the shortest mate that takes at most limit moves, or nil.
func (s *search) quickestWin(n *node, limit int) *win {
	for length := s.recall(n, limit) + 1; length <= limit && !s.outOfEffort(); length++ {
		for _, m := range s.candidates(n, length, look) {
			if w, _ := s.attack(n, m, length); w != nil {
				return w
			}
		}
	}
	return nil
}

// attack returns the proof that m forces mate in length moves, or else a reply that holds.
func (s *search) attack(n *node, m move, length int) (w *win, refutation move) {
	next := n.play(m)
	replies := next.legalMoves(s.moveLists[next.ply][:0])
	switch {
	case len(replies) == 0 && next.inCheck():
		s.tell.verdict(isMate, n, m)
		return &win{move: m, length: 1}, move{}
	case len(replies) == 0:
		s.tell.verdict(stalemate, n, m)
		return nil, move{}
	case length == 1:
		s.tell.notMate(n, m, &next, replies)
		return nil, replies[0]
	}

	s.tell.try(tryAttack, n, m, len(replies))
	var defences []defence
	for i, reply := range s.orderDefences(&next, replies) {
		s.tell.try(tryDefence, &next, reply, len(replies)-1-i)
		after := next.play(reply)
		answer := s.quickestWin(&after, length-1)
		if answer == nil {
			s.killers[next.ply] = reply
			s.remember(&after, length-1, s.tell.holds(&next, length-1))
			s.tell.fails(attackFails, &next, reply)
			return nil, reply
		}
		s.tell.fails(defenceFails, &after, answer.move)
		defences = append(defences, defence{reply, answer})
	}
	if n.isRoot() && !s.hasKey && !next.inCheck() {
		s.threat = s.findThreat(&next, length-1)
	}
	s.tell.works(n, len(replies), length)
	return &win{m, length, defences}, move{}
}

// findThreat returns the mate that would follow if the defender could pass, or nil.
func (s *search) findThreat(n *node, limit int) *win {
	next := n.pass()
	s.tell.passes(n, &next)
	threat := s.quickestWin(&next, limit)
	s.tell.passEnds(n, threat != nil)
	return threat
}
