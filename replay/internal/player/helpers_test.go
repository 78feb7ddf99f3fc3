package player_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
	"example.com/glassbox/replay/walkthrough"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

const status = `.player [role="status"]`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solve(tb testing.TB, p *puzzle.Puzzle, strategy string, source puzzle.Source, maxSteps int) *trace.Run {
	return must(must(p.Prepare(source, must(p.Strategy(strategy)))).Record(tb.Context(), puzzle.Limits{MaxSteps: maxSteps}))
}

func record(tb testing.TB, puzzleID, exampleID, strategy string, maxSteps int) *trace.Run {
	p := must(solvers.Find(puzzleID))
	example := must(p.Example(exampleID))
	return solve(tb, p, strategy, puzzle.Source{Text: example.Text, Options: example.Options}, maxSteps)
}

func nuts(tb testing.TB) *trace.Run { return record(tb, "nuts", "classic", "backtrack", 0) }

// longSudoku returns a backtracking search of several chunks.
func longSudoku(tb testing.TB) *trace.Run { return record(tb, "sudoku", "inkala", "backtrack", 70_000) }

// combMaze returns a breadth-first search of a square maze whose walls leave one winding way.
func combMaze(tb testing.TB, side int) *trace.Run {
	rows := make([]string, side)
	for y := range rows {
		switch y % 16 {
		case 5:
			rows[y] = strings.Repeat("#", side-2) + ".."
		case 13:
			rows[y] = ".." + strings.Repeat("#", side-2)
		default:
			rows[y] = strings.Repeat(".", side)
		}
	}
	rows[0], rows[side-1] = "S"+rows[0][1:], rows[side-1][1:]+"G"
	return solve(tb, must(solvers.Find("maze")), "bfs", puzzle.Source{Text: strings.Join(rows, "\n")}, 0)
}

// playerPage returns a page with a player for each run, and nothing else but a heading.
func playerPage(o player.Options, runs ...*trace.Run) []byte {
	var html bytes.Buffer
	err := page.Page{
		Title: "Test", Lang: trace.English, Styles: []string{player.CSS}, Scripts: []string{player.Script()}, Served: o.ChunkURL != "",
		Body: func(w io.Writer) error {
			fmt.Fprintln(w, "<main>")
			for _, run := range runs {
				if err := player.Write(w, run, o); err != nil {
					return err
				}
			}
			_, err := fmt.Fprintln(w, "<h1>Test</h1></main>")
			return err
		},
	}.Write(&html)
	return must(html.Bytes(), err)
}

// exportedPage returns the page that users get.
func exportedPage(tb testing.TB, run *trace.Run) []byte {
	var html bytes.Buffer
	err := walkthrough.HTML(tb.Context(), &html, run, walkthrough.Options{})
	return must(html.Bytes(), err)
}

// viewer is a browser with a player in it.
type viewer struct {
	*browsertest.Page
	tb testing.TB
}

func newViewer(tb testing.TB) viewer { return viewer{browsertest.New(tb), tb} }

func view(tb testing.TB, html []byte) viewer {
	v := newViewer(tb)
	v.load(browsertest.File(tb, html))
	return v
}

func (v viewer) load(url string) {
	v.tb.Helper()
	v.Open(url)
	v.Wait(`document.querySelector(".player").dataset.step`)
}

// goTo goes to a step as another script would.
func (v viewer) goTo(step int) {
	v.tb.Helper()
	v.Do(`new Promise(resolve => {
		document.addEventListener("glassbox:step", () => resolve(), {once: true});
		document.dispatchEvent(new CustomEvent("glassbox:goto", {detail: {step: %s}}));
	})`, step)
}

// awaitPause waits until the player rests at a step.
func (v viewer) awaitPause(step int) {
	v.tb.Helper()
	v.Wait(`document.querySelector(".player").dataset.step == %s && document.querySelector(".p-toggle .p-icon-play")`, step)
}

// playFast plays at the highest speed.
func (v viewer) playFast() { v.Press(strings.Repeat("+", 12) + " ") }

func (v viewer) wantText(selector, want string) {
	v.tb.Helper()
	if got := v.Text(selector); !strings.Contains(got, want) {
		v.tb.Errorf("%s says %q, which lacks %q", selector, got, want)
	}
}

func (v viewer) awaitText(selector, want string) {
	v.tb.Helper()
	v.Wait(`document.querySelector(%s).textContent.includes(%s)`, selector, want)
}

func (v viewer) wantTrue(condition string, args ...any) {
	v.tb.Helper()
	if !browsertest.Eval[bool](v.Page, "Boolean("+condition+")", args...) {
		v.tb.Errorf("it is not so that %s %v", condition, args)
	}
}

// choose picks the option of a menu that has the given text.
func (v viewer) choose(menu, text string) {
	v.tb.Helper()
	v.Do(`{
		const menu = document.querySelector(%s);
		menu.selectedIndex = [...menu.options].find(option => option.text === %s).index;
		menu.dispatchEvent(new Event("change"));
	}`, menu, text)
}

// firstStep returns the first step after the given one at which the cursor matches.
func firstStep(run *trace.Run, after int, matches func(*trace.Cursor) bool) int {
	cursor := cursorAt(run, after)
	for cursor.Next() {
		if matches(cursor) {
			return cursor.N()
		}
	}
	panic("no step matches")
}

func ofKind(run *trace.Run, kind trace.Kind) func(*trace.Cursor) bool {
	return func(c *trace.Cursor) bool { return run.Header.Messages.Reasons[c.Step().Reason].Kind == kind }
}

func cursorAt(run *trace.Run, step int) *trace.Cursor {
	cursor := trace.NewCursor(run)
	return must(cursor, cursor.Seek(step))
}

func sentenceAt(run *trace.Run, step int, lang trace.Lang) string {
	return must(trace.NewBook(run.Header)).Sentence(cursorAt(run, step).Step(), lang)
}

// send sends the browser one command of its protocol.
func send[P, R any](v viewer, command cdp.Command[P, R], params P) {
	v.tb.Helper()
	browsertest.Run(v.Page, chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		_, err := cdp.Call(ctx, tab, command, params)
		return err
	}))
}
