package story

import (
	"context"
	"sort"

	"example.com/glassbox/recorder/trace"
)

const (
	// toldInFull is how many steps of a routine reason are told before the rest are listed.
	toldInFull = 2
	// A list holds up to listLength steps. A run too long for listsInARow lists is counted.
	listLength  = 14
	listsInARow = 6
)

// folder makes one pass over a run.
type folder struct {
	*plan
	ctx     context.Context
	cursor  *trace.Cursor
	reasons []trace.Reason
	at      int // the last step taken in; the cursor is behind it after a skip
	spanEnd int // the last step of the chunk that holds it

	seen      []int // by reason: how many steps were outside folded branches
	around    []int // the levels of the branches that are told though they close
	proofs    int   // how many of those have Unfold
	lists     int   // how many full lists end the items
	listsFrom int   // the step from which they are counted instead, if there are too many
	sampled   bool  // that has happened before
	ranker    ranker
	sieve     sieve
}

func (p *plan) fold(ctx context.Context, cursor *trace.Cursor) ([]*Item, error) {
	reasons := p.run.Header.Messages.Reasons
	f := &folder{plan: p, ctx: ctx, cursor: cursor, reasons: reasons, seen: make([]int, len(reasons)), sieve: sieve{lines: p.budget.Lines}}
	for f.at < p.run.Summary.Steps {
		if f.at == f.spanEnd && f.sieve.counting() && f.skip(f.isAllRoutine, f.sieve.countSpan) {
			continue
		}
		step, err := f.next()
		if err == nil {
			err = f.take(step)
		}
		if err != nil {
			return nil, err
		}
	}
	return f.sieve.finish(), nil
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

func (f *folder) isRoutine(index int) bool {
	r := &f.reasons[index]
	routine := r.Weight == trace.Routine && f.proofs == 0 || r.Kind == trace.Reject && r.Weight != trace.Key
	return routine && f.seen[index] >= toldInFull && r.Chapter.IsZero()
}

func (f *folder) take(step *trace.Step) error {
	reason := &f.reasons[step.Reason]
	routine := f.isRoutine(step.Reason) && step.N < f.run.Summary.Steps
	f.seen[step.Reason]++
	it := Item{First: step.N, Last: step.N, Indent: len(f.around), Step: step, novel: f.seen[step.Reason] == 1}

	switch opens := reason.OpensBranch() && !f.survives[step.N]; {
	case opens && (reason.Unfold || f.opened[step.N]):
		f.enter(reason.Unfold)
		routine = false
	case opens:
		it.Step, it.novel = step.Clone(), false
		if !routine && reason.Weight != trace.Routine {
			f.seen[step.Reason]-- // its sentence has yet to be seen
		}
		if err := f.branch(&it); err != nil {
			return err
		}
	case len(f.around) > 0 && f.cursor.Level() < f.around[len(f.around)-1]:
		f.leave()
		it.Indent, routine = len(f.around), false
	}
	f.ranker.rank(&it, reason, f.proofs > 0 || reason.Closes, it.Last == f.run.Summary.Steps)
	if routine {
		f.list(&it, reason)
	} else {
		f.lists = 0
		f.sieve.add(&it)
	}
	return nil
}

func (f *folder) enter(proof bool) {
	f.around = append(f.around, f.cursor.Level())
	if proof || f.proofs > 0 {
		f.proofs++
	}
}

func (f *folder) leave() {
	f.around, f.proofs = f.around[:len(f.around)-1], max(f.proofs-1, 0)
}

// list adds a routine step to the list that ends the items, or starts one.
func (f *folder) list(it *Item, reason *trace.Reason) {
	last := f.sieve.last()
	listable := it.Form == Single && !reason.Brief.IsZero() && !reason.OpensBranch() && !reason.ClosesBranch()
	if last != nil && last.Form == Stretch && last.Listed != nil && last.Indent == it.Indent {
		alike := f.reasons[last.Listed[0].Reason].Kind == reason.Kind
		if listable && alike && len(last.Listed) < listLength {
			last.Listed, last.Last = append(last.Listed, it.Step.Clone()), it.Last
			last.Counts[it.Step.Reason]++
			return
		}
	}
	if f.lists++; f.lists == 1 {
		f.listsFrom = it.First
		if reason.Kind != trace.Reject && !f.sampled {
			f.listsFrom++ // one list stays as a sample, but endless rejections are all alike
		}
	}
	if f.lists == listsInARow+1 {
		f.sieve.countFrom(f.listsFrom)
		f.sampled = true
	}
	if f.lists > listsInARow {
		f.sieve.count(it)
		return
	}
	if listable {
		it.Form, it.Listed, it.Counts = Stretch, []*trace.Step{it.Step.Clone()}, map[int]int{it.Step.Reason: 1}
	}
	f.sieve.add(it)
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
