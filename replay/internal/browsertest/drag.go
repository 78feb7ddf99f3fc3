package browsertest

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Drag drags a finger from the middle of one element to the middle of another, in one jump.
// From an element to itself, it taps.
func (p *Page) Drag(from, to string) {
	p.tb.Helper()
	middle := func(selector string) []*input.TouchPoint {
		at := Eval[[2]float64](p, `(({ x, y, width, height }) => [x + width / 2, y + height / 2])(document.querySelector(%s).getBoundingClientRect())`, selector)
		return []*input.TouchPoint{{X: at[0], Y: at[1]}}
	}
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: middle(from)},
		{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: middle(to)},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		run(p, "dragging "+from, chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
			_, err := cdp.Call(ctx, tab, input.DispatchTouchEvent, touch)
			return err
		}))
	}
}
