package nonogram

import (
	"math/rand/v2"
	"slices"
)

// blob is a soft, slanted oval that raises the ground, or with a negative height digs into it.
type blob struct{ x, y, across, down, slant, height float64 }

func (b blob) at(x, y float64) float64 {
	// The conversions keep products from being fused, which would round differently on some processors.
	dy := (y - b.y) / b.down
	dx := (x-b.x)/b.across - float64(b.slant*dy)
	fall := 1 + float64(dx*dx) + float64(dy*dy)
	return b.height / (fall * fall)
}

// paint makes a picture like an ink blot: the high ground of a few blobs, often
// mirrored. Later attempts are finer, since finer pictures make harder puzzles.
func paint(random *rand.Rand, width, height, attempt int) picture {
	between := func(low, high float64) float64 { return low + float64((high-low)*random.Float64()) }
	w, h := float64(width), float64(height)
	detail := between(1, 1.5+min(float64(attempt)/50, 1.5))
	blobs := make([]blob, int(detail*(w+h)/2))
	for i := range blobs {
		radius := (1.2 + (w+h)/14) / detail
		blobs[i] = blob{
			x: between(0.05, 0.95) * w, y: between(0.05, 0.95) * h,
			across: between(0.6, 1.6) * radius, down: between(0.6, 1.6) * radius, slant: between(-0.8, 0.8), height: 1,
		}
		if i%3 == 2 {
			blobs[i].height = -1
		}
	}
	mirrored := random.IntN(2) == 0
	ground := make([]float64, width*height)
	for cell := range ground {
		x, y := cell%width, cell/width
		if mirrored {
			x = max(x, width-1-x)
		}
		for _, b := range blobs {
			ground[cell] += b.at(float64(x)+0.5, float64(y)+0.5)
		}
	}

	shore := slices.Sorted(slices.Values(ground))[int(between(0.38, 0.56)*w*h)]
	p := picture{width: width, rows: make([]bitset, height)}
	for cell, level := range ground {
		if level >= shore {
			p.rows[cell/width] = p.rows[cell/width].or(only(cell % width))
		}
	}
	return p.withoutSpecks()
}

// withoutSpecks rubs out the filled cells that touch no other, not even at a corner.
func (p picture) withoutSpecks() picture {
	clean := picture{width: p.width, rows: make([]bitset, len(p.rows))}
	for y, row := range p.rows {
		var near bitset
		for other := max(y-1, 0); other <= min(y+1, len(p.rows)-1); other++ {
			near = near.or(p.rows[other].forwards(1)).or(p.rows[other].backwards(1))
			if other != y {
				near = near.or(p.rows[other])
			}
		}
		clean.rows[y] = row.and(near)
	}
	return clean
}
