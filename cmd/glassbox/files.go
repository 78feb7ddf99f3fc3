package main

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.com/glassbox/cmd/glassbox/internal/outfile"
	"example.com/glassbox/cmd/glassbox/internal/system"
	"example.com/glassbox/recorder/trace"
)

// outputFlags are the flags, of any command, that name a file to write.
var outputFlags = []string{"output", "key"}

// files is what a command reads and writes, so that no output replaces any of it.
type files struct {
	inputs  []fs.FileInfo
	planned []string // the outputs that the flags name
	written []string
}

func isFile(path string) bool { return path != "" && path != "-" }

// planOutputs refuses a command's outputs before any work is done for them.
func (a *app) planOutputs(cmd *cobra.Command) error {
	for _, name := range outputFlags {
		if flag := cmd.Flags().Lookup(name); flag != nil && isFile(flag.Value.String()) {
			if err := a.checkOutput(flag.Value.String(), a.files.planned); err != nil {
				return err
			}
			a.files.planned = append(a.files.planned, flag.Value.String())
		}
	}
	return nil
}

// checkOutput refuses a path that is the database, an input, or one of the other outputs.
func (a *app) checkOutput(path string, others []string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil // a device or a pipe is not replaced
	}
	database, _ := a.databasePath() // with no place for one, there is none to protect
	switch {
	case sameFile(path, database):
		return usage(trace.Msgf("%s is the database; write to another file", path))
	case slices.ContainsFunc(a.files.inputs, func(input fs.FileInfo) bool { return os.SameFile(info, input) }):
		return usage(trace.Msgf("%s is the input; write to another file", path))
	case slices.ContainsFunc(others, func(other string) bool { return sameFile(path, other) }):
		return usage(trace.Msgf("%s would be written twice; the outputs need a file each", path))
	}
	return nil
}

// sameFile reports whether two paths lead to one file, or would once it is made.
func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, _ := os.Stat(b)
	if err != nil && second == nil && filepath.Base(a) == filepath.Base(b) {
		first, _ = os.Stat(filepath.Dir(a))
		second, _ = os.Stat(filepath.Dir(b))
	}
	return os.SameFile(first, second)
}

// openInput opens a file, or standard input for "-".
func (a *app) openInput(name string) (io.ReadCloser, error) {
	file := os.Stdin
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			return nil, usageError{err}
		}
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		err = usage(trace.Msgf("%s is a folder, not a file", name))
	}
	a.files.inputs = append(a.files.inputs, info)
	for _, output := range a.files.planned {
		err = cmp.Or(err, a.checkOutput(output, nil))
	}
	if err != nil {
		_ = file.Close() // it was only read
		return nil, err
	}
	if info.Mode().IsRegular() { // it never waits, so it need not pay for a pipe
		context.AfterFunc(a.ctx, func() { _ = file.Close() })
		return file, nil
	}
	return system.Interruptible(a.ctx, file), nil
}

// write sends output to a file, whole or not at all, or with no path to standard output.
func (a *app) write(path string, write func(io.Writer) error) error {
	if !isFile(path) {
		return write(os.Stdout)
	}
	if err := a.checkOutput(path, a.files.written); err != nil {
		return err
	}
	if err := outfile.Write(a.ctx, path, write); err != nil {
		return err
	}
	a.files.written = append(a.files.written, path)
	a.hints.Say(trace.Msgf("Wrote %s", path))
	return nil
}

// withOutput gives -o to a command that prints its results. PowerShell's > would corrupt them.
func (a *app) withOutput(cmd *cobra.Command) *cobra.Command {
	path := cmd.Flags().StringP("output", "o", "", trace.Msg("write to `FILE`").In(a.lang))
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var verdict error // such as a false step, which is a result to keep
		err := a.write(*path, func(w io.Writer) error {
			a.stdout.Writer = w
			a.setLanguage(a.lang)
			err := run(cmd, args)
			if is[exitCode](err) {
				verdict, err = err, nil
			}
			return cmp.Or(err, a.out.Err())
		})
		return cmp.Or(err, verdict)
	}
	return cmd
}
