package server

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"mime"
	"net/http"
	"os"
	"slices"
	"sync"

	"golang.org/x/sync/singleflight"

	"example.com/glassbox/recorder/trace"
)

const maxSpoolBytes = 512 << 20

// download answers with a file that is made from runs. The variant names all else that it depends on.
// A class shares one copy, which is made whole first, so that a slow reader holds up no one.
func (s *Server) download(v *visit, name, variant string, runs []*trace.Run, write func(io.Writer) error) error {
	if v.Teacher {
		return v.stream(name, write)
	}
	key := v.cacheKey(name+" "+variant, runs)
	err := buildOnce(v.ctx(), &s.spool.building, v.allowance.exports, key, s.spool.has, func() error { return s.spool.add(key, write) })
	if err != nil {
		return err
	}
	return v.stream(name, func(w io.Writer) error { return s.spool.copy(w, key) })
}

// stream sends a file as it is written. After a fault part way through it breaks
// the connection, so that the browser does not take half a file for the whole.
func (v *visit) stream(name string, write func(io.Writer) error) error {
	file := &attachment{w: v.w, name: name}
	err := write(file)
	if err != nil && file.begun {
		panic(http.ErrAbortHandler)
	}
	return err
}

// attachment sets its headers with its first byte, so that until then a refusal is still a page.
type attachment struct {
	w     http.ResponseWriter
	name  string
	begun bool
}

func (a *attachment) Write(p []byte) (int, error) {
	if !a.begun {
		a.begun = true
		a.w.Header().Set("Content-Type", "application/octet-stream")
		a.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.name}))
	}
	return a.w.Write(p)
}

// spool keeps the pupils' downloads in temporary files. The oldest goes first.
type spool struct {
	building singleflight.Group

	mu    sync.Mutex
	files []spooledFile
	bytes int64
}

type spooledFile struct {
	key, path string
	size      int64
}

// path returns the file for a key, or "".
func (s *spool) path(key string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.files, func(f spooledFile) bool { return f.key == key }); i >= 0 {
		return s.files[i].path
	}
	return ""
}

func (s *spool) has(key string) bool { return s.path(key) != "" }

func (s *spool) add(key string, write func(io.Writer) error) error {
	file, err := os.CreateTemp("", "glassbox-download-")
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	err = cmp.Or(write(out), out.Flush())
	size, seekErr := file.Seek(0, io.SeekCurrent)
	if err = cmp.Or(err, seekErr, file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shrink(maxSpoolBytes - size)
	s.files, s.bytes = append(s.files, spooledFile{key, file.Name(), size}), s.bytes+size
	return nil
}

func (s *spool) copy(w io.Writer, key string) error {
	file, err := os.Open(s.path(key))
	if err != nil {
		return errBusy // newer files have pushed it out already
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// shrink removes files until at most limit bytes are left. Windows keeps one that is being read, for the next time.
func (s *spool) shrink(limit int64) {
	s.files = slices.DeleteFunc(s.files, func(f spooledFile) bool {
		if s.bytes <= limit {
			return false
		}
		if err := os.Remove(f.path); err != nil && !errors.Is(err, os.ErrNotExist) {
			return false
		}
		s.bytes -= f.size
		return true
	})
}

func (s *spool) clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shrink(-1)
}
