package sliding

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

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
	byName map[string]*tableSet
}{byName: map[string]*tableSet{}}

var buildingTables = trace.Msg("building pattern databases")

// tableSet is the tables for one goal, as far as they have been built.
type tableSet struct {
	patterns *patterns
	groups   []*group
	finished int // the groups whose tables are whole; the next may have a part of its own
	file     cacheFile
}

// loadPatterns returns the tables for a goal whose gap is in the given cell: from
// memory, from the user's cache folder, or newly built. A fault in the cache only
// costs time. The report may unwind the stack, and the work done by then is kept.
func loadPatterns(f *frame, hole int, report func(task trace.Text, done, total int)) *patterns {
	for !loaded.TryLock() { // a solve that waits for another's tables can still be stopped
		time.Sleep(time.Millisecond)
		report(buildingTables, 0, 2*f.groupCount())
	}
	defer loaded.Unlock()
	name := fmt.Sprintf("patterns-%dx%d-%s.bin", f.rows, f.columns, f.name(hole))
	set, ok := loaded.byName[name]
	if !ok {
		if len(loaded.byName) == maxLoaded {
			clear(loaded.byName)
		}
		set = f.readTables(name, hole)
		loaded.byName[name] = set
	}
	if set.finished < len(set.groups) {
		defer func() { _ = set.file.write(set.pack()) }() // after a failure they are built again next time
	}
	for ; set.finished < len(set.groups); set.finished++ {
		f.finishTable(set.groups[set.finished], hole, func() { report(buildingTables, set.finished, len(set.groups)) })
	}
	return set.patterns
}

// unfinished is added to the number of planes of a table that is partly built.
const unfinished = 0x80

// pack returns the pieces of a cache file: for each group that is begun, the number of its planes, and then those.
func (s *tableSet) pack() (pieces [][]byte) {
	for i, g := range s.groups[:min(s.finished+1, len(s.groups))] {
		count := byte(len(g.planes))
		if i == s.finished {
			count += unfinished
		}
		pieces = append(append(pieces, []byte{count}), g.planes...)
	}
	return pieces
}

// readTables returns as much of a goal's tables as the cache has.
func (f *frame) readTables(name string, hole int) *tableSet {
	s := &tableSet{patterns: f.partition(hole)}
	s.file.layout = fmt.Sprint(name, *s.patterns)
	if folder, err := os.UserCacheDir(); err == nil && f.size() >= minCached {
		s.file.path = filepath.Join(folder, "glassbox", name)
	}
	for _, groups := range s.patterns {
		for i := range groups {
			s.groups = append(s.groups, &groups[i])
		}
	}
	for content := s.file.read(); len(content) > 0 && s.finished < len(s.groups); s.finished++ {
		g := s.groups[s.finished]
		entries := f.entries(len(g.homes))
		end := 1 + int(content[0]&^unfinished)*entries
		if end > len(content) {
			break
		}
		if g.planes = slices.Collect(slices.Chunk(content[1:end], entries)); content[0]&unfinished != 0 {
			break
		}
		content = content[end:]
	}
	return s
}

// cacheFile holds tables after a checksum, which also covers what they are tables of.
type cacheFile struct {
	path   string // "" if there is to be none
	layout string
}

func (c cacheFile) checksum(pieces ...[]byte) []byte {
	hash := crc32.NewIEEE()
	hash.Write([]byte(c.layout))
	for _, piece := range pieces {
		hash.Write(piece)
	}
	return hash.Sum(nil)
}

// read returns the file's content, or nil unless that is sound.
func (c cacheFile) read() []byte {
	content, err := os.ReadFile(c.path)
	if err != nil || len(content) < crc32.Size || !bytes.Equal(content[:crc32.Size], c.checksum(content[crc32.Size:])) {
		return nil
	}
	return content[crc32.Size:]
}

// write replaces the file whole or not at all, so that other processes never see half of it.
func (c cacheFile) write(pieces [][]byte) error {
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
	for _, piece := range append([][]byte{c.checksum(pieces...)}, pieces...) {
		_, failure := draft.Write(piece)
		err = errors.Join(err, failure)
	}
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), c.path)
}
