package player_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/player"
)

var tabs = []string{"#p-tab-pseudocode", "#p-tab-tree", "#p-tab-why", "#p-tab-contents", "#p-tab-history"}

func TestAxeFindsNothing(t *testing.T) {
	run := nuts(t)
	v := view(t, exportedPage(t, run))
	v.CheckAccessibility()
	// The walkthrough has passed, and is slow to check again.
	v.Do(`document.querySelectorAll(".walkthrough > :not(h1)").forEach(part => part.remove())`)
	v.goTo(200)
	v.choose(placeMenu, "the centre")
	for _, control := range append(tabs, ".p-theme", "#p-tab-tree", ".p-quiz", ".p-choice", ".p-help") {
		v.Click(control)
		v.CheckAccessibility()
	}
}

func TestPaperGetsTheWalkthroughAlone(t *testing.T) {
	v := view(t, exportedPage(t, nuts(t)))
	v.emulate(emulation.SetEmulatedMediaParams{Media: "print"})
	v.wantTrue(`!document.querySelector(".player").checkVisibility() && document.querySelector("h1").checkVisibility()`)
}

func TestHostileTextStaysTextAndNothingIsFetched(t *testing.T) {
	const hostile = `</script><img src=x onerror="window.ran=1"><!--`
	run := nuts(t)
	h, view := run.Header, *run.Header.View
	messages := *h.Messages
	messages.Rules, messages.Reasons = trace.Same(hostile), slices.Clone(messages.Reasons)
	for i := range messages.Reasons {
		messages.Reasons[i].Name, messages.Reasons[i].Sentence = trace.Same(hostile), trace.Same(hostile+"\u202e")
	}
	view.Overlay = []trace.Shape{{Form: trace.Label, Text: hostile, Size: 9}}
	h.Title, h.Input, h.View, h.Messages = hostile, hostile, &view, &messages
	h.Notes = map[int]string{5: hostile + " ![a](https://example.com/a.png) [b](javascript:ran=1)"}
	run.Summary.Flaw = &trace.Flaw{Step: 5, Problem: trace.Same(hostile)}

	url := browsertest.File(t, playerPage(player.Options{Chapters: []player.Chapter{{Step: 1, Title: trace.Same(hostile)}}}, run))
	v := newViewer(t)
	v.load(url)
	v.goTo(5)
	for _, tab := range tabs {
		v.Click(tab)
	}
	for _, part := range []string{".p-title", ".p-lesson", ".p-note", ".p-flaw", ".p-chapter", ".p-sheets", ".p-steps", "#p-contents"} {
		v.wantText(part, hostile)
	}
	v.wantText(".p-sentence", hostile+"\ufffd")
	v.wantTrue(`!window.ran && !document.querySelector("img, a[href^=javascript]")`)
	if requests := v.Requests(); !slices.Equal(requests, []string{url}) {
		t.Errorf("the page asked for %q", requests)
	}
}

func TestThePlayerWorksInASandboxedFrame(t *testing.T) {
	run := nuts(t)
	v := newViewer(t)
	// The frame is shut to the test as well, so a script from before the page's policy drives it.
	const driver = `<script>
		addEventListener("error", event => parent.postMessage("error: " + event.message, "*"));
		addEventListener("glassbox:step", ({detail}) => {
			if (detail.step === 0) document.querySelectorAll(".p-theme, .p-screen, .p-transport .p-next").forEach(button => button.click());
			else setTimeout(() => parent.postMessage(document.querySelector(".p-projector .p-sentence").textContent, "*"), 500);
		});
	</script>`
	v.Open(browsertest.File(t, fmt.Appendf(nil, `<!DOCTYPE html><meta charset="utf-8">
		<script>addEventListener("message", event => window.said ??= event.data)</script>
		<iframe sandbox="allow-scripts" width="1000" height="700" srcdoc="%s"></iframe>`,
		html.EscapeString("<!DOCTYPE html><head>"+driver+string(playerPage(player.Options{}, run))))))
	v.Wait(`window.said`)
	if got, want := browsertest.Eval[string](v.Page, "said"), sentenceAt(run, 1, trace.English); got != want {
		t.Errorf("the frame says %q, want %q", got, want)
	}
}

func TestStepsTakeNoMoreThanTheirRoom(t *testing.T) {
	run := record(t, "sudoku", "inkala", "backtrack", 0)
	const room, markup = 200_000, 2000
	bare := len(playerPage(player.Options{ChunkURL: "/"}, run))
	if steps := len(playerPage(player.Options{MaxBytes: room}, run)) - bare; steps < room*3/4 || steps > room+markup {
		t.Errorf("the steps take %d bytes of the %d that they may", steps, room)
	}
}

func TestAFileWithoutRoomKeepsTheOpeningAndTheEnding(t *testing.T) {
	run := longSudoku(t)
	spans := must(run.Chunks.Index())
	opening, ending := spans[0].Last(), spans[len(spans)-1].First
	v := view(t, playerPage(player.Options{MaxBytes: 1}, run))
	v.wantText(".p-notices", fmt.Sprintf("Steps %s to %s are left out", trace.Count(opening+1).EN, trace.Count(ending-1).EN))
	v.wantTrue(`document.querySelectorAll("script[data-part]").length === 3`)
	v.goTo(opening)
	v.Click("#p-tab-tree")
	v.Click(".p-transport .p-next")
	v.awaitPause(ending)
	v.wantText(status, sentenceAt(run, ending, trace.English))
	v.Click(".p-transport .p-back")
	v.awaitPause(opening)
}

func TestChunksAreFetchedOnDemandAndAgainAfterAFailure(t *testing.T) {
	run := longSudoku(t)
	var broken atomic.Bool
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(playerPage(player.Options{ChunkURL: "/chunks/"}, run))
	})
	mux.HandleFunc("/chunks/{first}", func(w http.ResponseWriter, r *http.Request) {
		data := must(run.Chunks.At(must(strconv.Atoi(r.PathValue("first"))))).Data
		if broken.Load() {
			data = data[:len(data)/2]
		}
		_, _ = w.Write(data)
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	v := newViewer(t)
	v.load(server.URL + "/#step=40000")
	v.wantText(status, sentenceAt(run, 40_000, trace.English))
	if requests := v.Requests(); len(requests) != 2 {
		t.Errorf("the page and one chunk would do, but it asked for %q", requests)
	}
	broken.Store(true)
	v.Click(".p-last")
	v.Wait(`document.querySelector(".p-notices").textContent.includes("to 70,000 cannot be read")`)
	v.wantText(status, sentenceAt(run, 40_000, trace.English))
	broken.Store(false)
	v.Click(".p-last")
	v.awaitPause(70_000)
	v.wantTrue(`document.querySelector(".p-notices").textContent === ""`)
}
