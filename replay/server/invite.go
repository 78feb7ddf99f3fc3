package server

import (
	"fmt"
	"html/template"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"rsc.io/qr"

	"example.com/glassbox/recorder/trace"
)

// quietZone is the blank border that a QR code needs, in modules.
const quietZone = 4

var noNetwork = trace.Msg("This computer is on no network, so pupils cannot join. Connect it, and start glassbox again.")

// Welcome tells whoever started the server what to do with [Server.URL]. For a
// shared server it adds the pupils' address and its QR code.
func (s *Server) Welcome(w io.Writer) {
	w = colorprofile.NewWriter(w, os.Environ())
	say := func(msg trace.MsgID, args ...any) { fmt.Fprintln(w, trace.Msgf(msg, args...).In(s.lang)) }
	say("Open that address in a browser, and leave this window open. Ctrl-C stops glassbox.")
	if !s.shared() {
		return
	}
	say("Keep it to yourself: whoever has it can record, delete and lead.")
	if len(s.place.classroom) == 0 {
		fmt.Fprintln(w, noNetwork.In(s.lang))
		return
	}
	say("\nPupils open %s", s.place.classroom[0])
	if others := s.place.classroom[1:]; len(others) > 0 {
		say("On this computer's other networks: %s", strings.Join(others, " "))
	}
	if code, err := qr.Encode(s.place.classroom[0], qr.M); err == nil { // it fails only for pages of text
		fmt.Fprint(w, qrText(code))
	}
}

// join shows the pupils' address, large enough for a projector.
func (s *Server) join(v *visit) error {
	switch {
	case !s.shared():
		return errNotShared
	case len(s.place.classroom) == 0:
		return unavailable(noNetwork)
	}
	code, err := qr.Encode(s.place.classroom[0], qr.M)
	if err != nil {
		return err
	}
	var typed []string
	for _, url := range s.place.classroom {
		typed = append(typed, strings.TrimSuffix(strings.TrimPrefix(url, "http://"), "/"))
	}
	return v.render("join", trace.Msg("Join the lesson"), struct {
		Address string
		Others  []string
		Code    template.HTML
	}{typed[0], typed[1:], qrSVG(code)})
}

// qrText draws two rows of modules to a line, with the light ones in ink, so that
// it still scans on a dark terminal that allows no colour.
func qrText(code *qr.Code) string {
	const whiteOnBlack, plain = "\x1b[97;40m", "\x1b[0m"
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var out strings.Builder
	for y := -quietZone; y < code.Size+quietZone; y += 2 {
		out.WriteString(whiteOnBlack)
		for x := -quietZone; x < code.Size+quietZone; x++ {
			out.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		out.WriteString(plain + "\n")
	}
	return out.String()
}

func qrSVG(code *qr.Code) template.HTML {
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return template.HTML(fmt.Sprintf(`<svg aria-hidden="true" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="%s"/></svg>`, code.Size+2*quietZone, &path))
}
