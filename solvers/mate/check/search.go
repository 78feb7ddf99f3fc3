package check

import (
	"slices"
	"strings"

	"github.com/corentings/chess/v2"

	"example.com/glassbox/solvers/internal/verify"
)

// maxRemembered is how many searched positions a recording may refer back to.
const maxRemembered = 1 << 18

// win is a move that the checked steps prove to mate in so many, and no move sooner.
type win struct {
	move     *chess.Move
	length   int
	defences []defence
}

type defence struct {
	move   *chess.Move
	answer *win
}

// noMateWithin says that a step showed a position to have no mate within so many moves.
type noMateWithin struct{ length, step int }

// attack is a turn of the attacker.
type attack struct {
	*node
	limit   int          // the longest mate that will do
	length  int          // the one being looked for; all shorter are ruled out
	pending []chess.Move // not yet looked at for that length
	wins    []*win
}

// isCovered reports whether no move that could mate in the present length is left.
func (a *attack) isCovered() bool {
	return !slices.ContainsFunc(a.pending, func(m chess.Move) bool { return a.length > 1 || m.HasTag(chess.Check) })
}

// isHopeless reports whether every mate within the limit is ruled out.
func (a *attack) isHopeless() bool { return a.length >= a.limit && len(a.wins) == 0 && a.isCovered() }

// defending is a turn of the defender.
type defending struct {
	*node
	after   *chess.Move
	limit   int
	pending []chess.Move
	trying  *chess.Move
	lost    []defence
	holds   *chess.Move
}

func (c *checker) attacking(rule func(*verify.Step, *attack) error) verify.Rule {
	return func(s *verify.Step) error {
		if c.story != nil || len(c.attacks) == len(c.defences) {
			return outOfTurn
		}
		return rule(s, c.attacks[len(c.attacks)-1])
	}
}

func (c *checker) atRoot(rule func(*verify.Step) error) verify.Rule {
	return c.attacking(func(s *verify.Step, a *attack) error {
		if a != c.root {
			return outOfTurn
		}
		return rule(s)
	})
}

// picking is for a step about one of the attacker's pending moves.
func (c *checker) picking(rule func(*verify.Step, *attack, *chess.Move) error) verify.Rule {
	return c.attacking(func(s *verify.Step, a *attack) error {
		m, err := a.find(s, "move", a.pending)
		if err != nil {
			return err
		}
		a.pending = without(a.pending, m)
		return rule(s, a, m)
	})
}

func (c *checker) defending(rule func(*verify.Step, *attack, *defending) error) verify.Rule {
	return func(s *verify.Step) error {
		if len(c.attacks) != len(c.defences) {
			return outOfTurn
		}
		return rule(s, c.attacks[len(c.attacks)-1], c.defences[len(c.defences)-1])
	}
}

// closing is for a step that ends the attacker's turn, and goes back to the defender's.
func (c *checker) closing(opener string, rule func(*verify.Step, *attack, *defending) error) verify.Rule {
	return c.attacking(func(s *verify.Step, a *attack) error {
		if s.Opener().Code() != opener {
			return outOfTurn
		}
		c.attacks = c.attacks[:len(c.attacks)-1]
		return rule(s, a, c.defences[len(c.defences)-1])
	})
}

func look(s *verify.Step, a *attack) error {
	if len(a.wins) > 0 || !a.isCovered() || a.length >= a.limit {
		return verify.False("the search for a quicker mate is not over, or no longer one is needed")
	}
	a.length, a.pending = a.length+1, slices.Clone(a.moves())
	checks := 0
	for i := range a.pending {
		checks += flag(a.pending[i].HasTag(chess.Check))
	}
	s.Want("side", a.side())
	s.Want("length", a.length)
	s.Want("moves", len(a.pending))
	s.Want("checks", checks)
	return nil
}

func (c *checker) newDepth(s *verify.Step) error {
	c.misses = map[string]*chess.Move{}
	return look(s, c.root)
}

func (n *node) identity() string { return strings.Join(strings.Fields(n.String())[:4], " ") }

func (c *checker) seenBefore(s *verify.Step, a *attack) error {
	known, ok := c.noMates[a.identity()]
	if !ok || a.length > 0 {
		return verify.False("no earlier step settled this position")
	}
	s.Want("length", known.length)
	s.Want("step", known.step)
	a.length = known.length
	return nil
}

func isMate(s *verify.Step, a *attack, m *chess.Move) error {
	if !a.mates(m) {
		return verify.False("the move is not mate")
	}
	s.Want("side", 1-a.side())
	a.wins = append(a.wins, &win{move: m, length: 1})
	return nil
}

// missed notes what refuted a move, if it is a first move.
func (c *checker) missed(a *attack, m, reply *chess.Move) {
	if a == c.root {
		c.misses[m.String()] = reply
	}
}

