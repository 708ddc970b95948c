package browsertest

import (
	"bufio"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// throngCommand builds the command once. It goes beside the test's own binary, and is removed with it.
var throngCommand = sync.OnceValues(func() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	path := filepath.Join(filepath.Dir(self), "throng.exe")
	build := exec.Command("go", "build", "-o", path, "./cmd/throng")
	build.Dir = "../.."
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

// editorTab is the page of a running throng edit.
type editorTab struct {
	*tab
	// path is the config's file.
	path   string
	server *exec.Cmd
}

// openEditor edits ai.yaml, paused, in a new folder that has some files.
func openEditor(t *testing.T, files map[string]string) *editorTab {
	if browser == nil {
		t.Skip("chromium is not on PATH, so the editor's page is not tested")
	}
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	p := &editorTab{path: filepath.Join(folder, "ai.yaml")}
	return p.openTab(t, p.serve(t, "127.0.0.1:0"))
}

// openTab opens another tab on the same config.
func (p *editorTab) openTab(t *testing.T, address string) *editorTab {
	t.Helper()
	opened := &editorTab{openGame(t, &game{url: address}), p.path, p.server}
	t.Cleanup(func() {
		if t.Failed() {
			opened.screenshot("failed-" + t.Name())
		}
	})
	opened.until("document.querySelector('#paneTabs button')")
	return opened
}

// serve starts the editor, and gives the address that it prints.
func (p *editorTab) serve(t *testing.T, listen string) string {
	command, err := throngCommand()
	if err != nil {
		t.Fatal(err)
	}
	server := exec.Command(command, "edit", p.path, "--paused", "--listen", listen)
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	p.server = server
	t.Cleanup(func() { kill(server) })
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal("throng edit printed no address:", err)
	}
	return regexp.MustCompile(`http://\S+`).FindString(line)
}

func kill(server *exec.Cmd) {
	server.Process.Kill()
	server.Wait()
}

func (p *editorTab) host() string {
	address, err := url.Parse(p.url)
	if err != nil {
		p.Fatal(err)
	}
	return address.Host
}

func (p *editorTab) file() string {
	text, _ := os.ReadFile(p.path) // a file that is not there yet is empty
	return string(text)
}

// saveOutside changes the config as another program would.
func (p *editorTab) saveOutside(old, changed string) {
	p.Helper()
	if !strings.Contains(p.file(), old) {
		p.Fatalf("the file has no %q", old)
	}
	if err := os.WriteFile(p.path, []byte(strings.Replace(p.file(), old, changed, 1)), 0o644); err != nil {
		p.Fatal(err)
	}
}

// awaitFile waits for the config's text to hold a part, and for the page to know it.
func (p *editorTab) awaitFile(part string) {
	p.Helper()
	for began := time.Now(); !strings.Contains(p.file(), part); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			p.Fatalf("the file never has %q; the notices are %q\n%s", part, p.text("#editNotices"), p.file())
		}
	}
	p.until("$('saved').textContent !== 'Saving…'")
}

// control is the selector of a value's control in the form.
func control(pointer string) string { return fmt.Sprintf("#form [data-path=%q]", pointer) }

// keys types as a keyboard does: a character goes with its key's press, so that the page can hold it back.
func (p *editorTab) keys(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		if len(events) == 3 && len(modifiers) == 0 {
			down.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			chromedp.KeyModifiers(modifiers...)(event)
			p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
				_, err := cdp.Call(ctx, target, input.DispatchKeyEvent, *event)
				return err
			}))
		}
	}
}

// fill types over the text of a field.
func (p *editorTab) fill(pointer, keys string) {
	p.Helper()
	p.click(control(pointer))
	evaluate[bool](p.tab, "document.activeElement.select() ?? true")
	p.keys(keys)
}

// answer types into the menu or the question that a click opens, and presses Enter.
func (p *editorTab) answer(selector, typed string) {
	p.Helper()
	p.click(selector)
	p.reply(typed)
}

func (p *editorTab) reply(typed string) {
	p.Helper()
	p.until("document.activeElement.matches('dialog input')")
	p.keys(typed + "\r")
	p.until("$('saved').textContent !== 'Saving…'")
}

// choose takes the entry of a native menu that has a text.
func (p *editorTab) choose(selector, text string) {
	p.Helper()
	p.until(`(menu => {
		const option = [...menu?.options ?? []].find(option => option.text.includes(%q));
		return option && Object.assign(menu, {value: option.value}).dispatchEvent(new Event("change"));
	})(document.querySelector(%q))`, text, selector)
}

// drag presses the mouse at one point of the window, and lets it go at another.
func (p *editorTab) drag(from, to [2]float64) {
	p.Helper()
	held := func(event *input.DispatchMouseEventParams) { event.Buttons = 1 }
	p.do(chromedp.MouseEvent("mousePressed", from[0], from[1], chromedp.ButtonLeft, chromedp.ClickCount(1), held),
		chromedp.MouseEvent("mouseMoved", (from[0]+to[0])/2, (from[1]+to[1])/2, chromedp.ButtonLeft, held),
		chromedp.MouseEvent("mouseMoved", to[0], to[1], chromedp.ButtonLeft, held),
		chromedp.MouseEvent("mouseReleased", to[0], to[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// centre is the middle of an element in the window.
func (p *editorTab) centre(selector string) [2]float64 {
	p.Helper()
	p.until("document.querySelector(%q)", selector)
	return evaluate[[2]float64](p.tab, "(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())", selector)
}

// onBoard is the point of the window at which the scene's pane shows a place, while it fits a map of some size.
func (p *editorTab) onBoard(width, height, x, y float64) [2]float64 {
	p.Helper()
	scale := evaluate[float64](p.tab, "Math.min(($('board').clientWidth - 20) / %v, ($('board').clientHeight - 12) / %v, 40)", width, height)
	middle := p.centre("#board")
	return [2]float64{middle[0] + (x-width/2)*scale, middle[1] + (y-height/2)*scale}
}

// throng runs the command on the config, and gives what it prints.
func (p *editorTab) throng(verb string, args ...string) string {
	p.Helper()
	output, err := exec.Command(p.server.Path, append([]string{verb, p.path}, args...)...).CombinedOutput()
	if err != nil {
		p.Fatalf("throng %s: %v\n%s\n%s", verb, err, output, p.file())
	}
	return string(output)
}
