package server

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/lesson"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

// race records the form's puzzle with each chosen strategy, and leads on to their comparison.
func (s *Server) race(ctx context.Context, t *task) error {
	strategies := t.Form.values["strategy"]
	if err := checkComparedCount(len(strategies)); err != nil {
		return inField("strategy", err)
	}
	solver, jobs, err := s.prepare(ctx, t, strategies...)
	if err != nil {
		return err
	}
	runs, err := solver.Runs(ctx, jobs, nil)
	if err != nil {
		return err
	}
	t.Result = comparisonURL(runs)
	return nil
}

func comparisonURL(runs []*trace.Run) string {
	query := url.Values{}
	for _, run := range runs {
		query.Add("run", strconv.Itoa(run.Summary.Run))
	}
	return "/compare?" + query.Encode()
}

func checkComparedCount(count int) error {
	if count < 2 || count > maxComparedRuns {
		return refuse(http.StatusUnprocessableEntity, "Tick from 2 to %d to compare.", maxComparedRuns)
	}
	return nil
}

// comparedRuns opens the runs that a visit's query names.
func (s *Server) comparedRuns(v *visit) ([]*trace.Run, error) {
	ids := v.r.URL.Query()["run"]
	if err := checkComparedCount(len(ids)); err != nil {
		return nil, err
	}
	runs := make([]*trace.Run, len(ids))
	for i, id := range ids {
		run, err := s.open(v, id)
		if err != nil {
			return nil, err
		}
		if runs[i] = run; !solvers.SamePuzzle(runs[0].Header, run.Header) {
			return nil, refuse(http.StatusUnprocessableEntity, "Recordings %d and %d are of different puzzles, so they cannot be compared.", runs[0].Summary.Run, run.Summary.Run)
		}
	}
	return runs, nil
}

// offerComparison lists some runs, and the ways to set them side by side.
func (s *Server) offerComparison(v *visit) error {
	runs, err := s.comparedRuns(v)
	if err != nil {
		return err
	}
	var cards []runCard
	for _, run := range runs {
		cards = append(cards, s.runCard(v, recorder.Listing{Summary: run.Summary}))
	}
	return v.render("comparison", trace.Msg("Comparison"), cards)
}

func (s *Server) compare(v *visit) error {
	runs, err := s.comparedRuns(v)
	if err != nil {
		return err
	}
	return s.sendLesson(v, "comparison", runs, comparisonURL(runs), func(w io.Writer, format lesson.Format, back string) error {
		return lesson.Compare(v.ctx(), w, runs, lesson.CompareOptions{Lang: v.Lang, Format: format, Back: back})
	})
}

func (s *Server) quiz(v *visit, run *trace.Run) error {
	query := v.r.URL.Query()
	if lesson.Format(query.Get("format")) == lesson.Moodle && !v.Teacher { // it is for marks
		return errTeacherOnly
	}
	count, err := number(query.Get("count"), lesson.DefaultQuestions, 1, lesson.MaxQuestions)
	if err != nil {
		return err
	}
	seed, err := number(query.Get("seed"), 1, 0, math.MaxInt32)
	if err != nil {
		return err
	}
	return s.sendLesson(v, fmt.Sprintf("quiz-%d-of-%d", seed, count), []*trace.Run{run}, runURL(run.Summary.Run), func(w io.Writer, format lesson.Format, back string) error {
		_, err := lesson.Quiz(v.ctx(), w, run, lesson.QuizOptions{Lang: v.Lang, Format: format, Count: count, Seed: uint64(seed), Back: back})
		return err
	})
}

// sendLesson shows a page that leads back or, if the query names a format, downloads a file.
func (s *Server) sendLesson(v *visit, name string, runs []*trace.Run, back string, write func(w io.Writer, format lesson.Format, back string) error) error {
	format := v.r.URL.Query().Get("format")
	if format == "" {
		return s.sendCached(v, v.allowance.exports, name, runs, func(w io.Writer) error { return write(w, lesson.HTML, back) })
	}
	return s.download(v, fmt.Sprintf("glassbox-%d-%s.%s", runs[0].Summary.Run, name, format), "", runs, func(w io.Writer) error {
		return write(w, lesson.Format(format), "")
	})
}

// worksheets makes a class's sheets and their key. Their runs are not stored.
func (*Server) worksheets(ctx context.Context, t *task) error {
	f := t.Form
	count, err := f.number("count", 1, lesson.MaxSheets)
	if err != nil {
		return err
	}
	options := lesson.SheetOptions{Lang: f.lang, Copies: 1, Title: f.Value("title"), Bare: f.Value("bare") != ""}
	var runs []*trace.Run
	if f.origin() == fromGenerator {
		runs, err = t.solveBatch(ctx, count)
	} else {
		runs, err = t.solveOne(ctx)
		options.Copies = count
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	t.begin(trace.Msg("Laying out the sheets"))
	var sheets, key bytes.Buffer
	err = cmp.Or(lesson.Worksheets(ctx, &sheets, runs, options), lesson.AnswerKey(ctx, &key, runs, options))
	t.Files = []file{
		{"worksheets.html", trace.Msg("Worksheets"), sheets.Bytes()},
		{"key.html", trace.Msg("Answer key"), key.Bytes()},
	}
	return err
}

func (t *task) solveBatch(ctx context.Context, count int) ([]*trace.Run, error) {
	f := t.Form
	making, err := f.options(generatorPrefix, f.generatorOptions())
	if err != nil {
		return nil, err
	}
	options, err := f.options(optionPrefix, f.Puzzle.Options)
	if err != nil {
		return nil, err
	}
	maps.Copy(options, making)
	t.begin(generating)
	runs, err := lesson.SolveBatch(ctx, f.Puzzle, lesson.Batch{Count: count, Seed: rand.Uint64(), Strategy: f.Value("strategy"), Options: options})
	return runs, inField(fromGenerator, err)
}

func (t *task) solveOne(ctx context.Context) ([]*trace.Run, error) {
	jobs, err := t.jobs(ctx, t.Form.Value("strategy"))
	if err != nil {
		return nil, err
	}
	t.begin(jobs[0].Header.Messages.Strategy)
	run, err := jobs[0].Record(ctx, puzzle.Limits{MaxSteps: puzzle.DefaultMaxSteps, Progress: t.report})
	return []*trace.Run{run}, err
}

func (s *Server) taskFile(v *visit) error {
	t, err := s.tasks.find(v)
	if err != nil || !t.Finished() || t.err != nil {
		return errNoPage
	}
	i := slices.IndexFunc(t.Files, func(f file) bool { return f.Name == v.r.PathValue("file") })
	if i < 0 {
		return errNoPage
	}
	return v.send(htmlType, t.Files[i].content)
}
