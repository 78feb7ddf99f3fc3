package system

import (
	"errors"

	"golang.org/x/sys/windows"
)

// nativeLocale is needed because Windows sets no LANG.
func nativeLocale() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return ""
	}
	return names[0]
}

// Prepare has the console obey colour codes, which the classic one does only on request.
func Prepare() {
	for _, console := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(console, &mode) == nil {
			_ = windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) // too old a console stays as it is
		}
	}
}

// IsClosedPipe reports whether err means that the reader of our output has gone.
func IsClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}
