package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"strconv"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/tryit"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func attemptURL(id string) string { return "/attempts/" + url.PathEscape(id) }

// try starts an attempt at the form's puzzle, and leads on to its board.
func (s *Server) try(ctx context.Context, t *task) error {
	jobs, err := t.jobs(ctx, "")
	if err != nil {
		return err
	}
	id, err := s.attempts.Start(attempts.SetupOf(jobs[0].Header, jobs[0].Instance.Progress))
	t.Result = attemptURL(id)
	return inField(t.Form.origin(), err)
}

// tryFromStep starts an attempt on the board that a step of a run leaves.
func (s *Server) tryFromStep(v *visit, run *trace.Run) error {
	form, err := v.posted(maxSmallForm)
	if err != nil {
		return err
	}
	step, err := number(form.Get("step"), 0, 0, run.Summary.Steps)
	if err != nil {
		return err
	}
	setup := attempts.SetupOf(run.Header, nil)
	if step > 0 {
		cursor := trace.NewCursor(run)
		if err := cursor.Seek(step); err != nil {
			return err
		}
		setup.Board = cursor.Board()
	}
	id, err := s.attempts.Start(setup)
	if err != nil {
		return err
	}
	return v.redirect(attemptURL(id))
}

func isPlayable(puzzleID string) bool {
	p, err := solvers.Find(puzzleID)
	return err == nil && p.Play != nil
}

// withAttempt finds the attempt that a visit's path names.
func (s *Server) withAttempt(h func(*visit, *attempts.Attempt) error) handler {
	return teacherOnly(func(v *visit) error { return h(v, s.attempts.Get(v.r.PathValue("attempt"))) })
}

// attemptPage is an attempt, open or finished.
type attemptPage struct {
	URL     string
	Heading trace.Text
	Header  *trace.Header
	Puzzle  *puzzle.Puzzle
	Setup   template.JS // of an open one
	Run     runCard     // of a finished one
	Seat    *seat       // if it is a pupil's
}

// showAttempt shows the board or, once the attempt is finished, the ways to its review and to a race.
func (s *Server) showAttempt(v *visit, a *attempts.Attempt) error {
	h, _, runID, err := a.Look()
	if err != nil {
		return err
	}
	p := attemptPage{URL: attemptURL(a.ID), Heading: words.Titles(h), Header: h}
	if p.Puzzle, err = solvers.Find(h.Puzzle); err != nil {
		return err
	}
	if runID != 0 {
		run, err := s.open(v, strconv.Itoa(runID))
		if err != nil {
			return err
		}
		p.Run = s.runCard(v, recorder.Listing{Summary: run.Summary})
		return v.render("finished-attempt", p.Heading, p)
	}
	board, err := boardPage(v, a, p)
	if err != nil {
		return err
	}
	return v.sendPage(board)
}

// boardPage is the page on which an open attempt is played.
func boardPage(v *visit, a *attempts.Attempt, p attemptPage) (page.Page, error) {
	state, err := a.Do(v.ctx(), attempts.Batch{})
	if err != nil {
		return page.Page{}, err
	}
	noHints := p.Seat != nil && !p.Seat.Activity.Hints
	setup, err := page.JSON(tryit.Setup{URL: p.URL, View: p.Header.View, Start: p.Header.Start, State: state, NoHints: noHints}, v.Lang)
	if err != nil {
		return page.Page{}, err
	}
	p.Setup = template.JS(setup) // JSON escapes whatever could end a script
	board := v.page("attempt", p.Heading, p)
	board.Styles, board.Scripts = append(board.Styles, tryit.CSS), append(board.Scripts, tryit.Script())
	return board, nil
}

// act takes a batch of actions, and answers with the attempt's state once they are stored.
func (s *Server) act(v *visit, a *attempts.Attempt) error {
	batch, err := v.postedBatch()
	if err != nil {
		return err
	}
	return v.sendState(a, batch)
}

