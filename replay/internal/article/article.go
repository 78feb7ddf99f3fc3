// Package article writes a story as a walkthrough: in markdown, and from that
// markdown in HTML.
package article

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
	"example.com/glassbox/replay/internal/story"
	"example.com/glassbox/replay/internal/words"
)

// Article is a run that is ready to be written, in any language and medium.
type Article struct {
	run   *trace.Run
	book  *trace.Book
	story *story.Story
	every *trace.Range // if set, these steps are told one by one, instead of the story
	only  []int        // if set, the steps of that range to tell, in order
}

// New folds a run. With a range, the article tells each of those steps instead,
// and knows nothing of the run after them.
func New(ctx context.Context, run *trace.Run, budget story.Budget, every *trace.Range) (*Article, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return nil, err
	}
	if every != nil {
		clipped, err := run.Clip(*every)
		if err != nil {
			return nil, err
		}
		if run, err = run.Until(clipped.To); err != nil {
			return nil, err
		}
		every = &clipped
	}
	a := &Article{run: run, book: book, every: every}
	a.story, err = story.Fold(ctx, run, book, budget)
	if _, damaged := errors.AsType[*trace.DamageError](err); damaged && every != nil {
		a.story, err = &story.Story{}, nil // the steps asked for may lie outside the damage
	}
	return a, err
}

// Of is [New] for a list of steps, in any order, which is not empty.
func Of(ctx context.Context, run *trace.Run, steps []int) (*Article, error) {
	steps = slices.Compact(slices.Sorted(slices.Values(steps)))
	every := trace.Range{From: steps[0], To: steps[len(steps)-1]}
	for _, n := range []int{every.From, every.To} {
		if n < 1 || n > run.Summary.Steps {
			return nil, &trace.RangeError{Step: n, Steps: run.Summary.Steps}
		}
	}
	a, err := New(ctx, run, story.Normal, &every)
	if err != nil {
		return nil, err
	}
	a.only = steps
	return a, nil
}

// medium is what differs between markdown to be read and markdown to become HTML.
type medium interface {
	// board returns a block that shows a scene.
	board(scene draw.Scene, name, label string) (string, error)
	// link returns text that leads to a step, where the medium has a player.
	link(text string, step int) string
	// badge shows a kind of step.
	badge(kind trace.Kind) string
	// place shows a place's name in the colour of its mark.
	place(name, tone string) string
	// swatch shows a look, and sign a tone of mark, for the legend. Either may be "".
	swatch(layer *trace.Layer, value int) string
	sign(role trace.Role) string
	// section takes the next whole section of markdown.
	section(markdown string) error
}

// articleWriter writes one article in one language.
type articleWriter struct {
	*Article
	medium
	lang   trace.Lang
	cursor *trace.Cursor
	out    strings.Builder
	err    error           // the first fault in drawing a board
	indent int             // that of the last list item, or -1 outside a list
	margin int             // the story's indent that the list's left edge stands for
	taught map[string]bool // the lessons given so far
}

func (a *Article) write(ctx context.Context, m medium, lang trace.Lang) error {
	w := &articleWriter{Article: a, medium: m, lang: lang, cursor: trace.NewCursor(a.run), indent: -1, taught: map[string]bool{}}
	w.opening()
	err := w.flush()
	number := 0
	writeChapter := func(chapter story.Chapter) error {
		number++
		w.chapter(number, chapter)
		return w.flush()
	}
	if err == nil && a.every != nil {
		err = story.Unfolded(ctx, a.run, a.book, *a.every, a.only, writeChapter)
	}
	for i := 0; err == nil && a.every == nil && i < len(a.story.Chapters); i++ {
		err = writeChapter(a.story.Chapters[i])
	}
	if err != nil {
		return err
	}
	w.closing()
	return w.flush()
}

func (w *articleWriter) flush() error {
	if w.err != nil {
		return w.err
	}
	w.endList()
	defer w.out.Reset()
	return w.section(w.out.String())
}

// say formats our own wording, whose arguments must be markdown already.
func (w *articleWriter) say(msg trace.MsgID, args ...any) string {
	return trace.Msgf(msg, args...).In(w.lang)
}

// text returns a recording's wording as markdown.
func (w *articleWriter) text(text trace.Text) string { return markup.Inline(text.In(w.lang)) }

func (w *articleWriter) block(markdown string) {
	w.endList()
	w.out.WriteString(markdown + "\n\n")
}

func (w *articleWriter) heading(level int, markdown string) {
	w.block(strings.Repeat("#", level) + " " + markdown)
}

// maxIndent keeps deeply nested branches within the page.
const maxIndent = 3

func (w *articleWriter) listItem(indent int, markdown string) {
	if w.indent < 0 || indent < w.margin { // a board may have cut in, deep within a branch
		w.margin = indent
	}
	w.indent = min(indent-w.margin, w.indent+1, maxIndent)
	fmt.Fprintf(&w.out, "%s- %s\n", strings.Repeat("  ", w.indent), markdown)
}

func (w *articleWriter) endList() {
	if w.indent >= 0 {
		w.out.WriteByte('\n')
		w.indent = -1
	}
}

func (w *articleWriter) table(header, alignment string, rows []string) {
	w.block("| " + header + " |\n| " + alignment + " |\n| " + strings.Join(rows, " |\n| ") + " |")
}

// figure shows the board after step n, with the given marks.
func (w *articleWriter) figure(n int, scene draw.Scene, name, label string) {
	if w.err == nil {
		w.err = w.cursor.Seek(n)
	}
	if w.err != nil {
		return
	}
	scene.Board = w.cursor.Board()
	block, err := w.board(scene, name, label)
	w.block(block)
	w.err = err
}

// remarks gives what is wrong with a step, and the teacher's note on it.
func (w *articleWriter) remarks(n int) {
	if flaw := w.run.Summary.Flaw; flaw != nil && flaw.Step == n && n > 0 {
		w.flaw(flaw)
	}
	if note, ok := w.run.Header.Notes[n]; ok {
		w.block("> **" + w.text(words.TeachersNote) + "**\n>\n> " + strings.ReplaceAll(markup.Note(note), "\n", "\n> "))
	}
}

func (w *articleWriter) flaw(flaw *trace.Flaw) {
	w.block("> " + w.badge(trace.Reject) + " **" + w.link(w.text(words.Flaw(flaw)), flaw.Step) + "**")
}

// Markdown writes the article with text boards or, if save is set, with links to
// the SVG files that it is given to save.
func (a *Article) Markdown(ctx context.Context, w io.Writer, lang trace.Lang, save func(name, svg string) (link string, err error)) error {
	return a.write(ctx, &markdownMedium{w: w, book: a.book, lang: lang, save: save}, lang)
}
