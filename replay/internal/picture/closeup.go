package picture

import (
	"math"
	"slices"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
)

// Sizes of close-ups, in cells unless said.
const (
	largeGrid    = 32 // a board with more across gets close-ups
	spotRadius   = 5  // how much shows round a marked place
	pieceLength  = 30 // a line is cut into pieces of about this
	thinMargin   = 3  // a margin up to this holds the numbers of the rows or columns, and goes with every close-up
	mostStrips   = 4  // of lines
	mostSpots    = 6
	closeUpCell  = 28   // in the sheet's units
	closeUpWidth = 1000 // of the sheet
	// overviewBytes is the most that a file may take with the whole board in it.
	overviewBytes = 64_000
)

// CloseUp returns a small SVG file of a scene, for a browser. Of a large grid it holds only
// what is round the marks, and a marked line in full, with its clue. With overview, the whole
// board comes first, if it is light enough.
func CloseUp(book *trace.Book, scene draw.Scene, label string, lang trace.Lang, overview bool) string {
	view := book.Header().View
	grid := view.Layers[0].Grid
	if grid == nil || max(grid.Columns, grid.Rows) <= largeGrid {
		s := newSheet(book, draw.Theme{})
		s.forBrowser = true
		return s.svg(scene, caption{}, label)
	}
	c := cropper{book, scene, lang, grid, draw.Bounds(view)}
	tiles := c.tiles()
	if overview && !draw.IsVast(&view.Layers[0]) {
		if svg := c.arrange(tiles, true).svg(scene, caption{}, label); len(svg) <= overviewBytes {
			return svg
		}
	}
	return c.arrange(tiles, false).svg(scene, caption{}, label)
}

// interval is a stretch of one axis.
type interval struct{ from, to float64 }

// tile is one close-up: where some stretches of columns cross some stretches of rows.
type tile struct {
	title  string
	xs, ys []interval
}

// cropper picks what to show of a scene on a large grid.
type cropper struct {
	book   *trace.Book
	scene  draw.Scene
	lang   trace.Lang
	grid   *trace.Grid
	bounds draw.Box
}

// slotPlace is a slot and where it is.
type slotPlace struct {
	slot int
	trace.Place
}

// places returns the listed places of the layers that have at most so many.
func (c cropper) places(most int) (all []slotPlace) {
	for i := range c.book.Header().View.Layers {
		if layer := &c.book.Header().View.Layers[i]; layer.Len() <= most {
			for i, p := range layer.Places {
				all = append(all, slotPlace{layer.First + i, p})
			}
		}
	}
	return all
}

func (c cropper) isLine(p trace.Place) bool {
	return max(p.W, p.H) > 2*spotRadius*c.grid.Size && min(p.W, p.H) <= c.grid.Size
}

func holds(box draw.Box, p trace.Place) bool { return box.Overlaps(draw.Box{X: p.X, Y: p.Y}) }

func (c cropper) tiles() (tiles []tile) {
	var lines, spots []slotPlace
	for _, m := range c.scene.Marks {
		layer := c.book.LayerAt(m.Slot)
		if layer == nil {
			continue
		}
		if p := (slotPlace{m.Slot, layer.Place(m.Slot - layer.First)}); !c.isLine(p.Place) {
			spots = append(spots, p)
		} else if !slices.Contains(lines, p) {
			lines = append(lines, p)
		}
	}
	spots = slices.DeleteFunc(spots, func(p slotPlace) bool { return !holds(draw.GridBox(c.grid), p.Place) })
	if len(lines) == 0 && len(spots) > 0 { // a cell is judged by the clues of its lines
		lines = slices.DeleteFunc(c.places(math.MaxInt), func(p slotPlace) bool {
			return !c.isLine(p.Place) || !holds(draw.BoxOf(p.Place), spots[0].Place)
		})
	}
	var shown []draw.Box
	for _, line := range lines[:min(len(lines), mostStrips)] {
		tiles, shown = append(tiles, c.lineTiles(line)...), append(shown, draw.BoxOf(line.Place))
	}
	// A layer of so few places holds landmarks, such as a maze's start and goal.
	landmarks := slices.DeleteFunc(c.places(mostSpots), func(p slotPlace) bool {
		return c.scene.Board[p.slot] == 0 || !holds(draw.GridBox(c.grid), p.Place)
	})
	for _, group := range [][]slotPlace{spots, landmarks} {
		room := len(tiles) + mostSpots
		for _, spot := range group {
			if len(tiles) < room && !slices.ContainsFunc(shown, func(box draw.Box) bool { return holds(box, spot.Place) }) {
				t, middle := c.spotTile(spot.Place)
				tiles, shown = append(tiles, t), append(shown, middle)
			}
		}
	}
	if len(tiles) == 0 {
		t, _ := c.spotTile(trace.Place{X: c.grid.X, Y: c.grid.Y})
		tiles = append(tiles, t)
	}
	return tiles
}

