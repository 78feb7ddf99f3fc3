package story

import (
	"context"
	"sort"

	"example.com/glassbox/recorder/trace"
)

const (
	// toldInFull is how many steps of a routine reason are told before the rest are listed.
	toldInFull = 2
	// Every proof is told if each can have linesPerProof of the budget. Otherwise
	// the first few are, as samples.
	linesPerProof       = 25
	linesPerSampleProof = 100
)

// folder makes one pass over a run.
type folder struct {
	*plan
	ctx     context.Context
	cursor  *trace.Cursor
	reasons []trace.Reason
	at      int // the last step taken in; the cursor is behind it after a skip
	spanEnd int // the last step of the chunk that holds it

	seen     []int            // by reason: how many steps were outside folded branches
	around   []expandedBranch // the branches that are being told though they close
	proofs   int              // how many proofs have been told in full
	ranker   ranker
	lister   lister
	argument argumentBuilder
	filter   itemFilter
}

// expandedBranch is a branch that is told though it closes.
type expandedBranch struct {
	opener   *trace.Step
	level    int
	priority priority // its opener's, which its closer shares
	inFull   bool     // none of its steps is routine
}

func (p *plan) fold(ctx context.Context, cursor *trace.Cursor) ([]*Item, Argument, error) {
	reasons := p.run.Header.Messages.Reasons
	f := &folder{plan: p, ctx: ctx, cursor: cursor, reasons: reasons, seen: make([]int, len(reasons)), filter: itemFilter{lines: p.budget.Lines}}
	for f.at < p.run.Summary.Steps {
		if f.at == f.spanEnd && f.filter.counting() && f.skip(f.isAllRoutine, f.filter.countSpan) {
			continue
		}
		step, err := f.next()
		if err == nil {
			err = f.take(step)
		}
		if err != nil {
			return nil, Argument{}, err
		}
	}
	return f.filter.finish(), f.argument.finish(p.run.Summary.Outcome), nil
}

func (f *folder) next() (*trace.Step, error) {
	if f.at++; f.at > f.spanEnd {
		if span, ok := f.spanOf(f.at); ok {
			f.spanEnd = span.Last()
		}
		if err := f.ctx.Err(); err != nil {
			return nil, err
		}
	}
	if f.cursor.N() == f.at-1 && f.cursor.Next() {
		return f.cursor.Step(), nil
	}
	err := f.cursor.Seek(f.at)
	return f.cursor.Step(), err
}

func (f *folder) spanOf(step int) (trace.Span, bool) {
	i := sort.Search(len(f.spans), func(i int) bool { return f.spans[i].Last() >= step })
	if i == len(f.spans) {
		return trace.Span{}, false
	}
	return f.spans[i], true
}

// skip takes in the next chunk from its index entry alone, if that says enough.
func (f *folder) skip(enough func(trace.Span) bool, take func(trace.Span)) bool {
	span, ok := f.spanOf(f.at + 1)
	if !ok || span.First != f.at+1 || span.Last() >= f.run.Summary.Steps || !enough(span) {
		return false
	}
	take(span)
	f.at, f.spanEnd = span.Last(), span.Last()
	return true
}

func (f *folder) isAllRoutine(span trace.Span) bool {
	for reason, count := range span.Counts {
		if count > 0 && !f.isRoutine(reason) {
			return false
		}
	}
	return span.MinLevel == span.MaxLevel
}

func (f *folder) inFull() bool { return len(f.around) > 0 && f.around[len(f.around)-1].inFull }

func (f *folder) isRoutine(index int) bool {
	r := &f.reasons[index]
	routine := r.Weight == trace.Routine && !f.inFull() || r.Kind == trace.Reject && r.Weight != trace.Key
	return routine && f.seen[index] >= toldInFull && r.Chapter.IsZero()
}

