package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefoxPrefs let the system pick Marionette's port, and keep Firefox off the network.
var firefoxPrefs = map[string]any{
	"marionette.port":                            0,
	"network.dns.disabled":                       true,
	"network.trr.mode":                           5,
	"network.proxy.type":                         0,
	"network.captive-portal-service.enabled":     false,
	"network.connectivity-service.enabled":       false,
	"app.update.disabledForTesting":              true,
	"app.normandy.enabled":                       false,
	"browser.newtabpage.enabled":                 false,
	"browser.region.network.url":                 "",
	"browser.safebrowsing.downloads.enabled":     false,
	"browser.safebrowsing.malware.enabled":       false,
	"browser.safebrowsing.phishing.enabled":      false,
	"browser.safebrowsing.update.enabled":        false,
	"browser.startup.page":                       0,
	"browser.download.alwaysOpenPanel":           false,
	"browser.download.folderList":                2, // the folder is browser.download.dir
	"datareporting.healthreport.uploadEnabled":   false,
	"datareporting.policy.dataSubmissionEnabled": false,
	"datareporting.usage.uploadEnabled":          false,
	"dom.push.connection.enabled":                false,
	"extensions.getAddons.cache.enabled":         false,
	"extensions.systemAddon.update.enabled":      false,
	"extensions.update.enabled":                  false,
	"media.gmp-manager.updateEnabled":            false,
	"services.settings.server":                   "data:,#remote-settings-dummy/v1",
	"toolkit.telemetry.enabled":                  false,
}

// Firefox is one tab of a headless Firefox, driven by its Marionette protocol. Its
// methods are like those of [Page]. What a page throws once it has loaded fails the test.
type Firefox struct {
	Downloads string // the folder

	tb       testing.TB
	conn     net.Conn
	replies  *bufio.Reader
	commands int
}

// NewFirefox starts Firefox with a profile of its own, until the test ends.
func NewFirefox(tb testing.TB) *Firefox {
	tb.Helper()
	f, profile := &Firefox{tb: tb, Downloads: tb.TempDir()}, tb.TempDir()
	prefs := fmt.Appendf(nil, "user_pref(\"browser.download.dir\", %q);\n", f.Downloads)
	for name, value := range firefoxPrefs {
		prefs = fmt.Appendf(prefs, "user_pref(%q, %#v);\n", name, value)
	}
	f.must("writing a profile", os.WriteFile(filepath.Join(profile, "user.js"), prefs, 0o600))
	firefox := exec.Command(program(tb, "firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile)
	firefox.Env = append(os.Environ(), "HOME="+profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	f.must("starting", firefox.Start())
	tb.Cleanup(func() {
		// It is asked to quit, so that its helpers are gone before the profile is.
		if f.conn == nil || f.send("Marionette:Quit", struct{}{}, nil) != nil {
			_ = firefox.Process.Kill()
		}
		defer time.AfterFunc(patience, func() { _ = firefox.Process.Kill() }).Stop()
		_ = firefox.Wait()
		if f.conn != nil {
			_ = f.conn.Close()
		}
	})
	f.poll("Marionette", func() bool {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return f.conn != nil
	})
	f.replies = bufio.NewReader(f.conn)
	f.must("greeting", f.conn.SetDeadline(time.Now().Add(patience)))
	f.must("greeting", f.read(new(any)))
	f.call("WebDriver:NewSession", struct{}{})
	f.call("WebDriver:SetWindowRect", object{"width": 1280, "height": 880})
	return f
}

type object = map[string]any

func (f *Firefox) must(what string, err error) {
	f.tb.Helper()
	if err != nil {
		f.tb.Fatalf("Firefox, %.200s: %v", what, err)
	}
}

func (f *Firefox) poll(what string, done func() bool) {
	f.tb.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.must("waiting for "+what, os.ErrDeadlineExceeded)
		}
	}
}

// read reads a message, which is its length, a colon and JSON.
func (f *Firefox) read(into any) error {
	var length int
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(f.replies, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}

// send runs a command, and reads the value of its result into value, unless that is nil.
func (f *Firefox) send(command string, parameters, value any) error {
	f.commands++
	message, err := json.Marshal([]any{0, f.commands, command, parameters})
	if err != nil {
		return err
	}
	if err := f.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(f.conn, "%d:%s", len(message), message); err != nil {
		return err
	}
	var fault struct{ Error, Message string }
	if err := f.read(&[]any{new(int), new(int), &fault, &struct{ Value any }{value}}); err != nil {
		return err
	}
	if fault.Error != "" {
		return fmt.Errorf("%s: %s", fault.Error, fault.Message)
	}
	return nil
}

func (f *Firefox) call(command string, parameters any) {
	f.tb.Helper()
	f.must(fmt.Sprint(command, parameters), f.send(command, parameters, nil))
}

func (f *Firefox) eval(expression string, value any) error {
	return f.send("WebDriver:ExecuteScript", object{"script": "return " + expression, "args": []any{}}, value)
}

// Open loads a URL.
func (f *Firefox) Open(address string) {
	f.tb.Helper()
	f.call("WebDriver:Navigate", object{"url": address})
	f.must("watching for faults", f.eval(`["error", "unhandledrejection", "securitypolicyviolation"].forEach(type =>
		addEventListener(type, e => document.documentElement.dataset.fault = type + ": " + (e.message ?? e.reason ?? e.violatedDirective)))`, nil))
}

// Wait waits until an expression is true. The arguments, as JSON, fill its %s verbs.
func (f *Firefox) Wait(condition string, args ...any) {
	f.tb.Helper()
	condition = fill(f.tb, condition, args)
	f.poll(condition, func() bool {
		var state struct {
			Fault string
			Holds bool
		}
		// While a page is loading, the expression may throw.
		_ = f.eval("{fault: document.documentElement.dataset.fault, holds: Boolean("+condition+")}", &state)
		if state.Fault != "" {
			f.tb.Fatalf("the page reported: %s", state.Fault)
		}
		return state.Holds
	})
}

// Click clicks the first element that matches a CSS selector, once it is visible.
func (f *Firefox) Click(selector string) {
	f.tb.Helper()
	f.Wait("document.querySelector(%s).getClientRects().length", selector)
	var element object
	f.must("finding "+selector, f.eval(fill(f.tb, `(e => (e.scrollIntoView({block: "nearest"}), e))(document.querySelector(%s))`, []any{selector}), &element))
	f.perform("pointer", object{"type": "pointerMove", "origin": element, "x": 0, "y": 0},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

// FirefoxPageDown is WebDriver's code for that key.
const FirefoxPageDown = "\ue00f"

// Press types keys.
func (f *Firefox) Press(keys string) {
	f.tb.Helper()
	for _, key := range keys {
		f.perform("key", object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
}

func (f *Firefox) perform(device string, actions ...object) {
	f.tb.Helper()
	f.call("WebDriver:PerformActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

// WaitForDownload waits until a file has been saved.
func (f *Firefox) WaitForDownload(name string) {
	f.tb.Helper()
	f.poll(name, func() bool {
		info, err := os.Stat(filepath.Join(f.Downloads, name))
		return err == nil && info.Size() > 0
	})
}
