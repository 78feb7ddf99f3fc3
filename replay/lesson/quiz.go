package lesson

import (
	"cmp"
	"context"
	"fmt"
	"html/template"
	"io"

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
	// Back, if set, is the address that a served page leads back to.
	Back string
}

// Quiz writes questions about a run, and returns how many: fewer than were asked
// for if the run has no more. A page asks them in the player, and prints as a
// paper quiz with its answers apart.
func Quiz(ctx context.Context, w io.Writer, run *trace.Run, o QuizOptions) (int, error) {
	write, known := map[Format]func(*quizWriter, context.Context, io.Writer, localiser) error{"": (*quizWriter).html, HTML: (*quizWriter).html, Moodle: (*quizWriter).moodle}[o.Format]
	switch {
	case !known:
		return 0, unknownFormat(o.Format, HTML, Moodle)
	case o.Count < 1 || o.Count > MaxQuestions:
		return 0, badCount(MaxQuestions)
	}
	qw, err := newQuizWriter(ctx, run, o.Count, o.Seed)
	if err != nil {
		return 0, err
	}
	qw.back = o.Back
	return len(qw.items), write(qw, ctx, w, newLocaliser(o.Lang))
}

func badCount(most int) error {
	return puzzle.Errorf(0, "the count must be from 1 to %d", most)
}

type quizWriter struct {
	*recording
	items []item
	back  string
}

// item is a question, with the board that goes with it and the step that answers it.
type item struct {
	quiz.Question
	asked    draw.Scene
	answered snapshot
}

func newQuizWriter(ctx context.Context, run *trace.Run, count int, seed uint64) (*quizWriter, error) {
	opened, err := open(run)
	if err != nil {
		return nil, err
	}
	qw := &quizWriter{recording: opened[0]}
	questions, err := quiz.Pick(ctx, run, qw.book, count, seed)
	if err != nil {
		return nil, err
	}
	if len(questions) == 0 {
		return nil, puzzle.Errorf(0, "this run has no step to ask about; record a larger puzzle, or use another strategy")
	}
	for _, q := range questions {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		asked, err := q.Scene(qw.book, qw.cursor)
		if err != nil {
			return nil, err
		}
		after, err := qw.at(q.Step)
		if err != nil {
			return nil, err
		}
		qw.items = append(qw.items, item{q, asked, after})
	}
	return qw, nil
}

func (qw *quizWriter) title(loc localiser) string {
	return loc.Say("Quiz: %s", loc.title(qw.Header))
}

// boardLabel describes a question's picture to a screen reader.
func (it item) boardLabel(loc localiser) string {
	if it.ShowStep {
		return loc.Say("The board at step %s", it.Step)
	}
	return loc.Say("The board before step %s", it.Step)
}

func (qw *quizWriter) html(ctx context.Context, w io.Writer, loc localiser) error {
	var questions []quiz.Question
	for _, it := range qw.items {
		questions = append(questions, it.Question)
	}
	return page.Page{
		Title: qw.title(loc), Lang: loc.Lang, Back: qw.back, Styles: []string{player.CSS, lessonCSS, quizCSS}, Scripts: []string{player.Script()},
		Body: func(w io.Writer) error {
			fmt.Fprintf(w, `<main class="quiz-page"><h1 class="visually-hidden">%s</h1>`, page.Escape(qw.title(loc)))
			if err := player.Write(w, qw.Run, player.Options{Lang: loc.Lang, Quiz: true, Questions: questions}); err != nil {
				return err
			}
			if err := writeTranslated(w, "quiz", loc.Lang, func(loc localiser) paper { return qw.paper(ctx, loc) }); err != nil {
				return err
			}
			_, err := fmt.Fprintln(w, qw.painter.Defs(), "</main>")
			return cmp.Or(ctx.Err(), err)
		},
	}.Write(w)
}

// paper is a quiz as it is printed, and as it reads without JavaScript.
type paper struct {
	localiser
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

// paper leaves out the remaining questions once ctx has ended.
func (qw *quizWriter) paper(ctx context.Context, loc localiser) paper {
	p := paper{localiser: loc, Title: qw.title(loc), Messages: qw.Header.Messages}
	var scenes []draw.Scene
	for _, it := range qw.items {
		if ctx.Err() != nil {
			break
		}
		scenes = append(scenes, it.asked)
		q := paperQuestion{Prompt: loc.In(it.Prompt), Picture: qw.closeUp(it.asked, it.boardLabel(loc), figureRoom), Reason: qw.sentence(it.answered.step, loc)}
		for i, choice := range it.Choices {
			q.Choices = append(q.Choices, paperChoice{string(rune('A' + i)), loc.In(choice.Label)})
			if choice.Right {
				q.Answer = q.Choices[i]
			}
		}
		p.Questions = append(p.Questions, q)
	}
	p.Legend = qw.legend(loc, scenes...)
	return p
}
