// Package sliptest checks that a reader blames the right line for a typing slip.
package sliptest

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/glassbox/solvers/puzzle"
)

const (
	// strays are what a character is replaced with, besides the text's own.
	strays = "019lOqx?.,- "
	// slips is how many are tried on each text.
	slips = 300
	// maxReports keeps a failure readable.
	maxReports = 4
)

// Check drops or replaces one character of text, which p must accept, in many
// seeded ways. The result may be another puzzle. If it is refused, the refusal
// must name the line of the slip: as its Line, or in its cause as "line 3",
// "lines 3 and 5" or "lines 3 to 5".
func Check(t *testing.T, p *puzzle.Puzzle, text string, options puzzle.Options) {
	t.Helper()
	if refusals := read(t, p, text, options); refusals != nil {
		t.Fatalf("%v, before any slip in:\n%s", refusals[0], text)
	}
	random := rand.New(rand.NewPCG(1, uint64(len(text))))
	typed := []rune(text)
	replacements := []rune(strays + strings.ReplaceAll(text, "\n", ""))
	refused, misplaced := 0, 0
	for range slips {
		at := random.IntN(len(typed))
		if typed[at] == '\n' {
			continue
		}
		var replacement string
		switch random.IntN(3) {
		case 1:
			replacement = string(replacements[random.IntN(len(strays))])
		case 2:
			replacement = string(replacements[random.IntN(len(replacements))])
		}
		before := string(typed[:at])
		slipped, line := before+replacement+string(typed[at+1:]), 1+strings.Count(before, "\n")
		refusals := read(t, p, slipped, options)
		if refusals == nil || at == len(typed)-1 && strings.HasSuffix(slipped, "\n") { // a line that is gone cannot be named
			continue
		}
		if refused++; names(refusals[0], line) {
			continue
		}
		if misplaced++; misplaced <= maxReports {
			t.Errorf("line %d became %q, but the refusal is: %v", line, strings.Split(slipped, "\n")[line-1], refusals[0])
		}
	}
	if misplaced > 0 {
		t.Errorf("%d of %d refusals miss the line of the slip in:\n%s", misplaced, refused, text)
	}
	if refused == 0 {
		t.Errorf("no slip was refused in:\n%s", text)
	}
}

// read returns the refusals of the puzzles in text.
func read(t *testing.T, p *puzzle.Puzzle, text string, options puzzle.Options) (refusals []*puzzle.InputError) {
	t.Helper()
	for src, err := range p.Sources(strings.NewReader(text)) {
		if src.Options = options; err == nil {
			_, err = p.Read(src)
		}
		if refusal, ok := errors.AsType[*puzzle.InputError](err); ok {
			refusals = append(refusals, refusal)
		} else if err != nil {
			t.Fatalf("%v is no InputError, for:\n%s", err, text)
		}
	}
	return refusals
}

var mention = regexp.MustCompile(`\blines? (\d+)(?: (and|to) (\d+))?`)

func names(refusal *puzzle.InputError, line int) bool {
	return slices.ContainsFunc(mention.FindAllStringSubmatch(refusal.Error(), -1), func(match []string) bool {
		first, _ := strconv.Atoi(match[1]) // the pattern admits only numbers
		last, _ := strconv.Atoi(match[3])
		return line == first || line == last || match[2] == "to" && first < line && line < last
	})
}
