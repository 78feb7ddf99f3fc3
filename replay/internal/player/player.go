// Package player puts a run into a page, to be played in the browser.
//
// A page takes [CSS] and [Script] once, and [Write] for its one run, or for each
// run of its one race. The script is the twin of packages trace and draw, and
// knows no puzzle.
//
// # Hooks for other scripts
//
// The player is the element of class "player". Its data-step attribute holds the
// step that it shows, once it has started. These events bubble up from it:
//
//	glassbox:step      the step changed; detail is {step, cause, asking}. The cause
//	                   is "open", "user", "play" or "goto". Asking says that the
//	                   step's question is shown, and its answer is not. When that
//	                   changes at one step, the event comes again, with cause "quiz".
//	glassbox:language  the reader switched language; detail is {lang}
//
// To go to a step and pause there, dispatch this on the document, at any time:
//
//	new CustomEvent("glassbox:goto", {detail: {step: 41}})
//
// With asking: true in the detail, the player shows that step's question, or the
// step before if it has none. In a browser that is too old, the player never
// starts and fires no event, and a notice stands in its place.
//
// The element of class "player-extras" is in the markup from the start, and is
// shown in the player's bar. Other scripts may put their own controls in it.
//
// Links to "#step=N" go to that step and bring the player into view. Switching
// language sets the root's lang attribute and, among sibling elements that have
// both a lang attribute and the class "walkthrough" or "translated", shows those
// that match.
package player

import (
	"bufio"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"io"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/quiz"
)

const defaultMaxBytes = 20_000_000

// cannotPlay is in the markup, since a browser that needs it may not parse the script that removes it.
var cannotPlay = trace.Msg("The player cannot run in this browser. It needs JavaScript, and Chrome 117, Firefox 113 or Safari 16.4, or a later version.")

// Chapter is a title on the timeline, from the given step on.
type Chapter struct {
	Step  int        `json:"step"`
	Title trace.Text `json:"title"`
}

// Options shapes a player. The zero value gives a plain one, in English.
type Options struct {
	Lang     trace.Lang
	Chapters []Chapter
	// FirstStep is the step at which the player opens, unless the address names another.
	FirstStep int
	// Questions, if there are any, give the player a quiz mode.
	Questions []quiz.Question
	// Quiz opens the player at its first question.
	Quiz bool
	// MaxBytes is the room for steps in the page, or 20 MB if it is 0. A longer
	// run keeps its opening and its ending, at least a chunk of each.
	MaxBytes int
	// ChunkURL, if set, keeps the steps out of the page. The chunk whose first
	// step is N is then fetched from ChunkURL+N, as raw DEFLATE.
	ChunkURL string
	// Race makes the player compact. A page's race players gather where the first
	// of them stands, and run in step under one set of controls.
	Race bool
	// Embedded fits the player, without its panels, to a frame in another page.
	Embedded bool
}

// Write writes one player's markup and data. It stays hidden without JavaScript.
func Write(w io.Writer, run *trace.Run, o Options) error {
	s, err := newSetup(run, o)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	class := "player"
	if o.Race {
		class += " race"
	}
	if o.Embedded {
		class += " p-compact"
	}
	fmt.Fprintf(out, "<section class=\"%s\" hidden>\n<div class=\"player-extras\"></div>\n", class)
	if err := embed64(out, "setup", s.deflate); err != nil {
		return err
	}
	for _, span := range s.Spans {
		if o.ChunkURL != "" || s.Gap.holds(span.First) {
			continue
		}
		if err := embedChunk(out, run, span.First); err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "</section>\n<p class=\"player-notice\">%s</p>\n", page.Escape(cannotPlay.In(o.Lang)))
	return out.Flush()
}

func (s *setup) deflate(w io.Writer) error {
	deflater, _ := flate.NewWriter(w, flate.DefaultCompression) // fails only for an unknown level
	data, err := page.JSON(s, s.Lang)
	if err != nil {
		return err
	}
	if _, err := deflater.Write(data); err != nil {
		return err
	}
	return deflater.Close()
}

func embedChunk(out io.Writer, run *trace.Run, first int) error {
	chunk, err := run.Chunks.At(first)
	if err != nil {
		return err
	}
	return embed64(out, fmt.Sprint(first), func(w io.Writer) error {
		_, err := w.Write(chunk.Data)
		return err
	})
}

// embed64 writes a block of data in base 64, in which nobody's text can be markup.
func embed64(out io.Writer, part string, write func(io.Writer) error) error {
	fmt.Fprintf(out, `<script type="application/octet-stream" data-part="%s">`, part)
	encoder := base64.NewEncoder(base64.StdEncoding, out)
	if err := write(encoder); err != nil {
		return err
	}
	if err := encoder.Close(); err != nil {
		return err
	}
	_, err := fmt.Fprintln(out, "</script>")
	return err
}
