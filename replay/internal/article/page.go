package article

import (
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/quiz"
	"example.com/glassbox/replay/internal/words"
)

const quizLength = 8

// Page puts a player above the article. The player has the article's chapters, and a quiz.
// An embedded player stands alone.
func (a *Article) Page(ctx context.Context, o player.Options) page.Page {
	for _, chapter := range a.story.Chapters {
		o.Chapters = append(o.Chapters, player.Chapter{Step: chapter.Items[0].First, Title: chapter.Title})
	}
	if a.every != nil && a.every.From > 1 {
		o.FirstStep = a.every.From
	}
	title := words.Title(a.run.Header, o.Lang)
	return page.Page{
		Title: title, Lang: o.Lang, Served: o.ChunkURL != "",
		Styles: []string{css, player.CSS}, Scripts: []string{player.Script()},
		Body: func(w io.Writer) error {
			fmt.Fprintln(w, "<main>")
			var err error
			if o.Questions, err = quiz.Pick(ctx, a.run, a.book, quizLength, 0); err != nil {
				return err
			}
			o.Questions = slices.DeleteFunc(o.Questions, func(q quiz.Question) bool { return q.Step < o.FirstStep })
			if err := player.Write(w, a.run, o); err != nil {
				return err
			}
			if o.Embedded {
				fmt.Fprintf(w, "<h1 class=\"visually-hidden p-heading\">%s</h1>\n", page.Escape(title))
			} else if err := a.html(ctx, w, o.Lang); err != nil {
				return err
			}
			_, err = fmt.Fprintln(w, "</main>")
			return err
		},
	}
}
