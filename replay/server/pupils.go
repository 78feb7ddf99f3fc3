package server

import (
	"bytes"
	_ "embed"
	"errors"
	"net/url"
	"slices"
	"sync"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/article"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/tryit"
)

// A pupil's side of an activity. Their attempt is never stored as a run, so no other route can show it.

//go:embed assets/class.css
var classCSS string

var classScript = sync.OnceValue(func() string {
	modules := page.Modules{Dir: "replay/server", Files: scriptFiles}
	return page.Link(modules.Dir+"/assets/class.js", modules, tryit.Modules)
})

func (v *visit) renderClass(name string, title trace.Text, data any) error {
	return v.sendPage(forClass(v.page(name, title, data)))
}

func forClass(p page.Page) page.Page {
	p.Styles, p.Scripts = append(p.Styles, classCSS), append(p.Scripts, classScript())
	return p
}

func pupilURL(id string) string { return "/pupils/" + url.PathEscape(id) }

// seat is a pupil in their activity.
type seat struct {
	recorder.Pupil
	Activity  *classroom.Activity
	URL       string
	Announced int // the open activity, before any of this was read
}

// withSeat finds the pupil that a visit's path names, for the teacher or for their own device.
// To anyone else there is no such pupil.
func (s *Server) withSeat(h func(*visit, seat) error) handler {
	return func(v *visit) error {
		p := seat{Announced: v.OpenActivity}
		if err := v.allowance.reads.pass(v.ctx(), func() (err error) {
			if p.Pupil, err = s.store.Pupil(v.r.PathValue("pupil")); err != nil {
				return err
			}
			if !v.Teacher && !p.isOn(v) {
				return recorder.ErrNoPupil
			}
			p.Activity, err = classroom.ReadActivity(s.store.Activity(p.Pupil.Activity))
			return err
		}); err != nil {
			return err
		}
		p.URL = pupilURL(p.ID)
		return h(v, p)
	}
}

func (p seat) isOn(v *visit) bool { return v.device() != "" && v.device() == p.Device }

// mayLookBack reports whether a closed activity's answers may be shown. They may not
// while another is open, since that may have the same puzzle.
func (s *Server) mayLookBack() (bool, error) {
	_, err := s.store.OpenActivity()
	if errors.Is(err, recorder.ErrNoActivity) {
		return true, nil
	}
	return false, err
}

// askedQuestion is the one question that a pupil is shown.
type askedQuestion struct {
	seat
	Question questionView
	Hinted   bool
}

// outcome is what a pupil is told once their activity is closed.
type outcome struct {
	seat
	Card      pupilCard
	Score     int
	Questions []questionView // with this pupil's answers alone
}

// showWork shows a pupil whatever they are to do or to read next.
func (s *Server) showWork(v *visit, p seat) error {
	a := p.Activity
	if !a.Open {
		return s.showOutcome(v, p)
	}
	if next := a.NextQuestion(p.Pupil); next < len(a.Questions) {
		asked := askedQuestion{p, s.questionView(v, a, next), classroom.AnswerOf(p.Pupil, next).Hinted}
		asked.Question.Picture = s.questionPicture(v, a, next, asked.Hinted)
		return v.renderClass("question", a.Title, asked)
	}
	if !a.IsQuiz() {
		attempt := s.attempts.Get(p.Attempt)
		now, err := attempt.Progress()
		if err != nil {
			return err
		}
		if !now.Solved { // or the next pupil on this device could copy it
			board, err := boardPage(v, attempt, attemptPage{URL: p.URL, Heading: a.Title, Header: now.Header, Seat: &p})
			if err != nil {
				return err
			}
			return v.sendPage(forClass(board))
		}
	}
	return v.renderClass("handed-in", a.Title, p)
}

func (s *Server) showOutcome(v *visit, p seat) error {
	if may, err := s.mayLookBack(); err != nil {
		return err
	} else if !may {
		return v.redirect(classURL)
	}
	o := outcome{seat: p, Card: s.pupilCard(v, p.Activity, p.Pupil), Score: p.Activity.Score(p.Pupil)}
	for i := range p.Activity.Questions {
		o.Questions = append(o.Questions, s.questionView(v, p.Activity, i, p.Pupil))
	}
	return v.renderClass("outcome", p.Activity.Title, o)
}

// takeWork stores a pupil's moves or answers, and replies only when they are on the disk.
func (s *Server) takeWork(v *visit, p seat) error {
	switch {
	case !p.isOn(v): // not even the teacher does a pupil's work
		return recorder.ErrNoPupil
	case !p.Activity.Open:
		return recorder.ErrActivityClosed
	}
	if err := s.rates.wait(v.ctx(), p.ID, workBurst); err != nil {
		return err
	}
	batch, err := v.postedBatch()
	if err != nil {
		return err
	}
	if p.Activity.IsQuiz() {
		if err := p.Activity.Answer(s.store, p.Pupil, batch.Actions); err != nil {
			return err
		}
		return v.sendJSON(struct{}{})
	}
	attempt := s.attempts.Get(p.Attempt)
	if now, err := attempt.Progress(); err != nil {
		return err
	} else if now.Solved {
		return v.sendJSON(attempts.State{Solved: true})
	}
	if slices.ContainsFunc(batch.Actions, attempts.AsksForHelp) { // which runs a solver
		return v.allowance.pages.pass(v.ctx(), func() error { return v.sendState(attempt, batch) })
	}
	return v.sendState(attempt, batch)
}

// reviewWork replays an attempt, in a page that names no one. Its pupil must wait until no activity is open.
func (s *Server) reviewWork(v *visit, p seat) error {
	if p.Attempt == "" {
		return recorder.ErrNoAttempt
	}
	back := monitorURL(v, p.Activity.ID)
	if !v.Teacher {
		if may, err := s.mayLookBack(); err != nil {
			return err
		} else if !may {
			return errReviewLater
		}
		back = p.URL
	}
	var body bytes.Buffer
	if err := v.allowance.pages.pass(v.ctx(), func() error {
		run, err := s.attempts.Get(p.Attempt).Record(v.ctx())
		if err != nil {
			return err
		}
		if v.Teacher {
			messages := *run.Header.Messages
			messages.Strategy = trace.Msg("A pupil's attempt")
			messages.Idea = trace.Msg("Each move is told as it was to the pupil, and judged by the board that they had in front of them.")
			run.Header.Messages = &messages
		}
		a, err := article.New(v.ctx(), run, story.Normal, nil)
		if err != nil {
			return err
		}
		review := a.Page(v.ctx(), player.Options{Lang: v.Lang})
		review.Back = back
		return review.Write(&body)
	}); err != nil {
		return err
	}
	return v.send(htmlType, body.Bytes())
}
