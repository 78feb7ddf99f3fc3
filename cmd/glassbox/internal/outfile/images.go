package outfile

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// Images are the pictures of a document. They wait in a temporary folder until
// the document is whole, and then move to a folder that is named after it.
type Images struct {
	dir, temporary string
	exists         bool // dir was there before
	names          map[string]bool
	mu             sync.Mutex // keeps a save from racing Discard
}

// NewImages returns an empty set of pictures. The caller must call Discard.
func NewImages(document string) *Images {
	m := &Images{dir: strings.TrimSuffix(document, filepath.Ext(document)) + "-images", names: map[string]bool{}}
	parent := filepath.Dir(m.dir)
	if info, err := os.Stat(m.dir); err == nil && info.IsDir() {
		parent, m.exists = m.dir, true
	}
	m.temporary = filepath.Join(parent, temporaryPrefix+rand.Text())
	return m
}

// Path returns where a picture will be.
func (m *Images) Path(name string) string { return filepath.Join(m.dir, name) }

// Save adds a picture, and returns its URL from the document.
func (m *Images) Save(ctx context.Context, name, svg string) (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	err := ctx.Err()
	if err == nil && len(m.names) == 0 {
		err = os.Mkdir(m.temporary, 0o777)
	}
	if err == nil {
		m.names[name] = true
		err = os.WriteFile(filepath.Join(m.temporary, name), []byte(svg), 0o666)
	}
	return strings.ReplaceAll(url.QueryEscape(filepath.Base(m.dir)), "+", "%20") + "/" + name, named(m.Path(name), err)
}

// Commit puts the pictures in place.
func (m *Images) Commit() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.exists && len(m.names) > 0 {
		return named(m.dir, os.Rename(m.temporary, m.dir))
	}
	for name := range m.names {
		if err := os.Rename(filepath.Join(m.temporary, name), m.Path(name)); err != nil {
			return named(m.Path(name), err)
		}
	}
	return nil
}

// Discard removes whatever has not been committed.
func (m *Images) Discard() {
	m.mu.Lock()
	defer m.mu.Unlock()
	_ = os.RemoveAll(m.temporary) // there is nothing more to try
}
