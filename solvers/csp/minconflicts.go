package csp

import (
	"math/rand/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const (
	maxRepairs     = 10_000
	repairsPerName = 10 // in one round, before it starts afresh
)

var minConflicts = &puzzle.Strategy{
	ID:       "min-conflicts",
	Name:     trace.Msg("Min-conflicts"),
	Idea:     trace.Msg("Give every name a value at random. Then keep picking a name that is in a conflict, and give it the value with the fewest conflicts."),
	Cost:     trace.Msg("It keeps no search tree, and is often very quick where there are many solutions."),
	Weakness: trace.Msg("It can get stuck where no single change helps, and it can never show that there is no solution."),
	Pseudocode: []puzzle.Line{
		{Text: trace.Msg("give every name a random value"), Reasons: []*puzzle.Reason{randomValue}},
		{Text: trace.Msg("repeat, up to a limit:")},
		{Indent: 1, Text: trace.Msg("if no constraint is broken, stop: solved"), Reasons: []*puzzle.Reason{solved}},
		{Indent: 1, Text: trace.Msg("if this round has gone on too long, start afresh"), Reasons: []*puzzle.Reason{restart}},
		{Indent: 1, Text: trace.Msg("pick at random a name that is in a conflict"), Reasons: []*puzzle.Reason{pickConflicted}},
		{Indent: 1, Text: trace.Msg("give it the value with the fewest conflicts"), Reasons: []*puzzle.Reason{repair}},
		{Text: trace.Msg("give up, which proves nothing"), Reasons: []*puzzle.Reason{giveUp}},
	},
	Solve: func(in *puzzle.Instance, log *puzzle.Log) trace.Ending {
		s := newSearch(in, log)
		random := rand.New(rand.NewPCG(uint64(s.seed), 0))
		s.assignAtRandom(random)
		for repairs, inRound := 0, 0; ; {
			switch conflicted := s.conflicted(); {
			case len(conflicted) == 0:
				return s.finish()
			case repairs == maxRepairs:
				log.Step(giveUp, repairs).Emit()
				return trace.Ending{Outcome: trace.Stopped, Remark: trace.Msg("Min-conflicts gave up, but there may still be a solution. Try another seed or another strategy.")}
			case inRound == repairsPerName*len(s.names):
				log.Step(restart, inRound).Emit()
				s.assignAtRandom(random)
				inRound = 0
			default:
				x := conflicted[random.IntN(len(conflicted))]
				log.Step(pickConflicted, x).List(conflicted...).Emit()
				s.repair(x, random)
				repairs, inRound = repairs+1, inRound+1
			}
		}
	},
}

func (s *search) assignAtRandom(random *rand.Rand) {
	for x, name := range s.names {
		s.value[x] = name.values[random.IntN(len(name.values))]
		s.log.Step(randomValue, x, s.value[x])
		s.emitAssignment(x, s.value[x])
	}
}

// conflicts counts the constraints that a value would break, with alldifferent taken pair by pair.
func (s *search) conflicts(x, v int) (count int) {
	for _, arc := range s.names[x].arcs {
		c := s.constraintOf(arc)
		if c.formula != nil {
			count += s.broken(c, x, s.only(x, v)).size()
			continue
		}
		s.spend(len(c.scope))
		for _, y := range c.scope {
			if y != x && s.value[y] == v {
				count++
			}
		}
	}
	return count
}

func (s *search) conflicted() (names []int) {
	for x, v := range s.value {
		if s.conflicts(x, v) > 0 {
			names = append(names, x)
		}
	}
	return names
}

func (s *search) repair(x int, random *rand.Rand) {
	var counts, best []int
	fewest := 0
	for _, v := range s.names[x].values {
		count := s.conflicts(x, v)
		if counts = append(counts, v, count); best == nil || count < fewest {
			best, fewest = []int{v}, count
		} else if count == fewest {
			best = append(best, v)
		}
	}
	s.value[x] = best[random.IntN(len(best))]
	s.log.Step(repair, x, s.value[x]).List(counts...).List(best...)
	s.emitAssignment(x, s.value[x])
}

var randomValue = puzzle.Declare(trace.Reason{
	Code: "random-value", Kind: trace.Try, Flat: true, Weight: trace.Routine,
	Args:     []trace.Arg{placedArg, valueArg},
	Name:     trace.Msg("Random start"),
	Sentence: trace.Msg("Start {name} at {value}, picked at random."),
	Brief:    pairWording,
	Lesson:   trace.Msg("Local search begins with a value for every name, conflicts and all, and then repairs them."),
})

var pickConflicted = puzzle.Declare(trace.Reason{
	Code: "pick-conflicted", Kind: trace.Choose,
	Args:      []trace.Arg{nameArg, {Name: "conflicted", Type: "[]" + nameType, Role: trace.Clash}},
	Name:      trace.Msg("A name in conflict"),
	Sentence:  trace.Msg("{conflicted|Pick {name}, the only name in a conflict.|Pick {name} at random from the names that are in a conflict: {conflicted}.}"),
	Brief:     trace.Msg("on to {name}"),
	Lesson:    trace.Msg("Only a change to a name in a broken constraint can mend it. Picking at random keeps the search from going round in circles."),
	Questions: []trace.Question{{Topic: trace.WhichPlace, Answer: "conflicted", Prompt: trace.Msg("Which name is in a conflict?")}},
})

var repair = puzzle.Declare(trace.Reason{
	Code: "repair", Kind: trace.Try, Flat: true,
	Args:     []trace.Arg{placedArg, valueArg, countsArg, {Name: "best", Type: "[]" + valueType}},
	Name:     trace.Msg("Fewest conflicts"),
	Sentence: trace.Msg("Count the conflicts of each value of {name}: {counts}. Take {value}, {best|which has the fewest|at random from the {#best} with the fewest}."),
	Brief:    pairWording,
	Lesson:   trace.Msg("Each repair takes the value that breaks the fewest constraints, which may be the one that the name has already."),
})

var restart = puzzle.Declare(trace.Reason{
	Code: "restart", Kind: trace.Choose,
	Args:     []trace.Arg{{Name: "repairs"}},
	Name:     trace.Msg("Start afresh"),
	Sentence: trace.Msg("There are still conflicts after {repairs} repairs, so start afresh."),
	Lesson:   trace.Msg("In a local minimum no single change helps. A new random start is the simplest way out."),
})

var giveUp = puzzle.Declare(trace.Reason{
	Code: "give-up", Kind: trace.Conclude, Weight: trace.Key,
	Args:     []trace.Arg{{Name: "repairs"}},
	Name:     trace.Msg("Give up"),
	Sentence: trace.Msg("Give up after {repairs} repairs. There may be a solution all the same."),
	Lesson:   trace.Msg("Local search does not cover every option, so its failure proves nothing."),
})