func (f *folder) take(step *trace.Step) error {
	reason := &f.reasons[step.Reason]
	// The first use of a hard technique is worth telling, though nothing comes of it.
	if last, idle := f.grounds.idle[step.N]; idle && (reason.Weight != trace.Key || f.seen[step.Reason] > 0) {
		f.foldIdle(step, last)
		return nil
	}
	routine := f.isRoutine(step.Reason) && step.N < f.run.Summary.Steps && !f.grounds.sequelSingles[step.N]
	f.seen[step.Reason]++
	it := Item{First: step.N, Last: step.N, Indent: len(f.around), Step: step, firstOfReason: f.seen[step.Reason] == 1}

	closing := reason.OpensBranch() && !f.survives[step.N]
	entering := closing && f.expands(step, reason)
	if closing && !entering {
		it.Step, it.firstOfReason = step.Clone(), false
		if reason.Weight != trace.Routine {
			f.seen[step.Reason]-- // its sentence has yet to be seen
		}
		if err := f.branch(&it); err != nil {
			return err
		}
	}
	f.argue(&it, reason)
	f.ranker.rank(&it, reason, f.inFull(), it.Last == f.run.Summary.Steps)
	switch last := len(f.around) - 1; {
	case entering:
		f.around = append(f.around, expandedBranch{step.Clone(), f.cursor.Level(), it.priority, reason.Unfold || f.inFull()})
	case last >= 0 && f.cursor.Level() < f.around[last].level:
		it.Indent, it.priority, f.around = last, max(it.priority, f.around[last].priority), f.around[:last]
	case routine:
		f.lister.add(&it, f.reasons, &f.filter)
		return nil
	}
	f.lister.lists = 0
	f.filter.add(&it)
	return nil
}

// foldIdle passes over a deduction that ends at last, joining it to any idle one just before.
func (f *folder) foldIdle(step *trace.Step, last int) {
	it := f.filter.last()
	joins := it != nil && it.Form == Idle
	if !joins {
		it = &Item{Form: Idle, First: step.N, Step: step, Counts: map[int]int{}}
	}
	it.Last, it.Deductions = last, append(it.Deductions, step.Clone())
	if last > step.N {
		it.Branches++
	} else {
		it.Counts[step.Reason]++
	}
	if !joins {
		f.filter.add(it)
	}
	f.at, f.lister.lists = last, 0
}

// argue adds an item to the closing argument, if it is on the line that survives.
func (f *folder) argue(it *Item, reason *trace.Reason) {
	switch {
	case len(f.around) > 0:
		if outer := f.around[0]; f.cursor.Level() < outer.level && reason.Kind == trace.Undo {
			f.argument.fail(outer.opener, it.Step)
		}
	case reason.Kind == trace.Try && f.survives[it.First]:
		f.argument.guess(it.Step)
	case reason.Kind == trace.Try && it.Closer != nil, reason.Kind == trace.Reject:
		f.argument.fail(it.Step, it.Closer)
	case reason.Kind == trace.Choose:
		f.argument.choose()
	case reason.Kind == trace.Deduce:
		f.argument.deduce(it.Step)
	}
}

// expands decides whether a branch that closes is told step by step. A proof is told
// whole or summed up whole, since half of one cannot be followed.
func (f *folder) expands(opener *trace.Step, reason *trace.Reason) bool {
	if reason.Unfold && reason.Kind == trace.Suppose && f.run.Summary.Kinds[trace.Suppose.String()]*linesPerProof > f.budget.Lines {
		f.proofs++
		return f.proofs*linesPerSampleProof <= f.budget.Lines
	}
	return reason.Unfold || f.opened[opener.N]
}

// branch reads on to the end of the branch that the item's step opened.
func (f *folder) branch(it *Item) error {
	level := f.cursor.Level()
	deepest, causeLevel := level, 0
	within := func(span trace.Span) bool { return span.MinLevel >= level && span.MaxLevel <= causeLevel }
	countTries := func(span trace.Span) {
		for reason, count := range span.Counts {
			if f.reasons[reason].Kind == trace.Try {
				it.Tries += count
			}
		}
	}
	for open := true; open && f.at < f.run.Summary.Steps; {
		if f.at == f.spanEnd && f.skip(within, countTries) {
			continue
		}
		step, err := f.next()
		if err != nil {
			return err
		}
		reason, now := &f.reasons[step.Reason], f.cursor.Level()
		if reason.Kind == trace.Try {
			it.Tries++
		}
		deepest = max(deepest, now)
		if now+1 == deepest && causeLevel < deepest && reason.ClosesBranch() {
			it.Cause, causeLevel = step.Clone(), deepest
		}
		if open = now >= level; !open {
			it.Closer = step.Clone()
		}
	}
	it.Form, it.Last, it.Deeper = Branch, f.at, deepest-level
	return nil
}
