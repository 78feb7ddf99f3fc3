package recorder

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/glassbox/recorder/trace"
)

// copyFormat1 returns the path and the bytes of a copy of a database that the first release wrote.
func copyFormat1(t *testing.T) (path string, content []byte) {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("..", "cmd", "glassbox", "testdata", "format1", "runs.db"))
	if err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), "runs.db")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path, content
}

// playAll plays every run of a store to its end, and counts the steps.
func playAll(t *testing.T, s *Store) (steps int) {
	t.Helper()
	listings, err := s.List()
	if err != nil || len(listings) == 0 {
		t.Fatalf("%d runs, %v", len(listings), err)
	}
	for _, listing := range listings {
		run, err := s.Run(listing.Run)
		if err != nil {
			t.Fatal(err)
		}
		if err := run.Each(t.Context(), trace.Range{}, func(*trace.Cursor) error { steps++; return nil }); err != nil || run.Header.Grounds {
			t.Fatalf("run %d: grounds %t, %v", listing.Run, run.Header.Grounds, err)
		}
	}
	return steps
}

func TestFormat1MigratesWithItsFirstWrite(t *testing.T) {
	path, original := copyFormat1(t)
	s, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	steps := playAll(t, s)
	if now, err := os.ReadFile(path); err != nil || !bytes.Equal(now, original) {
		t.Errorf("reading changed the file (%v)", err)
	}
	if err := s.AddAttempt("first", []byte("{}")); err != nil { // format 1 has no table for it
		t.Fatal(err)
	}
	if version, err := identify(s.db); err != nil || version != DatabaseFormat() {
		t.Errorf("the format is %d, %v", version, err)
	}
	if after := playAll(t, s); after != steps {
		t.Errorf("%d steps became %d", steps, after)
	}
}

// Permissions do not bind root, so SQLite itself is told that it cannot write.
func TestFormat1IsReadWhereItCannotBeWritten(t *testing.T) {
	path, _ := copyFormat1(t)
	s := &Store{path: path, locks: newLockWaiter(t.Context(), nil)}
	if err := s.connect("ro"); err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	steps := playAll(t, s)
	if attempts, err := s.OpenAttempts(1); err != nil || len(attempts) > 0 {
		t.Errorf("the attempts are %v, %v", attempts, err)
	}
	if err := s.SetNote(1, 0, "note"); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("writing gave %v", err)
	}
	if after := playAll(t, s); after != steps {
		t.Errorf("%d steps became %d", steps, after)
	}
}
