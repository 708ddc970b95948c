//go:build !js

package editor

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
	"github.com/throng/throng/internal/config/kinds"
	scenes "github.com/throng/throng/scene"
)

const guard = `stat_definition: [{name: Health, default: 80, hardMin: 0, hardMax: 100}]
ai_goal_definition: [Foe]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 30, relation: Enemy}}}}}
ai_archetype:
  - {name: Guard, radius: 0.5, goalGenerators: [Eyes], behaviors: [Rest, Watch, Flee]}
  - {name: Thief, radius: 0.25}
ai_behavior:
  - {name: Rest, score: 50, cooldown: 100, task: {Wait: 1}}
  - {name: Watch, requiredGoal: Foe, score: "40 - distance(self, target)", task: {Wait: 100}}
  - {name: Flee, score: 100 - self.Health, task: {Wait: 100}}
scene:
  tickRate: 10
  map: {width: 30, height: 5}
  actors:
    - {name: guard, archetype: Guard, team: a, at: [2.5, 2.5]}
    - {name: thief, archetype: Thief, team: b, at: [8.5, 2.5]}
`

// seen is the state as a page reads it.
type seen struct {
	state
	Config json.RawMessage `json:"config"`
}

// client is a page of a paused editor.
type client struct {
	*testing.T
	editor *Editor
	path   string
}

// open edits ai.yaml, which does not exist if the text is empty.
func open(t *testing.T, text string) client {
	c := client{T: t, path: filepath.Join(t.TempDir(), "ai.yaml")}
	if text != "" {
		c.save("ai.yaml", text)
	}
	setup := func(config *defs.Config, _ []defs.Stub) (*throng.Engine, error) {
		return scenes.New(config, throng.Options{Workers: 1})
	}
	e, err := New(c.path, setup, inspect.Options{Paused: true})
	c.ok(err)
	var loops sync.WaitGroup
	loops.Go(func() { e.Watch(t.Context()) })
	loops.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(time.Millisecond) {
			e.Frame(0)
		}
	})
	t.Cleanup(func() { loops.Wait(); e.Close() })
	c.editor = e
	return c
}

func (c client) ok(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c client) save(name, text string) {
	c.ok(os.WriteFile(filepath.Join(filepath.Dir(c.path), name), []byte(text), 0o666))
}

func (c client) file() string {
	text, _ := os.ReadFile(c.path) // a missing file is empty
	return string(text)
}

// send makes a GET, or a POST of a body in which ' stands for ".
func (c client) send(token, path, body string) *httptest.ResponseRecorder {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	r, w := httptest.NewRequest(method, "http://127.0.0.1"+path, strings.NewReader(strings.ReplaceAll(body, "'", `"`))), httptest.NewRecorder()
	r.RemoteAddr = "127.0.0.1:1"
	r.Header.Set("X-Throng-Token", token)
	r.Header.Set("Content-Type", "application/json")
	c.editor.ServeHTTP(w, r)
	return w
}

func call[Answer any](c client, path, body string) (answer Answer) {
	c.Helper()
	w := c.send(c.editor.Token(), path, body)
	if w.Code != http.StatusOK {
		c.Fatalf("%s %s: %d %s", path, body, w.Code, w.Body)
	}
	if w.Body.Len() > 0 {
		c.ok(json.Unmarshal(w.Body.Bytes(), &answer))
	}
	return answer
}

func (c client) state() seen { c.Helper(); return call[seen](c, "/api/state", "") }

// until follows the state until something holds of it.
func (c client) until(holds func(seen) bool) seen {
	c.Helper()
	s := c.state()
	for !holds(s) {
		next := call[seen](c, fmt.Sprint("/api/state?after=", s.Serial), "")
		if next.Serial == s.Serial {
			c.Fatalf("the state stays at %+v", s.state)
		}
		s = next
	}
	return s
}

