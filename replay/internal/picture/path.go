package picture

import (
	"math"
	"strconv"
	"strings"

	"example.com/glassbox/replay/internal/draw"
)

type point struct{ x, y float64 }

// segment is one of SVG's absolute commands M, L, Q, C and Z.
type segment struct {
	op     byte
	points [3]point
}

func (s segment) used() []point { return s.points[:pointCounts[s.op]] }

var (
	pointCounts    = [256]int{'M': 1, 'L': 1, 'Q': 2, 'C': 3}
	argumentCounts = [256]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'Q': 4, 'T': 2, 'C': 6, 'S': 4, 'A': 7}
)

type path []segment

// parsePath reads SVG path data. As a browser does, it keeps what comes before a fault.
func parsePath(data string) (p path) {
	var at, start, control point
	var command, previous byte
	for {
		if data = strings.TrimLeft(data, ", "); data == "" {
			return p
		}
		if data[0] >= 'A' {
			command, data = data[0], data[1:]
		}
		op, origin := command&^0x20, point{}
		if op != command {
			origin = at
		}
		if op == 'Z' && len(p) > 0 {
			p, at, command, previous = append(p, segment{op: 'Z'}), start, 0, op
			continue
		}
		n, ok := readArguments(&data, op)
		if !ok || len(p) == 0 && op != 'M' {
			return p
		}
		pair := func(i int) point { return point{origin.x + n[i], origin.y + n[i+1]} }
		mirror := at
		if op == 'S' && (previous == 'S' || previous == 'C') || op == 'T' && (previous == 'T' || previous == 'Q') {
			mirror = point{2*at.x - control.x, 2*at.y - control.y}
		}
		switch op {
		case 'M':
			start, command = pair(0), command-1 // further pairs are lines, and L comes before M
			p = append(p, segment{'M', [3]point{start}})
		case 'L':
			p = append(p, segment{'L', [3]point{pair(0)}})
		case 'H':
			p = append(p, segment{'L', [3]point{{origin.x + n[0], at.y}}})
		case 'V':
			p = append(p, segment{'L', [3]point{{at.x, origin.y + n[0]}}})
		case 'Q':
			p, control = append(p, segment{'Q', [3]point{pair(0), pair(2)}}), pair(0)
		case 'T':
			p, control = append(p, segment{'Q', [3]point{mirror, pair(0)}}), mirror
		case 'C':
			p, control = append(p, segment{'C', [3]point{pair(0), pair(2), pair(4)}}), pair(2)
		case 'S':
			p, control = append(p, segment{'C', [3]point{mirror, pair(0), pair(2)}}), pair(0)
		case 'A':
			p = append(p, arc(at, pair(5), math.Abs(n[0]), math.Abs(n[1]), n[2], n[3] != 0, n[4] != 0)...)
		}
		last := p[len(p)-1].used()
		at, previous = last[len(last)-1], op
	}
}

// readArguments takes a command's numbers off the front of data.
func readArguments(data *string, op byte) (numbers [7]float64, ok bool) {
	for i := range argumentCounts[op] {
		text := strings.TrimLeft(*data, ", ")
		end := numberLength(text)
		if op == 'A' && (i == 3 || i == 4) {
			end = min(end, 1) // a flag needs no space after it
		}
		n, err := strconv.ParseFloat(text[:end], 64)
		if err != nil {
			return numbers, false
		}
		numbers[i], *data = n, text[end:]
	}
	return numbers, argumentCounts[op] > 0
}

// numberLength finds where a number ends, which may be at the next one's sign or point.
func numberLength(text string) int {
	pointed := false
	for i, c := range text {
		switch {
		case '0' <= c && c <= '9', c == '-' && (i == 0 || text[i-1] == 'e'):
		case c == 'e', c == '.' && !pointed:
			pointed = true
		default:
			return i
		}
	}
	return len(text)
}

// arc returns SVG's elliptical arc as four curves. It works where the ellipse is a unit circle.
func arc(from, to point, rx, ry, degrees float64, large, clockwise bool) (p path) {
	if rx == 0 || ry == 0 || from == to {
		return path{{'L', [3]point{to}}}
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	dx, dy := (to.x-from.x)/2, (to.y-from.y)/2
	half := point{(cos*dx + sin*dy) / rx, (cos*dy - sin*dx) / ry} // of the chord
	length := math.Hypot(half.x, half.y)
	if length > 1 { // the radii grow until they reach
		rx, ry, half, length = rx*length, ry*length, point{half.x / length, half.y / length}, 1
	}
	offset, sweep := math.Sqrt(1-length*length)/length, 2*math.Asin(length)
	if large {
		sweep = 2*math.Pi - sweep
	}
	if large == clockwise {
		offset = -offset
	}
	if !clockwise {
		sweep = -sweep
	}
	centre := point{-half.y * offset, half.x * offset}
	along := func(angle, tangent float64) point {
		s, c := math.Sincos(angle)
		x, y := (centre.x+c-tangent*s)*rx, (centre.y+s+tangent*c)*ry
		return point{from.x + dx + cos*x - sin*y, from.y + dy + sin*x + cos*y}
	}
	first, quarter := math.Atan2(-half.y-centre.y, -half.x-centre.x), sweep/4
	handle := 4.0 / 3 * math.Tan(quarter/4)
	for i := range 4 {
		a := first + float64(i)*quarter
		p = append(p, segment{'C', [3]point{along(a, handle), along(a+quarter, -handle), along(a+quarter, 0)}})
	}
	return p
}

// roundedBox returns a rectangle with corners of radius r. A circle is one with the largest.
func roundedBox(box draw.Box, r float64) path {
	r = max(min(r, box.W/2, box.H/2), 0)
	left, top, right, bottom := box.X, box.Y, box.X+box.W, box.Y+box.H
	p := path{{'M', [3]point{{left, top + r}}}}
	for i, corner := range [4][2]point{
		{{left, top + r}, {left + r, top}}, {{right - r, top}, {right, top + r}},
		{{right, bottom - r}, {right - r, bottom}}, {{left + r, bottom}, {left, bottom - r}},
	} {
		if i > 0 {
			p = append(p, segment{'L', [3]point{corner[0]}})
		}
		if r > 0 {
			p = append(p, arc(corner[0], corner[1], r, r, 0, false, true)...)
		}
	}
	return append(p, segment{op: 'Z'})
}

// within returns the data of the subpaths that may come within reach of a window.
func (p path) within(window draw.Box, reach float64) string {
	var data strings.Builder
	for len(p) > 0 {
		end, low, high := 0, p[0].points[0], p[0].points[0]
		for ; end < len(p) && (end == 0 || p[end].op != 'M'); end++ {
			for _, at := range p[end].used() {
				low, high = point{min(low.x, at.x), min(low.y, at.y)}, point{max(high.x, at.x), max(high.y, at.y)}
			}
		}
		if window.Overlaps(draw.Box{X: low.x - reach, Y: low.y - reach, W: high.x - low.x + 2*reach, H: high.y - low.y + 2*reach}) {
			for _, s := range p[:end] {
				var numbers []string
				for _, at := range s.used() {
					numbers = append(numbers, draw.Num(at.x), draw.Num(at.y))
				}
				data.WriteString(string(s.op) + strings.Join(numbers, " "))
			}
		}
		p = p[end:]
	}
	return data.String()
}
