package inspect

import (
	"context"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestPageIsWholeAndLockedDown(t *testing.T) {
	w := newGame(t, Options{}).serve(request("GET", "", ""))
	html, policy := w.Body.String(), w.Header().Get("Content-Security-Policy")
	nonce := regexp.MustCompile(`^default-src 'none'; script-src 'nonce-(\w+)'; style-src 'nonce-\w+';`).FindStringSubmatch(policy)
	if nonce == nil {
		t.Fatalf("the policy is %q", policy)
	}
	for _, tag := range regexp.MustCompile("<(script|style)[^>]*>").FindAllString(html, -1) {
		if !strings.Contains(tag, `nonce="`+nonce[1]+`"`) {
			t.Errorf("the policy %q does not allow %s", policy, tag)
		}
	}
	if again := newGame(t, Options{}).serve(request("GET", "", "")); strings.Contains(again.Body.String(), nonce[1]) {
		t.Error("two pages have one nonce")
	}
	if found := regexp.MustCompile(`https?://|innerHTML`).FindString(html); found != "" {
		t.Errorf("the page has %q", found)
	}
}

func TestAccess(t *testing.T) {
	for _, c := range []struct {
		hosts                    []string
		host, peer, origin, site string
		want                     int
	}{
		{nil, "localhost:7070", "127.0.0.1:1", "http://localhost:7070", "same-origin", 200},
		{nil, "[::1]:7070", "[::1]:1", "", "", 200},
		{nil, "127.0.0.1", "127.0.0.1:1", "", "", 200},
		{nil, "other.example:7070", "127.0.0.1:1", "", "", 403},
		{nil, "localhost.example", "127.0.0.1:1", "", "", 403},
		{nil, "localhost:7070", "192.0.2.1:1", "", "", 403},
		{nil, "localhost:7070", "127.0.0.1:1", "http://other.example", "", 403},
		{nil, "localhost:7070", "127.0.0.1:1", "http://localhost:8080", "", 403},
		{nil, "localhost:7070", "127.0.0.1:1", "null", "", 403},
		{nil, "localhost:7070", "127.0.0.1:1", "", "cross-site", 403},
		{[]string{"devkit.example"}, "DevKit.example:7070", "192.0.2.1:1", "", "", 200},
		{[]string{"devkit.example"}, "other.example:7070", "192.0.2.1:1", "", "", 403},
	} {
		g := newGame(t, Options{Hosts: c.hosts})
		for _, r := range []*http.Request{request("GET", "get=frame", ""), request("POST", "", `{"op":"step"}`)} {
			r.Host, r.RemoteAddr = c.host, c.peer
			r.Header.Set("Origin", c.origin)
			r.Header.Set("Sec-Fetch-Site", c.site)
			if w := g.serve(r); w.Code != c.want {
				t.Errorf("%s %+v: status %d", r.Method, c, w.Code)
			}
		}
		if stepped := g.engine.Tick() == 1; stepped != (c.want == 200) {
			t.Errorf("%+v: the game is on tick %d", c, g.engine.Tick())
		}
	}
}

func TestBadRequestsChangeNothing(t *testing.T) {
	g := newGame(t, Options{History: -1})
	g.run(3)
	form := request("POST", "", `{"op":"pause"}`)
	form.Header.Set("Content-Type", "text/plain")
	for want, r := range map[string]*http.Request{
		"must be application/json": form,
		"cannot read the command":  request("POST", "", `{"op":"seek","tick":-1}`),
		"too large":                request("POST", "", `{"op":"`+strings.Repeat("x", 1<<17)+`"}`),
		`no command "jump"`:        request("POST", "", `{"op":"jump"}`),
		"has ticks 3 to 3":         request("POST", "", `{"op":"seek","tick":1}`),
		"must be from 0.01":        request("POST", "", `{"op":"speed"}`),
		`no behavior "Nap"`:        request("POST", "", `{"op":"break","behavior":"Nap","on":true}`),
		`no actor "#9"`:            request("GET", "get=actor&name=%239", ""),
		"no history is kept":       request("GET", "get=recording", ""),
		`no "cake"`:                request("GET", "get=cake", ""),
		"takes GET and POST":       request("PUT", "", ""),
	} {
		if w := g.serve(r); w.Code/100 != 4 || !strings.Contains(w.Body.String(), want) {
			t.Errorf("got %d %q, want %q", w.Code, w.Body, want)
		}
	}
	if f := g.look(); f.Paused || f.Speed != 1 || f.Tick != 3 || len(f.Breaks) > 0 {
		t.Errorf("the frame is %+v", f)
	}
}

// stuckBrowser takes no bytes until the test is over.
type stuckBrowser struct {
	*httptest.ResponseRecorder
	writing chan struct{}
	test    context.Context
}

func (b stuckBrowser) Write([]byte) (int, error) {
	close(b.writing)
	<-b.test.Done()
	return 0, b.test.Err()
}

func TestStuckBrowserDoesNotHoldTheGame(t *testing.T) {
	g := newGame(t, Options{})
	browser := stuckBrowser{httptest.NewRecorder(), make(chan struct{}), t.Context()}
	go g.ServeHTTP(browser, request("GET", "get=frame", ""))
	for stuck := false; !stuck; runtime.Gosched() {
		select {
		case <-browser.writing:
			stuck = true
		default:
			g.Frame(0, g.step)
		}
	}
	if g.run(10); g.look().Tick != 10 {
		t.Errorf("the game is on tick %d", g.engine.Tick())
	}
}

func TestRequestsEndWithoutTheGame(t *testing.T) {
	g := newGame(t, Options{})
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for _, ctx := range []context.Context{gone, t.Context()} {
		w := httptest.NewRecorder()
		if g.ServeHTTP(w, request("GET", "get=frame", "").WithContext(ctx)); w.Code != http.StatusServiceUnavailable {
			t.Errorf("the status is %d", w.Code)
		}
		g.Close()
	}
}