// change sends a call for the present revision, and waits for the scene to follow if it can.
func (c client) change(name, fields string) seen {
	c.Helper()
	call[struct{}](c, "/api/"+name, fmt.Sprintf(`{%s'revision':%q}`, fields, c.state().Revision))
	return c.until(func(s seen) bool { return s.WhatIf == nil || s.WhatIf.Status != "running" })
}

func (c client) edit(ops string) seen { c.Helper(); return c.change("edit", "'ops':["+ops+"],") }

func (c client) refused(status int, path, body, want string) {
	c.Helper()
	before := c.file()
	if w := c.send(c.editor.Token(), path, body); w.Code != status || !strings.Contains(w.Body.String(), want) || c.file() != before {
		c.Errorf("%s %s: %d %.200s, want %d %q", path, body, w.Code, w.Body, status, want)
	}
}

func (c client) tick() (tick uint32) {
	c.editor.scene.look(func(_ *run, shown *throng.Engine) { tick = shown.Tick() })
	return tick
}

func (c client) step(ticks int) {
	for range ticks {
		call[struct{}](c, "/", `{'op':'step'}`)
	}
}

const setCooldown = `{'op':'set','path':['ai_behavior',0,'cooldown'],'value':%d}`

func TestEveryCallNeedsTheToken(t *testing.T) {
	c := open(t, guard)
	body := fmt.Sprintf(`{'revision':%q,'ops':[`+setCooldown+`]}`, c.state().Revision, 1)
	for _, token := range []string{"", "wrong", c.editor.Token() + "x"} {
		for path, body := range map[string]string{"/api/edit": body, "/api/undo": "{}", "/api/state": ""} {
			if w := c.send(token, path, body); w.Code != http.StatusForbidden {
				t.Errorf("%s with the token %q: %d", path, token, w.Code)
			}
		}
	}
	if page := c.send("", "/", ""); page.Code != http.StatusOK || strings.Contains(page.Body.String(), c.editor.Token()) || c.file() != guard {
		t.Errorf("the page is %d, and the file\n%s", page.Code, c.file())
	}
}

func TestBadCallsChangeNothing(t *testing.T) {
	c := open(t, guard)
	c.save("other.yaml", "secret: 1")
	revision := fmt.Sprintf(`{'revision':%q`, c.state().Revision)
	c.refused(400, "/api/edit", `{'ops':[{'op':'set','path':[null]}]}`, "a path is a list")
	c.refused(409, "/api/edit", `{'revision':'old','ops':[]}`, `"state":{`)
	c.refused(422, "/api/edit", revision+`,'ops':[`+fmt.Sprintf(setCooldown, 1)+`,{'op':'unwrap','path':['scene']}]}`, "no child")
	c.refused(422, "/api/edit", revision+`,'ops':[{'op':'text','file':'other.yaml','text':''}]}`, "not one of the config")
	c.refused(422, "/api/undo", revision+"}", "nothing to undo")
	c.refused(422, "/api/test", revision+",'actor':1}", "has done nothing")
	c.refused(422, "/api/scores", `{'actor':9,'axis':{'distance':true}}`, "no such actor")
	c.refused(422, "/api/scores", `{'actor':1,'axis':{'stat':'Helth'}}`, "Health")
}

func TestUndoAndRedo(t *testing.T) {
	c := open(t, guard)
	c.edit(fmt.Sprintf(setCooldown, 1))
	once := c.file()
	c.change("edit", fmt.Sprintf(`'label':'Drag','ops':[`+setCooldown+`],`, 7))
	dragged := c.file()
	if s := c.change("undo", ""); c.file() != once || s.Undo != "Set cooldown" || s.Redo != "Drag" {
		t.Errorf("after one undo: %q, %q\n%s", s.Undo, s.Redo, c.file())
	}
	if c.change("undo", ""); c.file() != guard {
		t.Error("after two:\n", c.file())
	}
	c.change("redo", "")
	if s := c.change("redo", ""); c.file() != dragged || s.Redo != "" || !strings.Contains(dragged, "cooldown: 7") {
		t.Error("after redoing:\n", c.file())
	}
}

