// Package check judges recordings of chess problems. The rules of chess come from
// github.com/corentings/chess, which shares nothing with the solver.
//
// It follows the search move by move, and so builds the proof of each win from
// steps that it has checked. The story at the end is then held to that proof.
package check

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/corentings/chess/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/verify"
)

// library guards every use of the chess package, which is not safe for concurrent use.
var library sync.Mutex

type checker struct {
	verify.Base
	root     *attack
	attacks  []*attack    // the open turns of the attacker, from the root
	defences []*defending // defences[i] follows a move of attacks[i]
	noMates  map[string]noMateWithin
	misses   map[string]*chess.Move // by first move at the present depth: the reply that held
	threat   *attack                // the search after the key and a pass
	refuted  bool
	allowed  int    // how many moves a person has, once that is worked out
	story    *story // nil until the search is over
}

var normalForm = regexp.MustCompile(`^(\S+ [wb] \S+ \S+)(?: dm ([1-8]);)?$`)

// New returns a checker for one run.
func New(h *trace.Header) (verify.Checker, error) {
	library.Lock()
	defer library.Unlock()
	unreadable := verify.False("the puzzle is not a legal chess position with a limit of 1 to 8 moves")
	match := normalForm.FindStringSubmatch(h.Input)
	if match == nil {
		return nil, unreadable
	}
	limit, err := strconv.Atoi(cmp.Or(h.Options["in"], match[2], "5"))
	start := &node{Position: &chess.Position{}}
	if err != nil || limit < 1 || limit > 8 || start.UnmarshalText([]byte(match[1]+" 0 1")) != nil || !start.isLegal() {
		return nil, unreadable
	}
	start.ply = start.side()
	if !slices.Equal(h.Start, start.slots()) {
		return nil, verify.False("the starting board is not the puzzle's position")
	}
	root := &attack{node: start, limit: limit}
	return &checker{root: root, attacks: []*attack{root}, noMates: map[string]noMateWithin{}, misses: map[string]*chess.Move{}}, nil
}

func (c *checker) Rules() map[string]verify.Rule {
	rules := map[string]verify.Rule{
		"new-depth": c.atRoot(c.newDepth), "look": c.attacking(look), "seen-before": c.attacking(c.seenBefore),
		"is-mate": c.picking(isMate), "not-mate": c.picking(c.notMate), "no-check": c.picking(c.noCheck),
		"stalemate": c.picking(c.stalemate), "try-attack": c.picking(c.tryAttack),
		"try-defence": c.defending(c.tryDefence), "attack-fails": c.defending(c.attackFails), "attack-works": c.defending(c.attackWorks),
		"defence-fails": c.closing("try-defence", defenceFails), "defence-holds": c.closing("try-defence", c.defenceHolds),
		"suppose-pass": c.defending(c.supposePass), "pass-ends": c.closing("suppose-pass", c.passEnds),
		"game-over": c.atRoot(c.gameOver), "no-mate": c.atRoot(c.noMate), "all-keys": c.atRoot(c.allKeys), "first-key": c.atRoot(c.firstKey),

		"tempting": c.telling(beforeKey, c.tempting), "tempting-stalemate": c.telling(beforeKey, c.temptingStalemate),
		"key": c.telling(beforeKey, c.key), "threatens": c.telling(afterKey, c.threatens),
		"zugzwang": c.telling(afterKey, c.zugzwang), "key-checks": c.telling(afterKey, c.keyChecks),
		"variation": c.telling(afterKey, c.variation), "main-line": c.telling(afterKey, c.mainLine),
		"answer": c.telling(attackerToMove, c.answer), "finish": c.telling(attackerToMove, c.finish),
		"resist": c.telling(defenderToMove, c.resist), "checkmate": c.telling(mated, c.checkmate),
		"variation-ends": c.telling(mated, c.variationEnds),
	}
	for code, rule := range rules {
		rules[code] = func(s *verify.Step) error {
			library.Lock()
			defer library.Unlock()
			return rule(s)
		}
	}
	return rules
}

func (c *checker) End(_ []int, ending trace.Ending) error {
	if ending.Outcome == trace.Unsolvable {
		if !c.refuted {
			return notCovered
		}
		return nil
	}
	if !c.Followed() {
		return verify.ErrUnsettled
	}
	if len(c.root.wins) == 0 { // a run that was stopped keeps a proven mate, though its story is untold
		return verify.False("the steps do not answer every defence with a mate")
	}
	keys := c.root.wins
	if best := keys[0]; ending.Answer != best.move.String() || ending.Cost == nil || *ending.Cost != float64(best.length) {
		return verify.False("the steps show %s, with mate in %d", best.move.String(), best.length)
	}
	return verify.Settle(ending, len(keys) == 1, len(keys) > 1 || c.root.isCovered())
}

func (*checker) JudgesCost() {}

var (
	outOfTurn  = verify.False("this kind of step cannot come at this point")
	notCovered = verify.False("not every move has been ruled out")
)
