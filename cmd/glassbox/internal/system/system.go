// Package system asks the operating system what the command line needs to know.
package system

import (
	"context"
	"io"
	"os"

	"golang.org/x/text/language"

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
	if lang, ok := ParseLanguage(locale); ok {
		return lang
	}
	return trace.English
}

// ParseLanguage reads a name such as "tr", "en-GB" or "tr_TR.UTF-8".
func ParseLanguage(name string) (trace.Lang, bool) {
	tag, _ := language.Parse(name) // on a fault, it gives the part that it could read
	if len(name) > 2 && (name[2] == '_' || name[2] == '.') {
		tag, _ = language.Parse(name[:2])
	}
	base, confidence := tag.Base()
	lang := trace.Lang(base.String())
	return lang, confidence == language.Exact && (lang == trace.English || lang == trace.Turkish)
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
