//go:build unix

package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestServePrintsItsAddressAndStopsCleanly(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	d := newDesk(t)
	d.run(2, "serve", "--addr", "8427")
	cmd := d.command("glassbox", "serve", "--addr", "127.0.0.1:0")
	stdout, err := cmd.StdoutPipe()
	must(err)
	must(cmd.Start())
	url, err := bufio.NewReader(stdout).ReadString('\n')
	must(err)

	d.run(0, "record", "queens", "--title", "Lesson one") // into a database that the server did not find at its start
	response, err := http.Get(strings.TrimSpace(url))
	must(err)
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); err != nil || !strings.Contains(string(page), "Lesson one") {
		t.Errorf("the front page does not list the run: %v", err)
	}
	must(cmd.Process.Signal(os.Interrupt))
	if code := codeOf(cmd.Wait()); code != 130 {
		t.Errorf("exit code %d, want 130", code)
	}
}