func TestAnOutsideSaveIsTakenInAndNeverOverwritten(t *testing.T) {
	c := open(t, guard)
	before := c.edit(fmt.Sprintf(setCooldown, 1))
	c.save("ai.yaml", c.file()+"# mine\n")
	c.refused(409, "/api/undo", fmt.Sprintf(`{'revision':%q}`, before.Revision), "changed elsewhere")
	if s := c.state(); s.Cause != "outside" || s.Undo != "" {
		t.Errorf("the cause is %q, and %q can be undone", s.Cause, s.Undo)
	}
	c.save("ai.yaml", "ai_behavior: [")
	broken := c.until(func(s seen) bool { return s.Files[0].Text == "ai_behavior: [" })
	if !broken.Files[0].Broken || len(broken.Problems) != 1 || broken.Problems[0].File != "ai.yaml" || broken.Running {
		t.Errorf("a broken file gives %+v", broken.state)
	}
	if s := c.edit(`{'op':'text','file':'ai.yaml','text':'ai_behavior: [A]'}`); !s.Running || string(s.Config) != `{"ai_behavior":[{"name":"A"}]}` {
		t.Errorf("once mended it gives %s", s.Config)
	}
}

func TestAMapsFaultsComeAndGo(t *testing.T) {
	c := open(t, "")
	c.save("m.txt", "..\n..\n")
	c.edit(`{'op':'set','path':['scene','map','file'],'value':'m.txt'}`)
	c.save("m.txt", "..\n.?\n")
	if s := c.until(func(s seen) bool { return len(s.Problems) > 0 }); !strings.HasPrefix(s.Problems[0].Path.String(), "scene.map") {
		t.Error(s.Problems)
	}
	c.save("m.txt", "..\n..\n..\n")
	c.until(func(s seen) bool { return s.Running })
	c.editor.scene.look(func(_ *run, shown *throng.Engine) {
		if _, height := shown.Grid().Size(); height != 3 {
			t.Error("the map's height is", height)
		}
	})
}

func TestWhatIf(t *testing.T) {
	c := open(t, guard)
	c.step(30)
	call[struct{}](c, "/", `{'op':'seek','tick':25}`)
	for _, step := range []struct{ op, want string }{
		{`{'op':'set','path':['ai_behavior',0,'task','duration'],'value':0.5}`, "1 differ; on tick 5 guard: goes on with Rest / finishes Rest"},
		{`{'op':'rename','path':['ai_behavior',1],'name':'Stare'},{'op':'rename','path':['scene','actors',1],'name':'crook'}`, "the same"},
		{`{'op':'set','path':['stat_definition',0,'defaultValue'],'value':10}`, "1 differ; on tick 0 guard: starts Rest / starts Flee"},
		{`{'op':'set','path':['scene','actors',1,'at'],'value':[9,2.5]}`, "1 differ; on tick 0 crook: is at (8.5, 2.5) / is at (9.0, 2.5)"},
		{`{'op':'insert','path':['scene','script',0],'value':{'tick':24,'actor':'crook','effect':{'ModifyStat':{'stat':'Health','value':-1}}}}`,
			"1 differ; on tick 24 crook: has Health 10 / has Health 9"},
		{`{'op':'set','path':['scene','script',0,'tick'],'value':25},{'op':'set','path':['ai_behavior',0,'score'],'value':'self.Helth'}`, "faults"},
		{`{'op':'delete','path':['ai_behavior',0,'score']}`, "1 differ; on tick 24 crook: has Health 9 / has Health 10"},
		{`{'op':'insert','path':['scene','actors',0],'value':{'name':'well','at':[20,1]}}`, "1 differ; on tick 0 well: is not there / is there"},
		{`{'op':'insert','path':['scene','script',0],'value':{'tick':9,'actor':'well','effect':{'Spawn':'Thief'}}}`, "1 differ; on tick 9 #4: is not there / is there"},
	} {
		got := "faults"
		if s := c.edit(step.op); s.Running && s.WhatIf.First == nil {
			got = "the same"
		} else if s.Running {
			d := s.WhatIf.First
			got = fmt.Sprintf("%d differ; on tick %d %s: %s / %s", s.WhatIf.Differing, d.Tick, d.Name, d.Before, d.After)
		}
		if got != step.want || c.tick() != 25 {
			t.Errorf("%s: on tick %d, got %q, want %q", step.op, c.tick(), got, step.want)
		}
	}
	if call[struct{}](c, "/", `{'op':'seek','tick':3}`); c.tick() != 3 {
		t.Error("the new run has no history")
	}
}

