package classroom

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/attempts"
	"example.com/glassbox/solvers/play"
	"example.com/glassbox/solvers/puzzle"
)

// The limits of an activity.
const (
	MaxPupils   = 200
	MaxNickname = 24 // characters
)

// answerKind is the action of choosing, for the question numbered Slot, the choice numbered Value. Both count from 0.
const answerKind play.Kind = "answer"

// cleanNickname returns a nickname as it is stored: composed, and with single spaces.
func cleanNickname(typed string) (string, error) {
	name := strings.Join(strings.Fields(norm.NFC.String(typed)), " ")
	switch {
	case utf8.RuneCountInString(name) > MaxNickname:
		return "", puzzle.Errorf(0, "A nickname may have at most %d characters.", MaxNickname)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return "", puzzle.Errorf(0, "A nickname may not hold invisible characters.")
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }):
		return "", puzzle.Errorf(0, "Type a nickname, with a letter or a digit in it.")
	}
	return name, nil
}

// foldNickname makes "IŞIK", "Işık" and "ışık" one name, whichever language's capitals were meant.
func foldNickname(name string) string { return cases.Fold().String(dottedI.Replace(name)) }

var dottedI = strings.NewReplacer("İ", "i", "ı", "i")

func isSameNickname(a, b string) bool { return foldNickname(a) == foldNickname(b) }

// Join adds a pupil, and returns their ID. The same form from the same device gives the same
// pupil, so it can be sent twice. Any other use of a taken nickname is [recorder.ErrNameTaken].
func (a *Activity) Join(store *recorder.Store, device, formID, nickname string) (string, error) {
	name, err := cleanNickname(nickname)
	if err != nil {
		return "", err
	}
	id := fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%d %q %q %q", a.ID, device, formID, name)))
	return id, store.AddPupil(recorder.Pupil{ID: id, Activity: a.ID, Name: name, Device: device}, MaxPupils, isSameNickname, a.setupFor)
}

func (a *Activity) setupFor(seat int) json.RawMessage {
	if a.IsQuiz() {
		return nil
	}
	setup := a.Puzzles[(seat-1)%len(a.Puzzles)]
	setup.NoHints = !a.Hints
	content, _ := json.Marshal(setup) // it has just been read from JSON
	return content
}

// Rename gives a pupil another nickname.
func Rename(store *recorder.Store, p recorder.Pupil, nickname string) (err error) {
	if p.Name, err = cleanNickname(nickname); err != nil {
		return err
	}
	return store.RenamePupil(p, isSameNickname)
}

// NextQuestion returns the first that a pupil has not answered, or the number of questions. They
// are asked in order, since a later one's board shows the answer to an earlier one.
func (a *Activity) NextQuestion(p recorder.Pupil) int {
	next := 0
	for next < len(a.Questions) && AnswerOf(p, next).Choice != trace.None {
		next++
	}
	return next
}

// Score returns how many questions a pupil has answered rightly.
func (a *Activity) Score(p recorder.Pupil) (right int) {
	for i, q := range a.Questions {
		if q.IsRight(AnswerOf(p, i).Choice) {
			right++
		}
	}
	return right
}

// Answer stores a pupil's answers and requests for a hint, all or none, and returns once they are on the disk.
// The first answer to a question stands.
func (a *Activity) Answer(store *recorder.Store, p recorder.Pupil, actions []play.Action) error {
	var answers []recorder.Answer
	next := a.NextQuestion(p)
	for _, action := range actions {
		switch question := action.Slot; {
		case question < 0 || question > next || question >= len(a.Questions):
			return puzzle.Errorf(0, "That question has not been asked.")
		case action.Kind == play.Hinted && !a.Hints:
			return attempts.ErrNoHints
		case action.Kind == play.Hinted:
			answers = append(answers, recorder.Answer{Question: question, Choice: trace.None, Hinted: true})
		case action.Kind != answerKind || action.Value < 0 || action.Value >= len(a.Questions[question].Choices):
			return puzzle.Errorf(0, "That is not one of the choices.")
		default:
			answers, next = append(answers, recorder.Answer{Question: question, Choice: action.Value}), max(next, question+1)
		}
	}
	if len(answers) == 0 {
		return nil
	}
	return store.AddAnswers(p.ID, answers)
}
