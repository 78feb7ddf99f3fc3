// Package browsertest drives pages in a headless Chromium or Firefox, for tests.
//
// A test is skipped if its browser is not on the PATH, unless the CI variable
// is set. It fails if its page throws, or breaks its content security policy.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience bounds each action. It is generous, for busy machines.
const patience = 60 * time.Second

// Page is one tab of a browser of its own. Its methods end the test if they fail.
type Page struct {
	tb  testing.TB
	ctx context.Context

	mu       sync.Mutex
	requests []string
	faults   []string
}

// New starts a browser with a blank page, which is closed when the test ends.
func New(tb testing.TB) *Page {
	tb.Helper()
	chromium := program(tb, "chromium", "chromium-browser", "google-chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.WindowSize(1280, 800),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root otherwise
	}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	p := &Page{tb: tb, ctx: ctx}
	tb.Cleanup(func() {
		closeTab()
		stopBrowser()
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, fault := range p.faults {
			tb.Errorf("the page reported: %s", fault)
		}
	})
	if err := chromedp.Listen(ctx, p.observe); err != nil {
		tb.Fatalf("starting Chromium: %v", err)
	}
	return p
}

// program finds a browser by the first of its names that is on the PATH.
func program(tb testing.TB, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lack(tb, "there is no "+names[0]+" on the PATH")
	return ""
}

// lack skips a test that cannot run here. In CI every test must run.
func lack(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatal(what)
	}
	tb.Skip(what)
}

func (p *Page) observe(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(event.Request.URL, "data:") {
			p.requests = append(p.requests, event.Request.URL)
		}
	case *runtime.EventExceptionThrown:
		fault := event.ExceptionDetails.Text
		if thrown := event.ExceptionDetails.Exception; thrown != nil {
			fault = thrown.Description
		}
		p.faults = append(p.faults, fault)
	case *log.EventEntryAdded:
		if event.Entry.Source == "security" && event.Entry.Level == "error" {
			p.faults = append(p.faults, event.Entry.Text)
		}
	}
}

// File saves a page in the test's folder, and returns its URL.
func File(tb testing.TB, html []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "page.html")
	if err := os.WriteFile(path, html, 0o600); err != nil {
		tb.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// Requests returns every URL that has been asked for, the pages' own included.
func (p *Page) Requests() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// Run performs an action, and returns its result.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.tb.Helper()
	return run(p, "driving the browser", action)
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.tb.Fatalf("%.200s: %v", what, err)
	}
	return result
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
// The arguments, as JSON, fill its %s verbs.
func Eval[T any](p *Page, expression string, args ...any) T {
	p.tb.Helper()
	return run(p, expression, chromedp.Evaluate[T](fill(p.tb, expression, args), chromedp.EvalAwaitPromise))
}

func fill(tb testing.TB, expression string, args []any) string {
	if len(args) == 0 {
		return expression
	}
	literals := make([]any, len(args))
	for i, arg := range args {
		literal, err := json.Marshal(arg)
		if err != nil {
			tb.Fatal(err)
		}
		literals[i] = literal
	}
	return fmt.Sprintf(expression, literals...)
}

// Do is like [Eval], for a script whose value does not matter.
func (p *Page) Do(script string, args ...any) {
	p.tb.Helper()
	Eval[*runtime.RemoteObject](p, script, args...) // left in the page, since it may not be serialisable
}

// Wait waits until an expression is true, from one page to the next if need be.
// Arguments are as for [Eval].
func (p *Page) Wait(condition string, args ...any) {
	p.tb.Helper()
	condition = fill(p.tb, condition, args)
	run(p, "waiting for "+condition, chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		for {
			// While a page is loading, the expression may throw.
			holds, err := chromedp.Evaluate[bool]("Boolean("+condition+")")(ctx, tab)
			if holds && err == nil {
				return nil
			}
			select {
			case <-ctx.Done():
				return ctx.Err()
			case <-time.After(5 * time.Millisecond):
			}
		}
	}))
}

// Open loads a URL.
func (p *Page) Open(address string) {
	p.tb.Helper()
	run(p, "opening "+address, chromedp.Navigate(address))
}

// Reload loads the page again, as its reader would.
func (p *Page) Reload() {
	p.tb.Helper()
	run(p, "reloading", chromedp.Reload())
}

// Click clicks the first element that matches a CSS selector, once it is visible.
func (p *Page) Click(selector string) {
	p.tb.Helper()
	run(p, "clicking "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// Press types keys; package kb names those that are not characters.
func (p *Page) Press(keys string) {
	p.tb.Helper()
	run(p, "pressing "+keys, chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		for _, key := range keys {
			// As from a real keyboard, the character comes with the key's going down. Sent apart, it acts
			// though the page has prevented that: a space then scrolls the page from under the next click.
			events := kb.Encode(key)
			down, up := *events[0], *events[len(events)-1]
			if char := events[1]; char.Type == kb.KeyChar {
				down.Text, down.UnmodifiedText = char.Text, char.UnmodifiedText
			}
			for _, event := range []input.DispatchKeyEventParams{down, up} {
				if _, err := cdp.Call(ctx, tab, input.DispatchKeyEvent, event); err != nil {
					return err
				}
			}
		}
		return nil
	}))
}

// Text returns the text of the first element that matches a CSS selector, once there is one.
func (p *Page) Text(selector string) string {
	p.tb.Helper()
	p.Wait("document.querySelector(%s)", selector)
	return Eval[string](p, "document.querySelector(%s).textContent", selector)
}
