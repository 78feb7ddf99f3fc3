package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/core"
	"example.com/glassbox/replay/walkthrough"
)

// maxPupilFrames is how many steps a pupil's animation may have, since each is drawn.
const maxPupilFrames = 60

func (s *Server) export(v *visit, run *trace.Run) error {
	query := v.r.URL.Query()
	o, err := readExportOptions(query, v.Lang)
	if err != nil {
		return err
	}
	if o.Picture, err = readPictureOptions(query, run); err != nil {
		return err
	}
	if list := strings.TrimSpace(query.Get("steps")); list != "" {
		if o.Only, err = core.ParseSteps(list, run); err != nil {
			return err
		}
	}
	f, err := core.FindFormat(cmp.Or(query.Get("format"), "html"), run, o)
	if err != nil {
		return err
	}
	steps, _ := run.Clip(o.Steps) // FindFormat has checked them
	count := cmp.Or(len(o.Only), steps.To-steps.From+1)
	folded := f.Folds && o.Detail != walkthrough.All && o.Steps == trace.Range{} && o.Only == nil
	if !v.Teacher && !folded && !f.Still && count > maxPupilSteps {
		return refuse(http.StatusForbidden, "Pupils can download up to %s steps at a time. Choose a shorter range.", trace.Count(maxPupilSteps))
	}
	if !v.Teacher && f.ID == "gif" && count > maxPupilFrames {
		return refuse(http.StatusForbidden, "Pupils can download up to %s steps at a time. Choose a shorter range.", trace.Count(maxPupilFrames))
	}
	name := fmt.Sprint("glassbox-", run.Summary.Run)
	switch {
	case f.Still:
		name += fmt.Sprint("-", o.Picture.Step)
	case f.Extension() != f.ID:
		name += "-" + f.ID
	}
	return s.download(v, name+"."+f.Extension(), fmt.Sprint(o), []*trace.Run{run}, func(w io.Writer) error {
		err := f.Write(v.ctx(), w, run, o)
		if _, tooLong := errors.AsType[*recorder.QueryError](err); tooLong {
			return refuse(http.StatusBadRequest, "That is too many steps for a table. Choose a shorter range.")
		}
		return err
	})
}

func readExportOptions(query url.Values, lang trace.Lang) (o core.ExportOptions, err error) {
	o.Lang, o.Detail = lang, cmp.Or(walkthrough.Detail(query.Get("detail")), walkthrough.Normal)
	o.Embed = query.Get("embed") == "yes"
	o.Separator = cmp.Or(query.Get("separator"), usualSeparator(lang))
	if o.Steps.From, err = number(query.Get("from"), 0, 1, math.MaxInt32); err != nil {
		return o, err
	}
	o.Steps.To, err = number(query.Get("to"), 0, max(o.Steps.From, 1), math.MaxInt32)
	return o, err
}

func readPictureOptions(query url.Values, run *trace.Run) (o core.PictureOptions, err error) {
	o.Theme, o.NoCaption = query.Get("theme"), query.Get("caption") == "no"
	if speed := query.Get("speed"); speed != "" {
		if o.Speed, err = strconv.ParseFloat(speed, 64); err != nil {
			return o, refuse(http.StatusBadRequest, "%.40q is not a number of steps a second, such as 0.5 or 2.", speed)
		}
	}
	o.Step, err = number(query.Get("step"), run.Summary.Steps, 0, run.Summary.Steps)
	return o, err
}

// usualSeparator is what a spreadsheet expects: a semicolon in a language whose numbers hold a comma.
func usualSeparator(lang trace.Lang) string {
	if strings.Contains(message.NewPrinter(language.Make(string(lang))).Sprint(0.5), ",") {
		return ";"
	}
	return ","
}
