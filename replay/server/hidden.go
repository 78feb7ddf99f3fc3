package server

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"math"
	"net/http"
	"slices"
	"strconv"

	"example.com/glassbox/recorder"
	"example.com/glassbox/replay/internal/classroom"
)

var errHidden = refuse(http.StatusForbidden, "Your teacher is keeping this recording hidden for now.")

// secrets says which runs are kept from pupils at one moment. Every way to a run asks
// [Server.isHidden] before it looks in any cache: opening it, listing it, and following it.
type secrets struct {
	runs    []int    // that the teacher has hidden, ascending
	digests [][]byte // of the open activity's puzzles
}

func (k secrets) none() bool { return len(k.runs) == 0 && len(k.digests) == 0 }

func (k secrets) byTeacher(run int) bool {
	_, found := slices.BinarySearch(k.runs, run)
	return found
}

// puzzleDigest leaves out the options, since a run with others still gives much of a solution away.
func puzzleDigest(puzzle, input string) []byte {
	digest := sha256.Sum256([]byte(puzzle + "\n" + input))
	return digest[:]
}

func (s *Server) secrets(v *visit) (k secrets, err error) {
	err = v.allowance.reads.pass(v.ctx(), func() (err error) {
		if k.runs, err = s.store.Hidden(); err != nil {
			return err
		}
		activity, err := classroom.ReadActivity(s.store.OpenActivity())
		if errors.Is(err, recorder.ErrNoActivity) {
			return nil
		} else if err != nil {
			return err
		}
		for _, setup := range activity.Puzzles {
			k.digests = append(k.digests, puzzleDigest(setup.Puzzle, setup.Input))
		}
		return nil
	})
	return k, err
}

// isHidden reports whether pupils are kept from a run. One that cannot be read may be of any puzzle, so it counts.
func (s *Server) isHidden(v *visit, k secrets, run int) bool {
	if k.byTeacher(run) || len(k.digests) == 0 {
		return k.byTeacher(run)
	}
	digest, err := s.cache.get(v.ctx(), v.allowance.reads, "puzzle of "+strconv.Itoa(run), func() ([]byte, error) {
		opened, err := s.store.Run(run)
		if err != nil {
			return nil, err
		}
		return puzzleDigest(opened.Header.Puzzle, opened.Header.Input), nil
	})
	return err != nil || slices.ContainsFunc(k.digests, func(d []byte) bool { return bytes.Equal(d, digest) })
}

// checkVisible refuses a pupil a hidden run.
func (s *Server) checkVisible(v *visit, run int) error {
	if v.Teacher {
		return nil
	}
	k, err := s.secrets(v)
	if err == nil && s.isHidden(v, k, run) {
		return errHidden
	}
	return err
}

// screenLead tells the class's streams whether they may follow a run. If that cannot be told, they may not.
func (s *Server) screenLead(v *visit, run int) {
	if run != 0 {
		s.live.screen(run, func() bool {
			k, err := s.secrets(v)
			return err != nil || s.isHidden(v, k, run)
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
