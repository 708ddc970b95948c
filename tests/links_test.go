package tests

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/save/wire"
)

func TestBadLinksAreRefusedAtTheirPlace(t *testing.T) {
	const world = "link: [{name: Ladder}]\nscene:\n  map: {rows: ['.#.']}\n  links: "
	for config, want := range map[string]string{
		world + "[{link: Ladder, from: [0.5, 0.5], to: [1.5, 0.5]}]":    "test.yaml:4:48: [1.5, 0.5] is in a wall",
		world + "[{link: Ladder, from: [9.5, 0.5], to: [0.5, 0.5]}]":    "is off the map",
		world + "[{link: Ladder, from: [0.5, 0.5], to: [2.5, 0.5, 1]}]": "floor 1",
		world + "[{link: Ladder, from: [0.5, 0.5], to: [0.5, 0.5]}]":    "on one tile",
		world + "[{link: Lader, from: [0.5, 0.5], to: [2.5, 0.5]}]":     `unknown link "Lader"`,
		world + "[{link: Ladder, from: [0.5, 0.5]}]":                    "needs to",
		"link: [{name: Ladder, task: {MoveTo: [1, 1]}}]":                "runs during a move",
	} {
		hostFault(t, sceneError(config), want)
	}
}

// ladderGame has an agent on its way over a ladder whose animation the game ends.
func ladderGame(t *testing.T) (g hostGame, climber throng.Actor, ladder throng.Link, config string) {
	config = "link: [{name: Ladder, duration: 0.4, task: {PlayAnimation: {name: Climb, waitForCompletion: true}}}]\n" + hostTask("{MoveTo: {target: [2.5, 0.5], speed: 10}}")
	g = newHostGame(t, config, throng.Options{Grid: hostMust(grid.FromRows([]string{".#."}))})
	ladder = throng.Link{Kind: "Ladder", From: throng.Place{At: hostPoint(0.5, 0.5)}, To: throng.Place{At: hostPoint(2.5, 0.5)}}
	g.ok(g.AddLink(ladder))
	climber = g.agent(0.5, 0.5)
	g.expect(3, "0 start B, 1 link_enter Ladder, 2 animate Climb")
	return g, climber, ladder, config
}

func TestGameEndsACrossing(t *testing.T) {
	g, climber, ladder, config := ladderGame(t)
	ticket := g.event(throng.Animate).Ticket
	on, share, _ := g.Crossing(climber)
	hostEqual(t, "the link", on, ladder)
	hostEqual(t, "its share", share, 0.25)
	g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(strings.Replace(config, "0.4", "0.5", 1))))))
	g.expect(10, "")
	g.Finish(ticket, true)
	g.expect(2, "13 link_cross Ladder, 14 succeed B")
}

func TestAFailedTaskFailsTheMove(t *testing.T) {
	g, climber, _, _ := ladderGame(t)
	g.Finish(g.event(throng.Animate).Ticket, false)
	g.expect(2, "4 fail B")
	hostEqual(t, "the reason", strings.HasSuffix(g.event(throng.Failed).Reason.String(), "the task of the link Ladder has failed"), true)
	hostEqual(t, "the climber", g.Position(climber), hostPoint(0.5, 0.5))
}

func TestACrossingThatIsCutShortCancelsItsTicket(t *testing.T) {
	for name, cut := range map[string]func(hostGame, throng.Actor, throng.Link){
		"removed": func(g hostGame, _ throng.Actor, l throng.Link) { g.RemoveLink(l) },
		"reset":   func(g hostGame, a throng.Actor, _ throng.Link) { g.ResetBrain(a) },
		"moved":   func(g hostGame, a throng.Actor, _ throng.Link) { g.SetPosition(a, hostPoint(0.25, 0.25)) },
		"dead":    func(g hostGame, a throng.Actor, _ throng.Link) { g.SetTag(a, hostMust(g.TagID("State.Dead")), true) },
		"gone": func(g hostGame, a throng.Actor, _ throng.Link) {
			copied := hostMust(g.Import(hostMust(g.Export(a)), hostPoint(0.5, 0.5)))
			_, _, crossing := g.Crossing(copied)
			hostEqual(t, "the crossing of an imported agent", crossing, false)
			g.Despawn(a)
		},
		"no kind": func(g hostGame, _ throng.Actor, _ throng.Link) {
			g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(hostTask("{MoveTo: {target: [2.5, 0.5], speed: 10}}"))))))
		},
	} {
		g, climber, ladder, _ := ladderGame(t)
		cut(g, climber, ladder)
		if events := g.run(1); !strings.Contains(events, "cancel") {
			t.Errorf("%s: the events are %q", name, events)
		}
		if _, _, crossing := g.Crossing(climber); crossing || g.Position(climber).X > 1 {
			t.Errorf("%s: the climber is at %v, and crossing is %v", name, g.Position(climber), crossing)
		}
	}
}

