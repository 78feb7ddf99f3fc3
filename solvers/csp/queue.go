package csp

import (
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// shownArcs is how many arcs of a list a step names. It counts the rest.
const shownArcs = 6

var queueTable = &trace.Table{
	Title:   trace.Msg("The queue of arcs"),
	Columns: []trace.Column{{Name: trace.Msg("arc"), Type: arcType}, {Name: trace.Msg("constraint"), Type: constraintType}},
}

// arcQueue is first in, first out, and holds an arc at most once.
type arcQueue struct {
	arcs  []int
	holds []bool // by arc
}

func (q *arcQueue) push(arc int) {
	if !q.holds[arc] {
		q.holds[arc], q.arcs = true, append(q.arcs, arc)
	}
}

func (q *arcQueue) pop() int {
	arc := q.arcs[0]
	q.holds[arc], q.arcs = false, q.arcs[1:]
	return arc
}

func (q *arcQueue) clear() {
	for len(q.arcs) > 0 {
		q.pop()
	}
}

func (s *search) queueEveryArc() {
	for i, arc := range s.arcs {
		if s.IsOpen(arc.name) {
			s.queue.push(i)
		}
	}
	if s.log != nil && len(s.queue.arcs) > 0 {
		listArcs(s.log.Step(queueAll), s.queue.arcs)
		s.showQueue().Emit()
	}
}

// queueArcsInto queues the open names that share a constraint with x. The formula that has
// just narrowed x is left out, since it lost only values that were nobody's partner.
func (s *search) queueArcsInto(x, narrowedBy int) {
	before := len(s.queue.arcs)
	for _, arc := range s.names[x].arcs {
		c := s.constraintOf(arc)
		if s.arcs[arc].constraint == narrowedBy && (c.formula != nil || len(c.scope) == 2) {
			continue
		}
		for i, y := range c.scope {
			if y != x && s.IsOpen(y) {
				s.queue.push(c.firstArc + i)
			}
		}
	}
	if added := len(s.queue.arcs) - before; s.log != nil && added > 0 {
		listArcs(s.log.Step(queueArcs, x, added), s.queue.arcs)
		s.showQueue().Emit()
	}
}

func (s *search) emitPassed(arcs []int, waiting int) {
	if s.log != nil && len(arcs) > 0 {
		listArcs(s.log.Step(arcsHold), arcs).Arg("waiting", waiting).Emit()
	}
}

func (s *search) emitTooLarge(arc int) {
	if s.log != nil {
		s.log.Step(arcTooLarge, s.arcs[arc].name, s.arcs[arc].constraint).Emit()
	}
}

// showQueue gives the step in hand the head of the queue, as its table.
func (s *search) showQueue() *puzzle.Log {
	if len(s.queue.arcs) == 0 {
		return s.log
	}
	s.table = append(s.table[:0], len(s.queue.arcs))
	for _, arc := range s.queue.arcs[:min(len(s.queue.arcs), shownArcs)] {
		s.table = append(s.table, arc, s.arcs[arc].constraint)
	}
	return s.log.Table(s.table)
}

func listArcs(log *puzzle.Log, arcs []int) *puzzle.Log {
	shown := min(len(arcs), shownArcs)
	return log.Open().Int(len(arcs) - shown).List(arcs[:shown]...).Close()
}

var arcLesson = trace.Msg("The arc X→Y asks whether every value of X has a partner in Y. When Y changes, the arcs into it must be checked again. X→#3 asks the same of constraint 3.")

var queueAll = puzzle.Declare(trace.Reason{
	Code: "queue-all", Kind: trace.Choose,
	Args:     []trace.Arg{queueArg},
	Name:     trace.Msg("Queue every arc"),
	Sentence: trace.Msg("Begin with every arc in the queue: {queue}."),
	Lesson:   arcLesson,
})

var queueArcs = puzzle.Declare(trace.Reason{
	Code: "queue-arcs", Kind: trace.Choose, Weight: trace.Routine,
	Args:     []trace.Arg{{Name: "name", Type: nameType, Role: trace.Because}, {Name: "added"}, queueArg},
	Name:     trace.Msg("Queue arcs"),
	Sentence: trace.Msg("{name} has changed, so {added|one arc into it joins|{added} arcs into it join} the queue, which is now {queue}."),
	Brief:    trace.Msg("{added} into {name}"),
	Lesson:   arcLesson,
})

var arcsHold = puzzle.Declare(trace.Reason{
	Code: "arcs-hold", Kind: trace.Choose, Weight: trace.Routine,
	Args:     []trace.Arg{{Name: "arcs", Type: arcsType}, {Name: "waiting"}},
	Name:     trace.Msg("Consistent arcs"),
	Sentence: trace.Msg("Check {arcs}: every value has a partner, so nothing is struck. {waiting|The queue is empty.|One arc is left in the queue.|{waiting} arcs are left in the queue.}"),
	Brief:    trace.Msg("no change from {arcs}"),
	Lesson:   arcLesson,
})

var arcTooLarge = puzzle.Declare(trace.Reason{
	Code: "arc-too-large", Kind: trace.Choose, Weight: trace.Routine,
	Args:     []trace.Arg{nameArg, constraintArg(trace.Because)},
	Name:     trace.Msg("Too many combinations"),
	Sentence: trace.Msg("Keep the values of {name} for now: {constraint} has too many combinations to go through."),
	Brief:    trace.Msg("{name} is left for later"),
	Lesson:   trace.Msg("Keeping a value is always safe. The constraint is checked again when its names have fewer values."),
})
