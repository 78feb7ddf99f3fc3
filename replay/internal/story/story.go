// Package story folds a run of any length into a few pages' worth of items.
//
// It follows the line that survives: a branch that is still open at the end is
// told step by step, and one that closes is summed up. Runs of routine steps
// become lists, and deductions that the solution does not rest on become a line.
// If that is still too long, the least telling items are folded into counts. It
// streams, in memory that does not grow with a long run.
package story

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// Form is what an item stands for.
type Form int

// The forms.
const (
	Single  Form = iota // one step
	Branch              // a branch that closed, from its opener to its closer
	Stretch             // consecutive steps, listed or counted
	Idle                // consecutive deductions that the solution does not rest on
)

// Item is one line of a story.
type Item struct {
	Form        Form
	First, Last int
	Indent      int // how many branches that close later are being told around it

	Step *trace.Step // a Single, or the opener of a Branch

	// A Branch has Tries beneath its opener. At its longest it went Deeper moves
	// further, and ended with Cause. Closer is its last step.
	Tries, Deeper int
	Cause, Closer *trace.Step

	// A Stretch has Counts of steps by reason, besides those in its Branches. If it
	// is short enough to list, Listed holds every one of them.
	Counts   map[int]int
	Branches int
	Listed   []*trace.Step

	// An Idle has the first step of each of its Deductions, and counts them as a Stretch does.
	Deductions []*trace.Step

	Figure        bool // it is shown with a board
	firstOfReason bool // it is the first with its reason
	priority      priority
	leads         bool  // a chapter may begin here
	began         *Item // the first item that a count took in
}

// kept returns a copy of an item whose step may still belong to a cursor.
func (it *Item) kept() *Item {
	kept := *it
	kept.Step = it.Step.Clone()
	return &kept
}

// Steps returns how many steps the item stands for.
func (it *Item) Steps() int { return it.Last - it.First + 1 }

// Chapter is some consecutive items under a title.
type Chapter struct {
	Title trace.Text
	Items []*Item
}

// Story is a folded run.
type Story struct {
	Chapters []Chapter
	Grounds
	Argument Argument
}

// Budget bounds a story.
type Budget struct {
	Lines   int
	Figures int
}

// The budgets of a walkthrough and of a summary.
var (
	Normal  = Budget{Lines: 400, Figures: 48}
	Summary = Budget{Lines: 32, Figures: 5}
)

const (
	// A story with fewer lines than this has room to look inside its failed branches.
	thinStory = 30
	// A failed branch of up to sampleSteps is told in full once, to show what one is like.
	sampleSteps = 24
	// Each look inside costs another pass over the run, so long runs go without.
	maxPasses     = 6
	maxStepsTwice = 2_000_000
)

// Fold makes the story of a run.
func Fold(ctx context.Context, run *trace.Run, book *trace.Book, budget Budget) (*Story, error) {
	cursor := trace.NewCursor(run)
	if err := cursor.Seek(run.Summary.Steps); err != nil {
		return nil, err
	}
	spans, err := run.Chunks.Index()
	if err != nil {
		return nil, err
	}
	grounds, err := readGrounds(ctx, run, book)
	if err != nil {
		return nil, err
	}
	plan := plan{run: run, grounds: grounds, spans: spans, budget: budget, survives: map[int]bool{}, opened: map[int]bool{}}
	for _, opener := range cursor.Openers() {
		plan.survives[opener] = true
	}
	var items []*Item
	var argument Argument
	for pass := 1; ; pass++ {
		if items, argument, err = plan.fold(ctx, cursor); err != nil {
			return nil, err
		}
		next := plan.worthOpening(items)
		if next == nil || pass == maxPasses || run.Summary.Steps > maxStepsTwice {
			break
		}
		plan.opened[next.First] = true
	}
	if items, err = withRemarkedSteps(items, run, cursor); err != nil {
		return nil, err
	}
	story := &Story{Chapters: cutChapters(items, book), Grounds: grounds}
	if run.Header.Grounds && run.Summary.Flaw == nil {
		story.Argument = argument
	}
	story.chooseFigures(book, budget)
	return story, nil
}

// plan is what is settled before a pass over the run.
type plan struct {
	run      *trace.Run
	grounds  Grounds
	spans    []trace.Span
	budget   Budget
	survives map[int]bool // the openers of the branches that never close
	opened   map[int]bool // the openers of closed branches to tell all the same
}

// worthOpening returns a folded branch that the story has room to tell, or nil.
func (p *plan) worthOpening(items []*Item) *Item {
	for _, it := range items {
		sample := len(p.opened) == 0 && it.Steps() <= sampleSteps && len(items)+it.Steps() <= p.budget.Lines
		if it.Form == Branch && p.run.Header.Messages.Reasons[it.Step.Reason].Kind == trace.Try && (sample || len(items) < min(thinStory, p.budget.Lines/2)) {
			return it
		}
	}
	return nil
}

// withRemarkedSteps adds each step that has a note or is false, if it was folded away.
func withRemarkedSteps(items []*Item, run *trace.Run, cursor *trace.Cursor) ([]*Item, error) {
	var told []*Item
	pending := remarkedSteps(run)
	for _, it := range items {
		told = append(told, it)
		for ; len(pending) > 0 && pending[0] <= it.Last; pending = pending[1:] {
			remarked := it
			if it.Form != Single {
				if err := cursor.Seek(pending[0]); err != nil {
					return nil, err
				}
				remarked = &Item{First: pending[0], Last: pending[0], Indent: it.Indent, Step: cursor.Step().Clone()}
				told = append(told, remarked)
			}
			remarked.priority = essential
		}
	}
	return told, nil
}

func remarkedSteps(run *trace.Run) (steps []int) {
	for n := range run.Header.Notes {
		steps = append(steps, n)
	}
	if flaw := run.Summary.Flaw; flaw != nil {
		steps = append(steps, flaw.Step)
	}
	slices.Sort(steps)
	return slices.DeleteFunc(slices.Compact(steps), func(n int) bool { return n < 1 })
}
