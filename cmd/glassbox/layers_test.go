package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

const module = "example.com/glassbox/"

var (
	// above may import solvers, recorder and replay alike.
	above = regexp.MustCompile(`^(cmd/|replay/core|replay/server|replay/lesson|replay/internal/(attempts|classroom))`)
	// checker code may import only the trace model and other checker code.
	checker = regexp.MustCompile(`^solvers/(\w+/check|internal/(verify|departure|\w+/?check))$`)
)

func TestPackagesKeepToTheirLayers(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	checkers := 0
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], module)
		if checker.MatchString(importer) {
			checkers++
		}
		for _, path := range paths[1:] {
			if why := forbidden(importer, path); why != "" {
				t.Errorf("%s imports %s, but %s", importer, path, why)
			}
		}
	}
	if checkers < 9 {
		t.Errorf("only %d checker packages were looked at", checkers)
	}
}

func forbidden(importer, path string) (why string) {
	imported, ours := strings.CutPrefix(path, module)
	top := func(path string) string { return strings.Split(path, "/")[0] }
	switch {
	case importer == "recorder/trace" && ours && imported != "recorder/internal/catalogue":
		return "trace needs nothing of ours but the catalogue"
	case strings.Contains(path, "corentings/chess") && !checker.MatchString(importer):
		return "that library is the checker's independent witness"
	case importer == "replay/core" && (imported == "replay/server" || imported == "replay/terminal" || path == "net/http" || strings.Contains(path, "spf13/")):
		return "the core knows neither of its front ends"
	case !ours, imported == "recorder/trace", above.MatchString(importer), importer == "recorder" && imported == "migrations":
		return ""
	case checker.MatchString(importer) && !checker.MatchString(imported):
		return "a checker shares no code with a solver"
	case checker.MatchString(imported) && !checker.MatchString(importer) && importer != "solvers" && importer != "solvers/internal/conformance":
		return "a solver shares no code with a checker"
	case top(importer) != top(imported) || above.MatchString(imported):
		return "solvers, recorder and replay know only traces of one another"
	}
	return ""
}
