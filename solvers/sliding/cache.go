package sliding

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/glassbox/recorder/trace"
)

const (
	// maxLoaded bounds the memory of a long-lived process that meets many shapes of board.
	maxLoaded = 4
	// minCached is the fewest cells whose tables are worth a file.
	minCached = 10
)

// loaded holds the tables that this process has, by the name of their file.
var loaded = struct {
	sync.Mutex
	byName map[string]*patterns
}{byName: map[string]*patterns{}}

var buildingTables = trace.Text{EN: "building pattern databases", TR: "örüntü veritabanları hazırlanıyor"}

// loadPatterns returns the tables for a goal whose gap is in the given cell: from
// memory, from the user's cache folder, or newly built. A fault in the cache only
// costs time. The report may unwind the stack.
func loadPatterns(f *frame, hole int, report func(task trace.Text, done, total int)) *patterns {
	name := fmt.Sprintf("patterns-%dx%d-%s.bin", f.rows, f.columns, f.name(hole))
	loaded.Lock()
	defer loaded.Unlock()
	if p, ok := loaded.byName[name]; ok {
		return p
	}
	p := f.partition(hole)
	file := cacheFile{layout: fmt.Sprint(name, *p)}
	if folder, err := os.UserCacheDir(); err == nil && f.size() >= minCached {
		file.path = filepath.Join(folder, "glassbox", name)
	}

	groups, size := slices.Concat(p[0], p[1]), 0
	for _, g := range groups {
		size += f.entries(len(g.homes))
	}
	tables := file.read(size)
	if tables == nil {
		for i, g := range groups {
			tables = append(tables, f.buildTable(g.homes, func() { report(buildingTables, i, len(groups)) })...)
		}
		_ = file.write(tables) // they will be built again next time
	}
	for _, set := range p {
		for i := range set {
			entries := f.entries(len(set[i].homes))
			set[i].table, tables = tables[:entries], tables[entries:]
		}
	}
	if len(loaded.byName) == maxLoaded {
		clear(loaded.byName)
	}
	loaded.byName[name] = p
	return p
}

// cacheFile holds tables after a checksum, which also covers what they are tables of.
type cacheFile struct {
	path   string // "" if there is to be none
	layout string
}

func (c cacheFile) checksum(tables []byte) []byte {
	hash := sha256.New()
	hash.Write([]byte(c.layout))
	hash.Write(tables)
	return hash.Sum(nil)
}

// read returns nil unless the file holds sound tables of the given size.
func (c cacheFile) read(size int) []byte {
	if info, err := os.Stat(c.path); err != nil || info.Size() != int64(sha256.Size+size) {
		return nil
	}
	content, err := os.ReadFile(c.path)
	if err != nil || len(content) != sha256.Size+size || !bytes.Equal(content[:sha256.Size], c.checksum(content[sha256.Size:])) {
		return nil
	}
	return content[sha256.Size:]
}

// write replaces the file whole or not at all, so that other processes never see half of it.
func (c cacheFile) write(tables []byte) error {
	if c.path == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(c.path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(c.path), "draft-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(append(c.checksum(tables), tables...))
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), c.path)
}
