// Package system asks the operating system what the command line needs to know.
package system

import (
	"context"
	"io"
	"os"

	"example.com/glassbox/recorder/trace"
)

// Language returns the language of the user's locale, or English.
func Language() trace.Lang {
	locale := nativeLocale()
	for _, variable := range []string{"LANG", "LC_MESSAGES", "LC_ALL"} { // the last outranks the rest
		if value := os.Getenv(variable); value != "" {
			locale = value
		}
	}
	lang, _ := trace.FindLang(locale)
	return lang
}

// Interruptible returns a reader that fails once ctx ends, even while r is
// waiting for a person to type. It closes r when it has done with it.
func Interruptible(ctx context.Context, r io.ReadCloser) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		defer r.Close()
		_, err := io.Copy(writer, r)
		writer.CloseWithError(err)
	}()
	return reader
}
