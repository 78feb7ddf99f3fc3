package draw

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"

	"example.com/glassbox/recorder/trace"
)

// vastGrid is the most places that are drawn shape by shape.
const vastGrid = 10_000

// IsVast reports whether a layer is drawn as pixels.
func IsVast(layer *trace.Layer) bool { return layer.Grid != nil && layer.Len() > vastGrid }

// raster draws a layer as an image with a pixel for each place.
func (c *canvas) raster(layer *trace.Layer, board []int) {
	grid := layer.Grid
	colours, index := pixels()
	fills := make([]uint8, len(layer.Looks))
	for value, look := range layer.Looks {
		if len(look.Shapes) > 0 && look.Shapes[0].Form != trace.Label {
			fills[value] = index[look.Shapes[0].Fill]
		}
	}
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
		return
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // the picture is not empty, and a buffer takes every write
	box := trace.Shape{X: grid.X, Y: grid.Y, W: float64(grid.Columns) * grid.Size, H: float64(grid.Rows) * grid.Size}
	if layer.First == 0 { // the pixels are for light paper, whatever the theme
		box.Form, box.Fill = trace.Rect, trace.White
		c.shape(box)
	}
	c.printf(`<image x="%s" y="%s" width="%s" height="%s" href="data:image/png;base64,%s"/>`,
		num(box.X), num(box.Y), num(box.W), num(box.H), base64.StdEncoding.EncodeToString(encoded.Bytes()))
}
