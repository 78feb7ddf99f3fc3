package lesson

import (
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
	// stepsRead is how far into a run the example may reach.
	stepsRead = 200
)

// example is the opening of a run as a worked example that fades.
type example struct {
	shown   []snapshot
	faded   []fadedStep
	room    int  // for the faded steps, in letters
	guesses bool // a step may have to be taken back
}

// example follows the run step by step, so that a pupil can do the same on paper.
// Of the steps that change nothing, it skips those that would teach nothing new.
func (r *recording) example(loc localiser) (example, error) {
	e := example{room: fadedLetters}
	if len(r.Header.View.Pieces) > 0 {
		e.room -= piecesLetters
	}
	met := map[int]bool{}
	// The last step is the result, which is for the pupil to find.
	for n := 1; n < min(r.Summary.Steps, stepsRead) && e.wantsMore(); n++ {
		m, err := r.at(n)
		if err != nil {
			return e, err
		}
		switch {
		case len(e.shown) == stepsShown:
			e.faded = append(e.faded, r.fade(m.step, loc, e.faded)...)
		case len(m.step.Set) > 0 || !met[m.step.Reason]:
			e.shown, met[m.step.Reason] = append(e.shown, m), true
		}
		e.guesses = e.guesses || r.book.Reason(m.step).OpensBranch()
	}
	for last := len(e.faded) - 1; last >= 0 && (e.faded[last].Answer == "" || !e.fits()); last-- {
		e.faded = e.faded[:last]
	}
	return e, nil
}

func (e *example) wantsMore() bool {
	gaps := 0
	for _, step := range e.faded {
		if step.Answer != "" {
			gaps++
		}
	}
	return gaps < gapsWanted && e.fits()
}

func (e *example) fits() bool {
	letters := 0
	for _, step := range e.faded {
		letters += lettersPerStep + utf8.RuneCountInString(strings.Join(step.Choices, "      "))
		for _, p := range step.Sentence {
			letters += utf8.RuneCountInString(p.Text)
		}
	}
	return letters <= e.room
}
