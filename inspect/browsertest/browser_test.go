package browsertest

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/throng/throng"
)

var shots = flag.String("shots", "", "save screenshots in this folder")

// browser is the one Chromium, in which each test opens a tab. It is nil if there is none.
var browser context.Context

func TestMain(m *testing.M) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		m.Run()
		return
	}
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for _, name := range []string{"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync", "disable-dev-shm-usage"} {
		options = append(options, chromedp.Flag(name, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browser, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(browser, chromedp.Navigate("about:blank")); err != nil {
		panic(err)
	}
	m.Run()
}

// tab is the inspector's page, open in Chromium.
type tab struct {
	*testing.T
	*game
	ctx context.Context
}

func open(t *testing.T, engine *throng.Engine) *tab { return openGame(t, newGame(t, engine, nil)) }

// openGame opens the page of a game. Whatever the page throws, and whatever its security policy blocks, fails the test.
func openGame(t *testing.T, g *game) *tab {
	if browser == nil {
		t.Skip("chromium is not on PATH, so the inspector's page is not tested")
	}
	ctx, stop := chromedp.NewContext(browser)
	t.Cleanup(stop)
	ctx, stop = context.WithTimeout(ctx, 2*time.Minute)
	t.Cleanup(stop)
	err := chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Error("the page threw:", e.ExceptionDetails.Text, e.ExceptionDetails.Exception)
		case *log.EventEntryAdded:
			if e.Entry.Source == "security" {
				t.Error(e.Entry.Text)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	p := &tab{t, g, ctx}
	p.do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate(g.url))
	p.until("view")
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p *tab, format string, args ...any) T {
	p.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatal(err)
	}
	return result
}

func (p *tab) text(selector string) string {
	p.Helper()
	return evaluate[string](p, "document.querySelector(%q)?.textContent ?? ''", selector)
}

// await waits for an element to have a text.
func (p *tab) await(selector, want string) {
	p.Helper()
	for began := time.Now(); p.text(selector) != want; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			p.Fatalf("%s says %q, want %q; the notices are %q", selector, p.text(selector), want, p.text("#notices"))
		}
	}
}

// until waits for a script to give something true.
func (p *tab) until(format string, args ...any) {
	p.Helper()
	script := fmt.Sprintf(format, args...)
	for began := time.Now(); !evaluate[bool](p, "!!(%s)", script); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			p.Fatalf("%s is never true; the notices are %q", script, p.text("#notices"))
		}
	}
}

// awaitPart waits for an element's text to hold another.
func (p *tab) awaitPart(selector, part string) {
	p.Helper()
	p.until("document.querySelector(%q)?.textContent.includes(%q)", selector, part)
}

// click presses the mouse on an element.
func (p *tab) click(selector string) {
	p.Helper()
	p.until("document.querySelector(%q)", selector)
	box := evaluate[[4]float64](p, `(element => {
		element.closest("aside") && element.scrollIntoView({block: "nearest"});
		const r = element.getBoundingClientRect();
		return [r.x, r.y, r.width, r.height];
	})(document.querySelector(%q))`, selector)
	p.do(chromedp.MouseClickXY(box[0]+box[2]/2, box[1]+box[3]/2))
}

// clickMap presses the mouse on a place in the world.
func (p *tab) clickMap(at throng.Point) {
	p.Helper()
	spot := evaluate[[2]float64](p, `new Promise(requestAnimationFrame).then(() => {
		draw();
		const [x, y] = toScreen({x: %v, y: %v}), box = canvas.getBoundingClientRect();
		return [box.x + x, box.y + y];
	})`, at.X, at.Y)
	p.do(chromedp.MouseClickXY(spot[0], spot[1]))
}

// find types a name into the search box.
func (p *tab) find(name string) { p.Helper(); p.search(name, name) }

func (p *tab) search(typed, name string) {
	p.Helper()
	p.click("#find")
	p.do(chromedp.KeyEvent(typed + "\r"))
	p.await("#who", name)
}

func (p *tab) scrub(tick int) {
	p.Helper()
	evaluate[bool](p, "Object.assign($('scrub'), {value: %d}).dispatchEvent(new Event('input'))", tick)
	p.await("#tick", fmt.Sprint(tick))
}

func (p *tab) screenshot(name string) {
	if *shots == "" {
		return
	}
	png, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(*shots, name+".png"), png, 0o644)
	}
	if err != nil {
		p.Fatal(err)
	}
}
