package server

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/article"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/lesson"
)

var (
	//go:embed assets/run.css
	runCSS string
)

// open returns the run with the number that a visitor gave, unless it is hidden from them.
func (s *Server) open(v *visit, id string) (run *trace.Run, err error) {
	n, err := strconv.Atoi(id)
	if err != nil || n < 1 {
		return nil, errNoRun
	}
	if err := s.checkVisible(v, n); err != nil {
		return nil, err
	}
	err = v.allowance.reads.pass(v.ctx(), func() (err error) {
		run, err = s.store.Run(n)
		return err
	})
	return run, err
}

// withRun opens the run that a visit's path names.
func (s *Server) withRun(h func(*visit, *trace.Run) error) handler {
	return func(v *visit) error {
		run, err := s.open(v, v.r.PathValue("run"))
		if err != nil {
			return err
		}
		return h(v, run)
	}
}

// sendCached answers with a page that is made from runs, and that everyone of this visitor's kind shares.
func (s *Server) sendCached(v *visit, g gate, name string, runs []*trace.Run, write func(io.Writer) error) error {
	body, err := s.cache.get(v.ctx(), g, v.cacheKey(name, runs), func() ([]byte, error) {
		var body bytes.Buffer
		err := write(&body)
		return body.Bytes(), err
	})
	if err != nil {
		return err
	}
	return v.send(htmlType, body)
}

// cacheKey names a thing that is made from runs for this visitor's kind, by all that can change about them.
func (v *visit) cacheKey(name string, runs []*trace.Run) string {
	var key strings.Builder
	fmt.Fprintln(&key, name, v.Lang, v.Teacher)
	for _, run := range runs {
		fmt.Fprintf(&key, "%d %d %s %#v\n", run.Summary.Run, run.Summary.Steps, run.Summary.Outcome, run.Header.Notes)
	}
	return key.String()
}

// runControls is what the server adds to the player's bar.
type runControls struct {
	trace.Summary
	Notes                       string // JSON: the teacher's markdown, by step
	Formats                     []core.Format
	MaxNoteLength, MaxQuestions int
	Playable                    bool
	AttemptURL                  string // of the attempt that became this run, if one did
}

// play shows the player above the walkthrough. The page holds no steps, so any length of run opens.
func (s *Server) play(v *visit, run *trace.Run) error {
	return s.sendCached(v, v.allowance.pages, "play", []*trace.Run{run}, func(w io.Writer) error {
		a, err := article.New(v.ctx(), run, story.Normal, nil)
		if err != nil {
			return err
		}
		notes, err := json.Marshal(run.Header.Notes)
		if err != nil {
			return err
		}
		p := a.Page(v.ctx(), player.Options{Lang: v.Lang, ChunkURL: runURL(run.Summary.Run) + "/chunks/"})
		controls := runControls{run.Summary, string(notes), core.Formats, maxNoteLength, lesson.MaxQuestions, isPlayable(run.Header.Puzzle), ""}
		if attempt, err := s.store.AttemptOf(run.Summary.Run); err == nil {
			controls.AttemptURL = attemptURL(attempt.ID)
		} else if !errors.Is(err, recorder.ErrNoAttempt) {
			return err
		}
		return v.withControls(p, controls).Write(w)
	})
}

func (v *visit) withControls(p page.Page, controls runControls) page.Page {
	body := p.Body
	p.Styles = append(p.Styles, controlsCSS, runCSS)
	p.Scripts = append([]string{runScript()}, p.Scripts...) // first, so that it misses no event
	p.Body = func(w io.Writer) error {
		if err := v.execute(w, "controls", controls); err != nil {
			return err
		}
		return body(w)
	}
	return p
}

func (s *Server) chunk(v *visit, run *trace.Run) error {
	step, err := strconv.Atoi(v.r.PathValue("step"))
	if err != nil || step < 1 || step > run.Summary.Steps {
		return errNoPage
	}
	var chunk trace.Chunk
	if err := v.allowance.reads.pass(v.ctx(), func() (err error) {
		chunk, err = run.Chunks.At(step)
		return err
	}); err != nil {
		return err
	}
	return v.send("application/octet-stream", chunk.Data)
}

// setNote attaches, replaces or, given no text, removes the note on a step.
func (s *Server) setNote(v *visit, run *trace.Run) error {
	form, err := v.posted(maxSmallForm)
	if err != nil {
		return err
	}
	step, err := number(form.Get("step"), 0, 0, run.Summary.Steps)
	if err != nil {
		return err
	}
	note := strings.TrimSpace(strings.ReplaceAll(form.Get("text"), "\r\n", "\n"))
	if utf8.RuneCountInString(note) > maxNoteLength {
		return refuse(http.StatusRequestEntityTooLarge, "A note may have at most %s characters.", trace.Count(maxNoteLength))
	}
	if err := s.store.SetNote(run.Summary.Run, step, note); err != nil {
		return err
	}
	s.live.noteChanged(run.Summary.Run)
	return v.redirect(fmt.Sprintf("%s#step=%d", runURL(run.Summary.Run), step))
}

// remove does not open the run, so that a damaged one can be deleted.
func (s *Server) remove(v *visit) error {
	id, err := number(v.r.PathValue("run"), 0, 1, math.MaxInt)
	if err != nil {
		return errNoRun
	}
	if err := s.store.Remove(id); err != nil {
		return err
	}
	if s.live.now().Run == id {
		s.live.stop("")
	}
	return v.redirect("/#recordings")
}
