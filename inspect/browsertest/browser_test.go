package browsertest

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/throng/throng"
	"github.com/throng/throng/inspect"
)

var shots = flag.String("shots", "", "save screenshots in this folder")

// tab is the inspector's page, open in Chromium.
type tab struct {
	*testing.T
	ctx       context.Context
	inspector *inspect.Inspector
}

// open runs an engine as a game would, paused, with the inspector under a prefix. Whatever the page
// throws, and whatever its security policy blocks, fails the test.
func open(t *testing.T, engine *throng.Engine) *tab {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH, so the inspector's page is not tested")
	}
	first := engine.Tick()
	inspector, mux := inspect.New(engine, inspect.Options{Paused: true}), http.NewServeMux()
	mux.Handle("/debug/ai", inspector)
	server := httptest.NewServer(mux)
	var game sync.WaitGroup
	game.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(10 * time.Millisecond) {
			inspector.Frame(10*time.Millisecond, engine.Step)
		}
		inspector.Close()
	})
	t.Cleanup(func() { game.Wait(); server.Close() })

	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path)}
	for _, name := range []string{"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync", "disable-dev-shm-usage"} {
		options = append(options, chromedp.Flag(name, true))
	}
	options = append(options, chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	err = chromedp.Listen(ctx, func(event any) {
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
	p := &tab{t, ctx, inspector}
	p.do(chromedp.EmulateViewport(1360, 780), chromedp.Navigate(server.URL+"/debug/ai"))
	p.await("#tick", fmt.Sprint(first))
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

// click presses the mouse on an element.
func (p *tab) click(selector string) {
	p.Helper()
	box := evaluate[[4]float64](p, "(r => [r.x, r.y, r.width, r.height])(document.querySelector(%q).getBoundingClientRect())", selector)
	p.do(chromedp.MouseClickXY(box[0]+box[2]/2, box[1]+box[3]/2))
}

// clickMap presses the mouse on a place in the world.
func (p *tab) clickMap(at throng.Point) {
	p.Helper()
	spot := evaluate[[2]float64](p, `new Promise(requestAnimationFrame).then(() => {
		const [x, y] = toScreen({x: %v, y: %v}), box = canvas.getBoundingClientRect();
		return [box.x + x, box.y + y];
	})`, at.X, at.Y)
	p.do(chromedp.MouseClickXY(spot[0], spot[1]))
}

// find types a name into the search box.
func (p *tab) find(name string) {
	p.Helper()
	p.click("#find")
	p.do(chromedp.KeyEvent(name + "\r"))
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
