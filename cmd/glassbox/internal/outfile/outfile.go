// Package outfile writes a file whole or not at all.
package outfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Write has write fill a temporary file beside path, and then puts it in place.
// If anything fails, a file that was at path is as it was.
func Write(path string, write func(io.Writer) error) error {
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

	temporary := filepath.Join(filepath.Dir(target), ".glassbox-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return named(path, err)
	}
	err = fill(file, old, write)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first fault is the one to report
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
	if fault, ok := errors.AsType[*fs.PathError](err); ok && strings.Contains(fault.Path, ".glassbox-") {
		return fmt.Errorf("writing %s: %w", path, fault.Err)
	}
	return err
}

// Images returns a function that saves a picture in a folder named after a
// document, and returns its URL from that document.
func Images(document string) func(name, svg string) (string, error) {
	dir := strings.TrimSuffix(document, filepath.Ext(document)) + "-images"
	return func(name, svg string) (string, error) {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return "", err
		}
		err := Write(filepath.Join(dir, name), func(w io.Writer) error {
			_, err := io.WriteString(w, svg)
			return err
		})
		return strings.ReplaceAll(url.QueryEscape(filepath.Base(dir)), "+", "%20") + "/" + name, err
	}
}
