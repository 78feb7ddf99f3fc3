package chessboard

import "example.com/glassbox/recorder/trace"

// Figure is the drawing of one kind of piece, round the centre of its square.
// Pieces are drawn, because fonts turn some chess symbols into emoji.
type Figure struct {
	parts  []trace.Shape // solid, from the back to the front
	detail string        // path data for the lines on them
}

// The figures.
var (
	Pawn = Figure{
		parts: []trace.Shape{
			path("M-7.5 12C-4.5 8.5-3.2 4.5-3 0H3C3.2 4.5 4.5 8.5 7.5 12z"), ball(0, -7, 5.2), band(-2.6, 12, 3), foot(20),
		},
	}
	Knight = Figure{
		parts: []trace.Shape{
			path("M-8 12C-8 6-2 4-1-2.5C-3-.5-5-.3-7 .8C-8 2-9 4-11 3.5C-13 3-14.6 1-13.6-1C-11.5-4.5-9.5-8-7-10.5" +
				"L-6.8-16L-3-12.6L-.6-16.2L1.2-12C9-11 12-2 10.5 12z"),
			foot(24),
		},
		detail: "M-6.6-6.2a.7 .7 0 1 0 1.4 0a.7 .7 0 1 0-1.4 0M-11.4-.2l.6-1M2.4-9C7-7 8.4-1 7.8 8.5M-7 11.6H9.5",
	}
	Bishop = Figure{
		parts: []trace.Shape{
			path("M-8 12Q-4.5 9.5-4 5H4Q4.5 9.5 8 12z"), path("M-5 4C-11-2-6-9 0-13C6-9 11-2 5 4z"),
			ball(0, -14.6, 2.1), band(3, 14, 3.2), foot(23),
		},
		detail: "M3.4-7.8L-.6-2M-4.6 3H4.6M-7 11.6H7",
	}
	Rook = Figure{
		parts: []trace.Shape{
			path("M-8.5 12L-6.5-5H6.5L8.5 12z"), path("M-6.5-4L-10-7V-15H-5.8V-11.6H-2.1V-15H2.1V-11.6H5.8V-15H10V-7L6.5-4z"),
			band(8.2, 19, 3.4), foot(24),
		},
		detail: "M-8.5-7H8.5M-7 8.2H7M-8.5 11.6H8.5",
	}
	Queen = Figure{
		parts: []trace.Shape{
			path("M-8.5 8.5L-14-8.5L-7.4-.5L-7.2-12L-2.7-1.5L0-13.5L2.7-1.5L7.2-12L7.4-.5L14-8.5L8.5 8.5z"),
			ball(-14.2, -9.4, 2), ball(-7.3, -13, 2), ball(0, -14.6, 2), ball(7.3, -13, 2), ball(14.2, -9.4, 2),
			band(7.6, 20, 4), foot(25),
		},
		detail: "M-8.4 4.2Q0 1.6 8.4 4.2M-8 7.6H8M-9 11.6H9",
	}
	King = Figure{
		parts: []trace.Shape{
			path("M-1.2-9V-13H-3.8V-15.4H-1.2V-18H1.2V-15.4H3.8V-13H1.2V-9z"), path("M0 0C-6-5-3.8-10.4 0-10.4C3.8-10.4 6-5 0 0z"),
			path("M-8.5 8.5C-10 4.5-14.6 2-14.2-2.6C-13.6-8.2-5-8.6 0-1.6C5-8.6 13.6-8.2 14.2-2.6C14.6 2 10 4.5 8.5 8.5z"),
			band(7.6, 20, 4), foot(25),
		},
		detail: "M0-1V7.6M-4.4-5.2Q-1.8-3.8 0-1Q1.8-3.8 4.4-5.2M-8 7.6H8M-9 11.6H9",
	}
)

// White returns the shapes of a white piece.
func (f Figure) White() []trace.Shape { return f.paint(trace.White, trace.Black) }

// Black returns the shapes of a black piece.
func (f Figure) Black() []trace.Shape { return f.paint(trace.Black, trace.White) }

func (f Figure) paint(body, lines trace.Colour) []trace.Shape {
	var shapes []trace.Shape
	for _, part := range f.parts {
		part.Fill, part.Stroke, part.Pen = body, trace.Black, 1.3
		shapes = append(shapes, part)
	}
	if f.detail != "" {
		shapes = append(shapes, trace.Shape{Form: trace.Path, D: f.detail, Stroke: lines, Pen: 1.1})
	}
	return shapes
}

func path(d string) trace.Shape { return trace.Shape{Form: trace.Path, D: d} }

func ball(x, y, r float64) trace.Shape { return trace.Shape{Form: trace.Circle, X: x, Y: y, R: r} }

func band(top, width, height float64) trace.Shape {
	return trace.Shape{Form: trace.Rect, X: -width / 2, Y: top, W: width, H: height, R: 1.5}
}

func foot(width float64) trace.Shape { return band(11.6, width, 4.4) }