// spotTile returns the close-up round a place in the grid, and the part of it that is clear of its edges.
func (c cropper) spotTile(p trace.Place) (tile, draw.Box) {
	g := c.grid
	column, row := min(int((p.X-g.X)/g.Size), g.Columns-1), min(int((p.Y-g.Y)/g.Size), g.Rows-1)
	round := func(i, count int, origin float64) interval {
		first := max(min(i-spotRadius, count-2*spotRadius-1), 0)
		return interval{origin + float64(first)*g.Size, origin + float64(min(first+2*spotRadius+1, count))*g.Size}
	}
	name := c.book.PlaceName(c.book.Header().View.Layers[0].First+row*g.Columns+column, c.lang)
	side := (2*spotRadius - 1) * g.Size
	return c.tile(trace.Msgf("Near %s", name).In(c.lang), round(column, g.Columns, g.X), round(row, g.Rows, g.Y)),
		draw.BoxOf(trace.Place{X: p.X, Y: p.Y, W: side, H: side})
}

// lineTiles cuts a row or a column into pieces, between its cells and the numbers of its clue.
func (c cropper) lineTiles(line slotPlace) (tiles []tile) {
	box, isRow := draw.BoxOf(line.Place), line.W > line.H
	along := func(b draw.Box) interval {
		if isRow {
			return interval{b.X, b.X + b.W}
		}
		return interval{b.Y, b.Y + b.H}
	}
	var cuts []float64
	for _, p := range c.places(math.MaxInt) {
		if holds(box, p.Place) && max(p.W, p.H) <= c.grid.Size {
			cuts = append(cuts, along(draw.BoxOf(p.Place)).from)
		}
	}
	cells := along(draw.GridBox(c.grid))
	for at := cells.from; at < cells.to; at += c.grid.Size {
		cuts = append(cuts, at)
	}
	slices.Sort(cuts)
	title, from := c.book.PlaceName(line.slot, c.lang), cuts[0]
	for _, to := range append(cuts, cells.to) {
		if to != cells.to && to-from < (pieceLength-1)*c.grid.Size {
			continue
		}
		if isRow {
			tiles = append(tiles, c.tile(title, interval{from, to}, interval{box.Y, box.Y + box.H}))
		} else {
			tiles = append(tiles, c.tile(title, interval{box.X, box.X + box.W}, interval{from, to}))
		}
		title, from = "", to
	}
	return tiles
}

// tile returns a close-up of a window, with the board's thin margins beside it.
func (c cropper) tile(title string, x, y interval) tile {
	withMargins := func(window, grid, whole interval) (all []interval) {
		if grid.from-whole.from <= thinMargin*c.grid.Size && window.from >= grid.from {
			all = append(all, interval{whole.from, grid.from})
		}
		all = append(all, window)
		if whole.to-grid.to <= thinMargin*c.grid.Size {
			all = append(all, interval{grid.to, whole.to})
		}
		return all
	}
	g, b := draw.GridBox(c.grid), c.bounds
	return tile{
		title,
		withMargins(x, interval{g.X, g.X + g.W}, interval{b.X, b.X + b.W}),
		withMargins(y, interval{g.Y, g.Y + g.H}, interval{b.Y, b.Y + b.H}),
	}
}

// arrange sets tiles on a sheet as words are set in lines.
func (c cropper) arrange(tiles []tile, overview bool) sheet {
	s := sheet{book: c.book, forBrowser: true}
	if overview {
		scale := (closeUpWidth - 2*padding) / max(c.bounds.W, c.bounds.H)
		s.panes = append(s.panes, pane{window: c.bounds, x: padding, y: padding, scale: scale})
		s.width, s.height = padding+c.bounds.W*scale, padding+c.bounds.H*scale
	}
	scale := closeUpCell / c.grid.Size
	left, top := float64(padding), s.height+headingHeight
	for _, t := range tiles {
		width := 0.0
		for _, x := range t.xs {
			width += (x.to - x.from) * scale
		}
		if left > padding && left+width > closeUpWidth {
			left, top = padding, s.height+headingHeight
		}
		if t.title != "" {
			s.titles = append(s.titles, title{left, top - headingSize/2, t.title})
		}
		y := top
		for _, rows := range t.ys {
			x := left
			for _, columns := range t.xs {
				window := draw.Box{X: columns.from, Y: rows.from, W: columns.to - columns.from, H: rows.to - rows.from}
				s.panes = append(s.panes, pane{window, x, y, scale, true})
				x += window.W * scale
			}
			y += (rows.to - rows.from) * scale
		}
		s.width, s.height, left = max(s.width, left+width), max(s.height, y), left+width+padding
	}
	s.width, s.height = s.width+padding, s.height+padding
	return s
}
