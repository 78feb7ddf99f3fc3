package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
)

// workFile is something that a student handed in.
type workFile struct {
	name  string // within the folder, with slashes
	path  string
	page  string // where its feedback goes
	fault error  // why it cannot be opened, if that is known
}

// listWork finds the files in a folder and its subfolders, and refuses outputs that would replace one.
// It passes over hidden files, and over the teacher's own: the puzzle, the database and the feedback.
func (a *app) listWork(folder, feedback string) (work []workFile, err error) {
	if info, err := os.Stat(folder); err != nil {
		return nil, usageError{err}
	} else if !info.IsDir() {
		return nil, usage(trace.Msgf("%s is a file; --work takes the folder that holds the traces", folder))
	}
	database, _ := a.databasePath() // with no place for one, there is none to pass over
	puzzles := slices.Clone(a.files.inputs)
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, fault error) error {
		path := filepath.Join(folder, filepath.FromSlash(name))
		switch {
		case name == ".":
			return fault
		case strings.HasPrefix(entry.Name(), "."), entry.Name() == "__MACOSX", sameFile(path, database), entry.IsDir() && sameFile(path, feedback):
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		case entry.IsDir() && fault == nil:
			return nil
		}
		info, err := os.Stat(path)
		if fault = cmp.Or(fault, err); fault == nil && !info.Mode().IsRegular() { // a pipe would wait for ever
			fault = trace.Msg("it is not an ordinary file").Err()
		}
		if !slices.ContainsFunc(puzzles, func(puzzle fs.FileInfo) bool { return os.SameFile(info, puzzle) }) {
			work, a.files.inputs = append(work, workFile{name: name, path: path, fault: fault}), append(a.files.inputs, info)
		}
		return nil
	})
	if err != nil {
		return nil, usageError{err}
	}
	if len(work) == 0 {
		return nil, usage(trace.Msgf("%s holds no files to mark", folder))
	}
	for _, output := range a.files.planned {
		err = cmp.Or(err, a.checkOutput(output, nil))
	}
	if err == nil && feedback != "" {
		err = a.planPages(work, feedback)
	}
	return work, err
}

// planPages names a page after each file, so that no two are the same even where case is ignored.
func (a *app) planPages(work []workFile, folder string) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return usage(trace.Msgf("%s is a file; --feedback takes a folder", folder))
	}
	const longestStem = 200 // bytes, which leaves room within a file system's limit
	taken := map[string]bool{}
	for i, file := range work {
		stem := strings.ReplaceAll(strings.TrimSuffix(file.name, filepath.Ext(file.name)), "/", " - ")
		stem = strings.ToValidUTF8(stem[:min(len(stem), longestStem)], "")
		name := stem
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", stem, n)
		}
		taken[strings.ToLower(name)], work[i].page = true, filepath.Join(folder, name+".html")
		if err := a.checkOutput(work[i].page, a.files.planned); err != nil {
			return err
		}
	}
	return nil
}

func (w workFile) mark(ctx context.Context, marker *core.Marker) (core.Marked, error) {
	fault := w.fault
	if fault == nil {
		var file *os.File
		if file, fault = os.Open(w.path); fault == nil {
			defer file.Close()
			return marker.Mark(ctx, w.name, file)
		}
	}
	if inPath, ok := errors.AsType[*fs.PathError](fault); ok {
		fault = inPath.Err // the student's page has no use for the teacher's path
	}
	return core.Unreadable(w.name, fault), nil
}
