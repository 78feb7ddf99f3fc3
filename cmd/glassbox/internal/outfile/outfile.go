// Package outfile writes a file whole or not at all.
package outfile

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/glassbox/recorder/trace"
)

const temporaryPrefix = ".glassbox-"

// Write has write fill a temporary file beside path, and then puts it in place.
// If anything fails or ctx ends, a file that was at path is as it was.
func Write(ctx context.Context, path string, write func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(file), file.Close())
	}

	temporary := filepath.Join(filepath.Dir(target), temporaryPrefix+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return named(path, err)
	}
	discard := func() {
		_, _ = file.Close(), os.Remove(temporary) // the first fault is the one to report
	}
	defer context.AfterFunc(ctx, discard)() // at once, in case write is slow to notice
	err = fill(file, old, write)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err = cmp.Or(ctx.Err(), err); err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		discard()
	}
	return named(path, err)
}

func fill(file *os.File, old fs.FileInfo, write func(io.Writer) error) error {
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // a USB stick may have no permissions to keep
	}
	buffered := bufio.NewWriterSize(file, 64<<10)
	if err := write(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.Sync()
}

// named puts the user's path in place of the temporary one.
func named(path string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok && strings.Contains(fault.Path, temporaryPrefix) {
		return trace.Msgf("writing %s: %s", path, trace.ErrorText(fault.Err)).Err(fault.Err)
	}
	if fault, ok := errors.AsType[*os.LinkError](err); ok {
		return named(path, &fs.PathError{Path: fault.Old, Err: fault.Err})
	}
	return err
}
