package puzzle

import (
	"context"
	"fmt"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// pollEvery is how many steps pass between looks at the context.
const pollEvery = 1 << 10

// Log is where a strategy writes its steps. A strategy changes the board only
// through a step, so the recording cannot drift from the solve:
//
//	log.Step(tryDigit, cell, digit).Set(cell, digit).Emit()
//
// A step with more than three or so arguments names them, with [Log.Arg].
//
// Writing a step allocates nothing. When the solve must stop, for a limit, an
// interrupt or a full disk, Emit and Poll do not return: they unwind to
// [Job.Solve], so that a strategy reads like its pseudocode. Call them only on
// the goroutine that runs the strategy.
type Log struct {
	ctx      context.Context
	sink     trace.Sink
	limits   Limits
	view     *trace.View
	reasons  []trace.Reason
	index    []int
	given    []bool // by reason: whether a step has given it
	tally    *trace.Tally
	nest     trace.Nest
	board    []int
	trail    []trace.Change // what each change within an open branch overwrote
	branches []int          // the length of trail when each open branch began
	kept     *trace.Ending

	step     trace.Step // the one being written
	reason   *trace.Reason
	isFirst  bool    // no earlier step gave its reason
	before   []int   // what each of step.Set overwrote
	position []int32 // by slot: 1 + its index in step.Set, or 0
	lists    []int   // where in step.Args the counts of the open lists are
}

// halt carries the end of a solve up the stack.
type halt struct {
	remark trace.Text
	err    error // set if the sink failed
}

func newLog(ctx context.Context, job *Job, sink trace.Sink, limits Limits) *Log {
	h := job.Header
	return &Log{
		ctx: ctx, sink: sink, limits: limits, view: h.View,
		reasons: h.Messages.Reasons, index: job.catalogue.index, given: make([]bool, len(h.Messages.Reasons)),
		tally: trace.NewTally(h), board: slices.Clone(h.Start), position: make([]int32, len(h.Start)),
	}
}

// Board returns the board, which stays current. Change it only through [Log.Set].
func (l *Log) Board() []int { return l.board }

// Steps returns the number of steps emitted so far.
func (l *Log) Steps() int { return l.step.N }

// Level returns the number of open branches.
func (l *Log) Level() int { return l.nest.Level() }

// Step begins a step, with its leading plain arguments. If the reason closes a
// branch, the board goes back at once to what it was before the branch opened.
func (l *Log) Step(r *Reason, args ...int) *Log {
	if r.serial >= len(l.index) || l.index[r.serial] == trace.None {
		panic(fmt.Sprintf("puzzle: no line of the strategy's pseudocode has reason %q", r.declared.Code))
	}
	s := &l.step
	s.Reason = l.index[r.serial]
	l.reason = &l.reasons[s.Reason]
	l.isFirst, l.given[s.Reason] = !l.given[s.Reason], true
	s.Parent, s.Depth, s.Said = l.nest.Parent(l.reason), trace.None, ""
	s.Args = append(s.Args[:0], args...)
	s.Marks, s.Set, s.RestsOn, l.before = s.Marks[:0], s.Set[:0], s.RestsOn[:0], l.before[:0]
	s.Table = s.Table[:0]
	switch {
	case l.reason.OpensBranch():
		l.branches = append(l.branches, len(l.trail))
	case l.reason.ClosesBranch():
		l.restore()
	}
	return l
}

// Arg adds a plain argument by its name:
//
//	log.Step(attacked, square).Arg("attacker", other).Arg("line", rising).Emit()
//
// Arguments come in the order of their declaration. The first step of a solve that
// gives a reason panics if a name is not that of the next one; the rest pay for no check.
func (l *Log) Arg(name string, n int) *Log {
	if l.isFirst {
		l.checkNext(name)
	}
	l.step.Args = append(l.step.Args, n)
	return l
}

func (l *Log) checkNext(name string) {
	at, written := 0, l.step.Args
	for _, arg := range l.reason.Args {
		if at >= len(written) {
			if at == len(written) && arg.Name == name && !l.view.IsCounted(arg.Type) {
				return
			}
			break
		}
		if l.view.IsCounted(arg.Type) {
			at += written[at]
		}
		at++
	}
	panic(fmt.Sprintf("puzzle: %q is not the next plain argument of reason %q", name, l.reason.Code))
}

// Int adds plain arguments, or items of an open list.
func (l *Log) Int(ns ...int) *Log {
	l.step.Args = append(l.step.Args, ns...)
	return l
}

// List adds an argument that is a list or a tuple, given flat.
func (l *Log) List(ns ...int) *Log {
	l.step.Args = append(append(l.step.Args, len(ns)), ns...)
	return l
}

// Open begins a list or a tuple argument, or a list within one, whose integers
// are added until Close.
func (l *Log) Open() *Log {
	l.lists = append(l.lists, len(l.step.Args))
	return l.Int(0)
}

// Close ends what Open began.
func (l *Log) Close() *Log {
	last := len(l.lists) - 1
	at := l.lists[last]
	l.step.Args[at], l.lists = len(l.step.Args)-at-1, l.lists[:last]
	return l
}

// Mark adds evidence that the arguments do not imply. Prefer an [trace.Arg]
// with a Role, which costs no storage and needs no separate check.
func (l *Log) Mark(role trace.Role, slot, value int) *Log {
	l.step.Marks = append(l.step.Marks, trace.Mark{Role: role, Slot: slot, Value: value})
	return l
}

// Set changes a slot, at once.
func (l *Log) Set(slot, value int) *Log {
	if old := l.board[slot]; old != value {
		if len(l.branches) > 0 {
			l.trail = append(l.trail, trace.Change{Slot: slot, Value: old})
		}
		l.change(slot, value)
	}
	return l
}

// From gives the step a parent other than the usual one, and a depth other than
// the number of open branches, as a search that jumps between states must.
func (l *Log) From(parent, depth int) *Log {
	l.step.Parent, l.step.Depth = parent, depth
	return l
}

// RestsOn adds grounds: earlier steps that made the step's premises true. They may
// come in any order and more than once. Step 0, the starting board, is left out.
func (l *Log) RestsOn(steps ...int) *Log {
	for _, ground := range steps {
		if at, named := slices.BinarySearch(l.step.RestsOn, ground); ground > 0 && !named {
			l.step.RestsOn = slices.Insert(l.step.RestsOn, at, ground)
		}
	}
	return l
}

// Table shows the view's table: how many rows it has, and then the cells of the first few.
func (l *Log) Table(table []int) *Log {
	l.step.Table = append(l.step.Table[:0], table...)
	return l
}

// Say attaches a student's own sentence.
func (l *Log) Say(text string) *Log {
	l.step.Said = text
	return l
}

// Emit ends the step and returns its number.
func (l *Log) Emit() int {
	s := &l.step
	if s.N == l.limits.MaxSteps && s.N > 0 {
		l.Stop(trace.Msg("That was its step limit."))
	}
	s.N++
	l.nest.Pass(s.N, l.reason)
	if s.Depth == trace.None {
		s.Depth = l.nest.Level()
	}
	l.dropIdleChanges()
	if l.sink != nil {
		if err := l.sink.Write(s); err != nil {
			panic(halt{err: err})
		}
	}
	l.tally.Add(s)
	if s.N%pollEvery == 0 {
		l.Poll()
	}
	return s.N
}

// Poll lets the solve be interrupted. Call it now and then in long work that emits nothing.
func (l *Log) Poll() {
	if l.ctx.Err() != nil {
		l.Stop(whyCancelled(l.ctx))
	}
	l.limits.report(Progress{Done: l.step.N, Total: l.limits.MaxSteps})
}

// Preparing reports progress in work that comes before the steps, such as
// building tables. Like Poll, it lets the solve be interrupted.
func (l *Log) Preparing(task trace.Text, done, total int) {
	if l.ctx.Err() != nil {
		l.Stop(whyCancelled(l.ctx))
	}
	l.limits.report(Progress{Task: task, Done: done, Total: total})
}

// Keep notes a result that the steps so far prove. If the solve is stopped later, it
// ends with that result, and the reason for the stop follows the ending's remark.
func (l *Log) Keep(ending trace.Ending) { l.kept = &ending }

// Stop ends the solve as stopped, with a remark that says why. It does not return.
func (l *Log) Stop(remark trace.Text) { panic(halt{remark: remark}) }

func (l *Log) change(slot, value int) {
	if at := l.position[slot]; at > 0 {
		l.step.Set[at-1].Value = value
	} else {
		l.step.Set = append(l.step.Set, trace.Change{Slot: slot, Value: value})
		l.before = append(l.before, l.board[slot])
		l.position[slot] = int32(len(l.before))
	}
	l.board[slot] = value
}

// restore takes back every change made within the innermost branch.
func (l *Log) restore() {
	last := len(l.branches) - 1
	if last < 0 {
		panic(fmt.Sprintf("puzzle: reason %q closes a branch, but none is open", l.reason.Code))
	}
	start := l.branches[last]
	for i := len(l.trail) - 1; i >= start; i-- {
		l.change(l.trail[i].Slot, l.trail[i].Value)
	}
	l.trail, l.branches = l.trail[:start], l.branches[:last]
}

// dropIdleChanges leaves out the slots that ended the step as they began it.
func (l *Log) dropIdleChanges() {
	kept := l.step.Set[:0]
	for i, c := range l.step.Set {
		l.position[c.Slot] = 0
		if c.Value != l.before[i] {
			kept = append(kept, c)
		}
	}
	l.step.Set = kept
}
