//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/glassbox/recorder"
)

const classSize = 100

// classroom is the real program, shared on loopback, with a quiz open and a class that has joined it.
type classroom struct {
	*desk
	server *exec.Cmd
	home   string
	pupils []classmate
}

type classmate struct {
	client *http.Client
	path   string
}

func newClassroom(tb testing.TB, questions int) *classroom {
	c := &classroom{desk: newDesk(tb)}
	c.run(0, "record", "queens", "--strategy", "backtrack")
	teacher := c.browser(c.start())
	c.submit(teacher, "/runs/1/activities", url.Values{"kind": {"quiz"}, "count": {strconv.Itoa(questions)}})
	for i := range classSize {
		client := c.browser(c.home + "/class")
		path := c.submit(client, "/class", url.Values{"activity": {"1"}, "form-id": {"1"}, "nickname": {strconv.Itoa(i)}})
		c.pupils = append(c.pupils, classmate{client, path})
	}
	return c
}

// start returns the teacher's link.
func (c *classroom) start() string {
	server := c.command("glassbox", "serve", "--share", "--addr", "127.0.0.1:0")
	stdout, err := server.StdoutPipe()
	c.must(err)
	c.must(server.Start())
	c.Cleanup(func() { _ = server.Wait() }) // the test's context has killed it
	link, err := bufio.NewReader(stdout).ReadString('\n')
	c.must(err)
	c.server = server
	c.home, _, _ = strings.Cut(link, "/?")
	return strings.TrimSpace(link)
}

func (c *classroom) browser(address string) *http.Client {
	jar, err := cookiejar.New(nil)
	c.must(err)
	client := &http.Client{Jar: jar, Transport: &http.Transport{}}
	c.Cleanup(client.CloseIdleConnections)
	c.must(drain(client.Get(address)))
	return client
}

// submit returns the path that a form leads to.
func (c *classroom) submit(client *http.Client, path string, form url.Values) string {
	response, err := client.PostForm(c.home+path, form)
	c.must(drain(response, err))
	return response.Request.URL.Path
}

func drain(response *http.Response, err error) error {
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode == http.StatusOK {
		return err
	}
	return fmt.Errorf("%s: %s", response.Request.URL, response.Status)
}

// answerAtOnce returns whose answers were acknowledged. It kills the server after killAfter of them, unless that is 0.
func (c *classroom) answerAtOnce(question int, killAfter int32) []bool {
	acknowledged := make([]bool, classSize)
	var count atomic.Int32
	var class sync.WaitGroup
	for i, p := range c.pupils {
		class.Go(func() {
			body := fmt.Sprintf(`{"sender":"a","first":1,"actions":[{"kind":"answer","slot":%d,"value":%d}]}`, question, i%2)
			acknowledged[i] = drain(p.client.Post(c.home+p.path+"/actions", "application/json", strings.NewReader(body))) == nil
			if acknowledged[i] && count.Add(1) == killAfter {
				if err := c.server.Process.Kill(); err != nil {
					c.Error(err)
				}
			}
		})
	}
	class.Wait()
	if killAfter == 0 && count.Load() != classSize {
		c.Fatalf("%d of %d answers were acknowledged", count.Load(), classSize)
	}
	return acknowledged
}

func (c *classroom) checkStored(question int, acknowledged []bool) {
	store, err := recorder.Open(c.path("runs.db"))
	c.must(err)
	defer store.Close()
	pupils, err := store.Pupils(1)
	c.must(err)
	for i, was := range acknowledged {
		if answers := pupils[i].Answers; was && (len(answers) != question+1 || answers[question].Choice != i%2) {
			c.Errorf("pupil %d's answer to question %d is lost: %+v", i, question, answers)
		}
	}
}

// answerThroughAKill has the whole class send its answer again once the server is back, as their pages do.
func (c *classroom) answerThroughAKill(question int, killAfter int32) {
	c.checkStored(question, c.answerAtOnce(question, killAfter))
	c.start()
	c.checkStored(question, c.answerAtOnce(question, 0))
}

func TestNoAnswerIsLostThroughAKill(t *testing.T) {
	c := newClassroom(t, 3)
	for question, killAfter := range []int32{1, classSize / 4, classSize / 2} {
		c.answerThroughAKill(question, killAfter)
	}
}

// Each round is one question, answered by 100 pupils at once.
func BenchmarkAClassAnswers(b *testing.B) {
	const questions = 10
	for name, round := range map[string]func(*classroom, int){
		"steady": func(c *classroom, question int) { c.checkStored(question, c.answerAtOnce(question, 0)) },
		"killed": func(c *classroom, question int) { c.answerThroughAKill(question, classSize/4) },
	} {
		b.Run(name, func(b *testing.B) {
			var c *classroom
			for i := 0; b.Loop(); i++ {
				if i%questions == 0 {
					b.StopTimer()
					c = newClassroom(b, questions)
					b.StartTimer()
				}
				round(c, i%questions)
			}
		})
	}
}
