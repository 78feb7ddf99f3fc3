//go:build !windows

package system

import (
	"errors"
	"syscall"
)

func nativeLocale() string { return "" }

// Prepare readies the console. Here there is nothing to do.
func Prepare() {}

// IsClosedPipe reports whether err means that the reader of our output has gone.
func IsClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
