package story

import (
	"math/bits"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// priority says how long an item resists being folded into a count. Within a
// band, every second item has one more than the base, every fourth two, and so
// on, so that raising the floor thins the story evenly.
type priority int

const (
	ordinary  priority = 0
	opening   priority = 45 // the first few moves, which set the pattern
	key       priority = 50
	inFull    priority = 99 // within a branch that is told in full
	heading   priority = 100
	firstUse  priority = 150 // the first step with its reason
	essential priority = 200

	openingGroups   = 4
	openingBranches = 4
)

// ranker gives items their priority. A choice and the steps that follow from it
// form a group, which is kept or folded as one.
type ranker struct {
	groups, keys, headings, branches int
	choosing                         bool
}

func (r *ranker) rank(it *Item, reason *trace.Reason, toldInFull, last bool) {
	follows := r.choosing && reason.Kind != trace.Choose && reason.Kind != trace.Deduce && reason.Kind != trace.Conclude
	if it.leads = !follows && it.Indent == 0 && !reason.ClosesBranch(); it.leads {
		r.groups++
	}
	r.choosing = reason.Kind == trace.Choose || follows && (it.Form == Branch || !reason.OpensBranch())

	switch {
	case last:
		it.priority = essential
	case it.firstOfReason:
		it.priority = firstUse
	case !reason.Chapter.IsZero() && it.Form == Single:
		it.priority = heading + thinning(&r.headings)
	case toldInFull, it.Form == Single && reason.Unfold:
		it.priority = inFull
	case reason.Weight == trace.Key, it.Form == Branch && r.branches < openingBranches:
		it.priority = key + thinning(&r.keys)
	case r.groups <= openingGroups:
		it.priority = opening
	default:
		it.priority = ordinary + priority(bits.TrailingZeros(uint(r.groups)))
	}
	if it.Form == Branch && reason.Kind == trace.Try {
		r.branches++
	}
}

func thinning(count *int) priority {
	*count++
	return priority(bits.TrailingZeros(uint(*count)))
}

// A story that has had to lose three groups in four is repetitive, and gets only
// a share of its lines: a sample serves as well as many.
const (
	repetitiveFloor = ordinary + 2
	repetitiveShare = 3
)

// itemFilter keeps a story's items within its budget of lines.
type itemFilter struct {
	lines int
	floor priority // items below it are only counted
	items []*Item
}

func (s *itemFilter) last() *Item {
	if len(s.items) == 0 {
		return nil
	}
	return s.items[len(s.items)-1]
}

// counting reports whether the items end with a count.
func (s *itemFilter) counting() bool {
	last := s.last()
	return last != nil && last.Form == Stretch && last.Listed == nil
}

// add takes an item whose step still belongs to the cursor.
func (s *itemFilter) add(it *Item) {
	if it.priority < s.floor {
		s.count(it)
		return
	}
	s.items = append(s.items, it.kept())
	for len(s.items) > s.limit() && s.floor < firstUse {
		s.raiseFloor()
	}
}

func (s *itemFilter) limit() int {
	if repetitiveFloor <= s.floor && s.floor < opening {
		return s.lines / repetitiveShare
	}
	return s.lines
}

func (s *itemFilter) raiseFloor() {
	s.floor++
	items := s.items
	s.items = nil
	for _, it := range items {
		if it.priority < s.floor {
			s.count(it)
		} else {
			s.items = append(s.items, it)
		}
	}
}

// count folds an item into the count that ends the items, or starts one.
func (s *itemFilter) count(it *Item) {
	if !s.counting() {
		s.items = append(s.items, &Item{Form: Stretch, First: it.First, Indent: it.Indent, Counts: map[int]int{}, priority: ordinary - 1, began: it.began})
		if it.Step != nil {
			s.last().began = it.kept()
		}
	}
	last := s.last()
	last.Last, last.Indent = it.Last, min(last.Indent, it.Indent)
	switch it.Form {
	case Single:
		last.Counts[it.Step.Reason]++
	case Branch:
		last.Branches++
	case Stretch, Idle:
		last.Branches += it.Branches
		for reason, count := range it.Counts {
			last.Counts[reason] += count
		}
	}
}

// countFrom folds every item that begins at or after a step.
func (s *itemFilter) countFrom(step int) {
	kept := len(s.items)
	for kept > 0 && s.items[kept-1].First >= step {
		kept--
	}
	folded := slices.Clone(s.items[kept:])
	s.items = s.items[:kept]
	for _, it := range folded {
		s.count(it)
	}
}

func (s *itemFilter) countSpan(span trace.Span) {
	last := s.last()
	last.Last = span.Last()
	for reason, count := range span.Counts {
		if count > 0 {
			last.Counts[reason] += count
		}
	}
}

// finish returns the items. A count or a list of one is better told as what it is.
func (s *itemFilter) finish() []*Item {
	for i, it := range s.items {
		if it.began != nil && it.began.Last == it.Last {
			it = it.began
			s.items[i], it.priority = it, ordinary
		}
		if len(it.Listed) == 1 {
			it.Form, it.Listed, it.Counts = Single, nil, nil
		}
	}
	return s.items
}