// An edit that is stopped by the next leaves the old run's twin part of the way along.
func TestAnEditThatChangesNoRuleChangesNothing(t *testing.T) {
	for _, name := range []string{"boss", "defusal", "villager"} {
		text, err := configs.FS.ReadFile(name + ".yaml")
		c := open(t, string(text))
		c.ok(err)
		c.step(150)
		var before uint64
		c.editor.scene.look(func(old *run, shown *throng.Engine) {
			before = shown.Hash()
			old.twin.Step()
		})
		if w := c.edit(`{'op':'set','path':['ai_behavior',0,'description'],'value':'Words.'}`).WhatIf; w == nil || w.Tick != 150 || w.First != nil {
			t.Errorf("%s: %+v", name, w)
		}
		c.editor.scene.look(func(_ *run, shown *throng.Engine) {
			if shown.Hash() != before {
				t.Error(name, "has come to another world")
			}
		})
	}
}

func TestEditsWaitForNoFrameAndOnlyTheLastIsRun(t *testing.T) {
	c := open(t, guard)
	c.step(30)
	c.editor.scene.look(func(*run, *throng.Engine) {
		for _, seconds := range []float64{0.3, 0.4, 0.5} {
			call[struct{}](c, "/api/edit", fmt.Sprintf(`{'revision':%q,'ops':[{'op':'set','path':['ai_behavior',0,'task','duration'],'value':%v}]}`, c.state().Revision, seconds))
		}
	})
	w := c.until(func(s seen) bool { return s.Running }).WhatIf
	if w.Tick != 30 || w.First == nil || w.First.Tick != 5 || w.First.Before != "goes on with Rest" {
		t.Errorf("%+v, first %+v", w, w.First)
	}
}

func TestASaveWithTheSameRulesKeepsTheRun(t *testing.T) {
	c := open(t, guard)
	c.step(30)
	call[struct{}](c, "/", `{'op':'seek','tick':25}`)
	c.edit(`{'op':'set','path':['ai_behavior',0,'score'],'value':'self.Helth'}`)
	c.change("undo", "")
	c.edit(`{'op':'insert','path':['tests',0],'value':{'name':'t','expect':[{'event':'start'}]}}`)
	s := c.edit(fmt.Sprintf(`{'op':'text','file':'ai.yaml','text':%q}`, "# A comment.\n"+c.file()))
	if !s.Running || s.WhatIf.Tick != 25 || s.WhatIf.First != nil {
		t.Errorf("%+v", s.state)
	}
	// A new run would end on the tick in view.
	call[struct{}](c, "/", `{'op':'seek','tick':30}`)
	if graph := call[struct{ Nodes []struct{ Line int } }](c, "/?get=graph&behavior=Rest", ""); graph.Nodes[0].Line != 10 {
		t.Errorf("the graph is %+v", graph)
	}
	c.change("test", "'actor':1,")
}

