package draw

import (
	"image"
	"image/color"

	"example.com/glassbox/recorder/trace"
)

// vastGrid is the most places that are drawn shape by shape.
const vastGrid = 10_000

// IsVast reports whether a layer is drawn as pixels.
func IsVast(layer *trace.Layer) bool { return layer.Grid != nil && layer.Len() > vastGrid }

// pixelsOf returns a layer as an image with a pixel for each place, or nil if it shows nothing.
func pixelsOf(layer *trace.Layer, board []int, theme Theme) (Box, *image.Paletted) {
	colours, index := color.Palette{color.Transparent}, map[trace.Colour]uint8{}
	for _, c := range palette {
		index[c.name], colours = uint8(len(colours)), append(colours, theme.Colour(c.name))
	}
	fills := make([]uint8, len(layer.Looks))
	for value, look := range layer.Looks {
		if len(look.Shapes) > 0 && look.Shapes[0].Form != trace.Label {
			fills[value] = index[look.Shapes[0].Fill]
		}
	}
	grid := layer.Grid
	picture := image.NewPaletted(image.Rect(0, 0, grid.Columns, grid.Rows), colours)
	painted := false
	for i, value := range board[layer.First : layer.First+layer.Len()] {
		if layer.Numbers {
			value = min(value, len(fills)-1)
		}
		if !layer.Bits && 0 <= value && value < len(fills) && fills[value] != 0 {
			picture.Pix[i], painted = fills[value], true
		}
	}
	if !painted {
		return Box{}, nil
	}
	return GridBox(grid), picture
}

// GridBox returns the rectangle that a grid covers.
func GridBox(grid *trace.Grid) Box {
	return Box{grid.X, grid.Y, float64(grid.Columns) * grid.Size, float64(grid.Rows) * grid.Size}
}
