// Package walkthrough writes a run as something to read: markdown, one HTML
// file with a player on top, or slides. A long search is folded into a few pages.
package walkthrough

import (
	"context"
	"fmt"
	"io"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/article"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/internal/story"
)

// Detail says how much a walkthrough folds.
type Detail string

// The levels of detail. The empty one is Normal.
const (
	Summary Detail = "summary" // a page or two
	Normal  Detail = "normal"  // a few pages, however long the run
	All     Detail = "all"     // every step
)

func (d Detail) check() error {
	if d != "" && d != Summary && d != Normal && d != All {
		return fmt.Errorf("%q is not a level of detail", d)
	}
	return nil
}

// Options shapes a walkthrough. The zero value gives a normal one, in English.
type Options struct {
	Lang   trace.Lang
	Detail Detail
	// Steps, if set, has every one of those steps told, and no others. Nothing
	// that comes after them is in the file, not even how the run ended.
	Steps trace.Range
	// Only, if set, is like Steps for a list of steps, in any order. It takes the place of Steps.
	Only []int
	// SaveImage, if set, makes markdown link to pictures instead of holding text
	// boards. It stores one SVG file, and returns the URL to link to.
	SaveImage func(name, svg string) (url string, err error)
	// MaxStepBytes is how much of the steps an HTML file holds for its player. The default is 20 MB.
	MaxStepBytes int
	// Embed makes an HTML file hold the player alone, compact, for a frame in another page.
	Embed bool
}

// Markdown writes a walkthrough that reads well on GitHub and in an editor.
func Markdown(ctx context.Context, w io.Writer, run *trace.Run, o Options) error {
	a, err := o.article(ctx, run)
	if err != nil {
		return err
	}
	return a.Markdown(ctx, w, o.Lang.OrEnglish(), o.SaveImage)
}

// HTML writes a walkthrough as one file that asks the network for nothing.
func HTML(ctx context.Context, w io.Writer, run *trace.Run, o Options) error {
	a, err := o.article(ctx, run)
	if err != nil {
		return err
	}
	return a.Page(ctx, player.Options{Lang: o.Lang.OrEnglish(), MaxBytes: o.MaxStepBytes, Embedded: o.Embed}).Write(w)
}

func (o Options) article(ctx context.Context, run *trace.Run) (*article.Article, error) {
	if err := o.Detail.check(); err != nil {
		return nil, err
	}
	switch {
	case len(o.Only) > 0:
		return article.Of(ctx, run, o.Only)
	case o.Detail == All || o.Steps != trace.Range{}:
		return article.New(ctx, run, story.Normal, &o.Steps)
	case o.Detail == Summary:
		return article.New(ctx, run, story.Summary, nil)
	}
	return article.New(ctx, run, story.Normal, nil)
}