func TestScoresAreTheEngines(t *testing.T) {
	c := open(t, guard)
	c.step(15)
	scores := func(p plot, curve int) (values []float64) {
		for _, score := range p.Curves[curve].Scores {
			if score != nil {
				values = append(values, math.Round(float64(*score)*100)/100)
			}
		}
		return values
	}
	p := call[plot](c, "/api/scores", `{'actor':1,'axis':{'stat':'Health'},'steps':3}`)
	if !slices.Equal(p.X, []float32{0, 50, 100}) || *p.Now != 80 || !slices.Equal(scores(p, 2), []float64{100, 50, 0}) {
		t.Errorf("over Health: %v, now %v, %v", p.X, *p.Now, scores(p, 2))
	}
	if !slices.Equal(scores(p, 0), []float64{50, 50, 50}) || p.Curves[0].Admitted[0] || !p.Curves[2].Admitted[0] {
		t.Errorf("on cooldown: %v, admitted %v", scores(p, 0), p.Curves[0].Admitted)
	}
	p = call[plot](c, "/api/scores", `{'actor':1,'axis':{'distance':true},'steps':3}`)
	if *p.Now != 5.25 || !slices.Equal(scores(p, 1), []float64{40, 30, 20}) || p.Curves[1].Path.String() != "ai_behavior[1].score" {
		t.Errorf("over distance: now %v, %v", *p.Now, scores(p, 1))
	}
	p = call[plot](c, "/api/scores", `{'actor':1,'axis':{'stat':'Health','of':'target'},'from':10,'to':20,'steps':2,
		'ops':[{'op':'set','path':['ai_behavior',1,'score'],'value':'target.Health * 3'}]}`)
	if !slices.Equal(scores(p, 1), []float64{30, 60}) || c.file() != guard || c.tick() != 15 {
		t.Errorf("with a draft: %v\n%s", scores(p, 1), c.file())
	}
}

func TestWhatAnAgentDidBecomesATest(t *testing.T) {
	c := open(t, guard)
	c.step(20)
	c.change("test", `'actor':1,`)
	want := guard + `tests:
  - name: what guard does up to tick 20
    ticks: 25
    expect:
      - {actor: guard, event: start, name: Rest, between: [0, 5]}
      - {actor: guard, event: start, name: Watch, target: thief, between: [6, 16]}
`
	if diff := cmp.Diff(want, c.file()); diff != "" {
		t.Error(diff)
	}
	config, err := defs.Load(c.path)
	c.ok(err)
	c.ok(scenes.Test(config, config.Tests[0].Name, throng.Options{}))
	c.edit(`{'op':'set','path':['ai_behavior',0,'task','duration'],'value':2}`)
	if r := call[testResults](c, "/api/tests", "{}").Results; len(r) != 1 || r[0].Passed || !strings.Contains(r[0].Failures[0], "expected start Watch") {
		t.Error("after a change that matters:", r)
	}
}

// A kind or a table that is added needs no work in the editor.
func TestEveryKindIsDescribed(t *testing.T) {
	s := description()
	var check func(name string, typ typeInfo)
	check = func(name string, typ typeInfo) {
		switch {
		case typ.Of != nil:
			check(name, *typ.Of)
		case typ.Is == "node" && len(s.Families[typ.Family].Kinds) == 0, typ.Is == "record" && len(s.Records[typ.Record].Fields) == 0:
			t.Errorf("%s is of a type that is not described: %+v", name, typ)
		}
	}
	for _, table := range s.Tables {
		check(table.Name, table.Type)
	}
	for _, family := range kinds.Families {
		for i, k := range family.Kinds {
			for n, f := range k.Fields {
				check(k.Name()+"."+f.Name(), s.Families[family.Name].Kinds[i].Fields[n].Type)
			}
		}
	}
	settings := s.Records["Settings"].Fields
	if got := settings[slices.IndexFunc(settings, func(f fieldInfo) bool { return f.Name == "failureCooldown" })]; got.Default != "0.5" || *got.Min != 0 {
		t.Errorf("%+v", got)
	}
}