func (v *visit) postedBatch() (attempts.Batch, error) {
	var batch attempts.Batch
	err := json.NewDecoder(http.MaxBytesReader(v.w, v.r.Body, maxSmallForm)).Decode(&batch)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return batch, err
	}
	switch {
	case len(batch.Actions) > maxBatchActions:
		return batch, refuse(http.StatusRequestEntityTooLarge, "Send at most %d actions at a time.", maxBatchActions)
	case err != nil, len(batch.Sender) > maxSenderBytes, len(batch.Actions) > 0 && (batch.Sender == "" || batch.First < 1):
		return batch, refuse(http.StatusBadRequest, "Send JSON with a short “sender”, a “first” of 1 or more, and “actions”.")
	}
	return batch, nil
}

func (v *visit) sendState(a *attempts.Attempt, batch attempts.Batch) error {
	state, err := a.Do(v.ctx(), batch)
	if err != nil {
		return err
	}
	return v.sendJSON(state)
}

// finishAttempt leads to the attempt's review or, if the form says so, to the choice of a race.
func (s *Server) finishAttempt(v *visit, a *attempts.Attempt) error {
	form, err := v.posted(maxSmallForm)
	if err != nil {
		return err
	}
	run, err := a.Finish(v.ctx())
	if err != nil {
		return err
	}
	if form.Get("then") == "race" {
		return v.redirect(attemptURL(a.ID))
	}
	return v.redirect(runURL(run))
}

// raceAttempt records a finished attempt's puzzle with a strategy, and leads on to their race.
func (s *Server) raceAttempt(v *visit, a *attempts.Attempt) error {
	posted, err := v.posted(maxSmallForm)
	if err != nil {
		return err
	}
	h, _, run, err := a.Look()
	if err != nil {
		return err
	}
	if run == 0 {
		return v.redirect(attemptURL(a.ID))
	}
	f, err := blankForm(v, h.Puzzle, "record")
	if err != nil {
		return err
	}
	f.Sent, f.values = true, url.Values{
		"source": {fromText}, fromText: {h.Input}, "title": {h.Title}, "strategy": {posted.Get("strategy")}, "page-id": {a.ID},
	}
	for key, value := range h.Options {
		f.values.Set(optionPrefix+key, value)
	}
	t, err := s.tasks.start(f, func(ctx context.Context, t *task) error {
		solver, jobs, err := s.prepare(ctx, t, f.Value("strategy"))
		if err != nil {
			return err
		}
		summary, err := solver.One(ctx, jobs[0])
		t.Result = "/compare/race?" + url.Values{"run": {strconv.Itoa(run), strconv.Itoa(summary.Run)}}.Encode() + "#step=0"
		return cmp.Or(err, ctx.Err())
	})
	if err != nil {
		return err
	}
	return t.goTo(v)
}

func (s *Server) removeAttempt(v *visit, a *attempts.Attempt) error {
	if err := s.store.RemoveAttempt(a.ID); err != nil {
		return err
	}
	return v.redirect("/")
}

// attemptCard is an open attempt on the front page.
type attemptCard struct {
	recorder.Attempt
	URL                 string
	Heading, PuzzleName trace.Text
	Picture             template.HTML
}

func (s *Server) attemptCards(v *visit) (cards []attemptCard, err error) {
	open, err := s.store.OpenAttempts(listedAttempts)
	for _, row := range open {
		// One that cannot be read is listed all the same, so that it can be deleted.
		card := attemptCard{Attempt: row, URL: attemptURL(row.ID), Heading: trace.Msg("Damaged attempt")}
		if h, board, _, err := s.attempts.Get(row.ID).Look(); err == nil {
			card.Heading, card.PuzzleName = words.Titles(h), h.Messages.Puzzle
			card.Picture = s.picture(v, row.ID+" "+strconv.Itoa(row.Actions), func() (*trace.Header, []int, error) { return h, board, nil })
		}
		cards = append(cards, card)
	}
	return cards, err
}
