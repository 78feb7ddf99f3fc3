package server

import (
	"cmp"
	"html/template"
	"math"
	"net/url"
	"slices"
	"strconv"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

const runsPerPage = 24

// frontPage is the puzzles to try or to record, the open attempts, and a page of the recordings.
type frontPage struct {
	Puzzles      []puzzleCard
	Tasks        []*task
	Attempts     []attemptCard
	Activities   []core.ActivityListing
	Runs         []runCard
	Total        int
	Newer, Older string // links to the pages on each side
}

type puzzleCard struct {
	*puzzle.Puzzle
	Picture template.HTML
}

type runCard struct {
	recorder.Listing
	Heading, PuzzleName, StrategyName trace.Text
	Picture                           template.HTML
	Hidden, InActivity                bool // why pupils cannot see it
}

func (s *Server) home(v *visit) error {
	asked, err := number(v.r.URL.Query().Get("page"), 1, 1, math.MaxInt32)
	if err != nil {
		return err
	}
	var front frontPage
	if err := s.listRuns(v, &front, asked); err != nil {
		return err
	}
	if v.Teacher {
		front.Tasks = s.tasks.running()
		if front.Activities, err = core.ListActivities(s.store); err != nil {
			return err
		}
		if front.Attempts, err = s.attemptCards(v); err != nil {
			return err
		}
		for _, p := range solvers.All() {
			front.Puzzles = append(front.Puzzles, puzzleCard{p, s.examplePicture(v, p, p.Examples[0])})
		}
	}
	return v.render("home", trace.Msg("Recordings"), front)
}

// listRuns fills in one page of the runs that a visitor may see.
func (s *Server) listRuns(v *visit, front *frontPage, page int) error {
	hidden, err := s.hiddenRuns(v)
	if err != nil && !v.Teacher { // the teacher needs this page to delete a damaged activity
		return err
	}
	seesAll := v.Teacher || hidden.none()
	var listings []recorder.Listing
	if err := v.allowance.reads.pass(v.ctx(), func() (err error) {
		if !seesAll {
			listings, err = s.store.List()
		} else if front.Total, err = s.store.Count(); err == nil {
			listings, err = s.store.Newest(front.turnTo(page), runsPerPage)
		}
		return err
	}); err != nil {
		return err
	}
	if !seesAll {
		listings = slices.DeleteFunc(listings, func(l recorder.Listing) bool { return s.isHidden(v, hidden, l.Run) })
		slices.Reverse(listings)
		front.Total = len(listings)
		listings = listings[front.turnTo(page):]
	}
	for _, listing := range listings[:min(len(listings), runsPerPage)] {
		card := s.runCard(v, listing)
		card.Hidden = hidden.byTeacher(listing.Run)
		card.InActivity = !card.Hidden && s.isHidden(v, hidden, listing.Run)
		front.Runs = append(front.Runs, card)
	}
	return nil
}

// turnTo links to the neighbours of a page, or of the last, and returns how many runs come before it.
func (f *frontPage) turnTo(page int) int {
	link := func(page int) string { return "/?" + url.Values{"page": {strconv.Itoa(page)}}.Encode() + "#recordings" }
	last := max(1, (f.Total+runsPerPage-1)/runsPerPage)
	page = min(page, last)
	if page > 1 {
		f.Newer = link(page - 1)
	}
	if page < last {
		f.Older = link(page + 1)
	}
	return (page - 1) * runsPerPage
}

// runCard names a run's puzzle and strategy by their IDs where this glassbox does not know them.
func (s *Server) runCard(v *visit, listing recorder.Listing) runCard {
	card := runCard{
		Listing: listing, PuzzleName: trace.Same(listing.Puzzle), StrategyName: trace.Same(listing.Strategy),
		Picture: s.runPicture(v, listing.Summary),
	}
	title := trace.Same(listing.Title)
	if p, err := solvers.Find(listing.Puzzle); err == nil {
		card.PuzzleName = p.Name
		for _, example := range p.Examples { // a listing has its title in one language only
			if example.Title.EN == listing.Title {
				title = example.Title
			}
		}
		if strategy, err := p.Strategy(listing.Strategy); err == nil {
			card.StrategyName = strategy.Name
		}
	}
	if listing.Strategy == trace.Attempt {
		card.StrategyName = trace.Msg("A person's attempt")
	}
	card.Heading = cmp.Or(title, card.PuzzleName, trace.Msg("Damaged recording"))
	return card
}
