package story

import "example.com/glassbox/recorder/trace"

const (
	listLength = 14
	// A run of routine steps that is too long for this many lists is counted instead.
	listsInARow = 6
)

// lister gathers runs of routine steps into lists.
type lister struct {
	lists   int  // how many end the story so far
	from    int  // the step from which they are counted, if there come to be too many
	entries int  // in the last list
	sampled bool // an overlong run has kept its first list, as a sample
}

func (l *lister) add(it *Item, reasons []trace.Reason, s *itemFilter) {
	reason := &reasons[it.Step.Reason]
	// A choice is listed with the move that it leads to, and takes no entry of its own.
	listable := it.Form == Single && !reason.ClosesBranch() && (isMove(reason) || !reason.Brief.IsZero())
	if last := s.last(); listable && l.lists > 0 && last.Listed != nil && last.Indent == it.Indent && l.entries < listLength {
		if first := &reasons[last.Listed[0].Reason]; first.Kind == reason.Kind || isMove(first) && isMove(reason) {
			last.Listed, last.Last = append(last.Listed, it.Step.Clone()), it.Last
			last.Counts[it.Step.Reason]++
			l.count(reason)
			return
		}
	}

	switch l.lists++; l.lists {
	case 1:
		if l.from = it.First; reason.Kind != trace.Reject && !l.sampled { // endless rejections are all alike
			l.from++
		}
	case listsInARow + 1:
		s.countFrom(l.from)
		l.sampled = true
	}
	if l.lists > listsInARow {
		s.count(it)
		return
	}
	if listable {
		it.Form, it.Listed, it.Counts = Stretch, []*trace.Step{it.Step.Clone()}, map[int]int{it.Step.Reason: 1}
	}
	l.entries = 0
	l.count(reason)
	s.add(it)
}

func (l *lister) count(reason *trace.Reason) {
	if reason.Kind != trace.Choose {
		l.entries++
	}
}

func isMove(r *trace.Reason) bool {
	return r.Kind == trace.Choose || r.Kind == trace.Try && r.OpensBranch()
}
