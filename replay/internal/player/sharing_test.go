package player_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/walkthrough"
)

func embedded(t *testing.T, run *trace.Run) []byte {
	var out bytes.Buffer
	err := walkthrough.HTML(t.Context(), &out, run, walkthrough.Options{Embed: true})
	return must(out.Bytes(), err)
}

func TestAnEmbeddedPlayerFitsAnyFrame(t *testing.T) {
	v := view(t, embedded(t, nuts(t)))
	for _, size := range [][2]int64{{960, 540}, {640, 400}, {480, 360}, {340, 520}} {
		browsertest.Run(v.Page, chromedp.EmulateViewport(size[0], size[1]))
		for _, step := range []int{0, 9} {
			v.goTo(step)
			v.wantTrue(`%s && document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth &&
				document.querySelector(".p-sheets").clientHeight > innerHeight / 4`, size)
		}
	}
	v.wantTrue(`!document.querySelector(".walkthrough")`)
	v.CheckAccessibility()
}

func TestAnEmbeddedPlayerPlaysInASandbox(t *testing.T) {
	v := newViewer(t)
	// The frame has an origin of its own, so only a script within it can report on it.
	inner := strings.Replace(string(embedded(t, nuts(t))), "<head>", `<head><script>
		addEventListener("glassbox:step", ({detail}) => detail.step ? parent.postMessage(detail.step, "*") : document.querySelector(".p-next").click())</script>`, 1)
	v.Open(browsertest.File(t, fmt.Appendf(nil, `<script>onmessage = ({data}) => window.reached = data</script>
		<iframe sandbox="allow-scripts" width="640" height="400" srcdoc="%s"></iframe>`, html.EscapeString(inner))))
	v.Wait(`window.reached === 1`)
}

func TestAStepIsSavedAsAPicture(t *testing.T) {
	v := newViewer(t)
	for _, run := range []*trace.Run{nuts(t), combMaze(t, 104)} {
		v.load(browsertest.File(t, exportedPage(t, run)))
		v.goTo(5)
		v.Do(`HTMLAnchorElement.prototype.click = function () { window.saved = this }`)
		v.Click(".p-picture")
		v.Wait(`window.saved?.download === "glassbox-step-5.png"`)
		encoded := strings.TrimPrefix(browsertest.Eval[string](v.Page, `saved.href`), "data:image/png;base64,")
		picture := must(png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded))))
		size, dark := picture.Bounds().Size(), 0
		for i := range size.X * size.Y {
			if r, _, _, _ := picture.At(i%size.X, i/size.X).RGBA(); r < 0x8000 {
				dark++
			}
		}
		// With no paint it would be blank, and with no style sheet black.
		if share := float64(dark) / float64(size.X*size.Y); max(size.X, size.Y) < 1200 || share < 0.01 || share > 0.3 {
			t.Errorf("%s: the picture is %v, and %.3f of it is dark", run.Header.Puzzle, size, share)
		}
	}
}

func TestStruckMarksKeepClearOfASinglesDigit(t *testing.T) {
	run := record(t, "kenken", "", "logic", 0)
	book := must(trace.NewBook(run.Header))
	v := view(t, exportedPage(t, run))
	v.goTo(firstStep(run, 0, func(c *trace.Cursor) bool {
		for _, m := range book.Marks(c.Step()) {
			if m.Role == trace.Removed && c.Board()[book.Place(m.Slot)] != 0 {
				return true
			}
		}
		return false
	}))
	v.wantTrue(`!document.querySelector(".p-sheets .strike")`)
}
