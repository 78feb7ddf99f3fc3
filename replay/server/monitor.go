package server

import (
	"bytes"
	"fmt"
	"html/template"
	"slices"
	"time"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/solvers/play"
)

const (
	// stuckAfter is how long a pupil may do nothing before they are called stuck.
	stuckAfter = 90 * time.Second
	// projectorView, in a query, hides names and, while the activity is open, its answers.
	projectorView = "projector"
)

// How a pupil is getting on. Each is also a class in the page.
const (
	working  = "working"
	stuck    = "stuck"
	finished = "finished"
	cutShort = "unfinished"
)

// monitor is the teacher's live view of an activity.
type monitor struct {
	*classroom.Activity
	URL             string
	Projector       bool
	Cards           []pupilCard
	Finished, Stuck int
	Tallies         []questionView
}

// Secret reports whether the class may be looking at an activity that is still open.
func (m monitor) Secret() bool { return m.Projector && m.Open }

type pupilCard struct {
	recorder.Pupil
	URL          string
	State        string
	Picture      template.HTML
	Broken       bool
	Moves, Hints int    // for a quiz, Moves counts the answers
	Verdicts     []bool // of those answers
}

// questionView is a question as a page shows it.
type questionView struct {
	classroom.Question
	Index, Number int
	Picture       template.HTML
	Options       []optionView
	Answered      int
}

type optionView struct {
	Index  int
	Letter string
	Label  trace.Text
	Right  bool
	Count  int // of the pupils who chose it
}

// monitorURL keeps the view that the visit was made from.
func monitorURL(v *visit, activity int) string {
	if v.r.URL.Query().Has(projectorView) {
		return activityURL(activity) + "?" + projectorView
	}
	return activityURL(activity)
}

func (s *Server) showActivity(v *visit, a *classroom.Activity) error {
	m, err := s.monitor(v, a)
	if err != nil {
		return err
	}
	return v.renderClass("activity", a.Title, m)
}

// activityProgress answers with the part of the page that changes. It is polled, and so holds no connection.
func (s *Server) activityProgress(v *visit, a *classroom.Activity) error {
	m, err := s.monitor(v, a)
	if err != nil {
		return err
	}
	var body bytes.Buffer
	if err := v.execute(&body, "progress", m); err != nil {
		return err
	}
	return v.sendJSON(body.String())
}

func (s *Server) monitor(v *visit, a *classroom.Activity) (monitor, error) {
	m := monitor{Activity: a, URL: activityURL(a.ID), Projector: v.r.URL.Query().Has(projectorView)}
	pupils, err := s.store.Pupils(a.ID)
	for _, p := range pupils {
		card := s.pupilCard(v, a, p)
		m.Cards = append(m.Cards, card)
		switch card.State {
		case finished:
			m.Finished++
		case stuck:
			m.Stuck++
		}
	}
	// A later question's board shows the answer to an earlier one.
	if !m.Secret() || len(a.Questions) == 1 {
		for i := range a.Questions {
			m.Tallies = append(m.Tallies, s.questionView(v, a, i, pupils...))
		}
	}
	return m, err
}

func (s *Server) pupilCard(v *visit, a *classroom.Activity, p recorder.Pupil) pupilCard {
	card := pupilCard{Pupil: p, URL: pupilURL(p.ID), State: working}
	done, isAsking := false, false
	if a.IsQuiz() {
		card.Moves = a.NextQuestion(p)
		done = card.Moves == len(a.Questions)
		for i, q := range a.Questions[:card.Moves] {
			card.Verdicts = append(card.Verdicts, q.IsRight(classroom.AnswerOf(p, i).Choice))
		}
		for _, answer := range p.Answers {
			if answer.Hinted {
				card.Hints++
			}
		}
	} else if now, err := s.attempts.Get(p.Attempt).Progress(); err == nil { // one that is damaged can still be removed
		card.Moves, card.Hints, card.Broken = now.Moves, now.Hints, now.Broken
		card.Picture = s.picture(v, fmt.Sprint(p.Attempt, now.Board), func() (*trace.Header, []int, error) { return now.Header, now.Board, nil })
		done, isAsking = now.Solved, now.HintsInARow >= play.LevelEvidence
	}
	switch {
	case done:
		card.State = finished
	case !a.Open:
		card.State = cutShort
	case isAsking || time.Since(p.Changed) > stuckAfter:
		card.State = stuck
	}
	return card
}

// questionView counts the given pupils' answers to a question.
func (s *Server) questionView(v *visit, a *classroom.Activity, index int, pupils ...recorder.Pupil) questionView {
	q := questionView{Question: a.Questions[index], Index: index, Number: index + 1, Picture: s.questionPicture(v, a, index, false)}
	for i, choice := range q.Choices {
		option := optionView{Index: i, Letter: string(rune('A' + i)), Label: choice.Label, Right: choice.Right}
		for _, p := range pupils {
			if classroom.AnswerOf(p, index).Choice == i {
				option.Count++
				q.Answered++
			}
		}
		q.Options = append(q.Options, option)
	}
	return q
}

// questionPicture is blank if the activity's run has been deleted.
func (s *Server) questionPicture(v *visit, a *classroom.Activity, index int, hinted bool) template.HTML {
	svg, _ := s.cache.get(v.ctx(), v.allowance.reads, fmt.Sprint("question ", a.ID, index, hinted, v.Lang), func() ([]byte, error) {
		run, err := s.store.Run(a.Run)
		if err != nil {
			return nil, err
		}
		book, err := trace.NewBook(run.Header)
		if err != nil {
			return nil, err
		}
		q := a.Questions[index]
		scene, err := q.Scene(book, trace.NewCursor(run))
		if err != nil {
			return nil, err
		}
		if hinted {
			scene.Marks = append(scene.Marks, q.HintMarks...)
		}
		scene.Marks = slices.DeleteFunc(scene.Marks, func(m trace.Mark) bool { return run.Header.View.LayerAt(m.Slot) == nil })
		return []byte(draw.SVG(book, scene, trace.Msg("The board of this question").In(v.Lang))), nil
	})
	return template.HTML(svg) // draw escapes everything that it takes from a view
}
