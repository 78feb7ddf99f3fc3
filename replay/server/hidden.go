package server

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"

	"example.com/glassbox/recorder"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/replay/internal/classroom"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

var errHidden = refuse(http.StatusForbidden, "Your teacher is keeping this recording hidden for now.")

// hiddenRuns says which runs are kept from pupils at one moment. Every way to a run asks
// [Server.isHidden] before it looks in any cache: opening it, listing it, and following it.
type hiddenRuns struct {
	runs    []int    // that the teacher has hidden, ascending
	digests [][]byte // of the open activity's puzzles
}

func (hidden hiddenRuns) none() bool { return len(hidden.runs) == 0 && len(hidden.digests) == 0 }

func (hidden hiddenRuns) byTeacher(run int) bool {
	_, found := slices.BinarySearch(hidden.runs, run)
	return found
}

// textDigest leaves out the options, since a run with others still gives much of a solution away.
func textDigest(setup attempts.Setup) []byte {
	digest := sha256.Sum256([]byte(setup.Puzzle + "\n" + setup.Input))
	return digest[:]
}

// puzzleDigests joins the digest of a puzzle's text to that of its identity, which
// also knows it in another spelling, such as a student's with the nuts in another order.
func puzzleDigests(setup attempts.Setup) []byte {
	digests := textDigest(setup)
	if identity := solvers.Identity(setup.Puzzle, puzzle.Source{Text: setup.Input, Options: setup.Options}); identity != "" {
		digest := sha256.Sum256([]byte(setup.Puzzle + "\x00" + identity))
		digests = append(digests, digest[:]...)
	}
	return digests
}

func (s *Server) hiddenRuns(v *visit) (hidden hiddenRuns, err error) {
	var setups []attempts.Setup
	if err := v.allowance.reads.pass(v.ctx(), func() (err error) {
		if hidden.runs, err = s.store.Hidden(); err != nil {
			return err
		}
		activity, err := classroom.ReadActivity(s.store.OpenActivity())
		if errors.Is(err, recorder.ErrNoActivity) {
			return nil
		} else if err != nil {
			return err
		}
		setups = activity.Puzzles
		return nil
	}); err != nil {
		return hidden, err
	}
	for _, setup := range setups {
		key := fmt.Sprintf("digests of %x %q", textDigest(setup), setup.Options)
		digests, err := s.cache.get(v.ctx(), v.allowance.reads, key, func() ([]byte, error) { return puzzleDigests(setup), nil })
		if err != nil {
			return hidden, err
		}
		hidden.digests = slices.AppendSeq(hidden.digests, slices.Chunk(digests, sha256.Size))
	}
	return hidden, nil
}

// isHidden reports whether pupils are kept from a run. One that cannot be read may be of any puzzle, so it counts.
func (s *Server) isHidden(v *visit, hidden hiddenRuns, run int) bool {
	if hidden.byTeacher(run) || len(hidden.digests) == 0 {
		return hidden.byTeacher(run)
	}
	digests, err := s.cache.get(v.ctx(), v.allowance.reads, "puzzle of "+strconv.Itoa(run), func() ([]byte, error) {
		opened, err := s.store.Run(run)
		if err != nil {
			return nil, err
		}
		return puzzleDigests(attempts.SetupOf(opened.Header, nil)), nil
	})
	return err != nil || slices.ContainsFunc(hidden.digests, func(d []byte) bool { return bytes.Contains(digests, d) })
}

// checkVisible refuses a pupil a hidden run.
func (s *Server) checkVisible(v *visit, run int) error {
	if v.Teacher {
		return nil
	}
	hidden, err := s.hiddenRuns(v)
	if err == nil && s.isHidden(v, hidden, run) {
		return errHidden
	}
	return err
}

// screenLead tells the class's streams whether they may follow a run. If that cannot be told, they may not.
func (s *Server) screenLead(v *visit, run int) {
	if run != 0 {
		s.live.screen(run, func() bool {
			hidden, err := s.hiddenRuns(v)
			return err != nil || s.isHidden(v, hidden, run)
		})
	}
}

// setHidden hides a run or, if the form says so, reveals it.
func (s *Server) setHidden(v *visit) error {
	form, err := v.posted(maxSmallForm)
	if err != nil {
		return err
	}
	id, err := number(v.r.PathValue("run"), 0, 1, math.MaxInt)
	if err != nil {
		return errNoRun
	}
	if err := s.store.SetHidden(id, !form.Has("reveal")); err != nil {
		return err
	}
	s.screenLead(v, s.live.now().Run)
	if from := v.Back(); from != "" {
		return v.redirect(from)
	}
	return v.redirect("/#recordings")
}
