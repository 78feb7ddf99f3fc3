package server

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers/puzzle"
)

// The teacher's side of activities: setting one, closing it, and looking after its pupils.

func activityURL(id int) string { return "/activities/" + strconv.Itoa(id) }

// setPuzzle opens an activity with the form's puzzle, or with a batch of new ones.
func (s *Server) setPuzzle(ctx context.Context, t *task) error {
	if !s.shared() {
		return errNotShared
	}
	jobs, err := t.classJobs(ctx)
	if err != nil {
		return err
	}
	plan, err := classroom.PuzzlePlan(jobs)
	if err != nil {
		return inField(t.Form.origin(), err)
	}
	plan.Hints = t.Form.Value("hints") != ""
	t.Result, err = s.openPlan(plan)
	return err
}

func (t *task) classJobs(ctx context.Context) ([]*puzzle.Job, error) {
	f := t.Form
	if f.origin() != fromGenerator || f.Value("each") == "" {
		return t.jobs(ctx, "")
	}
	in := core.Input{Puzzle: f.Puzzle, Title: strings.TrimSpace(f.Value("title"))}
	making, err := f.options(generatorPrefix, f.generatorOptions())
	if err != nil {
		return nil, err
	}
	if in.Options, err = f.options(optionPrefix, f.Puzzle.Options); err != nil {
		return nil, err
	}
	count, err := f.number("count", 1, classroom.MaxPupils)
	if err != nil {
		return nil, err
	}
	t.begin(generating)
	texts, err := f.Puzzle.Generate(ctx, rand.Uint64(), count, making)
	jobs := make([]*puzzle.Job, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		jobs[i], err = in.Prepare(puzzle.Source{Text: texts[i]}, f.Puzzle.Strategies[0])
	}
	return jobs, inField(fromGenerator, err)
}

// setQuestions opens an activity with a quiz on a run, or with one question about a step.
func (s *Server) setQuestions(v *visit, run *trace.Run) error {
	if !s.shared() {
		return errNotShared
	}
	form, err := v.posted(maxSmallForm)
	if err != nil {
		return err
	}
	count, badCount := number(form.Get("count"), lesson.DefaultQuestions, 1, lesson.MaxQuestions)
	seed, badSeed := number(form.Get("seed"), 1, 0, math.MaxInt32)
	step, badStep := number(form.Get("step"), 1, 1, run.Summary.Steps+1)
	if err := errors.Join(badCount, badSeed, badStep); err != nil {
		return err
	}
	var plan classroom.Plan
	view := ""
	if form.Get("kind") == "quiz" {
		plan, err = classroom.QuizPlan(v.ctx(), run, count, uint64(seed))
	} else {
		view = "?" + projectorView // it was asked from there
		plan, err = classroom.QuestionPlan(v.ctx(), run, step)
	}
	if err != nil {
		return err
	}
	plan.Hints = form.Get("hints") != ""
	address, err := s.openPlan(plan)
	if err != nil {
		return err
	}
	return v.redirect(address + view)
}

func (s *Server) openPlan(plan classroom.Plan) (address string, err error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	id, err := plan.Set(s.store)
	if err != nil {
		return "", err
	}
	return activityURL(id), s.announceActivity()
}

// announceActivity tells the class which activity is open, if that has changed.
func (s *Server) announceActivity() error {
	return s.live.announce(func() (int, error) {
		open, err := s.store.OpenActivity()
		if errors.Is(err, recorder.ErrNoActivity) {
			return 0, nil
		}
		return open.ID, err
	})
}

// withActivity gives the teacher the activity that a visit's path names.
func (s *Server) withActivity(h func(*visit, *classroom.Activity) error) handler {
	return teacherOnly(func(v *visit) error {
		id, err := strconv.Atoi(v.r.PathValue("activity"))
		if err != nil {
			return recorder.ErrNoActivity
		}
		a, err := classroom.ReadActivity(s.store.Activity(id))
		if err != nil {
			return err
		}
		return h(v, a)
	})
}

// setOpen closes an activity, or opens it again.
func (s *Server) setOpen(open bool) handler {
	return s.withActivity(func(v *visit, a *classroom.Activity) error {
		if err := s.store.SetActivityOpen(a.ID, open); err != nil {
			return err
		}
		s.screenLead(v, s.live.now().Run)
		if err := s.announceActivity(); err != nil {
			return err
		}
		return v.redirect(monitorURL(v, a.ID))
	})
}

// pupilPage is the teacher's page about one pupil.
type pupilPage struct {
	pupilCard
	Activity *classroom.Activity
	Nickname field
}

func (s *Server) showPupil(v *visit, p seat) error { return s.renderPupil(v, p, p.Name, nil) }

func (s *Server) renderPupil(v *visit, p seat, typed string, fault error) error {
	return v.renderClass("pupil", p.Activity.Title, pupilPage{s.pupilCard(v, p.Activity, p.Pupil), p.Activity, v.nicknameField(typed, fault)})
}

func (s *Server) renamePupil(v *visit, p seat) error {
	form, err := v.posted(maxNicknameForm)
	if err != nil {
		return err
	}
	if err := classroom.Rename(s.store, p.Pupil, form.Get("nickname")); err != nil {
		return s.renderPupil(v, p, form.Get("nickname"), err)
	}
	return v.redirect(activityURL(p.Activity.ID))
}

func (s *Server) removePupil(v *visit, p seat) error {
	if err := s.store.RemovePupil(p.ID); err != nil {
		return err
	}
	return v.redirect(activityURL(p.Activity.ID))
}
