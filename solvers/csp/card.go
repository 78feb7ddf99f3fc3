package csp

import (
	"math"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/layout"
)

const (
	headHeight, cardPadding, cardMargin, cardRadius = 26, 4, 8, 6
	nameSize, valueSize, remainingSize              = 18, 20, 14
	swatchHeight                                    = 10
)

// card is how a name is drawn: a head with its text, over a body with its
// value or, until it has one, its remaining values, each in its own cell.
type card struct {
	width, height         float64
	cellWidth, cellHeight float64
	columns, rows         int
}

func (p *problem) newCard() card {
	c := card{cellHeight: remainingSize + 4}
	for _, v := range p.values[1:] {
		c.cellWidth = max(c.cellWidth, layout.TextWidth(v.text, remainingSize)+2, remainingSize+2)
		c.width = max(c.width, layout.TextWidth(v.text, valueSize))
		if v.isWord && colourOf(v.text) != "" {
			c.cellHeight = remainingSize + 4 + swatchHeight
		}
	}
	for _, name := range p.names {
		c.width = max(c.width, layout.TextWidth(name.text, nameSize))
	}
	count := p.paletteSize
	c.columns = min(count, max(int(max(c.width, 150)/c.cellWidth), int(math.Sqrt(float64(count)))))
	c.rows = (count + c.columns - 1) / c.columns
	c.columns = (count + c.rows - 1) / c.rows
	c.width = math.Ceil(max(c.width, float64(c.columns)*c.cellWidth, 48)) + 2*cardPadding
	c.height = headHeight + max(float64(c.rows)*c.cellHeight, valueSize) + 2*cardPadding
	return c
}

func (c card) frame(at layout.Point, name string) []trace.Shape {
	top := at.Y - c.height/2
	return []trace.Shape{
		{Form: trace.Rect, X: at.X - c.width/2, Y: top, W: c.width, H: c.height, R: cardRadius, Fill: trace.Faint, Stroke: trace.Muted, Pen: 1.2},
		{Form: trace.Label, Text: name, X: at.X, Y: top + headHeight/2 + 1, Size: nameSize, Bold: true, Fill: trace.Ink},
	}
}

// filled is the look of a name that has a value.
func (c card) filled(v value) trace.Look {
	body := trace.Shape{
		Form: trace.Rect, X: 2 - c.width/2, Y: headHeight - c.height/2, W: c.width - 4, H: c.height - headHeight - 2,
		R: cardRadius - 2, Fill: trace.BlueTint,
	}
	label := trace.Shape{Form: trace.Label, Text: v.text, Y: headHeight/2 - 1, Size: valueSize, Bold: true, Fill: trace.Ink}
	if colour := colourOf(v.text); colour == trace.Black {
		body.Fill, label.Fill = colour, trace.White
	} else if colour != "" {
		body.Fill, label.Fill = colour, trace.Black
	}
	return trace.Look{Shapes: []trace.Shape{body, label}, Glyph: trace.Same(v.text)}
}

// cell returns the centre of the i'th value's cell.
func (c card) cell(i int) (x, y float64) {
	return (float64(i%c.columns) - float64(c.columns-1)/2) * c.cellWidth,
		headHeight/2 - 1 + (float64(i/c.columns)-float64(c.rows-1)/2)*c.cellHeight
}

// printed is the i'th value of a name with a palette of its own, which stays on its card.
func (c card) printed(at layout.Point, i int, v value) trace.Shape {
	x, y := c.cell(i)
	return trace.Shape{Form: trace.Label, Text: v.text, X: at.X + x, Y: at.Y + y, Size: remainingSize - 2, Fill: trace.Muted}
}

// ringed is the look of the i'th printed value while the name may still take it.
// Its empty label says where a mark on that value goes.
func (c card) ringed(i int) trace.Look {
	x, y := c.cell(i)
	return trace.Look{Shapes: []trace.Shape{{Form: trace.Label, X: x, Y: y, Size: remainingSize}, {
		Form: trace.Rect, X: x - c.cellWidth/2 + 1, Y: y - c.cellHeight/2 + 1, W: c.cellWidth - 2, H: c.cellHeight - 2, R: 3, Stroke: trace.Ink, Pen: 1,
	}}}
}

// remaining is the look of the i'th value while a name may still take it.
func (c card) remaining(i int, v value) trace.Look {
	x, y := c.cell(i)
	shapes := []trace.Shape{{Form: trace.Label, Text: v.text, X: x, Y: y, Size: remainingSize, Fill: trace.Ink}}
	if colour := colourOf(v.text); colour != "" {
		shapes[0].Y += swatchHeight/2 + 1
		shapes = append(shapes, trace.Shape{
			Form: trace.Rect, X: x - c.cellWidth/2 + 3, Y: y - c.cellHeight/2 + 1, W: c.cellWidth - 6, H: swatchHeight,
			R: 3, Fill: colour, Stroke: trace.Muted, Pen: 0.5,
		})
	}
	return trace.Look{Shapes: shapes, Glyph: trace.Same(v.text)}
}