func TestGameEditsLinks(t *testing.T) {
	g, _, ladder, _ := ladderGame(t)
	back, walled := throng.Link{Kind: "Ladder", From: ladder.To, To: ladder.From}, ladder
	walled.To.At.X = 1.5
	g.ok(g.AddLink(back))
	hostFault(t, g.AddLink(walled), "in a wall")
	hostFault(t, g.AddLink(throng.Link{Kind: "Rope", From: ladder.From, To: ladder.To}), `no link "Rope"`)
	hostFault(t, g.AddLink(throng.Link{Kind: "Ladder", From: ladder.From, To: throng.Place{At: hostPoint(hostNaN, 0)}}), "off the map")
	hostEqual(t, "shutting one that is not there", g.ShutLink(walled, true), false)
	hostEqual(t, "shutting it by its other end", g.ShutLink(back, true), true)
	hostEqual(t, "the links", maps.Equal(maps.Collect(g.Links()), map[throng.Link]bool{ladder: true}), true)
	hostEqual(t, "removing it", g.RemoveLink(ladder), true)
	hostEqual(t, "the links left", len(maps.Collect(g.Links())), 0)
}

func TestAPausedAgentStaysOnItsLink(t *testing.T) {
	g, climber, _, _ := ladderGame(t)
	g.Finish(g.event(throng.Animate).Ticket, true)
	g.SetPaused(climber, true)
	g.expect(10, "")
	g.SetPaused(climber, false)
	g.expect(2, "13 link_cross Ladder, 14 succeed B")
}

func TestAReloadMayGiveWingsToOneOnItsWayToALink(t *testing.T) {
	config := "link: [{name: Ladder}]\nai_archetype: [{name: A, flies: false, behaviors: [B]}]\nai_behavior: [{name: B, cooldown: 99, task: {MoveTo: {target: [9.5, 0.5], speed: 5}}}]"
	g := newHostGame(t, config, throng.Options{Grid: hostMust(grid.FromRows([]string{"........#."}))})
	g.ok(g.AddLink(throng.Link{Kind: "Ladder", From: throng.Place{At: hostPoint(7.5, 0.5)}, To: throng.Place{At: hostPoint(9.5, 0.5)}}))
	walker := g.agent(0.5, 0.5)
	g.run(3)
	g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(strings.Replace(config, "false", "true", 1))))))
	g.SetTile(8, 0, 2)
	if events := g.run(40); strings.Contains(events, "link") || g.Position(walker) != hostPoint(9.5, 0.5) {
		t.Errorf("it is at %v after %s", g.Position(walker), events)
	}
}

const machineLadder = `
link:
  - name: Ladder
    slots: 1
    task: {StateMachine: {states: [{name: Up, task: {Wait: 1}}, {name: Over, task: {Wait: 9}}], transitions: [{from: Up, to: Over, when: "time > 0.8"}]}}
ai_archetype: [{name: A, speed: 10, behaviors: [B]}]
ai_behavior: [{name: B, task: {MoveTo: [6.25, 0.5]}}]
scene:
  tickRate: 10
  map: {rows: ["...#..."]}
  links: [{link: Ladder, from: [2.5, 0.5], to: [4.5, 0.5]}]
  actors: [{name: first, archetype: A, at: [0.5, 0.5]}, {name: second, archetype: A, at: [0.5, 0.5]}]
`

func TestAnExplanationShowsTheLink(t *testing.T) {
	e := sceneEngine(t, hostMust(defs.Parse("test.yaml", []byte(machineLadder))), 1)
	link := func(name string) string {
		x := hostMust(e.Explain(e.Named(name)))
		hostEqual(t, "the path", fmt.Sprint(x.Path), fmt.Sprint([]throng.Point{hostPoint(2.5, 0.5), hostPoint(4.5, 0.5), hostPoint(6.25, 0.5)}))
		return x.Facts[slices.IndexFunc(x.Facts, func(f throng.Fact) bool { return f.Kind == "link" })].Value
	}
	e.Step()
	hostEqual(t, "at first", link("first"), "on the way to it")
	var watch debug.Watch
	watch.Follow(e.Named("first"))
	debug.Of(e).Attach(&watch)
	for range 12 {
		e.Step()
	}
	hostEqual(t, "the first", strings.HasPrefix(link("first"), "crossing"), true)
	hostEqual(t, "the second", link("second"), "waiting for a slot")
	over := hostMust(e.Explain(e.Named("first"))).Task.Children[0]
	hostEqual(t, "the link's task", strings.HasPrefix(over.Text, "link Ladder: "), true)
	hostEqual(t, "its second state", over.Children[1].Status, "running")
}