func (c *checker) notMate(s *verify.Step, a *attack, m *chess.Move) error {
	if a.length > 1 || !m.HasTag(chess.Check) {
		return verify.False("the move is not a check on the last move")
	}
	next := a.play(m)
	reply, err := next.find(s, "reply", next.moves())
	s.Want("side", next.side())
	s.WantList("rescuers", slotsOf(next.moves(), (*chess.Move).S1))
	c.missed(a, m, reply)
	return err
}

func (c *checker) noCheck(s *verify.Step, a *attack, m *chess.Move) error {
	if a.length > 1 || m.HasTag(chess.Check) {
		return verify.False("the move gives check, or is not the last one")
	}
	s.Want("side", 1-a.side())
	return nil
}

func (c *checker) stalemate(s *verify.Step, a *attack, m *chess.Move) error {
	if a.Update(m).Status() != chess.Stalemate {
		return verify.False("the move is not stalemate")
	}
	s.Want("side", 1-a.side())
	return nil
}

func (c *checker) tryAttack(s *verify.Step, a *attack, m *chess.Move) error {
	next := a.play(m)
	if a.length == 1 || len(next.moves()) == 0 {
		return verify.False("there is no reply to search, or no move left to answer it")
	}
	s.Want("side", a.side())
	s.Want("replies", len(next.moves()))
	next.show(s)
	c.defences = append(c.defences, &defending{node: next, after: m, limit: a.length - 1, pending: slices.Clone(next.moves())})
	return nil
}

func (c *checker) tryDefence(s *verify.Step, _ *attack, d *defending) error {
	m, err := d.find(s, "move", d.pending)
	if err != nil {
		return err
	}
	d.trying, d.pending = m, without(d.pending, m)
	s.Want("side", d.side())
	s.Want("spare", len(d.pending))
	c.descend(s, d, m)
	return nil
}

func (c *checker) descend(s *verify.Step, d *defending, m *chess.Move) {
	next := d.play(m)
	next.show(s)
	c.attacks = append(c.attacks, &attack{node: next, limit: d.limit})
}

func defenceFails(s *verify.Step, a *attack, d *defending) error {
	if len(a.wins) == 0 {
		return verify.False("no mate has been shown after this reply")
	}
	s.WantList("move", s.Opener().Raw("move"))
	s.WantList("reply", a.spell(a.wins[0].move))
	d.lost = append(d.lost, defence{d.trying, a.wins[0]})
	return nil
}

func (c *checker) defenceHolds(s *verify.Step, a *attack, d *defending) error {
	if !a.isHopeless() {
		return notCovered
	}
	s.WantList("move", s.Opener().Raw("move"))
	s.Want("side", a.side())
	s.Want("length", a.limit)
	d.holds = d.trying
	if a.limit > 1 {
		id := a.identity()
		if known, ok := c.noMates[id]; a.limit > known.length && (ok || len(c.noMates) < maxRemembered) {
			c.noMates[id] = noMateWithin{a.limit, s.N}
		}
	}
	return nil
}

func (c *checker) attackFails(s *verify.Step, a *attack, d *defending) error {
	if d.holds == nil {
		return verify.False("no reply has been shown to hold")
	}
	s.WantList("move", s.Opener().Raw("move"))
	s.WantList("reply", d.spell(d.holds))
	c.missed(a, d.after, d.holds)
	c.defences = c.defences[:len(c.defences)-1]
	return nil
}

func (c *checker) attackWorks(s *verify.Step, a *attack, d *defending) error {
	if len(d.lost) != len(d.moves()) {
		return verify.False("only %d of the %d replies have been answered", len(d.lost), len(d.moves()))
	}
	s.WantList("move", s.Opener().Raw("move"))
	s.Want("replies", len(d.lost))
	s.Want("length", a.length)
	a.wins = append(a.wins, &win{d.after, a.length, d.lost})
	c.defences = c.defences[:len(c.defences)-1]
	return nil
}

func (c *checker) supposePass(s *verify.Step, a *attack, d *defending) error {
	if a != c.root || len(a.wins) > 0 || len(d.lost) != len(d.moves()) || d.after.HasTag(chess.Check) {
		return verify.False("a threat is looked for only after a key that gives no check")
	}
	s.Want("side", d.side())
	c.descend(s, d, nil)
	return nil
}

func (c *checker) passEnds(s *verify.Step, a *attack, d *defending) error {
	if len(a.wins) == 0 && !a.isHopeless() {
		return notCovered
	}
	s.Want("side", d.side())
	s.Want("threat", flag(len(a.wins) > 0))
	c.threat = a
	return nil
}

func (c *checker) gameOver(s *verify.Step) error {
	if c.refuted = len(c.root.moves()) == 0; !c.refuted {
		return verify.False("there is a legal move")
	}
	s.Want("side", c.root.side())
	s.Want("other", 1-c.root.side())
	s.Want("check", flag(c.root.Status() == chess.Checkmate))
	return nil
}

func (c *checker) noMate(s *verify.Step) error {
	if c.refuted = c.root.isHopeless(); !c.refuted {
		return notCovered
	}
	s.Want("side", c.root.side())
	s.Want("length", c.root.limit)
	s.Want("moves", len(c.root.moves()))
	return nil
}
