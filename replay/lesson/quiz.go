package lesson

import (
	"context"
	"fmt"
	"html/template"
	"io"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/solvers/puzzle"
)

// The number of questions in a quiz.
const (
	DefaultQuestions = 10
	MaxQuestions     = 100
)

// QuizOptions shapes a quiz.
type QuizOptions struct {
	Lang   trace.Lang
	Format Format // HTML or Moodle
	Count  int    // from 1 to [MaxQuestions]
	Seed   uint64
}

// Quiz writes questions about a run, and returns how many: fewer than were asked
// for if the run has no more. A page asks them in the player, and prints as a
// paper quiz with its answers apart.
func Quiz(ctx context.Context, w io.Writer, run *trace.Run, o QuizOptions) (int, error) {
	write, known := map[Format]func(*exam, io.Writer, voice) error{"": (*exam).html, HTML: (*exam).html, Moodle: (*exam).moodle}[o.Format]
	switch {
	case !known:
		return 0, unknownFormat(o.Format, HTML, Moodle)
	case o.Count < 1 || o.Count > MaxQuestions:
		return 0, badCount(MaxQuestions)
	}
	e, err := newExam(ctx, run, o.Count, o.Seed)
	if err != nil {
		return 0, err
	}
	return len(e.items), write(e, w, voiceOf(o.Lang))
}

func badCount(most int) error {
	return puzzle.Refuse(0, "the count must be from 1 to %d", "adet 1 ile %d arasında olmalı", most)
}

type exam struct {
	*recording
	items []item
}

// item is a question, with the board that goes with it and the step that answers it.
type item struct {
	quiz.Question
	asked    draw.Scene
	answered moment
}

func newExam(ctx context.Context, run *trace.Run, count int, seed uint64) (*exam, error) {
	opened, err := open(run)
	if err != nil {
		return nil, err
	}
	e := &exam{recording: opened[0]}
	questions, err := quiz.Pick(ctx, run, e.book, count, seed)
	if err != nil {
		return nil, err
	}
	if len(questions) == 0 {
		return nil, puzzle.Refuse(0, "this run has no step to ask about; record a larger puzzle, or use another strategy",
			"bu kayıtta soru sorulacak adım yok; daha büyük bir bulmaca ya da başka bir strateji kaydedin")
	}
	for _, q := range questions {
		before, err := e.at(q.Step - 1)
		if err != nil {
			return nil, err
		}
		after, err := e.at(q.Step)
		if err != nil {
			return nil, err
		}
		asked := after.scene
		if !q.ShowStep {
			asked = draw.Scene{Board: before.scene.Board, Marks: append(slices.Clone(q.Marks), e.offered(q)...)}
		}
		e.items = append(e.items, item{q, asked, after})
	}
	return e, nil
}

// offered marks the places among the choices, since a picture cannot be clicked.
func (e *exam) offered(q quiz.Question) (marks []trace.Mark) {
	for _, choice := range q.Choices {
		if choice.Slot != trace.None {
			marks = append(marks, trace.Mark{Role: trace.Tie, Slot: e.book.Place(choice.Slot), Value: trace.None})
		}
	}
	return marks
}

func (e *exam) title(v voice) string {
	return v.Say("Quiz: %s", "Test: %s", v.title(e.Header))
}

// boardLabel describes a question's picture to a screen reader.
func (it item) boardLabel(v voice) string {
	if it.ShowStep {
		return v.Say("The board at step %s", "%s. adımdaki tahta", it.Step)
	}
	return v.Say("The board before step %s", "%s. adımdan önceki tahta", it.Step)
}

func (e *exam) html(w io.Writer, v voice) error {
	var questions []quiz.Question
	for _, it := range e.items {
		questions = append(questions, it.Question)
	}
	return page.Page{
		Title: e.title(v), Lang: v.Lang, Styles: []string{player.CSS, lessonCSS, quizCSS}, Scripts: []string{player.Script()},
		Body: func(w io.Writer) error {
			fmt.Fprintf(w, `<main class="quiz-page"><h1 class="visually-hidden">%s</h1>`, page.Escape(e.title(v)))
			if err := player.Write(w, e.Run, player.Options{Lang: v.Lang, Quiz: true, Questions: questions}); err != nil {
				return err
			}
			if err := writeTranslated(w, "quiz", v.Lang, e.paper); err != nil {
				return err
			}
			_, err := fmt.Fprintln(w, e.painter.Defs(), "</main>")
			return err
		},
	}.Write(w)
}

// paper is a quiz as it is printed, and as it reads without JavaScript.
type paper struct {
	voice
	Title     string
	Messages  *trace.Messages
	Legend    []legendEntry
	Questions []paperQuestion
}

type paperQuestion struct {
	Prompt  string
	Picture template.HTML
	Choices []paperChoice
	Answer  paperChoice
	Reason  string
}

type paperChoice struct{ Letter, Label string }

func (e *exam) paper(v voice) paper {
	p := paper{voice: v, Title: e.title(v), Messages: e.Header.Messages}
	var scenes []draw.Scene
	for _, it := range e.items {
		scenes = append(scenes, it.asked)
		q := paperQuestion{Prompt: v.In(it.Prompt), Picture: e.closeUp(it.asked, it.boardLabel(v), figureRoom), Reason: e.sentence(it.answered.step, v)}
		for i, choice := range it.Choices {
			q.Choices = append(q.Choices, paperChoice{string(rune('A' + i)), v.In(choice.Label)})
			if choice.Right {
				q.Answer = q.Choices[i]
			}
		}
		p.Questions = append(p.Questions, q)
	}
	p.Legend = e.legend(v, scenes...)
	return p
}