// Every byte of a world in mid-crossing is changed in turn, under a right checksum.
func TestDoctoredCrossingsNeverPanic(t *testing.T) {
	config := hostMust(defs.Parse("test.yaml", []byte(machineLadder)))
	e := sceneEngine(t, config, 1)
	for range 6 {
		e.Step()
	}
	saved, refusals := snapshotOf(t, e), ""
	for n := range saved {
		for _, flip := range []byte{0x01, 0x42} {
			data := slices.Clone(saved)
			data[n] ^= flip
			wire.Seal(data)
			if err := e.Restore(data); err != nil {
				refusals += err.Error()
				continue
			}
			for n := 0; n < 3 && e.Tick() < throng.MaxTick; n++ {
				for a := range e.Actors() {
					e.Crossing(a)
					e.Path(nil, a)
				}
				e.Step()
			}
		}
	}
	for _, want := range []string{"over a link is broken", "the task of a link is in a state"} {
		hostEqual(t, want, strings.Contains(refusals, want), true)
	}
}

func TestAMoveSaysWhatIsInItsWay(t *testing.T) {
	const world = "terrain: [{name: Water, symbol: w, cost: 0}]\nlink: [{name: Ladder, requiredTags: [Climber]}]\n"
	const scene = `
scene:
  map: {floors: [{rows: [".w.#.#."]}, {rows: ["."]}]}
  links: [{link: Ladder, from: [0.5, 0.5], to: [4.5, 0.5]}]
  actors: [{archetype: A, at: [0.5, 0.5]}]`
	for place, want := range map[string]string{
		"1.5, 0.5":    "the ground there is shut to it",
		"2.5, 0.5":    "ground that is shut to it is in the way",
		"4.5, 0.5":    "it lacks the tags for a link on the way",
		"6.5, 0.5":    "no way leads there",
		"0.5, 0.5, 1": "leads there from this floor",
	} {
		e := sceneEngine(t, hostMust(defs.Parse("test.yaml", []byte(world+hostTask("{MoveTo: {target: ["+place+"], speed: 1}}")+scene))), 1)
		e.Step()
		events := slices.Collect(e.Events())
		if got := events[len(events)-1].Reason.String(); !strings.HasSuffix(got, want) {
			t.Errorf("to %s: %s", place, got)
		}
	}
}

func TestASteadyStepOverLinksAllocatesNothing(t *testing.T) {
	const config = `
terrain: [{name: Mud, symbol: m, speed: 0.5}]
link: [{name: Stairs, duration: 0.3, slots: 2, task: {Wait: 0.1}}]
nav_graph: [{name: roads, nodes: [{name: a, at: [1.5, 1.5], links: [b]}, {name: b, at: [1.5, 1.5, 1]}]}]
ai_archetype: [{name: A, speed: 6, behaviors: [B]}, {name: Body, extends: A, radius: 0.3}]
ai_behavior:
  - name: B
    task:
      - {MoveTo: {target: [0.5, 0.5, 1], tolerance: 1}}
      - {SetVar: {varKey: Far, value: "pathDistance(self, [0.5, 0.5])"}}
      - {MoveTo: {target: [0.5, 0.5], tolerance: 1, via: roads}}
      - {Succeeder: {MoveTo: {RuntimeQuery: {SphereScan: {radius: 3, reachable: true, where: "false"}}}}}
scene:
  tickRate: 10
  map: {floors: [{rows: ["..mm..", "..mm..", "......"]}, {rows: ["..#...", "..#...", "......"]}]}
  links: [{link: Stairs, from: [5.5, 0.5], to: [5.5, 0.5, 1]}]
  actors: [{archetype: A, count: 6}, {archetype: Body, count: 3}]
`
	e := sceneEngine(t, hostMust(defs.Parse("test.yaml", []byte(config))), 1)
	steps := func() {
		for range 300 {
			e.Step()
		}
	}
	steps()
	hostEqual(t, "allocations", testing.AllocsPerRun(2, steps), 0)
}

func TestAnExplanationSaysWhoCannotBeReached(t *testing.T) {
	e := sceneEngine(t, hostMust(defs.Load("testdata/world/reachable.yaml")), 1)
	refusals := map[string]string{}
	for _, seen := range hostMust(e.Explain(e.Named("dwarf"))).Senses[0].Found {
		refusals[seen.Name] = seen.Refusal
	}
	hostEqual(t, "the refusals", fmt.Sprint(refusals), "map[field: island:no path leads to it loft:no path leads to it]")
}

func TestAFailedTaskFailsAFlight(t *testing.T) {
	config := "link: [{name: Hole, task: Fail}]\n" + hostTask("{MoveAway: {from: [0.25, 0.5], distance: 6, speed: 10}}")
	g := newHostGame(t, config, throng.Options{Grid: hostMust(grid.FromRows([]string{"...#....."}))})
	g.ok(g.AddLink(throng.Link{Kind: "Hole", From: throng.Place{At: hostPoint(2.5, 0.5)}, To: throng.Place{At: hostPoint(8.5, 0.5)}}))
	g.agent(1.5, 0.5)
	if events := g.run(8); !strings.Contains(events, "link_enter Hole") || !strings.Contains(events, "fail B") {
		t.Errorf("the events are %q", events)
	}
}
