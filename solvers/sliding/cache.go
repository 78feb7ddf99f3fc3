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

// loaded holds the tables that this process has, by the name of their file. Some may be unbuilt.
var loaded = struct {
	sync.Mutex
	byName map[string]*patterns
}{byName: map[string]*patterns{}}

var buildingTables = trace.Text{EN: "building pattern databases", TR: "örüntü veritabanları hazırlanıyor"}

// loadPatterns returns the tables for a goal whose gap is in the given cell: from
// memory, from the user's cache folder, or newly built. A fault in the cache only
// costs time. The report may unwind the stack, and the tables built by then are kept.
func loadPatterns(f *frame, hole int, report func(task trace.Text, done, total int)) *patterns {
	for !loaded.TryLock() { // a solve that waits for another's tables can still be stopped
		time.Sleep(10 * time.Millisecond)
		report(buildingTables, 0, 2*f.groupCount())
	}
	defer loaded.Unlock()
	name := fmt.Sprintf("patterns-%dx%d-%s.bin", f.rows, f.columns, f.name(hole))
	p, known := loaded.byName[name]
	if known && !slices.ContainsFunc(p.groups(), isUnbuilt) {
		return p
	}
	unbuilt := f.partition(hole)
	file := cacheFile{layout: fmt.Sprint(name, *unbuilt)}
	if folder, err := os.UserCacheDir(); err == nil && f.size() >= minCached {
		file.path = filepath.Join(folder, "glassbox", name)
	}
	if !known {
		if len(loaded.byName) == maxLoaded {
			clear(loaded.byName)
		}
		p, loaded.byName[name] = unbuilt, unbuilt
		f.unpack(file.read(), p.groups())
	}

	groups, grown := p.groups(), false
	defer func() {
		if grown {
			_ = file.write(pack(groups)) // they will be built again next time
		}
	}()
	for i, g := range groups {
		if isUnbuilt(g) {
			g.planes, grown = f.buildTable(g.homes, hole, func() { report(buildingTables, i, len(groups)) }), true
		}
	}
	return p
}

func (p *patterns) groups() (all []*group) {
	for _, set := range p {
		for i := range set {
			all = append(all, &set[i])
		}
	}
	return all
}

func isUnbuilt(g *group) bool { return len(g.planes) == 0 }

// pack returns the pieces of a cache file: for each group that is built, the number of its planes, and then those.
func pack(groups []*group) (pieces [][]byte) {
	for _, g := range groups {
		if isUnbuilt(g) {
			break
		}
		pieces = append(append(pieces, []byte{byte(len(g.planes))}), g.planes...)
	}
	return pieces
}

// unpack gives the first groups their tables, for as many as the content has.
func (f *frame) unpack(content []byte, groups []*group) {
	for _, g := range groups {
		entries := f.entries(len(g.homes))
		if len(content) == 0 || len(content) <= int(content[0])*entries {
			return
		}
		end := 1 + int(content[0])*entries
		g.planes, content = slices.Collect(slices.Chunk(content[1:end], entries)), content[end:]
	}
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
