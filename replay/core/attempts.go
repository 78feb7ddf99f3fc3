package core

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"sync"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

const (
	// keptAttempts is how many attempts stay in memory.
	keptAttempts = 256
	// maxAttemptSlots bounds a board, which a page is sent after each move.
	maxAttemptSlots = 250_000
)

// Attempts is the attempts of one store. It is safe for concurrent use.
type Attempts struct {
	Store *recorder.Store

	mu     sync.Mutex
	recent []*Attempt // the last one used comes last
}

// Start stores a new attempt, and returns its ID, which cannot be guessed.
func (as *Attempts) Start(setup AttemptSetup) (string, error) {
	if err := setup.check(); err != nil {
		return "", err
	}
	content, err := json.Marshal(setup)
	if err != nil {
		return "", err
	}
	id := rand.Text()
	return id, as.Store.AddAttempt(id, content)
}

// check returns why a setup cannot be played by hand, if it cannot.
func (s AttemptSetup) check() error {
	position, err := s.position()
	if err != nil {
		return err
	}
	if len(position.Board()) > maxAttemptSlots {
		return puzzle.Errorf(0, "this board is too large to play by hand: the limit is %s places", trace.Count(maxAttemptSlots))
	}
	return nil
}

// Get returns an attempt without reading it. If there is none, its methods return [recorder.ErrNoAttempt].
func (as *Attempts) Get(id string) *Attempt {
	as.mu.Lock()
	defer as.mu.Unlock()
	var a *Attempt
	if i := slices.IndexFunc(as.recent, func(a *Attempt) bool { return a.ID == id }); i >= 0 {
		a = as.recent[i]
		as.recent = slices.Delete(as.recent, i, i+1)
	} else {
		a = &Attempt{ID: id, store: as.Store}
	}
	if as.recent = append(as.recent, a); len(as.recent) > keptAttempts {
		as.recent = slices.Delete(as.recent, 0, 1)
	}
	return a
}
