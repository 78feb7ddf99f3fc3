package server

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"

	"rsc.io/qr"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

func TestOnlyOurOwnNamesAreAnswered(t *testing.T) {
	for _, share := range []bool{false, true} {
		s := newSchool(t, Options{Share: share})
		s.queens("4", "", "Lesson one", 0)
		p := s.pupil()
		for host, ours := range map[string]bool{
			"localhost:" + s.place.port: true, "127.0.0.1": true, "[::1]:80": true,
			"elsewhere.example": false, "localhost.elsewhere.example": false, "127.0.0.1.elsewhere.example": false, "192.0.2.1": false,
		} {
			r := p.request(http.MethodGet, "/", nil)
			if r.Host = host; ours {
				p.do(r).is(http.StatusOK, "Lesson one")
			} else {
				p.do(r).is(http.StatusMisdirectedRequest).lacks("Lesson one")
			}
		}
	}
}

func TestOtherSitesCanOnlyLink(t *testing.T) {
	s := newSchool(t, Options{})
	s.queens("4", "", "", 0)
	p := s.teacher()
	for _, header := range [][2]string{
		{"Origin", "http://elsewhere.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		for _, r := range []*http.Request{p.form("/runs/1/delete", nil), p.request(http.MethodGet, "/runs/1/export", nil)} {
			r.Header.Set(header[0], header[1])
			p.do(r).is(http.StatusForbidden, "another site")
		}
	}
	link := p.request(http.MethodGet, "/runs/1", nil)
	link.Header.Set("Sec-Fetch-Site", "cross-site")
	link.Header.Set("Sec-Fetch-Dest", "document")
	p.do(link).is(http.StatusOK)

	ours := p.form("/runs/1/delete", nil)
	ours.Header.Set("Origin", s.at(""))
	p.do(ours).is(http.StatusOK, "Nothing is recorded yet")
}

func TestPupilsOnlyRead(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("4", "", "Lesson one", 0)
	p := s.pupil()
	p.get("/?key=stale").is(http.StatusForbidden, "not the teacher's link")
	p.get("/?key=").is(http.StatusForbidden)
	for _, path := range []string{"/new/queens/record", "/new/queens/worksheet", "/runs/1/delete", "/runs/1/notes", "/live", "/tasks/1/cancel"} {
		p.post(path, url.Values{"run": {"1"}, "step": {"1"}, "text": {"hello"}}).is(http.StatusForbidden, "Only the teacher")
	}
	for _, path := range []string{"/new/queens/record", "/tasks/1", "/tasks/1/progress", "/tasks/1/files/key.html"} {
		p.get(path).is(http.StatusForbidden)
	}
	p.do(p.request(http.MethodDelete, "/live", nil)).is(http.StatusForbidden)
	if len(s.listings()) != 1 || len(s.run(1).Header.Notes) != 0 || s.live.now().Run != 0 {
		t.Error("a pupil changed something")
	}

	// The teacher goes first, so that a page cached for them would show.
	teacher := s.teacher()
	teacher.get("/").is(http.StatusOK, "/runs/1/delete", "/new/queens/record")
	teacher.get("/runs/1").is(http.StatusOK, `id="lead"`, "/runs/1/notes").lacks(s.secret)
	teacher.get("/join").is(http.StatusOK, "127.0.0.1:"+s.place.port).lacks(s.secret)
	p.get("/").is(http.StatusOK, "Lesson one", `href="/follow"`).lacks("/runs/1/delete", "/new/")
	p.get("/runs/1").is(http.StatusOK, `id="follow"`).lacks(`id="lead"`, "/runs/1/notes")
}

func TestTheSecretLeavesTheAddressBar(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	if path := s.pupil().get("/?key=" + s.secret).path; path != "/" {
		t.Errorf("the teacher ends up at %s", path)
	}
}

func TestAServerThatIsNotSharedKeepsToLoopback(t *testing.T) {
	for addr, want := range map[string]string{"": "127.0.0.1 8427", ":90": "127.0.0.1 90", "localhost:0": "localhost 0", "[::1]:90": "::1 90"} {
		if host, port, err := splitAddress(addr, false); err != nil || host+" "+port != want {
			t.Errorf("%q gives %q, %q, %v; want %s", addr, host, port, err, want)
		}
	}
	for _, addr := range []string{"0.0.0.0:90", "192.0.2.1:90", "school.example:90", "90", "127.0.0.1:http", ":65536"} {
		_, _, err := splitAddress(addr, false)
		if _, refused := errors.AsType[*puzzle.InputError](err); !refused {
			t.Errorf("%q gives %v, want a refusal", addr, err)
		}
	}
}

func TestTheClassroomAddressIsTheLikeliest(t *testing.T) {
	machine := func() (all []netip.Addr) {
		for address := range strings.FieldsSeq("127.0.0.1 ::1 169.254.3.4 172.17.0.1 192.0.2.1 fe80::1 192.168.56.1 192.168.1.20") {
			all = append(all, netip.MustParseAddr(address))
		}
		return all
	}
	p := locate(netip.MustParseAddrPort("[::]:90"), machine, func() netip.Addr { return netip.Addr{} })
	want := []string{"http://192.168.1.20:90/", "http://172.17.0.1:90/", "http://192.168.56.1:90/", "http://192.0.2.1:90/"}
	if p.home != "http://127.0.0.1:90/" || !slices.Equal(p.classroom, want) {
		t.Errorf("got %+v", p)
	}
	p = locate(netip.MustParseAddrPort("[::]:90"), machine, func() netip.Addr { return netip.MustParseAddr("172.17.0.1") })
	if want[0], want[1] = want[1], want[0]; !slices.Equal(p.classroom, want) {
		t.Errorf("with a default route, got %+v", p)
	}
}

func TestTheWelcomeHoldsThePupilsCode(t *testing.T) {
	s := newSchool(t, Options{Share: true, Lang: trace.Turkish})
	var out strings.Builder
	s.Welcome(&out)
	words, picture, _ := strings.Cut(out.String(), "█")
	if !strings.Contains(words, "adres: "+s.place.home+"\n") || strings.Contains(words, s.secret) {
		t.Errorf("the welcome is %q", words)
	}
	code, err := qr.Encode(s.place.home, qr.M)
	must(t, err)
	lines := strings.Split("█"+picture, "\n")
	for y := range code.Size + 2*quietZone {
		for x := range code.Size + 2*quietZone {
			block := []rune(lines[y/2])[x]
			if light := block == '█' || block == []rune("▀▄")[y%2]; light == code.Black(x-quietZone, y-quietZone) {
				t.Fatalf("module %d, %d is wrong", x, y)
			}
		}
	}
}

func TestTheLanguageIsRemembered(t *testing.T) {
	p := newSchool(t, Options{Lang: trace.Turkish}).teacher()
	p.get("/").is(http.StatusOK, `<html lang="tr">`, "Henüz kayıt yok")
	p.get("/?lang=en").is(http.StatusOK, "Nothing is recorded yet")
	p.get("/runs/7?lang=xx").is(http.StatusNotFound, "no such recording")
}
