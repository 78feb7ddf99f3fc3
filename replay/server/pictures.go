package server

import (
	"html/template"
	"strconv"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/solvers/puzzle"
)

// maxPictureBytes keeps a page of thumbnails light.
const maxPictureBytes = 300 << 10

// picture draws a small board once. It is decoration, so a fault leaves it blank.
func (s *Server) picture(v *visit, key string, scene func() (*trace.Header, []int, error)) template.HTML {
	svg, _ := s.cache.get(v.ctx(), v.allowance.reads, "picture "+key, func() ([]byte, error) {
		header, board, err := scene()
		if err != nil {
			return nil, err
		}
		book, err := trace.NewBook(header)
		if err != nil {
			return nil, err
		}
		if svg := draw.SVG(book, draw.Scene{Board: board}, ""); len(svg) <= maxPictureBytes {
			return []byte(svg), nil
		}
		return nil, nil
	})
	return template.HTML(svg) // draw escapes everything that it takes from a view
}

// runPicture shows the board that a run starts from, so that it gives nothing away.
func (s *Server) runPicture(v *visit, summary trace.Summary) template.HTML {
	return s.picture(v, strconv.Itoa(summary.Run), func() (*trace.Header, []int, error) {
		run, err := s.store.Run(summary.Run)
		if err != nil {
			return nil, nil, err
		}
		return run.Header, run.Header.Start, nil
	})
}

func (s *Server) examplePicture(v *visit, p *puzzle.Puzzle, e puzzle.Example) template.HTML {
	return s.picture(v, p.ID+" "+e.ID, func() (*trace.Header, []int, error) {
		job, err := core.ExampleJob(p, e, v.Lang)
		if err != nil {
			return nil, nil, err
		}
		return job.Header, job.Header.Start, nil
	})
}
