package lesson

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	stepsShown = 3 // explained in full, each with its board
	gapsWanted = 3
	// fadedLetters bounds the text of the steps after those, so that a sheet fits its
	// page. Each takes about lettersPerStep more, in its number and its last line.
	fadedLetters, lettersPerStep = 900, 35
	piecesLetters                = 200 // the room that a row of pieces takes
	// stepsRead is how far into a run the shown steps may reach, and stepsFaded how far the gaps may lie beyond them.
	stepsRead, stepsFaded = 200, 24
)

// example is the opening of a run as a worked example that fades.
type example struct {
	shown   []snapshot
	faded   []fadedStep
	guesses bool // a step may have to be taken back
}

// example follows the run step by step, so that a pupil can do the same on paper.
// Of the steps that change nothing, it skips those that would teach nothing new.
func (r *recording) example(loc localiser) (example, error) {
	var e example
	var above []fadedStep
	var forms [][]fadedStep
	met := map[int]bool{}
	// The last step is the result, which is for the pupil to find.
	for n := 1; n < min(r.Summary.Steps, stepsRead) && len(forms) < stepsFaded; n++ {
		m, err := r.at(n)
		if err != nil {
			return e, err
		}
		switch {
		case len(e.shown) == stepsShown:
			forms = append(forms, r.forms(m.step, loc))
		case len(m.step.Set) > 0 || !met[m.step.Reason]:
			e.shown, met[m.step.Reason] = append(e.shown, m), true
			above = append(above, r.whole(m.step, loc))
		}
	}
	room := fadedLetters
	if len(r.Header.View.Pieces) > 0 {
		room -= piecesLetters
	}
	// A later line may give a gap away, so more steps do not always mean more gaps.
	for count := 1; count <= len(forms) && countGaps(e.faded) < gapsWanted; count++ {
		if lines := trim(fade(above, forms[:count]), room); countGaps(lines) > countGaps(e.faded) {
			e.faded = lines
		}
	}
	e.guesses = slices.ContainsFunc(slices.Concat(above, e.faded), func(line fadedStep) bool { return line.reason.OpensBranch() })
	return e, nil
}

// fade gives each step the first of its forms whose answer cannot be read off the
// sheet. A step that runs out of forms is left out.
func fade(above []fadedStep, forms [][]fadedStep) []fadedStep {
	forms = slices.Clone(forms)
	for {
		forms = slices.DeleteFunc(forms, func(left []fadedStep) bool { return len(left) == 0 })
		lines := slices.Clone(above)
		for _, left := range forms {
			lines = append(lines, left[0])
		}
		i := spoiledGap(lines)
		if i < 0 {
			return lines[len(above):]
		}
		forms[i-len(above)] = forms[i-len(above)][1:]
	}
}

// trim ends the lines at the last gap that is wanted and has room.
func trim(lines []fadedStep, room int) []fadedStep {
	end, gaps := 0, 0
	for i, line := range lines {
		if room -= line.letters(); room < 0 || gaps == gapsWanted {
			break
		}
		if line.Answer != "" {
			end, gaps = i+1, gaps+1
		}
	}
	return lines[:end]
}

func countGaps(lines []fadedStep) (gaps int) {
	for _, line := range lines {
		if line.Answer != "" {
			gaps++
		}
	}
	return gaps
}

func (s fadedStep) letters() int {
	letters := lettersPerStep + utf8.RuneCountInString(strings.Join(s.Choices, "      "))
	for _, p := range s.Sentence {
		letters += utf8.RuneCountInString(p.Text)
	}
	return letters
}
