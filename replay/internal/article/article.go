// Package article writes a story as a walkthrough: in markdown, and from that
// markdown in HTML.
package article

import (
	"context"
	"errors"
	"fmt"
	"io"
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
}

// New folds a run. With a range, the article tells each of those steps instead.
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
		every = &clipped
	}
	a := &Article{run: run, book: book, every: every}
	a.story, err = story.Fold(ctx, run, book, budget)
	if _, damaged := errors.AsType[*trace.DamageError](err); damaged && every != nil {
		a.story, err = &story.Story{}, nil // the steps asked for may lie outside the damage
	}
	return a, err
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

// teller writes one article in one language.
type teller struct {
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

func (a *Article) tell(ctx context.Context, m medium, lang trace.Lang) error {
	t := &teller{Article: a, medium: m, lang: lang, cursor: trace.NewCursor(a.run), indent: -1, taught: map[string]bool{}}
	t.opening()
	err := t.flush()
	number := 0
	tellChapter := func(chapter story.Chapter) error {
		number++
		t.chapter(number, chapter)
		return t.flush()
	}
	if err == nil && a.every != nil {
		err = story.Unfolded(ctx, a.run, a.book, *a.every, tellChapter)
	}
	for i := 0; err == nil && a.every == nil && i < len(a.story.Chapters); i++ {
		err = tellChapter(a.story.Chapters[i])
	}
	if err != nil {
		return err
	}
	t.closing()
	return t.flush()
}

func (t *teller) flush() error {
	if t.err != nil {
		return t.err
	}
	t.endList()
	defer t.out.Reset()
	return t.section(t.out.String())
}

// say formats our own wording, whose arguments must be markdown already.
func (t *teller) say(en, tr string, args ...any) string {
	return trace.Textf(en, tr, args...).In(t.lang)
}

// text returns a recording's wording as markdown.
func (t *teller) text(text trace.Text) string { return markup.Inline(text.In(t.lang)) }

func (t *teller) block(markdown string) {
	t.endList()
	t.out.WriteString(markdown + "\n\n")
}

func (t *teller) heading(level int, markdown string) {
	t.block(strings.Repeat("#", level) + " " + markdown)
}

// maxIndent keeps deeply nested branches within the page.
const maxIndent = 3

func (t *teller) listItem(indent int, markdown string) {
	if t.indent < 0 || indent < t.margin { // a board may have cut in, deep within a branch
		t.margin = indent
	}
	t.indent = min(indent-t.margin, t.indent+1, maxIndent)
	fmt.Fprintf(&t.out, "%s- %s\n", strings.Repeat("  ", t.indent), markdown)
}

func (t *teller) endList() {
	if t.indent >= 0 {
		t.out.WriteByte('\n')
		t.indent = -1
	}
}

func (t *teller) table(header, alignment string, rows []string) {
	t.block("| " + header + " |\n| " + alignment + " |\n| " + strings.Join(rows, " |\n| ") + " |")
}

// figure shows the board after step n, with the given marks.
func (t *teller) figure(n int, scene draw.Scene, name, label string) {
	if t.err == nil {
		t.err = t.cursor.Seek(n)
	}
	if t.err != nil {
		return
	}
	scene.Board = t.cursor.Board()
	block, err := t.board(scene, name, label)
	t.block(block)
	t.err = err
}

// remarks gives what is wrong with a step, and the teacher's note on it.
func (t *teller) remarks(n int) {
	if flaw := t.run.Summary.Flaw; flaw != nil && flaw.Step == n && n > 0 {
		t.flaw(flaw)
	}
	if note, ok := t.run.Header.Notes[n]; ok {
		t.block("> **" + t.text(words.TeachersNote) + "**\n>\n> " + strings.ReplaceAll(markup.Note(note), "\n", "\n> "))
	}
}

func (t *teller) flaw(flaw *trace.Flaw) {
	t.block("> " + t.badge(trace.Reject) + " **" + t.link(t.text(words.Flaw(flaw)), flaw.Step) + "**")
}

// Markdown writes the article with text boards or, if save is set, with links to
// the SVG files that it is given to save.
func (a *Article) Markdown(ctx context.Context, w io.Writer, lang trace.Lang, save func(name, svg string) (link string, err error)) error {
	return a.tell(ctx, &plain{w: w, book: a.book, lang: lang, save: save}, lang)
}
