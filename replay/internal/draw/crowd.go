package draw

import (
	"fmt"
	"strings"
)

// A layer of more than crowdedLayer places would give a page an element for each, on every board.
// Its places that share a look become the points of one line instead, with the look as its marker.
const crowdedLayer = 150

// crowd gathers the looks of one such layer.
type crowd struct {
	looks  []placedLook     // the first of each value
	points map[int][]string // by value
}

func (c *crowd) add(l placedLook) {
	if c.points == nil {
		c.points = map[int][]string{}
	}
	if c.points[l.value] == nil {
		c.looks = append(c.looks, l)
	}
	c.points[l.value] = append(c.points[l.value], Num(l.place.X)+","+Num(l.place.Y))
}

// endLayer draws the crowd, if the layer had one.
func (p pageSurface) endLayer() {
	for _, l := range p.crowd.looks {
		points := p.crowd.points[l.value]
		if len(points) == 1 { // which is no line
			p.use(l)
			continue
		}
		id := p.painter.define(markerDefinition, fmt.Sprintf("m%d-%d", l.layer, l.value), l.shapes)
		p.printf(`<polyline marker-start="url(#%s)" marker-mid="url(#%[1]s)" marker-end="url(#%[1]s)" points="%s"/>`, id, strings.Join(points, " "))
	}
	*p.crowd = crowd{}
}
