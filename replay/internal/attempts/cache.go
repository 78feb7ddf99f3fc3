package attempts

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"sync"

	"example.com/glassbox/recorder"
)

// keptAttempts is how many attempts stay in memory.
const keptAttempts = 256

// Cache holds the attempts of one store that were used last. It is safe for concurrent use.
type Cache struct {
	Store *recorder.Store

	mu     sync.Mutex
	recent []*Attempt // the last one used comes last
}

// Start stores a new attempt, and returns its ID, which cannot be guessed.
func (c *Cache) Start(setup Setup) (string, error) {
	if err := setup.Check(); err != nil {
		return "", err
	}
	content, err := json.Marshal(setup)
	if err != nil {
		return "", err
	}
	id := rand.Text()
	return id, c.Store.AddAttempt(id, content)
}

// Get returns an attempt without reading it. If there is none, its methods return [recorder.ErrNoAttempt].
func (c *Cache) Get(id string) *Attempt {
	c.mu.Lock()
	defer c.mu.Unlock()
	var a *Attempt
	if i := slices.IndexFunc(c.recent, func(a *Attempt) bool { return a.ID == id }); i >= 0 {
		a = c.recent[i]
		c.recent = slices.Delete(c.recent, i, i+1)
	} else {
		a = &Attempt{ID: id, store: c.Store}
	}
	if c.recent = append(c.recent, a); len(c.recent) > keptAttempts {
		c.recent = slices.Delete(c.recent, 0, 1)
	}
	return a
}
