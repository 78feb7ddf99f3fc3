package slides

import (
	"cmp"
	"context"
	"html/template"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/replay/internal/words"
)

// deck is what slides.html is given.
type deck struct {
	*trace.Header
	Heading        trace.Text
	Opening, Rules slide
	Steps          []stepSlide
	Closing        *closingSlide
	Defs           template.HTML

	run     *trace.Run
	book    *trace.Book
	lang    trace.Lang
	cursor  *trace.Cursor
	painter *draw.Painter
	taught  map[string]bool // the lessons given so far
}

// slide is what every slide has.
type slide struct {
	Number int
	Size   int // of its type: see [deck.size]
	Board  template.HTML
	Note   template.HTML
	Flaw   trace.Text
}

// stepSlide first shows the board Before a step, with a Prompt, and then the step.
type stepSlide struct {
	slide
	N       int
	Later   trace.Text // how many steps were passed over
	Before  template.HTML
	Prompt  trace.Text
	Choices []quiz.Choice

	Kind     trace.Kind
	Badge    words.Kind
	Name     trace.Text
	Sentence template.HTML
	Lesson   trace.Text
}

type closingSlide struct {
	slide
	Title, Verdict trace.Text
	Counts         []words.Count
}

func newDeck(ctx context.Context, run *trace.Run, book *trace.Book, steps []int, lang trace.Lang) (*deck, error) {
	h := run.Header
	d := &deck{
		Header: h, Heading: words.Titles(h),
		run: run, book: book, lang: lang, cursor: trace.NewCursor(run), painter: draw.NewPainter(book, "s"), taught: map[string]bool{},
	}
	start := d.board(draw.Scene{Board: h.Start}, words.StartingBoard)
	d.Opening = slide{Number: 1, Board: start, Note: d.note(0), Size: d.size(h.Notes[0],
		paragraph{h.Messages.Puzzle, body}, paragraph{d.Heading, title}, paragraph{h.Messages.Strategy, heading},
		paragraph{h.Messages.Idea, aside}, paragraph{trace.Same(h.Credit), aside})}
	d.Rules = slide{Number: 2, Board: start, Size: d.size("", paragraph{h.Messages.Rules, body})}
	previous := 0
	for _, n := range steps {
		s, err := d.step(n, previous)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		d.Steps, previous = append(d.Steps, s), n
	}
	if run.Summary.Outcome != trace.Excerpt {
		if err := d.cursor.Seek(run.Summary.Steps); err != nil {
			return nil, err
		}
		d.Closing = d.closing(&run.Summary)
	}
	d.Defs = template.HTML(d.painter.Defs())
	return d, nil
}

func (d *deck) nextNumber() int { return d.Rules.Number + len(d.Steps) + 1 }

func (d *deck) board(scene draw.Scene, label trace.Text) template.HTML {
	return template.HTML(d.painter.SVG(scene, label.In(d.lang)))
}

func (d *deck) note(step int) template.HTML { return template.HTML(markup.NoteHTML(d.Notes[step])) }

func (d *deck) step(n, previous int) (s stepSlide, err error) {
	if err := d.cursor.Seek(n); err != nil {
		return s, err
	}
	step := d.cursor.Step().Clone()
	reason, scene := d.book.Reason(step), draw.StepScene(d.book, d.cursor.Board(), step)
	s = stepSlide{
		slide: slide{Number: d.nextNumber(), Board: d.board(scene, trace.Msgf("The board after step %s", trace.Count(n))), Note: d.note(n)},
		N:     n, Kind: reason.Kind, Badge: words.KindsOf(d.Strategy)[reason.Kind], Name: reason.Name, Sentence: d.sentence(step, scene),
	}
	if previous > 0 && n > previous+1 {
		s.Later = trace.Msgf("%s later", words.Steps(n-previous))
	}
	if !d.taught[reason.Lesson.EN] {
		s.Lesson, d.taught[reason.Lesson.EN] = reason.Lesson, true
	}
	if flaw := d.run.Summary.Flaw; flaw != nil && flaw.Step == n {
		s.Flaw = words.Flaw(flaw)
	}
	sentence := trace.InEach(func(lang trace.Lang) string { return d.book.Sentence(step, lang) })
	s.Size = d.size(d.Notes[n], paragraph{s.Name, heading}, paragraph{sentence, body}, paragraph{s.Lesson, aside}, paragraph{s.Flaw, body})
	return s, d.ask(&s, step)
}

// ask gives a slide the board before its step, and the step's own question if it has one.
func (d *deck) ask(s *stepSlide, step *trace.Step) error {
	question, err := quiz.Before(d.run, d.book, step)
	if err = cmp.Or(err, d.cursor.Seek(step.N-1)); err != nil {
		return err
	}
	scene := draw.Scene{Board: d.cursor.Board()}
	evidence := slices.DeleteFunc(d.book.Marks(step), func(m trace.Mark) bool { return m.Role != trace.Because })
	switch {
	case question != nil:
		s.Prompt, s.Choices, scene.Marks = question.Prompt, question.Choices, question.Marks
	case s.Kind == trace.Deduce && len(evidence) > 0:
		s.Prompt, scene.Marks = trace.Msg("Look at what is marked. What follows from it?"), evidence
	case s.Kind == trace.Conclude:
		s.Prompt = trace.Msg("What can we conclude now?")
	default:
		s.Prompt = trace.Msg("What happens next, and why?")
	}
	s.Before = d.board(scene, trace.Msgf("The board just before step %s", trace.Count(step.N)))
	return nil
}

// sentence gives each place that a step names the colour of its mark.
func (d *deck) sentence(step *trace.Step, scene draw.Scene) template.HTML {
	return d.translated(func(lang trace.Lang) string {
		var out strings.Builder
		for _, phrase := range d.book.Phrases(step, lang) {
			text := page.Escape(phrase.Text)
			if phrase.Slot != trace.None {
				if tone := scene.ToneAt(d.book, phrase.Slot); tone != "" {
					text = `<span class="place t-` + tone + `">` + text + "</span>"
				}
			}
			out.WriteString(text)
		}
		return out.String()
	})
}

func (d *deck) closing(sum *trace.Summary) *closingSlide {
	s := &closingSlide{
		slide: slide{Number: d.nextNumber(), Board: d.board(draw.Scene{Board: d.cursor.Board()}, trace.Msg("The board at the end"))},
		Title: trace.Msg("The result"), Verdict: trace.InEach(func(lang trace.Lang) string { return words.Verdict(sum, lang) }),
		Counts: words.Counts(sum, trace.Suppose),
	}
	if sum.Outcome == trace.Solved && sum.Flaw == nil {
		s.Title = trace.Msg("The solution")
	}
	s.Size = d.size("", paragraph{s.Title, title}, paragraph{s.Verdict, body}, paragraph{s.Title, title}) // the counts take as much as a title
	return s
}
