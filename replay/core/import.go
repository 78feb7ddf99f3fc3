package core

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/words"
	"example.com/glassbox/solvers"
)

const sqliteMagic = "SQLite format 3\x00"

// Import reads the runs of a trace or of a database into memory, and checks them.
func Import(ctx context.Context, file io.Reader) ([]*trace.Run, error) {
	content := bufio.NewReader(file)
	if head, _ := content.Peek(len(sqliteMagic)); string(head) != sqliteMagic { // a fault shows again at the next read
		run, err := solvers.Import(ctx, content)
		return []*trace.Run{run}, err
	}
	// Working on a copy leaves theirs untouched, even if it needs migrating.
	copied, err := os.CreateTemp("", "glassbox-*.db")
	if err != nil {
		return nil, err
	}
	discard := func() { _ = os.Remove(copied.Name()) } // there is nothing more to try
	defer discard()
	defer context.AfterFunc(ctx, discard)()
	_, err = io.Copy(copied, content)
	if err = errors.Join(err, copied.Close()); err != nil {
		return nil, err
	}
	runs, err := adoptAll(ctx, copied.Name())
	if fault, ok := errors.AsType[*recorder.FileError](err); ok {
		err = fault.Cause // the copy's name means nothing to the user
	}
	return runs, err
}

// Retitle gives a run a title of the importer's choosing, in every language.
func Retitle(run *trace.Run, title string) {
	h := *run.Header
	h.Title, h.Titles = words.Line(title), trace.Text{}
	run.Header, run.Summary.Title = &h, h.Title
}

func adoptAll(ctx context.Context, path string) ([]*trace.Run, error) {
	theirs, err := recorder.Open(path)
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	listings, err := theirs.List()
	if err != nil {
		return nil, err
	}
	runs := make([]*trace.Run, len(listings))
	for i, listing := range listings {
		run, err := theirs.Run(listing.Run)
		if err != nil {
			return nil, err
		}
		if runs[i], err = solvers.Adopt(ctx, run); err != nil {
			return nil, err
		}
	}
	return runs, nil
}
