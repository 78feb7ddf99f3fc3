package browsertest

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Drag drags the mouse from the middle of one element to the middle of another, in one jump.
func (p *Page) Drag(from, to string) {
	p.tb.Helper()
	for _, step := range []struct {
		kind     input.DispatchMouseEventType
		selector string
	}{{input.DispatchMouseEventTypeMousePressed, from}, {input.DispatchMouseEventTypeMouseMoved, to}, {input.DispatchMouseEventTypeMouseReleased, to}} {
		at := Eval[[2]float64](p, `(({ x, y, width, height }) => [x + width / 2, y + height / 2])(document.querySelector(%s).getBoundingClientRect())`, step.selector)
		run(p, "dragging "+from, chromedp.MouseEvent(step.kind, at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
}
