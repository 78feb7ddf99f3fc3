package core

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/classroom"
)

// mostMistakes is how many of an activity's mistakes its results show.
const mostMistakes = 6

// ActivityListing is an activity in brief.
type ActivityListing struct {
	Activity int        `json:"activity"`
	Title    trace.Text `json:"title"`
	Created  time.Time  `json:"created"`
	Open     bool       `json:"open"`
	Quiz     bool       `json:"quiz"`
	Joined   int        `json:"joined"`
}

// ListActivities returns a store's activities, the newest first. A damaged one is listed, so that it can be deleted.
func ListActivities(store *recorder.Store) ([]ActivityListing, error) {
	rows, err := store.Activities()
	listings := make([]ActivityListing, len(rows))
	for i, row := range rows {
		a, err := classroom.ReadActivity(row, nil)
		if err != nil {
			a = &classroom.Activity{Activity: row, Plan: classroom.Plan{Title: trace.Msg("Damaged activity")}}
		}
		listings[i] = listingOf(a)
	}
	return listings, err
}

func listingOf(a *classroom.Activity) ActivityListing {
	return ActivityListing{a.ID, a.Title, a.Created.UTC(), a.Open, a.IsQuiz(), a.Pupils}
}

// Results is who understood what in one activity.
type Results struct {
	ActivityListing
	Total    Tally         `json:"total"`
	Rules    []RuleResult  `json:"rules"`    // the one with the smallest share right comes first
	Pupils   []PupilResult `json:"pupils"`   // in the order of joining
	Mistakes []Mistake     `json:"mistakes"` // the commonest, at most six
}

// Tally counts moves or answers. Each is counted once: Hinted ones were right after a hint, and Right ones without.
type Tally struct {
	Right  int `json:"right"`
	Hinted int `json:"hinted"`
	Wrong  int `json:"wrong"`
}

// Sum returns how many were counted.
func (t Tally) Sum() int { return t.Right + t.Hinted + t.Wrong }

func (t *Tally) add(more Tally) {
	t.Right, t.Hinted, t.Wrong = t.Right+more.Right, t.Hinted+more.Hinted, t.Wrong+more.Wrong
}

func tallyOf(right, hinted bool) Tally {
	switch {
	case !right:
		return Tally{Wrong: 1}
	case hinted:
		return Tally{Hinted: 1}
	}
	return Tally{Right: 1}
}

// RuleResult is how the whole class did with one rule.
type RuleResult struct {
	Name trace.Text `json:"name"`
	Tally
}

// PupilResult is one row of the table.
type PupilResult struct {
	Nickname string  `json:"nickname"`
	Finished bool    `json:"finished"`
	Hints    int     `json:"hints"`
	Total    Tally   `json:"total"`
	Rules    []Tally `json:"rules"` // in the order of [Results.Rules]
}

// Mistake is a wrong move or answer, and who made it.
type Mistake struct {
	What   trace.Text `json:"what"`
	Why    trace.Text `json:"why"`
	Rule   trace.Text `json:"rule"`
	Pupils []string   `json:"pupils"`

	// The picture, which a quiz loses if its run is deleted.
	Header *trace.Header `json:"-"`
	Board  []int         `json:"-"`
	Marks  []trace.Mark  `json:"-"`
}

// finding is one judged move or answer.
type finding struct {
	pupil   int
	rule    trace.Text
	tally   Tally
	key     string // the same for the same mistake
	mistake *Mistake
}

// ResultsOf works out an activity's results from its pupils' moves and answers.
func ResultsOf(ctx context.Context, store *recorder.Store, activity int) (*Results, error) {
	a, err := classroom.ReadActivity(store.Activity(activity))
	if err != nil {
		return nil, err
	}
	pupils, err := store.Pupils(activity)
	if err != nil {
		return nil, err
	}
	r := &Results{ActivityListing: listingOf(a), Rules: []RuleResult{}, Pupils: make([]PupilResult, len(pupils)), Mistakes: []Mistake{}}
	for i, p := range pupils {
		r.Pupils[i].Nickname = p.Name
	}
	var findings []finding
	if a.IsQuiz() {
		findings = r.judgeAnswers(store, a, pupils)
	} else if findings, err = r.judgeMoves(ctx, store, pupils); err != nil {
		return nil, err
	}
	r.tabulate(findings)
	r.collectMistakes(findings)
	return r, nil
}

func (r *Results) column(rule trace.Text) int {
	return slices.IndexFunc(r.Rules, func(c RuleResult) bool { return c.Name.EN == rule.EN })
}

func (r *Results) tabulate(findings []finding) {
	for _, f := range findings {
		if r.column(f.rule) < 0 {
			r.Rules = append(r.Rules, RuleResult{Name: f.rule})
		}
		r.Rules[r.column(f.rule)].add(f.tally)
	}
	slices.SortStableFunc(r.Rules, func(a, b RuleResult) int { return cmp.Compare(a.Right*b.Sum(), b.Right*a.Sum()) })
	for i := range r.Pupils {
		r.Pupils[i].Rules = make([]Tally, len(r.Rules))
	}
	for _, f := range findings {
		r.Total.add(f.tally)
		r.Pupils[f.pupil].Total.add(f.tally)
		r.Pupils[f.pupil].Rules[r.column(f.rule)].add(f.tally)
	}
}

func (r *Results) collectMistakes(findings []finding) {
	index := map[string]int{}
	for _, f := range findings {
		if f.mistake == nil {
			continue
		}
		if _, found := index[f.key]; !found {
			f.mistake.Rule, index[f.key] = f.rule, len(r.Mistakes)
			r.Mistakes = append(r.Mistakes, *f.mistake)
		}
		if m, name := &r.Mistakes[index[f.key]], r.Pupils[f.pupil].Nickname; !slices.Contains(m.Pupils, name) {
			m.Pupils = append(m.Pupils, name)
		}
	}
	slices.SortStableFunc(r.Mistakes, func(a, b Mistake) int { return len(b.Pupils) - len(a.Pupils) })
	r.Mistakes = r.Mistakes[:min(len(r.Mistakes), mostMistakes)]
}
