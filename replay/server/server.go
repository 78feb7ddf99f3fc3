// Package server is glassbox in a browser: it lets people try puzzles, records and plays
// runs, makes lessons from them, and lets a class follow the teacher's step.
package server

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/attempts"
)

// Options shapes a server. The zero value serves this computer alone.
type Options struct {
	// Addr is the host and port to listen on. Without one, the server takes its
	// usual port, or any free one if that is taken.
	Addr string
	// Share opens the server to the network, where pupils can read, and take part in activities. Whoever opens
	// [Server.URL] becomes the teacher.
	Share bool
	// Lang is the language of a visitor who has not chosen one. Without it, their browser's is used.
	Lang trace.Lang
}

// Server serves one store of runs.
type Server struct {
	store    *recorder.Store
	lang     trace.Lang
	listener net.Listener
	place    place
	secret   string // empty unless the server is shared

	teachers, pupils allowance
	cache            cache
	uploads          cache // the files that forms were sent with
	spool            spool
	tasks            tasks
	attempts         attempts.Cache
	live             *broadcast
	rates            rates
	opening          sync.Mutex // held while an activity is opened, so that a double tap opens one
}

// Listen claims the server's address. [Server.Serve] must follow, and releases it.
func Listen(store *recorder.Store, o Options) (*Server, error) {
	listener, place, err := listen(o.Addr, o.Share)
	if err != nil {
		return nil, err
	}
	s := &Server{
		store: store, lang: knownLang(string(o.Lang), ""), listener: listener, place: place,
		teachers: newAllowance(), pupils: newAllowance(), live: newBroadcast(), attempts: attempts.Cache{Store: store},
	}
	if o.Share {
		s.secret = rand.Text()
		if err := s.announceActivity(); err != nil {
			return nil, errors.Join(err, listener.Close())
		}
	}
	return s, nil
}

// URL returns the teacher's address for the front page. On a shared server it holds the secret.
func (s *Server) URL() string {
	if s.shared() {
		return s.place.home + "?key=" + s.secret
	}
	return s.place.home
}

func (s *Server) shared() bool { return s.secret != "" }

// Serve answers requests until ctx ends. It then stops the solves in progress,
// and returns once their steps are stored.
func (s *Server) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer s.spool.clear()
	defer s.tasks.close()
	defer stop()
	web := &http.Server{
		Handler:           s.routes(),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(s.listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, web.Close())
	case <-ctx.Done():
	}
	// Browsers open spare connections and never use them, so the wait must end.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 500*time.Millisecond)
	defer cancel()
	if web.Shutdown(grace) != nil {
		return web.Close()
	}
	return nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, h := range s.handlers() {
		mux.Handle(pattern, s.guard(h))
	}
	return mux
}

// handlers lists the routes. They are a promise, which docs/routes.md states.
func (s *Server) handlers() map[string]handler {
	return map[string]handler{
		"GET /{$}":                      s.home,
		"GET /runs/{run}":               s.withRun(s.play),
		"GET /runs/{run}/chunks/{step}": s.withRun(s.chunk),
		"GET /runs/{run}/export":        s.withRun(s.export),
		"GET /runs/{run}/quiz":          s.withRun(s.quiz),
		"GET /compare":                  s.offerComparison,
		"GET /compare/race":             s.compare,
		"GET /follow":                   s.follow,
		"GET /live":                     s.stream,
		"GET /join":                     s.join,
		"/":                             func(*visit) error { return errNoPage },

		"GET /new/{puzzle}/{purpose}":    teacherOnly(s.showForm),
		"POST /new/{puzzle}/{purpose}":   teacherOnly(s.submitForm),
		"POST /preview/{puzzle}":         teacherOnly(s.showPreview),
		"GET /tasks/{task}":              teacherOnly(s.showTask),
		"GET /tasks/{task}/progress":     teacherOnly(s.taskProgress),
		"GET /tasks/{task}/files/{file}": teacherOnly(s.taskFile),
		"POST /tasks/{task}/cancel":      teacherOnly(s.cancelTask),
		"POST /runs/{run}/notes":         teacherOnly(s.withRun(s.setNote)),
		"POST /runs/{run}/delete":        teacherOnly(s.remove),
		"POST /runs/{run}/hide":          teacherOnly(s.setHidden),
		"POST /live":                     teacherOnly(s.lead),
		"DELETE /live":                   teacherOnly(s.stopLeading),

		"GET /activities/{activity}/results": teacherOnly(s.showResults),
		"POST /activities/{activity}/delete": teacherOnly(s.removeResults),

		"GET /import":                       teacherOnly(showImport),
		"POST /import":                      teacherOnly(s.importFiles),
		"GET /tasks/{task}/marks":           s.withMarking(markTable),
		"GET /tasks/{task}/feedback/{file}": s.withMarking(feedback),

		"POST /runs/{run}/try":             teacherOnly(s.withRun(s.tryFromStep)),
		"GET /attempts/{attempt}":          s.withAttempt(s.showAttempt),
		"POST /attempts/{attempt}/actions": s.withAttempt(s.act),
		"POST /attempts/{attempt}/finish":  s.withAttempt(s.finishAttempt),
		"POST /attempts/{attempt}/race":    s.withAttempt(s.raceAttempt),
		"POST /attempts/{attempt}/delete":  s.withAttempt(s.removeAttempt),

		"POST /runs/{run}/activities":         teacherOnly(s.withRun(s.setQuestions)),
		"GET /activities/{activity}":          s.withActivity(s.showActivity),
		"GET /activities/{activity}/progress": s.withActivity(s.activityProgress),
		"POST /activities/{activity}/close":   s.setOpen(false),
		"POST /activities/{activity}/open":    s.setOpen(true),
		"GET /pupils/{pupil}/details":         teacherOnly(s.withSeat(s.showPupil)),
		"POST /pupils/{pupil}/rename":         teacherOnly(s.withSeat(s.renamePupil)),
		"POST /pupils/{pupil}/remove":         teacherOnly(s.withSeat(s.removePupil)),

		"GET /class":                   s.showLobby,
		"POST /class":                  s.joinActivity,
		"GET /pupils/{pupil}":          s.withSeat(s.showWork),
		"POST /pupils/{pupil}/actions": s.withSeat(s.takeWork),
		"GET /pupils/{pupil}/review":   s.withSeat(s.reviewWork),
	}
}
