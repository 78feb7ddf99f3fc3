package server

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/classroom"
)

const (
	classURL = "/class"
	// deviceCookie holds a browser's secret. It names no port, so that it outlives a restart on another.
	deviceCookie = "glassbox-device"
	deviceMaxAge = 30 * 24 * 60 * 60 // seconds
)

// device names the visitor's browser by a hash, so that a copy of the database lets no one in.
// It is empty for a stranger.
func (v *visit) device() string {
	if secret := cookie(v.r, deviceCookie); secret != "" {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(secret)))
	}
	return ""
}

// lobby is where pupils join the open activity, and take turns on one device.
type lobby struct {
	Announced int
	Activity  *classroom.Activity // nil if none is open
	Here      []recorder.Pupil    // this device's, in that activity or else in their last
	Earlier   []string            // nicknames that this device has used, and that can join with a tap
	FormID    string
	Nickname  field
}

func (s *Server) showLobby(v *visit) error { return s.renderLobby(v, "", nil) }

func (s *Server) renderLobby(v *visit, typed string, fault error) error {
	if !s.shared() {
		return errNotShared
	}
	secret := cookie(v.r, deviceCookie)
	if secret == "" {
		secret = rand.Text()
	}
	http.SetCookie(v.w, &http.Cookie{Name: deviceCookie, Value: secret, Path: "/", MaxAge: deviceMaxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	l := lobby{Announced: v.OpenActivity, FormID: rand.Text(), Nickname: v.nicknameField(typed, fault)}
	var known []recorder.Pupil
	if err := v.allowance.reads.pass(v.ctx(), func() (err error) {
		if l.Activity, err = classroom.ReadActivity(s.store.OpenActivity()); err == nil || errors.Is(err, recorder.ErrNoActivity) {
			known, err = s.store.PupilsOn(v.device())
		}
		return err
	}); err != nil {
		return err
	}
	l.sort(known)
	return v.renderClass("lobby", trace.Msg("Class activity"), l)
}

func (l *lobby) sort(known []recorder.Pupil) {
	for _, p := range known {
		if l.Activity == nil && p.Activity == known[0].Activity || l.Activity != nil && p.Activity == l.Activity.ID {
			l.Here = append(l.Here, p)
		}
	}
	for _, p := range known {
		if !slices.ContainsFunc(l.Here, func(here recorder.Pupil) bool { return here.Name == p.Name }) && !slices.Contains(l.Earlier, p.Name) {
			l.Earlier = append(l.Earlier, p.Name)
		}
	}
}

// nicknameField also sets the status of the page, if there is a fault.
func (v *visit) nicknameField(typed string, fault error) field {
	f := field{Name: "nickname", Value: typed, Free: true, Label: trace.Msg("Nickname"),
		Help: trace.Msgf("At most %d characters. It need not be a real name.", classroom.MaxNickname)}
	if fault != nil {
		r := explain(fault, v.Teacher)
		v.status, f.Problem = r.status, &problem{Field: f.Name, Why: r.why}
	}
	return f
}

// joinActivity seats a pupil in the activity that their form was made for.
func (s *Server) joinActivity(v *visit) error {
	form, err := v.posted(maxNicknameForm)
	if err != nil {
		return err
	}
	address, _, _ := net.SplitHostPort(v.r.RemoteAddr)
	if err := s.rates.wait(v.ctx(), address, joinBurst); err != nil {
		return err
	}
	id, err := s.seatPupil(v, form.Get("activity"), form.Get("form-id"), form.Get("nickname"))
	if err != nil {
		return s.renderLobby(v, form.Get("nickname"), err)
	}
	return v.redirect(pupilURL(id))
}

func (s *Server) seatPupil(v *visit, activity, formID, nickname string) (string, error) {
	if v.device() == "" || formID == "" {
		return "", refuse(http.StatusBadRequest, "glassbox needs a cookie to keep your place. Allow cookies, and try again.")
	}
	var a *classroom.Activity
	err := v.allowance.reads.pass(v.ctx(), func() (err error) {
		a, err = classroom.ReadActivity(s.store.OpenActivity())
		return err
	})
	if errors.Is(err, recorder.ErrNoActivity) || err == nil && strconv.Itoa(a.ID) != activity {
		return "", recorder.ErrActivityClosed
	} else if err != nil {
		return "", err
	}
	return a.Join(s.store, v.device(), formID, nickname)
}
