package solvers

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/attempt"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/puzzle"
)

// ledger has the signature of every reason that was ever given, one to a line.
// No line is ever removed, so old recordings stay checked when a strategy drops a reason.
//
//go:embed reasons.txt
var ledger string

// knownReasons holds the signatures of the ledger and of today's strategies.
var knownReasons = sync.OnceValue(gatherReasons)

func gatherReasons() map[string]bool {
	known := map[string]bool{}
	for line := range strings.Lines(ledger) {
		known[strings.TrimSpace(line)] = true
	}
	for _, r := range attempt.Reasons {
		known[signature("", r)] = true
	}
	for _, p := range All() {
		for _, s := range slices.Concat(p.Strategies, []*puzzle.Strategy{student.Strategy("")}) {
			reasons := p.Messages(s).Reasons
			for i := range reasons {
				known[signature(p.ID, &reasons[i])] = true
			}
		}
	}
	return known
}

// signature is all that a reason means to a puzzle's checker: everything but its wording.
func signature(puzzleID string, r *trace.Reason) string {
	code := r.Code
	switch {
	case strings.HasPrefix(code, "student-"):
		puzzleID = "*"
	case strings.HasPrefix(code, "attempt-"):
		puzzleID = "*"
		code, _, _ = strings.Cut(code, ":") // the rule that forces a move is wording
	}
	words := []string{puzzleID, code, r.Kind.String()}
	if r.Flat {
		words = append(words, "flat")
	}
	if r.Closes {
		words = append(words, "closes")
	}
	for _, arg := range r.Args {
		words = append(words, escape(arg.Name)+":"+strings.TrimRight(escape(arg.Type)+":"+arg.Role.String()+":"+escape(arg.Value), ":"))
	}
	return strings.Join(words, " ")
}

// escape keeps a forged name from reading as several.
var escape = strings.NewReplacer(" ", "%20", ":", "%3A").Replace
