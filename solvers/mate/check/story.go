package check

import (
	"cmp"
	"slices"

	"github.com/corentings/chess/v2"

	"example.com/glassbox/solvers/internal/verify"
)

// stage says which steps of the story may come next.
type stage int

const (
	beforeKey stage = iota
	afterKey
	attackerToMove
	defenderToMove
	mated
)

// story is how far the telling of the proof has come.
type story struct {
	stage  stage
	at     *node
	line   *win      // the attacker's move that is due, or was just played
	keyed  *node     // the position after the key
	untold []defence // the replies to the key that are still to be answered
}

var notProved = verify.False("the search did not show this")

func (c *checker) telling(at stage, rule verify.Rule) verify.Rule {
	return func(s *verify.Step) error {
		if c.story == nil || c.story.stage != at {
			return outOfTurn
		}
		return rule(s)
	}
}

func (c *checker) firstKey(s *verify.Step) error {
	if len(c.root.wins) == 0 {
		return notProved
	}
	s.Want("side", c.root.side())
	s.Want("length", c.root.length)
	c.story = &story{at: c.root.node, line: c.root.wins[0]}
	return nil
}

func (c *checker) allKeys(s *verify.Step) error {
	if !c.root.isCovered() {
		return notCovered
	}
	var keys []chess.Move
	var spelt []int
	for _, w := range c.root.wins {
		keys, spelt = append(keys, *w.move), append(spelt, c.root.spell(w.move)...)
	}
	s.Want("moves", len(c.root.moves()))
	s.WantList("keys", spelt)
	s.WantList("movers", slotsOf(keys, (*chess.Move).S1))
	return c.firstKey(s)
}

func (c *checker) temptingStalemate(s *verify.Step) error {
	m, err := c.root.find(s, "move", c.root.moves())
	if err != nil {
		return err
	}
	return c.stalemate(s, c.root, m)
}

func (c *checker) tempting(s *verify.Step) error {
	m, err := c.root.find(s, "move", c.root.moves())
	if err != nil {
		return err
	}
	next, length := c.root.play(m), c.root.length
	reply, err := next.find(s, "reply", next.moves())
	if err != nil {
		return err
	}
	// Any legal reply refutes a mate in one.
	if held := c.misses[m.String()]; length > 1 && (held == nil || !same(held, reply)) {
		return notProved
	}
	s.Want("length", length)
	s.Want("check", flag(m.HasTag(chess.Check)))
	others := without(slices.Clone(next.moves()), reply)
	escapes := func(other chess.Move) bool { return len(next.play(&other).matesInOne()) == 0 }
	s.Want("sole", flag(length > 1 && len(others) > 0 && !slices.ContainsFunc(others, escapes)))
	if len(s.Raw("threat")) == 0 {
		return nil
	}
	if m.HasTag(chess.Check) {
		return notProved
	}
	passed := next.play(nil)
	_, err = passed.find(s, "threat", passed.matesInOne())
	return err
}

// move expects the step to play m.
func (t *story) move(s *verify.Step, m *chess.Move, then stage) {
	s.WantList("move", t.at.spell(m))
	s.Want("side", t.at.side())
	t.at, t.stage = t.at.play(m), then
	t.at.show(s)
}

func (c *checker) key(s *verify.Step) error {
	t := c.story
	s.Want("length", t.line.length)
	t.move(s, t.line.move, afterKey)
	t.keyed, t.untold = t.at, longestFirst(t.line.defences)
	if t.line.length == 1 {
		t.stage = mated
	}
	return nil
}

func longestFirst(defences []defence) []defence {
	sorted := slices.Clone(defences)
	slices.SortStableFunc(sorted, func(a, b defence) int { return cmp.Compare(b.answer.length, a.answer.length) })
	return sorted
}

// wantReplies expects what is said of the key to be true, and its replies to be counted.
func (c *checker) wantReplies(s *verify.Step, isTrue bool) error {
	if !isTrue {
		return notProved
	}
	s.Want("side", c.story.keyed.side())
	s.Want("replies", len(c.story.keyed.moves()))
	return nil
}

func (c *checker) keyChecks(s *verify.Step) error {
	return c.wantReplies(s, c.root.wins[0].move.HasTag(chess.Check))
}

func (c *checker) zugzwang(s *verify.Step) error {
	s.Want("length", c.root.length-1)
	return c.wantReplies(s, c.threat != nil && len(c.threat.wins) == 0)
}

func (c *checker) threatens(s *verify.Step) error {
	found := c.threat != nil && len(c.threat.wins) > 0
	if found {
		s.WantList("move", c.threat.spell(c.threat.wins[0].move))
		s.Want("more", c.threat.wins[0].length-1)
	}
	return c.wantReplies(s, found)
}

func (c *checker) variation(s *verify.Step) error {
	t := c.story
	i := slices.IndexFunc(t.untold, func(d defence) bool { return slices.Equal(t.at.spell(d.move), s.Raw("move")) })
	if i < 0 {
		return verify.False("that is not a defence that is still to be answered")
	}
	told := t.untold[i]
	var alike []int
	var rest []defence
	for _, d := range slices.Delete(t.untold, i, i+1) {
		if same(d.answer.move, told.answer.move) {
			alike = append(alike, t.at.spell(d.move)...)
		} else {
			rest = append(rest, d)
		}
	}
	s.WantList("alike", alike)
	t.untold, t.line = rest, told.answer
	t.move(s, told.move, attackerToMove)
	return nil
}

func (c *checker) mainLine(s *verify.Step) error {
	if err := c.variation(s); err != nil {
		return err
	}
	if c.story.line.length != c.root.length-1 {
		return verify.False("another defence lasts longer")
	}
	return nil
}

func (c *checker) answer(s *verify.Step) error {
	t := c.story
	if t.line.length == 1 {
		return outOfTurn
	}
	s.Want("length", t.line.length-1)
	t.move(s, t.line.move, defenderToMove)
	return nil
}

func (c *checker) resist(s *verify.Step) error {
	t := c.story
	defences := longestFirst(t.line.defences)
	var others []int
	for _, d := range defences[1:] {
		others = slices.Concat(others, t.at.spell(d.move), t.at.play(d.move).spell(d.answer.move))
	}
	s.WantList("others", others)
	t.line = defences[0].answer
	t.move(s, defences[0].move, attackerToMove)
	return nil
}

func (c *checker) finish(s *verify.Step) error {
	t := c.story
	if t.line.length != 1 {
		return notProved
	}
	s.WantList("landings", slotsOf(t.at.matesInOne(), (*chess.Move).S2))
	t.move(s, t.line.move, mated)
	return nil
}

func (c *checker) variationEnds(s *verify.Step) error {
	if s.Opener().Code() != "variation" {
		return outOfTurn
	}
	s.WantList("move", s.Opener().Raw("move"))
	c.story.at, c.story.stage = c.story.keyed, afterKey
	return nil
}
